package judge

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/report"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// judged checks a file as the command does, but with wide limits, so that a slow machine changes no result.
func judged(t *testing.T, path string, seekAFix bool) report.Result {
	t.Helper()
	open(t, path)
	text, _ := os.ReadFile(path)
	o := Options{Options: check.Defaults(), SeekAFix: seekAFix}
	o.Deadline, o.Patience = time.Hour, 200*time.Millisecond
	if !seekAFix {
		o.Boards = 100
	}
	r := Check(t.Context(), hostIn(t, filepath.Dir(path)), Input{Path: filepath.Base(path), Name: filepath.Base(path), Text: string(text)}, o)
	fixture.SkipIfNotInstalled(t, r.Err)
	return r
}

// gistOf has the verdict, the line of an error, the warnings, and the lines of a mend with the verdict after it.
func gistOf(r report.Result) string {
	gist := string(r.Verdict)
	if problem, ok := errors.AsType[*source.Problem](r.Err); ok {
		gist += fmt.Sprint(" at ", problem.Line)
	}
	for _, w := range r.Warnings {
		if w.ID != "slow" {
			gist += fmt.Sprintf(", %s %d", w.ID, r.File.Place(w.Line).Line)
		}
	}
	if m := r.Mended; m != nil {
		lines := m.Change.Lines()
		gist += fmt.Sprintf(", mended at %d: %s", lines[:min(3, len(lines))], m.Then.Verdict)
	}
	return gist
}

// wantAsWritten also holds a fix to passing as it is shown.
func wantAsWritten(t *testing.T, path, want string) {
	t.Helper()
	r := judged(t, path, false)
	if got := gistOf(r); got != want {
		t.Fatalf("got %q, want %q\n%v", got, want, r.Err)
	}
	if r.Fix != nil {
		if again := judged(t, saved(t, filepath.Base(path), r.Fix.Text), false); again.Verdict != check.Pass {
			t.Errorf("the fix gets %q:\n%s", gistOf(again), r.Fix.Diff)
		}
	}
}

func TestFilesAreCheckedAsWritten(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]string{
		"global-with-leftover-test.py": "wrong-answer, mended at [20]: pass",
		"top-call-crashes.py":          "error at 19, mended at [19]: pass",
		"top-nameerror.py":             "error at 19, mended at [19]: pass",
		"nbsp.py":                      "error at 2, mended at [2 3 4]: pass",
		"no-includes.cpp":              "error at 2, mended at [1]: pass",
		"broken-main.cpp":              "error at 25, mended at [25]: pass",
		"many-leftovers.py":            "error at 39, mended at [39 41 42]: pass",
		"many-leftovers.cpp":           "error at 27, mended at [27 26 28]: pass",
		"print-typo.py":                "crash",
		"returns-half.cpp":             "wrong-answer",
		"ReturnsString.java":           "wrong-answer",
		"global-erase.cpp":             "error at 18",
		"sized-array.cpp":              "error at 16",
		"in-describe.spec.ts":          "error at 2",
		"JavaPackage.java":             "pass, to-submit 1",
		"JavaPrivate.java":             "pass, to-submit 4",
		"loud.py":                      "pass, to-submit 7",
		"coloured-answer.js":           "pass, to-submit 1",
		"right-captured-print.py":      "pass",
		"two-problems.md":              "pass",
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, "global-with-leftover-test.py", "nbsp.py", "no-includes.cpp", ".js", ".ts", ".md")
			t.Parallel()
			wantAsWritten(t, fixture.Path("passes", name), want)
		})
	}
}

// A change is some lines to put above a right solution and below it, and one thing to replace in it.
type change struct{ above, from, to, below string }

var rightSolutions = map[string]string{
	".py": "right/floor.py", ".js": "right/filtered.js", ".cpp": "right/one_pass.cpp", ".java": "right/static.java",
	".go": "right/package.go", ".kt": "layouts/Rows.kt",
}

// firstLineBelow keeps the lines of a result easy to tell.
const firstLineBelow = 100

func (c change) of(t *testing.T, name string) string {
	right := fixture.Solution(t, rightSolutions[filepath.Ext(name)])
	if !strings.Contains(right, c.from) {
		t.Fatalf("there is no %q", c.from)
	}
	text := c.above + strings.Replace(right, c.from, c.to, 1)
	return text + strings.Repeat("\n", firstLineBelow-1-strings.Count(text, "\n")) + c.below
}

