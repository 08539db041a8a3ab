package judge

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/lang/languages"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

func signsOf(stages stage.List) (signs string) {
	for _, s := range stages {
		signs += map[stage.State]string{stage.Right: "✓", stage.Wrong: "✗", stage.Missing: "–", stage.Unknown: "?"}[s.State]
	}
	return signs
}

func draft(t *testing.T, name string) string {
	text, err := os.ReadFile(fixture.Path("stages", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestStagesOfDrafts(t *testing.T) {
	t.Parallel()
	for _, row := range fixture.Table(t, "stages", "expected.tsv") {
		t.Run(row[0], func(t *testing.T) {
			fixture.Slow(t, ".py", ".js", "08-fall-one-step.java", ".cpp")
			t.Parallel()
			r := checked(t, build(t, saved(t, row[0], draft(t, row[0]))), 1000)
			next := r.Stages.Next()
			if next == nil || string(next.ID) != row[1] || signsOf(r.Stages) != row[2] || !strings.Contains(next.Says.In(words.English), row[4]) {
				t.Fatalf("got %s, %+v", signsOf(r.Stages), next)
			}
			var lines []string
			for _, s := range r.Stages.Faulty() {
				if s.Lines != nil && (s.State == stage.Wrong || s.ID == next.ID) {
					lines = append(lines, strings.Trim(fmt.Sprint(s.Lines), "[]"))
				}
			}
			if got := strings.Join(lines, ", "); got != row[3] {
				t.Errorf("got lines %s, want %s", got, row[3])
			}
			if r.Trace != nil && next.ID.IsBefore(stage.Letters) && r.Trace.Flaw.Stage != next.ID {
				t.Errorf("%s shows a fault of %s", r.Counterexample.Rows, r.Trace.Flaw.Stage)
			}
			if rows := r.Counterexample.Rows; len(rows)*len(rows[0]) > 132 { // where two keys first collide
				t.Errorf("the counterexample is %d × %d", len(rows), len(rows[0]))
			}
		})
	}
}

// Each is a step on the way from the skeleton, with X for its marker.
func TestAMarkerIsNamedBesideAnyOtherFault(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"no-fall.py", "06-remove.java", "08-fall-one-step.java", "11-repeat-bad-fall.java", "12-repeat-empties.java"} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, ".py")
			t.Parallel()
			r := checked(t, build(t, saved(t, name, strings.ReplaceAll(draft(t, name), "'0'", "'X'"))), 1000)
			if letters := r.Stages.Of(stage.Letters); letters.Flaw != stage.LetterIsAMarker || letters.Lines == nil || r.Stages.Next().ID == stage.Letters {
				t.Errorf("got %s, %+v", signsOf(r.Stages), letters)
			}
		})
	}
}

func TestACrashThatNoStageOwnsDoesNotMakeALaterOneNext(t *testing.T) {
	t.Parallel()
	const text = `def look_right(grid, r, c):
    if grid[r][c] == grid[r][c + 2]:
        print("it goes on")

def solution(m, n, board):
    grid = [list(row) for row in board]
    for r in range(m - 1):
        for c in range(n - 1):
            if grid[r][c] == grid[r][c + 1] == grid[r + 1][c] == grid[r + 1][c + 1]:
                look_right(grid, r, c)
                print("a square")
    return 0
`
	if r := checked(t, build(t, saved(t, "a.py", text)), 1000); r.Verdict != check.Crash || r.Stages.Next() != nil {
		t.Errorf("got %s, %s", r.Verdict, signsOf(r.Stages))
	}
}

func TestABoardThatHasNotFallenIsShownAsItIs(t *testing.T) {
	t.Parallel()
	r, err := build(t, saved(t, "a.py", draft(t, "no-fall.py"))).RunOn(t.Context(), strings.Fields("AB CD EE EE"), false)
	if err != nil || r.Trace == nil || strings.Join(r.Trace.Boards[1], " ") != "AB CD .. .." || r.Trace.Flaw != stage.NothingFalls {
		t.Errorf("got %+v, %v", r.Trace, err)
	}
}

