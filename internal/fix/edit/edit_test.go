package edit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/fix/edit"
	"friends4block/internal/fixture"
	"friends4block/internal/lang/languages"
)

// editedTexts returns the text after each edit.
func editedTexts(t *testing.T, language, text string) (all []string) {
	for _, e := range edit.Propose(text, languages.Table.Named(language).Dialect, edit.Clues{Function: "solution"}) {
		if edited, err := udiff.Apply(text, e.Changes); err == nil {
			all = append(all, edited)
		}
		if p := e.Points[0]; p.Start > p.End || p.End > len(text) {
			t.Errorf("%v points at %v", e.Changes, p)
		}
	}
	return all
}

func TestEditsAreInTheUsersStyle(t *testing.T) {
	for _, c := range [][3]string{
		{"python", "def solution(m,n,b):\n\tfor k in range(m,0,-1):\n\t\tb[k][j]=b[k-1][j] # down\n\t\tb[k-1][j]=0\n", "\t\tb[k-1][j]=0\n\tb[0][j] = 0\n"},
		{"python", "def solution(m,n,b):\n for i in range(m):\n  if b[i+1]: f()\n", "range(m-1):\n  if b[i+1]: f()\n"},
		{"python", "def solution(m,n,b):\n for i in b:\n  if i: f()\n", "  if i: f(); break\n"},
		{"python", "def solution(m,n,b):\n for i in b:\n  f()\n  return m\n", "  f()\n return m\n"},
		{"python", "def solution(m,n,b):\n g(i, j)\n g(i, j+1)\n g(i+1, j+1)\n", "g(i+1, j+1)\n g(i+1, j)\n"},
		{"python", "def solution(m,n,b):\n while True:\n  s = f()\n return a\n", "f()\n  a += len(s)\n"},
		{"python", "def solution(m,n,b):\n while True:\n  s = f()\n return a\n", "f()\n  if len(s) == 0: break\n"},
		{"javascript", "function solution(m, n, b) {\n  for (;;) {\n    if (m) {\n      f()\n    }\n  }\n}", "      f()\n      break\n    }"},
		{"javascript", "const solution = (m, n, rows) => {\n  f();\n};", "{\n  rows = rows.map((row) => [...row]);\n  f();"},
		{"cpp", "int solution(int m, int n)\n{\n  while (m)\n  {\n    if (n)\n      f();\n  }\n}", "    if (n)\n    {\n      f();\n      break;\n    }\n  }"},
		{"cpp", "#define GONE 'X'\nint solution(int m) { b[0][0] = GONE; if (c == '#') f(c - 'X'); }", "#define GONE '*'\nint solution(int m) { b[0][0] = GONE; if (c == '#') f(c - 'X'); }"},
		{"java", "class S { int solution(int m, int n) { int c = 0; while (m > 0) { c++; } } }", "while (m > 0) { c = 0; c++; }"},
	} {
		if all := editedTexts(t, c[0], c[1]); !strings.Contains(strings.Join(all, "\x00"), c[2]) {
			t.Errorf("%s: none of %d edits gives %q", c[0], len(all), c[2])
		}
	}
}

func TestEditsTouchOnlyTheSolutionsOwnCode(t *testing.T) {
	untouched := []string{"def other(m, n):\n    return m - 1\n", "    print(m - 1, 'X')\n", "board = ['XX', 'XX']\nprint(solution(2, 2, board))\n"}
	text := "K = 1\n" + untouched[0] + "def used(m):\n    return m - K\ndef solution(m, n, b):\n    b[0][0] = 'X'\n" + untouched[1] + "    return used(m)\n" + untouched[2]
	all := editedTexts(t, "python", text)
	for _, edited := range all {
		for _, part := range untouched {
			if !strings.Contains(edited, part) {
				t.Errorf("an edit gives\n%s", edited)
			}
		}
	}
	for _, want := range []string{"K = 2", "m + K", "= '#'"} {
		if !strings.Contains(fmt.Sprint(all), want) {
			t.Errorf("no edit gives %s", want)
		}
	}
}

// Edits are proposed for whatever a compiler has taken, however little of it the outline follows.
func FuzzPropose(f *testing.F) {
	for _, name := range fixture.SolutionNames(f, "*/*.*") {
		if l := languages.Table.ByExtension(name); l != nil {
			f.Add(l.ID, fixture.Solution(f, name))
		}
	}
	f.Fuzz(func(t *testing.T, language, text string) {
		if l := languages.Table.Named(language); l != nil && l.Runs() && len(text) < 5000 {
			editedTexts(t, language, text)
			edit.Strays(text, l.Dialect)
		}
	})
}