var narrowing = change{from: "int answer = 0;", to: "int answer = 0; int sizes[] = {board.size(), 1};"}

func TestWhatStandsAroundTheFunctionCountsAsWritten(t *testing.T) {
	t.Parallel()
	const square = `solution(2, 2, ["AA", "AA"])`
	for name, c := range map[string]struct {
		change
		want string
	}{
		"test.py":         {change{below: "assert " + square + " == 4"}, "pass"},
		"sets-up.py":      {change{from: "answer = 0", to: "answer = T", below: "def main():\n    global T\n    T = 0\n    " + square + "\nmain()"}, "pass"},
		"sleeps.py":       {change{below: "from time import sleep\nfor t in range(9):\n    sleep(60)"}, "pass"},
		"guarded.py":      {change{below: "if __name__ == '__main__':\n    1 / 0"}, "pass"},
		"bad-guard.py":    {change{below: "if __name__ == '__main__':\n    print 1"}, "error at 101"},
		"input.py":        {change{below: "m, n = map(int, input().split())\nrows = []\nfor _ in range(m):\n    rows.append(n)\nprint(solution(m, n, rows))"}, "pass, to-submit 100"},
		"input-file.py":   {change{above: "import sys\nsys.stdin = open('input.txt')\n", below: "text = open(__file__).read()"}, "pass, to-submit 2, to-submit 100"},
		"no-folder.py":    {change{above: "log = open('logs/debug.txt', 'w')\n"}, "error at 1, mended at [1]: pass"},
		"path.py":         {change{above: "from pathlib import Path\ntext = Path('input.txt').read_text()\n"}, "pass, to-submit 2"},
		"input-log.py":    {change{above: "import pickle\n", from: "answer = 0", to: "answer = 0; pickle.dump(m, open('log', 'wb'))", below: "input()"}, "pass, to-submit 100"},
		"input-import.py": {change{below: "input()\nimport not_installed"}, "error at 101, mended at [101]: pass"},
		"untried.py":      {change{below: "print(solutoin)\nimport not_installed"}, "error at 100, mended at [100 101]: pass"},
		"input-then.py":   {change{below: "m = input()\n1 / 0"}, "error at 101, mended at [101]: pass"},
		"needs-input.py":  {change{above: "K = int(input())\n", from: "answer = 0", to: "answer = K"}, "crash, skipped-statement 1"},
		"needs-broken.py": {change{above: "K = int('x')\n", from: "answer = 0", to: "answer = K"}, "error at 1"},
		"bad-assert.py":   {change{below: "got = " + square + "\nassert got == 5"}, "error at 101, mended at [101]: pass"},
		"its-fault.py":    {change{from: "answer = 0", to: "answer = 1", below: "got = " + square + "\nassert got == 4"}, "wrong-answer, leftover-test 101"},
		"it-hangs.py":     {change{from: "if not found:", to: "if False:", below: "print(" + square + ")"}, "timeout"},
		"both.py":         {change{from: "answer = 0", to: "answer = 1", below: "print(solution(2, 2, rows))"}, "error at 100, mended at [100]: wrong-answer"},
		"try.py":          {change{below: "try:\n    1 / 0\nexcept KeyError:\n    pass\nK = 1"}, "error at 101, mended at [100]: pass"},
		"bad-object.py":   {change{above: "class A:\n    def __str__(self): return 1\n", from: "answer = 0", to: "answer = 0; print(A())"}, "crash"},
		"quiet.py":        {change{from: "answer = 0", to: "answer = 0; print(board)"}, "pass"},
		"other-name.py":   {change{from: "def solution", to: "def play"}, "pass, to-submit 1"},

		"test.js":      {change{below: `require("assert").equal(` + square + ", 4)"}, "pass"},
		"its-fault.js": {change{from: "return", to: "return 1 +", below: `require("assert").equal(` + square + ", 4)"}, "wrong-answer, leftover-test 100"},
		"throws.js":    {change{below: "console.log(solution(2, 2))"}, "error at 100, mended at [100]: pass"},
		"table.js":     {change{from: "let answer = 0;", to: "let answer = 0; console.table(grid, 'grid');"}, "crash"},
		"exits.js":     {change{below: "process.exit(0)"}, "error at 100, mended at [100]: pass"},
		"jest.js":      {change{below: "test('one', () => {\n  expect(" + square + ").toBe(4)\n})"}, "pass, to-submit 100"},
		"spaces.js":    {change{from: " ", to: "\u00a0"}, "pass"},
		"no-width.js":  {change{below: "\u200bconst K = 1"}, "error at 100, mended at [100]: pass"},

		"main.cpp":      {change{below: "int main() { for (;;) {} }"}, "pass"},
		"void-main.cpp": {change{below: "void main() {}"}, "error at 100, mended at [100]: pass"},
		"unlinked.cpp":  {change{below: "void test();\nint main() { test(); }"}, "error at 0, mended at [101]: pass"},
		"ifdef.cpp":     {change{above: "#ifdef LOCAL\n#include <cstdio>\n#endif\n", from: "int answer = 0;", to: "int answer = 0; set<int> seen;"}, "error at 9, mended at [1]: pass"},
		"memset.cpp":    {change{from: "int answer = 0;", to: "int answer; memset(&answer, 0, sizeof answer);"}, "error at 6, mended at [1]: pass"},
		"narrowing.cpp": {narrowing, "error at 6"},
		"studio.cpp":    {change{above: "#include \"pch.h\"\n"}, "pass, to-submit 1"},

		"Main.java":   {change{below: "class Main { public static void main(String[] a) { int k = \"\"; } }"}, "error at 100, mended at [100]: pass"},
		"Public.java": {change{below: "public class Main { public static void main(String[] a) {} }"}, "pass, to-submit 100"},
		"Named.java":  {change{from: "class Solution", to: "public class Game"}, "pass, to-submit 1"},
		"JUnit.java":  {change{above: "import org.junit.Test;\n", below: "class Tests { @Test void a() { assertTrue(true); } }"}, "pass, to-submit 1"},
		"Spaces.java": {change{from: "class ", to: "class\u00a0"}, "error at 1, mended at [1]: pass"},
		"Loud.java":   {change{from: "before = answer;", to: "before = answer; System.out.println(String.join(\"\", board));"}, "pass, to-submit 7"},

		"text.go": {change{from: "func solution", to: "func play", below: "func solution(m, n int, b []string) string { return fmt.Sprint(play(m, n, b)) }"}, "wrong-answer"},
		"init.go": {change{below: `func init() { solution(2, 2, []string{"AA", "AA"}) }`}, "wrong-answer, mended at [100]: pass"},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, "test.js", "throws.js", "jest.js", "input.py", "both.py", "its-fault.py", "guarded.py")
			t.Parallel()
			wantAsWritten(t, saved(t, name, c.of(t, name)), c.want)
		})
	}
}

