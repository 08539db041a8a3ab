package python

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"friends4block/internal/lang"
)

func read(t *testing.T, name, text string) *lang.Solution {
	t.Helper()
	s, err := lang.Table{Language}.Read(name, text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestWhereImportsMayBe(t *testing.T) {
	for code, want := range map[string]string{
		"import a as b, c.d":       "home/a.py home/c.py home/c/d.py",
		"from a import (b)":        "home/a.py home/a/b.py",
		"    from . import a":      "home/lib/a.py",
		"from ..a import b":        "home/a.py home/a/b.py",
		"important = 1 # import a": "",
	} {
		paths := imports(code, filepath.Join("home", "lib"), "home")
		modules := slices.DeleteFunc(paths, func(path string) bool { return filepath.Base(path) == "__init__.py" })
		if got := filepath.ToSlash(strings.Join(modules, " ")); got != want {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestOnlyTheSolutionsOwnCellMustParse(t *testing.T) {
	s := read(t, "a.md", "```py\nK = 1\nL = 2\n```\n```py\ndef solution(m, n, board):\n    return K\n```\n```py\n4 blocks\n```\n")
	if got := textOf(s, s.File, false); !slices.Equal(got.Starts, []int{1, 3, 5}) || !slices.Equal(got.MustParse, []int{3}) {
		t.Errorf("got %+v", got)
	}
}

// With a function to call, no interpreter is asked, so there is no host.
func TestWhichFunctionIsCalled(t *testing.T) {
	for code, want := range map[string]string{
		"def fall(m, n, b): pass\ndef solution(m, n, b): pass":            "solution",
		"def fall(m, n, b): pass\ndef play(m, n, b):\n  fall(m, n, b)":    "play",
		"class Game:\n  def play(self, m, n, b, k=0): pass":               "play",
		"'''\ndef solution(m, n, b): pass\n'''\nplay = lambda m, n, b: 0": "play",
	} {
		if got, err := chooseFunction(t.Context(), nil, lang.Command{}, read(t, "a.py", code)); got != want || err != nil {
			t.Errorf("got %q, %v for\n%s", got, err, code)
		}
	}
}

func TestSignsAreSplitAsPythonDoes(t *testing.T) {
	var got []string
	for _, token := range spelling.Split("a[::-1] //= m--1 ** 2 # if") {
		got = append(got, token.Text)
	}
	if want := "a [ : : - 1 ] //= m - - 1 ** 2"; strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
}