func TestEverySkeletonStartsWithTheSearch(t *testing.T) {
	t.Parallel()
	for _, id := range languages.Table.IDs() {
		t.Run(id, func(t *testing.T) {
			fixture.Slow(t, "python", "script", "go")
			t.Parallel()
			language := languages.Table.Named(id)
			name := "a" + language.Extensions[0]
			if _, err := Read(Input{Name: name, Text: " \n"}); err == nil || !strings.HasSuffix(err.Error(), language.Skeleton) {
				t.Errorf("an empty file gets %v", err)
			}
			if r := checked(t, build(t, saved(t, name, language.Skeleton)), 100); signsOf(r.Stages) != "––––??" || languages.Table.Detect(language.Skeleton) != language {
				t.Errorf("got %s", signsOf(r.Stages))
			}
		})
	}
}

func TestAScriptIsTheBodyOfAFunction(t *testing.T) {
	t.Parallel()
	const counts = "total = 0\nfor row in board:\n    total += row.count('T') * m * n\n"
	for name, text := range map[string]string{
		"apart.py":    "m = 2\nn = 2\nboard = [\n    'AA',\n    'AB',\n]\n" + counts + "print('answer:', total, end='')\n",
		"at-once.py":  "from math import *\nm, n, board = 2, 2, ['AA', 'AB']\n" + counts + "print(total)\n",
		"lists.py":    "board = [['A', 'A'], ['A', 'B']]\nm, n = len(board), len(board[0])\nboard[0][0] = board[0][0]\n" + counts + "print(total)\n",
		"input.py":    "m, n = map(int, input().split())\nboard = []\nfor _ in range(m):\n    board.append(list(input()))\nboard[0][0] = 'T'\n" + counts + "print(total)\n",
		"global.py":   "m = n = 6\nboard = ['AA', 'AB']\ntotal = 0\ndef add(row):\n    global total, board\n    total += row.count('T') * m * n\nfor row in board:\n    add(row)\nprint(total)\n",
		"capitals.py": "N, M = map(int, input().split())\nboard = [input() for _ in range(M)]\nm, n = M, N\n" + counts + "print(total)\nprint(board)\nprint('done')\n",
		"plain.js":    "const m = 2, n = 2;\nlet board = ['AA', 'AB'].map((row) => [...row]);\nconsole.log(board.flat().filter((c) => c === 'T').length * m * n); // end",
		"pattern.ts":  "const [m, n] = [2, 2]\nconst board = ['AA', 'AB']\nconsole.log((board.join('').split('T').length - 1) * m * n)\n",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := build(t, saved(t, name, text))
			isToSubmit := func(w runner.Warning) bool { return w.ID == runner.ToSubmit }
			if got := runSample(t, p); got.Value != fmt.Sprint(10*6*6) || !slices.ContainsFunc(p.Warnings, isToSubmit) {
				t.Errorf("got %+v, %+v", got, p.Warnings)
			}
		})
	}
}

func TestAScriptThatWouldKeepItsOwnBoardOrAnswerIsRefused(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"rows, cols = 2, 2\nboard = ['AA', 'AB']\nprint(rows * cols)\n",
		"h, w = map(int, input().split())\nboard = [input() for _ in range(h)]\nprint(h * w)\n",
		"m, n = 2, 2\nboard = ['AA', 'AB']\nprint(m)\nprint(f'answer: {n}')\n",
		"m, n = 2, 2\nboard = ['AA', 'AB']\nprint(m, n)\n",
	} {
		if open(t, saved(t, "a.py", text)).IsAScript() {
			t.Errorf("this is taken for a script:\n%s", text)
		}
	}
}

func TestATooSlowSolutionIsShownItsBusiestLoop(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	const search = "        for c in range(n):\n"
	needless := "        for r in range(m * n):\n            for _ in range(m * n):\n                total += 0\n"
	p := build(t, saved(t, "a.py", strings.NewReplacer(search, needless+search, "in FRIENDS", "").Replace(draft(t, "eight-letters.py"))))
	o := p.options(check.Defaults())
	o.Allow(300 * time.Millisecond)
	r, err := check.Run(t.Context(), p, o)
	if sizes := r.Stages.Of(stage.Sizes); err != nil || sizes.Flaw != stage.TooSlow || !slices.Contains(sizes.Lines, 15) {
		t.Errorf("got %s, lines %d, %v", r.Verdict, sizes.Lines, err)
	}
}