func TestAFixTakesInItsMends(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]change{
		"spaces.py":   {from: "    answer = 0", to: "\u00a0   answer = 1"},
		"bad-test.py": {from: "answer = 0", to: "answer = 1", below: "print(solution(3, 3, ['AA', 'AA']))"},
		"writes.py":   {from: "answer = 0", to: "answer = 1", below: "open('log', 'w').write(solution(2, 2, ['AA', 'AA']))"},
		"memset.cpp":  {from: "    while (true) {\n        vector<vector<int>> found(m, vector<int>(n));", to: "    int found[30][30] = {};\n    while (true) {"},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, "spaces.py")
			t.Parallel()
			r := judged(t, saved(t, name, c.of(t, name)), true)
			if r.Fix == nil || r.Fix.Edits != 2 {
				t.Fatalf("got %s, %+v", gistOf(r), r.Fix)
			}
			wantAsWritten(t, saved(t, name, r.Fix.Text), "pass")
		})
	}
}

func TestTheUsersOwnAccidentCostsNoFix(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	c := change{from: "let answer = 0;", to: "[...board[0]].sort((a, b) => a - b); grid.size;\n  let answer = 1;"}
	if r := judged(t, saved(t, "a.js", c.of(t, "a.js")), true); r.Fix == nil || fmt.Sprint(r.Fix.Lines()) != "[4]" {
		t.Errorf("got %s, %+v", gistOf(r), r.Fix)
	}
}

