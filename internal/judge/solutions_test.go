package judge

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"friends4block"
	"friends4block/internal/check"
	"friends4block/internal/check/trace"
	"friends4block/internal/fixture"
	"friends4block/internal/gen"
	"friends4block/internal/lang"
	"friends4block/internal/process"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

func solutionPath(t *testing.T, name string) string {
	return filepath.Join(fixture.SolutionsDir(t), name)
}

// open finds the code in a file, and skips the test without its toolchain.
func open(t *testing.T, path string) *lang.Solution {
	t.Helper()
	text := source.ReadBeside(path)
	s, err := Read(Input{Name: filepath.Base(path), Text: text})
	if err != nil {
		t.Fatal(err)
	}
	tool := fixture.Need(t, s.Language.Toolchain.Programs...)
	if strings.Contains(text, "import numpy") && exec.Command(tool, "-c", "import numpy").Run() != nil {
		fixture.Skip(t, "numpy is not installed")
	}
	return s
}

func hostIn(t *testing.T, home string) *process.Host {
	t.Helper()
	host, err := process.NewHost(home)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { host.Close() })
	return host
}

func tryBuild(t *testing.T, s *lang.Solution, home string) (*Program, error) {
	t.Helper()
	program, err := Build(t.Context(), hostIn(t, home), s)
	fixture.SkipIfNotInstalled(t, err)
	if err == nil {
		t.Cleanup(program.Close)
	}
	return program, err
}