// The real toolchains word each error, so a pattern that they have outgrown fails here.
func TestCommonErrorsGetAPlainSentence(t *testing.T) {
	t.Parallel()
	around := map[string]string{
		"py": "def solution(m, n, board):\n    %s\n", "js": "function solution(m, n, board) {\n%s\n}\n",
		"java": "class Solution { public int solution(int m, int n, String[] board) {\n%s\n} }\n",
		"cpp":  inCpp + "int solution(int m, int n, vector<string> board) {\n%s\n}\n", "go": "func solution(m, n int, board []string) int {\n%s\n}\n",
	}
	for i, c := range []struct {
		extension, body string
		want            words.Phrase
	}{
		{"py", "board[0][0] = '.'", words.StringsAreFixed}, {"py", "board[m]", words.PastTheEdge}, {"py", "list(zip(*board))[0][0] = 0", words.TuplesAreFixed},
		{"py", "{[0, 0]}", words.ListInASet}, {"py", "board[0, 0]", words.NotAnIndex}, {"py", "board.sort()[0]", words.NoneIsUsed},
		{"py", "total += 1", words.NotThisFunctions}, {"py", "anser", words.NameIsUnknown}, {"py", "[].pop()", words.NothingToTake},
		{"py", "if m:\n    return 0", words.BadIndentation}, {"py", "board.push(0)", words.NoSuchMember}, {"py", "m + board[0]", words.TypesDiffer},
		{"js", "board[m][0]", words.NoValueThere}, {"js", "const a = 0; a++", words.ConstantIsSet}, {"js", "anser", words.NameIsUnknown},
		{"js", "board[0].map(String)", words.NotAFunction}, {"js", "let a; let a", words.DeclaredTwice}, {"js", "if (m) {", words.BracketsDiffer},
		{"js", "'use strict'; board[0][0] = ''", words.StringsAreFixed}, {"js", "a; let a", words.UsedBeforeSet}, {"js", "solution()", words.RecursesTooFar},
		{"go", "return len(board[m])", words.PastTheEdge}, {"go", "a := 0; return 0", words.NotUsed},
		{"java", "return board.length();", words.ArrayLength}, {"java", "return board[0].length;", words.StringLength},
		{"java", "return board[0][0];", words.UseCharAt}, {"java", "List<String> a; return 0;", words.ImportIsMissing},
		{"java", "board[0].charAt(0) = 'a'; return 0;", words.StringsAreFixed}, {"java", "return anser;", words.NameIsUnknown},
		{"java", "return 0", words.NoSemicolon}, {"java", "", words.ReturnIsMissing}, {"java", "while (true) {} return 0;", words.NeverReached},
		{"java", "return board[m].length();", words.PastTheEdge}, {"java", "char[][] a = new char[m][]; return a[0][0];", words.NullIsUsed},
		{"cpp", "return anser;", words.NameIsUnknown}, {"cpp", "return 0", words.NoSemicolon}, {"cpp", "return board.length();", words.NoSuchMember},
		{"cpp", `return board[0][0] == "A";`, words.TypesDiffer}, {"cpp", "return board[m][0];", words.PastTheEdge}, {"cpp", "int m; return 0;", words.DeclaredTwice},
		{"cpp", "return map[0][0];", words.NameIsUnknown},
	} {
		t.Run(fmt.Sprint(i, ".", c.extension), func(t *testing.T) {
			fixture.Slow(t, ".py", ".js", "23.java", "34.cpp")
			t.Parallel()
			var got words.Text
			p, err := tryBuild(t, open(t, saved(t, "a."+c.extension, fmt.Sprintf(around[c.extension], c.body))), t.TempDir())
			if problem, ok := errors.AsType[*source.Problem](err); ok && problem.Meanings != nil {
				got = problem.Meanings[0]
			} else if err == nil {
				got = runSample(t, p).Meaning
			}
			if got == nil || !strings.HasSuffix(got.In(words.English), c.want.In(words.English)) {
				t.Errorf("%s: got %v, %v", c.body, got, err)
			}
		})
	}
}
