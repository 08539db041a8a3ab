package judge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

const (
	inCpp  = "#include <string>\n#include <vector>\nusing namespace std;\n"
	inJava = "int solution(int m, int n, String[] board) { return 15; }"
)

func TestAFailureToBuildIsBlamedOnTheRightOne(t *testing.T) {
	t.Parallel()
	const ours, prose = "a failure of f4b", "Paste only the code"
	for name, c := range map[string]struct{ text, want string }{
		"our-name.cpp":   {inCpp + "int f4b_cells[2];\nint solution(int m, int n, vector<string> b) { return 0; }", ours},
		"label.js":       {"function solution(m, n, b) {}\nlabel: for await (const a of b) continue label", ours},
		"needs-wait.mjs": {"const K = await 15\nfunction solution(m, n, b) { return K }", ours},
		"our-name.go":    {"var make = 0\nfunc solution(m, n int, b []string) int { return make }", ours},

		"types.cpp":        {inCpp + "int solution(int m, int n, vector<vector<char>> b) { return 0; }", "cannot be called as the judge calls it"},
		"undefined.cpp":    {inCpp + "int fall();\nint solution(int m, int n, vector<string> b) { return fall(); }", "does not compile"},
		"types.go":         {"func solution(m, n int, b [][]byte) int { return 0 }", "cannot be called as the judge calls it"},
		"constructor.java": {"class Game { Game(int size) {} " + inJava + " }", "cannot make an object of the class Game"},
		"constructor.py":   {"class Game:\n def __init__(self, size): pass\n def solution(self, m, n, b): return 0", "cannot make an object of the class Game"},

		"before.py":   {"Here's my solution:\n\ndef solution(m, n, board):\n    return 0\n", "line 1: \"Here's my solution:\" is not code. " + prose},
		"after.js":    {"function solution(m, n, board) {}\n\n읽어 주셔서 감사합니다.\n", "line 3: \"읽어 주셔서 감사합니다.\" is not code"},
		"before.cpp":  {"풀이\n" + inCpp + "int solution(int m, int n, vector<string> b) { return 0; }", prose},
		"before.java": {"[프로그래머스] 프렌즈4블록 (자바)\nclass Solution { " + inJava + " }", prose},
		"no-colon.py": {"def solution(m, n, board)\n    return 0\n", "does not compile"},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, ".py", "js", ".go", "before.cpp")
			t.Parallel()
			path := saved(t, name, c.text)
			if _, err := tryBuild(t, open(t, path), filepath.Dir(path)); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("got %v, want %s", err, c.want)
			}
		})
	}
}

func TestRightCodeMayUseNamesThatAreReservedOrOurs(t *testing.T) {
	t.Parallel()
	for name, text := range map[string]string{
		"Reserved.java": "package java.study;\nclass Solution { " + inJava + " }",
		"Kotlin.java":   "package kotlin;\nclass Solution { " + inJava + " }",
		"Local.java":    "class Main { void test() { class Solution { " + inJava + " } } }",
		"module.py":     "from parsing import K\ndef solution(m, n, board):\n    return K",
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, ".py")
			t.Parallel()
			path := saved(t, name, text)
			os.WriteFile(filepath.Join(filepath.Dir(path), "parsing.py"), []byte("K = 15"), 0o666)
			if got := runSample(t, build(t, path)); got.Value != "15" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

// The short limit stands for a machine on which memory fills slowly.
func TestRunningOutOfMemoryIsNoEndlessLoop(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	for name, c := range map[string]struct {
		text string
		line int
	}{
		"memory.py":   {fixture.Solution(t, "kept/memory.py"), 2},
		"memory.js":   {fixture.Solution(t, "kept/memory.js"), 0},
		"memory.cpp":  {inCpp + "int solution(int m, int n, vector<string> b) {\nvector<vector<int>> a(100000, vector<int>(100000));\nreturn 0; }", 5},
		"memory.java": {"class A { int solution(int m, int n, String[] b) {\nreturn new int[100000][100000].length; } }", 2},
	} {
		t.Run(name, func(t *testing.T) {
			p, o := build(t, saved(t, name, c.text)), check.Defaults()
			o.SmallTimeout, o.Timeout = time.Second/2, time.Minute
			r, err := check.Prove(t.Context(), p, o, sample)
			if err != nil || r.Verdict != check.Crash || r.Counterexample.Message != words.OutOfMemory {
				t.Fatalf("got %s, %+v, %v", r.Verdict, r.Counterexample, err)
			}
			heard, err := p.Run(t.Context(), runner.Request{Rows: sample, Limit: time.Minute, Listen: true})
			if err != nil || heard.Line != c.line {
				t.Errorf("got %+v, %v", heard, err)
			}
		})
	}
}

func TestCrashKeepsItsLineWithoutARecorder(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	p := build(t, saved(t, "a.cpp", inCpp+"int solution(int m, int n, vector<string> b) {\nvolatile int r = m;\nreturn b[r][0];\n}"))
	r := checked(t, p, 10)
	if r.Verdict != check.Crash || r.Counterexample.Line != 6 || r.Untraced == nil {
		t.Errorf("got %+v, %+v", r, r.Counterexample)
	}
}

func TestTheOrderOfASetIsTheSameInEveryProcess(t *testing.T) {
	t.Parallel()
	path := saved(t, "a.py", "def solution(m, n, board):\n    return ''.join(set('ABCDEFGHIJKLMNOPQRSTUVWXYZ'))")
	if first, second := runSample(t, build(t, path)), runSample(t, build(t, path)); first.Value != second.Value {
		t.Errorf("%s, and then %s", first.Value, second.Value)
	}
}