func build(t *testing.T, path string) *Program {
	t.Helper()
	program, err := tryBuild(t, open(t, path), filepath.Dir(path))
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// checked gives wide limits, so that a slow machine changes no result.
func checked(t *testing.T, p *Program, boards int) check.Report {
	t.Helper()
	o := check.Defaults()
	o.Boards, o.Deadline, o.Patience = boards, time.Hour, 200*time.Millisecond
	report, err := check.Run(t.Context(), p, p.options(o))
	if err != nil {
		t.Fatal(err)
	}
	return report
}

var sample = strings.Fields("TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ")

// wantRight also holds the trace to finding nothing wrong.
func wantRight(t *testing.T, p *Program) {
	t.Helper()
	boards := 100
	if strings.HasSuffix(p.solution.Name, "loud.py") { // short of the deepest cascade, over which it takes seconds
		boards = 30
	}
	if r := checked(t, p, boards); r.Verdict != check.Pass || r.Boards != boards || boards > 30 && signsOf(r.Stages) != "✓✓✓✓✓✓" {
		t.Fatalf("%+v, %+v", r, r.Counterexample)
	}
	for _, rows := range [][]string{sample, gen.Deep(14, 12)} {
		r, err := p.RunOn(t.Context(), rows, false)
		if why, ok := errors.AsType[*words.Message](r.Untraced); ok && why.Phrase == words.NoRecorder {
			continue
		}
		if err != nil || r.Trace == nil || r.Trace.What != trace.Nothing {
			t.Errorf("%s: %+v, %v, %v", rows, r.Trace, r.Untraced, err)
		}
	}
}

// Each is saved as Windows might: in CP949, with CR LF and no last line end.
func TestRightSolutionsPass(t *testing.T) {
	t.Parallel()
	for _, name := range fixture.SolutionNames(t, "right/*") {
		t.Run(filepath.Base(name), func(t *testing.T) {
			fixture.Slow(t, ".py", "js", ".go", "one_pass.cpp", "static.java")
			t.Parallel()
			saved, _ := korean.EUCKR.NewEncoder().String(strings.ReplaceAll(strings.TrimSpace(fixture.Solution(t, name)), "\n", "\r\n"))
			dir := t.TempDir()
			path := filepath.Join(dir, "[1차] 프렌즈4블록 '"+filepath.Base(name))
			if err := os.WriteFile(path, []byte(saved), 0o666); err != nil {
				t.Fatal(err)
			}
			wantRight(t, build(t, path))
			if files, _ := os.ReadDir(dir); len(files) != 1 {
				t.Errorf("beside the solution: %v", files)
			}
		})
	}
}

func TestSolutionsPassAsPeopleKeepThem(t *testing.T) {
	t.Parallel()
	for _, row := range fixture.Table(t, "solutions", "kept", "expected.tsv") {
		if isSlow := row[0] == "slow.py" || row[0] == "table.py"; row[1] != "pass" || isSlow { // other tests spare the wait
			continue
		}
		t.Run(row[0], func(t *testing.T) {
			fixture.Slow(t, ".py", "js", ".ts", ".md", ".ipynb")
			t.Parallel()
			p := build(t, solutionPath(t, "kept/"+row[0]))
			if wantRight(t, p); p.Function != cmp.Or(map[string]string{"other-name.py": "friends_block"}[row[0]], "solution") {
				t.Errorf("called %s", p.Function)
			}
		})
	}
}

var wrongSolutions = []struct {
	file    string
	verdict check.Verdict
	causes  string
	board   string // or its size, if it is large
	trace   string // what, round, variable and first line; or why there is none
	output  string // a part of its crash or of what it prints; empty only if it does neither
}{
	{"wrong/single_round.py", check.WrongAnswer, "single-round", "AA/BB/BB/AA", "stopped 2 board []", ""},
	{"wrong/no_rounds.py", check.WrongAnswer, "single-round", "AA/BB/BB/AA", "stopped 2 grid []", ""},
	{"wrong/single_round.go", check.WrongAnswer, "single-round", "AA/BB/BB/AA", "there is no recorder for Go", `printed "4"`},
	{"wrong/m_rounds.py", check.WrongAnswer, "round-limit", "AABABA/BABABA/ABABAA/ABABAA", "stopped 5 board [4]", ""},
	{"wrong/hundred_rounds.py", check.WrongAnswer, "round-limit", "26×16", "stopped 101 board []", ""},
	{"wrong/double_count.py", check.WrongAnswer, "double-count", "AA/AA/AA", "count 1 board [12]", ""},
	{"wrong/eager.py", check.WrongAnswer, "eager-removal", "AA/AA/AA", "board 1 board [9]", ""},
	{"wrong/flood.py", check.WrongAnswer, "flood-fill", "AA/AA/AB", "board 1 board [21]", ""},
	{"wrong/last_column.py", check.WrongAnswer, "edge-skipped", "AA/AA", "stopped 1 board [9]", ""},
	{"wrong/first_row.js", check.WrongAnswer, "edge-skipped", "AA/AA", "stopped 1 board [11]", ""},
	{"wrong/stale_top.py", check.WrongAnswer, "stale-top-row", "AA/AA/BB/BB/AA", "board 1 board [15]", ""},
	{"wrong/stale_copy.py", check.WrongAnswer, "stale-top-row", "AA/BB/BB", "board 1 board [19]", ""},
	{"wrong/one_sweep.py", check.WrongAnswer, "partial-fall", "AA/BB/BB/AA/BB/BB", "board 1 board [21]", ""},
	{"wrong/top_fills_hole.py", check.WrongAnswer, "reordered-fall", "AA/AB/BB/BB/AA", "board 1 board [20]", ""},
	{"wrong/marker_q.py", check.WrongAnswer, "letter-as-marker", "QQ/QQ", "stopped 1 board [9]", ""},
	{"wrong/marker_x.cpp", check.WrongAnswer, "letter-as-marker", "XX/XX", "stopped 1 board [25]", `printed "XX\nXX"`},
	{"wrong/counts_empty.py", check.WrongAnswer, "empty-cells-match", "AA/BB/BB/AA", "count 2 board [9]", ""},
	{"wrong/no_empty_check.py", check.Timeout, "empty-cells-match", "AA/AA", "stopped 2 board [4]", ""},
	{"wrong/no_empty_check.java", check.Timeout, "empty-cells-match", "AA/AA", "stopped 2 map [5]", ""},
	{"wrong/swapped.py", check.Crash, "swapped-sides", "AA/AA/AA", "stopped 1 board [8]", "line 8: IndexError"},
	{"wrong/joined_keys.py", check.WrongAnswer, "size-dependent", "12×11", "count 1 board [12]", ""},
	{"wrong/small_array.java", check.Crash, "size-dependent", "21×2", "stopped 1 map [12]", "line 12: ArrayIndexOutOfBoundsException"},

	{"slips/p08_str_replace.py", check.WrongAnswer, "no-fall", "AA/BB/BB/AA", "board 1 cols []", ""},
	{"wrong/stub.py", check.WrongAnswer, "no-return", "AA/AA", "<nil>", `printed "\x1b[2J 2 2"`},
	{"wrong/never_counts.py", check.WrongAnswer, "nothing-removed", "AA/AA", "<nil>", ""},
	{"wrong/four_parameters.py", check.Crash, "wrong-parameters", "AA/AA", "<nil>", "TypeError"},

	{"kept/RecordFall.java", check.WrongAnswer, "stale-top-row", "AA/AA/BB/BB/AA", "board 1 g [23]", ""},
	{"slips/J02_SetNoEquals.java", check.WrongAnswer, "double-count", "AA/AA/AA", "count 1 b [21]", ""},
	{"slips/J03_StringBuilder.java", check.WrongAnswer, "", "AA/AA/BB/BB", "board 1 col [26]", ""},
	{"slips/J04_StringEq.java", check.WrongAnswer, "", "AA/AA", "stopped 1 map []", ""},
	{"slips/J06_FlagOverwritten.java", check.WrongAnswer, "", "AA/AA/AA", "board 1 this.map [8]", ""},
	{"slips/p10_index.py", check.Crash, "", "AA/AA", "stopped 1 arr [12]", "line 12: IndexError"},
	{"kept/two-mistakes.py", check.WrongAnswer, "double-count letter-as-marker", "AA/AA/AA", "count 1 grid [13]", ""},
	{"kept/top-row-stays.py", check.WrongAnswer, "partial-fall", "AA/BB/BB/AA", "board 1 grid [20]", ""},

	{"kept/empty-column.py", check.WrongAnswer, "", "AABA/BABA/ABAA/ABAA", "stopped 3 grid [22]", ""},
	{"kept/MarksKept.java", check.WrongAnswer, "", "AA/BB/BB/AA", "count 2 grid [13]", ""},
	{"wrong/drops_top_row.js", check.WrongAnswer, "", "AA/AA", "count 1 grid [13]", ""},
	{"kept/crash.cpp", check.Crash, "", "AA/AA", "stopped 1 board [13]", "line 13: out of bounds"},
	{"kept/visited-outside.cpp", check.Crash, "swapped-sides", "AAA/AAA", "stopped 1 board [13]", "line 13: out of bounds"},
	{"wrong/odd_answer.py", check.WrongAnswer, "", "AA/AA/AA/AA/AA", "count 1 board [12]", ""},
	{"wrong/falls_up.py", check.WrongAnswer, "", "ABA/AAA/AAB/ABB", "board 1 board [21]", ""},
	{"wrong/last_round_only.py", check.WrongAnswer, "", "AA/BB/BB/AA", "count 2 board [12]", ""},
	{"wrong/stray_global.py", check.Crash, "", "AA/AA", "stopped 1 board [11]", "line 11: IndexError: list index out of range"},
	{"wrong/throws.js", check.Crash, "", "AA/AA", "stopped 1 board [2]", "line 2: TypeError: Cannot read"},
	{"wrong/aborts.cpp", check.Crash, "", "AA/AA", "stopped 1 board [7]", "line 7: vector"},
	{"wrong/panics.go", check.Crash, "", "AA/AA", "there is no recorder for Go", "line 4: runtime error: index out of range"},
	{"wrong/never_clears.py", check.Timeout, "", "AA/AA", "stopped 1 board []", ""},
	{"wrong/endless.py", check.Timeout, "", "AA/AA", "stopped 1 board [7]", `again\n[...]\nagain`},
}

func TestWrongSolutions(t *testing.T) {
	t.Parallel()
	for _, want := range wrongSolutions {
		t.Run(want.file, func(t *testing.T) {
			fixture.Slow(t, "stale_top.py", "swapped.py", "no_empty_check.py", ".js", "marker_x.cpp", "small_array.java", "panics.go")
			t.Parallel()
			p := build(t, solutionPath(t, want.file))
			r := checked(t, p, 1000)
			if r.Verdict != want.verdict || r.Verdict == check.Timeout && r.Hang != check.NeverEnds {
				t.Fatalf("got %+v, want %s", r, want.verdict)
			}
			var ids []string
			for _, d := range r.Diagnoses {
				ids = append(ids, d.ID)
			}
			if got := strings.Join(ids, " "); got != want.causes {
				t.Errorf("causes: got %q, want %q", got, want.causes)
			}
			if got := boardOf(r); got != want.board {
				t.Errorf("counterexample: got %s, want %s", got, want.board)
			}
			if got := traceOf(r); got != want.trace {
				t.Errorf("trace: got %q, want %q", got, want.trace)
			}
			if got := outputOf(r); !strings.Contains(got, want.output) || got != "" && want.output == "" {
				t.Errorf("output: got %s, want %s", got, want.output)
			}
			wantBrokenByTrickyBoards(t, p, want.verdict)
		})
	}
}

func boardOf(r check.Report) string {
	rows := r.Counterexample.Rows
	if text := strings.Join(rows, "/"); len(text) < 30 {
		return text
	}
	return fmt.Sprintf("%d×%d", len(rows), len(rows[0]))
}

// traceOf leaves out the later lines, which vary with a toolchain's version.
func traceOf(r check.Report) string {
	t := r.Trace
	if t == nil {
		return fmt.Sprint(r.Untraced)
	}
	return fmt.Sprintf("%s %d %s %d", t.What, t.Round, t.Variable, t.Lines[:min(1, len(t.Lines))])
}

func outputOf(r check.Report) (text string) {
	c := r.Counterexample
	if c.Status == runner.Crashed {
		text = fmt.Sprintf("line %d: %s", c.Line, c.Message.In(words.English))
	}
	if c.Printed.Stdout != "" {
		text += fmt.Sprintf("printed %q", c.Printed.Stdout)
	}
	return text
}

// wantBrokenByTrickyBoards takes a timeout for a failure only if that is the solution's fault.
func wantBrokenByTrickyBoards(t *testing.T, p *Program, fault check.Verdict) {
	t.Helper()
	limit := time.Minute
	if fault == check.Timeout {
		limit = time.Second / 2
	}
	for _, rows := range gen.Tricky() {
		want, _ := friends4block.Solve(rows)
		got, err := p.Run(t.Context(), runner.Request{Rows: rows, Limit: limit})
		if err != nil {
			t.Fatal(err)
		}
		if (check.Trial{Want: want, Outcome: got}).Verdict() == fault {
			return
		}
	}
	t.Errorf("no tricky board gives a %s", fault)
}

func TestEveryMistakeHasAWrongSolution(t *testing.T) {
	tested := map[string]bool{}
	for _, s := range wrongSolutions {
		tested[s.causes] = true
	}
	for _, id := range check.MistakeIDs() {
		if !tested[id] {
			t.Errorf("%s has none", id)
		}
	}
}

func TestChanceAndExponentialSearch(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	if r := checked(t, build(t, solutionPath(t, "kept/flaky.py")), 2000); r.Verdict != check.Flaky || r.Again.Value == r.Counterexample.Value {
		t.Errorf("got %+v", r)
	}
	p, o := build(t, solutionPath(t, "wrong/exponential.py")), check.Defaults()
	o.Allow(300 * time.Millisecond)
	o.Boards = 100
	if r, err := check.Run(t.Context(), p, o); err != nil || r.Verdict != check.Timeout || r.Hang != check.TooSlow || r.Diagnoses != nil {
		t.Errorf("got %+v, %v", r, err)
	}
	wantBrokenByTrickyBoards(t, p, check.Timeout)
}

func TestBrokenSolutionsSayWhatToDo(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"broken/syntax.py": "syntax.py:3: SyntaxError", "broken/syntax.js": "syntax.js:3:", "broken/syntax.ts": "syntax.ts:3:",
		"broken/syntax.cpp": "syntax.cpp:3:", "broken/syntax.java": "syntax.java:3:", "broken/syntax.go": "syntax.go:3:",
		"broken/import.py": "line 3: the module no_such_module is not installed", "broken/several.py": "first, second. Choose one, as in --func first",
		"broken/unnamed.py": "no function solution", "broken/unnamed.js": "no function solution", "broken/unnamed.java": "no function solution",
	} {
		t.Run(file, func(t *testing.T) {
			fixture.Slow(t, ".py", ".js", ".ts", ".go", ".cpp", "syntax.java")
			t.Parallel()
			if _, err := tryBuild(t, open(t, solutionPath(t, file)), t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestLongKoreanOutputStaysReadable(t *testing.T) {
	t.Parallel()
	path := saved(t, "a.py", "def solution(m, n, board):\n    print('보드' * 7000)\n")
	got, err := build(t, path).Run(t.Context(), runner.Request{Rows: sample, Limit: time.Minute, Listen: true})
	if rest := strings.Trim(got.Printed.Stdout, "보드"); err != nil || rest != "\n[...]\n" {
		t.Errorf("got %.60q, %v", rest, err)
	}
}

func TestMemoryIsCapped(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	if runtime.GOOS == "darwin" {
		t.Skip("macOS has no limit to set, so the line is not known")
	}
	got, err := build(t, solutionPath(t, "wrong/memory.py")).Run(t.Context(), runner.Request{Rows: sample, Limit: time.Minute})
	if err != nil || !got.OutOfMemory || got.Line == 0 {
		t.Errorf("got %+v, %v", got, err)
	}
}

// Each has a function that only serves another, and is the first by name.
func TestEveryLanguageChoosesTheSameFunction(t *testing.T) {
	t.Parallel()
	const inC, inKotlin = "(int m, int n, vector<string> b)", "(m: Int, n: Int, b: Array<String>): Int"
	for name, text := range map[string]string{
		"a.py":   "class Game:\n def play(self, m, n, b): return self.count(m, n, b)\n def count(self, m, n, b): return 0",
		"a.js":   "class Game { play(m, n, b) { return this.count(m, n, b) } count(m, n, b) { return 0 } }",
		"a.java": "class Game { int play(int m, int n, String[] b) { return count(m, n, b); } int count(int m, int n, String[] b) { return 0; } }",
		"a.kt":   "fun play" + inKotlin + " = lazy { count(m, n, b) }.value\nfun count" + inKotlin + " = 0",
		"a.cpp":  inCpp + "int count" + inC + " { return 0; } int play" + inC + " { return count(m, n, b); }",
		"a.go":   "func play(m, n int, b []string) int { return count(m, n, b) }\nfunc count(m, n int, b []string) int { return 0 }",
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, ".py", ".js", ".go")
			t.Parallel()
			p := build(t, saved(t, name, text))
			if got := runSample(t, p); p.Function != "play" || !p.FunctionGuessed || got.Value != "0" {
				t.Errorf("called %s, and got %+v", p.Function, got)
			}
		})
	}
}

func TestCatchingTheEndOfTheTimeGivesNoAnswer(t *testing.T) {
	const code = "def solution(m, n, board):\n    try:\n        while True:\n            pass\n    except:\n        return 0\n"
	o, err := build(t, saved(t, "catches.py", code)).Run(t.Context(), runner.Request{Rows: []string{"AA", "AA"}, Limit: 20 * time.Millisecond})
	if err != nil || o.Status != runner.TimedOut {
		t.Errorf("got %+v, %v", o, err)
	}
}

// saved writes a file in a directory of its own, and returns its path.
func saved(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func runSample(t *testing.T, p *Program) runner.Outcome {
	t.Helper()
	got, err := p.Run(t.Context(), runner.Request{Rows: sample, Limit: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	return got
}