func TestALeftoverTestThatCanHaveNoEffectRunsOnce(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]string{
		"a.py": "print(solution(2, 2, ['AA', 'AA']), file=open(__file__ + '.log', 'a'), flush=True)",
		"a.js": "require('fs').appendFileSync(__filename + '.log', solution(2, 2, ['AA', 'AA']) + '\\n')",
	} {
		path := saved(t, name, change{below: test}.of(t, name))
		wantAsWritten(t, path, "pass")
		// On a slow machine, the first load is done again with more time.
		if log, _ := os.ReadFile(path + ".log"); string(log) != "4\n" && string(log) != "4\n4\n" {
			t.Errorf("%s has written %q", name, log)
		}
	}
}

func TestAPostsOtherBlocksAreNoFaultOfTheSolution(t *testing.T) {
	t.Parallel()
	text, _ := os.ReadFile(fixture.Path("passes", "global-with-leftover-test.py"))
	code, test, _ := strings.Cut(string(text), "print(")
	post := fmt.Sprintf("```py\nprint(board[i][j])\n```\n```py\n%s```\n```py\nprint(%s```\n", code, test)
	wantAsWritten(t, saved(t, "post.md", post), "pass, skipped-statement 2")
	if r := judged(t, fixture.Path("passes", "two-problems.md"), false); r.Block.Line != 4 {
		t.Errorf("got the block at %+v", r.Block)
	}
}

func TestJavaFindsAClassInAnotherPackage(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	game := strings.NewReplacer("class Game", "package util.games;\npublic class Game", "int play", "public static int play").Replace(fixture.Solution(t, "kept/split/Game.java"))
	for _, use := range []struct{ imports, call string }{
		{"util.games.Game", "Game.play"}, {"util.games.*", "Game.play"}, {"static util.games.Game.play", "play"},
	} {
		root := t.TempDir()
		solution := fmt.Sprintf("package level.two;\nimport %s;\nclass Solution {\npublic int solution(int m, int n, String[] b) { return %s(m, n, b) + 1; } }", use.imports, use.call)
		for name, text := range map[string]string{"util/games/Game.java": game, "level/two/Solution.java": solution} {
			os.MkdirAll(filepath.Dir(filepath.Join(root, name)), 0o700)
			os.WriteFile(filepath.Join(root, name), []byte(text), 0o600)
		}
		seekAFix := strings.HasPrefix(use.imports, "static") // once is enough
		r := judged(t, filepath.Join(root, "level/two/Solution.java"), seekAFix)
		if r.Verdict != check.WrongAnswer || r.Counterexample.Value != "5" || seekAFix && r.Fix == nil {
			t.Errorf("%s: got %s, %v, %+v", use.imports, gistOf(r), r.Err, r.Fix)
		}
	}
}

// Each is right on the judge. Which of the two outcomes is due depends on the toolchain at hand.
func TestANewerFeatureIsNoFaultOfTheLearner(t *testing.T) {
	t.Parallel()
	paths := []string{fixture.Path("passes", "set-union.js"), fixture.Path("passes", "Java21.java")}
	for name, c := range map[string]change{
		"batched.py": {above: "from itertools import batched\n"},
		"match.py":   {below: "match 1:\n    case 1: pass"},
		"format.cpp": {above: "#include <format>\n"},
	} {
		paths = append(paths, saved(t, name, c.of(t, name)))
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			fixture.Slow(t, ".py", ".js")
			t.Parallel()
			if r := judged(t, path, false); r.Verdict != check.Pass && !strings.Contains(words.English.Tell(r.Err), "too old") {
				t.Errorf("got %s, %v", gistOf(r), r.Err)
			}
		})
	}
	if r := judged(t, saved(t, "a.js", "function solution(m, n, board) { return board.union(board) }"), false); r.Verdict != check.Crash {
		t.Errorf("an array has no union in any version, but got %s, %v", r.Verdict, r.Err)
	}
}

func TestGCCRefusesWhatClangDoes(t *testing.T) {
	fixture.Slow(t)
	t.Setenv("CXX", fixture.Need(t, "g++"))
	wantAsWritten(t, fixture.Path("passes", "sized-array.cpp"), "error at 16")
	wantAsWritten(t, fixture.Path("passes", "no-includes.cpp"), "error at 2, mended at [1]: pass")
	wantAsWritten(t, solutionPath(t, "layouts/sized_array.cpp"), "pass")
	wantAsWritten(t, saved(t, "a.cpp", narrowing.of(t, "a.cpp")), "error at 6")
}
