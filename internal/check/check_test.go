package check

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"friends4block"
	"friends4block/internal/check/runner"
	"friends4block/internal/fixture"
)

var toolchains = map[string][]string{
	".py": {"python3", "python", "py"}, ".js": {"node"}, ".mjs": {"node"},
	".cpp": {"g++", "clang++"}, ".java": {"javac"}, ".go": {"go"},
}

// needToolchain runs the tool too, since macOS and Windows ship stubs.
func needToolchain(t *testing.T, path string) {
	t.Helper()
	ext := filepath.Ext(path)
	args := map[string][]string{".go": {"version"}, ".py": {"-c", "pass"}}[ext]
	if strings.Contains(path, "numpy") {
		args = []string{"-c", "import numpy"}
	} else if args == nil {
		args = []string{"--version"}
	}
	if tool := fixture.Need(t, toolchains[ext]...); exec.Command(tool, args...).Run() != nil {
		fixture.Skip(t, tool+" cannot run "+strings.Join(args, " "))
	}
}

func build(t *testing.T, path string) *runner.Program {
	t.Helper()
	needToolchain(t, path)
	program, err := runner.Build(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { program.Close() })
	return program
}

func checkProgram(t *testing.T, program *runner.Program, o Options) Report {
	t.Helper()
	o.Seed, o.Markers = 1, Markers(program)
	report, err := Run(t.Context(), program, o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// Each is saved as Windows might: in CP949, with CR LF and no last line end.
func TestRightSolutionsPass(t *testing.T) {
	paths, _ := filepath.Glob("testdata/right/*")
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			saved, _ := korean.EUCKR.NewEncoder().String(strings.ReplaceAll(strings.TrimSpace(string(source)), "\n", "\r\n"))
			dir := t.TempDir()
			path := filepath.Join(dir, "[1차] 프렌즈4블록 '"+filepath.Base(path))
			if err := os.WriteFile(path, []byte(saved), 0o666); err != nil {
				t.Fatal(err)
			}
			r := checkProgram(t, build(t, path), Options{Boards: 150, Timeout: 10 * time.Second})
			if r.Verdict != Pass || r.Boards != 150 || r.Unconfirmed != 0 {
				t.Errorf("%+v, %+v", r, r.Counterexample)
			}
			if files, _ := os.ReadDir(dir); len(files) != 1 {
				t.Errorf("beside the solution: %v", files)
			}
		})
	}
}

var wrongSolutions = []struct {
	file      string
	verdict   Verdict
	id        string
	mostCells int
}{
	{"single_round.py", WrongAnswer, "single-round", 8},
	{"single_round.go", WrongAnswer, "single-round", 8},
	{"m_rounds.py", WrongAnswer, "round-limit", 24},
	{"hundred_rounds.py", WrongAnswer, "round-limit", 416},
	{"double_count.py", WrongAnswer, "double-count", 6},
	{"eager.py", WrongAnswer, "eager-removal", 6},
	{"flood.py", WrongAnswer, "flood-fill", 6},
	{"last_column.py", WrongAnswer, "edge-skipped", 4},
	{"first_row.js", WrongAnswer, "edge-skipped", 4},
	{"stale_top.py", WrongAnswer, "stale-top-row", 10},
	{"stale_copy.py", WrongAnswer, "stale-top-row", 6},
	{"one_sweep.py", WrongAnswer, "partial-fall", 12},
	{"top_fills_hole.py", WrongAnswer, "reordered-fall", 10},
	{"marker_q.py", WrongAnswer, "letter-as-marker", 4},
	{"marker_x.cpp", WrongAnswer, "letter-as-marker", 4},
	{"counts_empty.py", WrongAnswer, "empty-cells-match", 8},
	{"no_empty_check.py", Timeout, "empty-cells-match", 4},
	{"no_empty_check.java", Timeout, "empty-cells-match", 4},
	{"swapped.py", Crash, "swapped-sides", 6},
	{"joined_keys.py", WrongAnswer, "size-dependent", 132},
	{"small_array.java", Crash, "size-dependent", 42},

	{"odd_answer.py", WrongAnswer, "", 10},
	{"falls_up.py", WrongAnswer, "", 15},
	{"last_round_only.py", WrongAnswer, "", 8},
	{"stub.py", WrongAnswer, "", 4},
	{"stray_global.py", Crash, "", 4},
	{"throws.js", Crash, "", 4},
	{"aborts.cpp", Crash, "", 4},
	{"panics.go", Crash, "", 4},
	{"never_clears.py", Timeout, "", 4},
	{"endless.py", Timeout, "", 4},
}

func TestWrongSolutions(t *testing.T) {
	for _, want := range wrongSolutions {
		t.Run(want.file, func(t *testing.T) {
			// The limits are wide, so that a slow machine changes no result.
			o := Options{Boards: 1000, Timeout: 10 * time.Second, Budget: time.Minute}
			if want.verdict == Timeout {
				o.Timeout = time.Second
			}
			if want.file == "endless.py" { // only the budget ends this one
				o.Budget = time.Second
			}
			r := checkProgram(t, build(t, "testdata/wrong/"+want.file), o)
			if r.Verdict != want.verdict {
				t.Fatalf("got %s, want %s", r.Verdict, want.verdict)
			}
			id := ""
			if r.Diagnosis != nil {
				id = r.Diagnosis.ID
			}
			if rows := r.Counterexample.Rows; id != want.id || cells(rows) > want.mostCells {
				t.Errorf("got %q on %s, want %q on at most %d cells", id, key(rows), want.id, want.mostCells)
			}
		})
	}
}

func TestEveryMistakeHasAWrongSolution(t *testing.T) {
	tested := map[string]bool{}
	for _, s := range wrongSolutions {
		tested[s.id] = true
	}
	for _, m := range mistakes {
		if !tested[m.id] {
			t.Errorf("%s has none", m.id)
		}
	}
}

func TestBrokenSolutionsNameTheUsersLine(t *testing.T) {
	for file, want := range map[string]string{
		"syntax.py": `"syntax.py", line 3`, "import.py": `"import.py", line 3`, "syntax.js": "syntax.js:3",
		"syntax.cpp": "syntax.cpp:3:", "syntax.java": "syntax.java:3:", "syntax.go": "syntax.go:3:",
		"unnamed.py": "no function solution", "unnamed.js": "no function solution", "unnamed.java": "no method solution",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			needToolchain(t, file)
			program, err := runner.Build(t.Context(), "testdata/broken/"+file)
			if err == nil {
				defer program.Close()
				_, err = Run(t.Context(), program, Options{Boards: 1, Timeout: time.Second})
			}
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestListen(t *testing.T) {
	for file, want := range map[string]runner.Printed{
		"stub.py":          {Stdout: "\x1b[2J 21 2"},
		"endless.py":       {Stdout: "again\n[...]\nagain"},
		"aborts.cpp":       {Stdout: "before", Stderr: "out_of_range"},
		"stray_global.py":  {Stderr: `File "stray_global.py", line 11`},
		"throws.js":        {Stderr: "(throws.js:2:"},
		"panics.go":        {Stderr: "\tpanics.go:4"},
		"small_array.java": {Stderr: "(small_array.java:12)"},
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			rows := slices.Repeat([]string{"AA"}, 21)
			got, err := build(t, "testdata/wrong/"+file).Listen(t.Context(), rows, 3*time.Second)
			if err != nil || !strings.Contains(got.Stdout, want.Stdout) || !strings.Contains(got.Stderr, want.Stderr) || len(got.Stdout) > 5000 {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestMemoryIsCapped(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("macOS has no memory limit to set")
	}
	got, err := build(t, "testdata/wrong/memory.py").Run(t.Context(), runner.Request{Rows: samples[0]}, time.Minute)
	if err != nil || got.Value != "MemoryError" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestPlan(t *testing.T) {
	o := Options{Boards: 1000, Seed: 7}
	var boards []string
	counts, size, deepest := tallies(), 0, 0
	for sort, rows := range plan(o) {
		if _, err := friends4block.Solution(len(rows), len(rows[0]), rows); err != nil || cells(rows) < size {
			t.Fatalf("%s after %d cells: %v", key(rows), size, err)
		}
		counts[sort].Count++
		boards, size, deepest = append(boards, key(rows)), cells(rows), max(deepest, solve(rows).Rounds)
	}
	if slices.ContainsFunc(counts[1:], func(t Tally) bool { return t.Count == 0 }) || len(boards) != 1000 || deepest != 224 {
		t.Errorf("%d boards, at most %d rounds: %v", len(boards), deepest, counts)
	}
	for kind := 'A'; kind <= 'Z'; kind++ {
		if square := strings.ReplaceAll("../..", ".", string(kind)); !slices.Contains(boards, square) {
			t.Errorf("no %s", square)
		}
	}
	for _, rows := range plan(o) {
		if key(rows) != boards[0] {
			t.Fatal("the same seed gave other boards")
		}
		boards = boards[1:]
	}
}

// A fake is a solution in memory. It is told the limit, and how many boards
// its process has seen.
type fake struct {
	answer  func(rows []string, limit time.Duration, seen int) (int, error)
	seen    int
	printed int64
}

var errSlow = errors.New("too slow")

func (f *fake) Restart() { f.seen = 0 }

func (f *fake) Listen(context.Context, []string, time.Duration) (runner.Printed, error) {
	return runner.Printed{Size: f.printed}, nil
}

func (f *fake) Run(_ context.Context, r runner.Request, limit time.Duration) (runner.Outcome, error) {
	f.seen++
	n, err := f.answer(r.Rows, limit, f.seen)
	if err == errSlow {
		return runner.Outcome{Status: runner.TimedOut}, nil
	}
	return runner.Outcome{Value: strconv.Itoa(n)}, err
}

func TestFailureMustHappenAgainInANewProcess(t *testing.T) {
	leaky := &fake{answer: func(rows []string, _ time.Duration, seen int) (int, error) { return solve(rows).Removed + seen/60, nil }}
	r, err := Run(t.Context(), leaky, Options{Boards: 100, Timeout: time.Second, Budget: time.Minute})
	if err != nil || r.Verdict != Pass || r.Unconfirmed != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestOnlyPrintingEarnsMoreTime(t *testing.T) {
	for printed, want := range map[int64]Verdict{0: Timeout, 1 << 20: Pass} {
		slow := &fake{printed: printed, answer: func(rows []string, limit time.Duration, _ int) (int, error) {
			if solve(rows).Rounds > 200 && limit < 3*time.Second {
				return 0, errSlow
			}
			return solve(rows).Removed, nil
		}}
		if r, err := Run(t.Context(), slow, Options{Boards: 100, Timeout: time.Second, Budget: time.Minute}); err != nil || r.Verdict != want || r.Diagnosis != nil {
			t.Errorf("printing %d bytes: got %+v, %v", printed, r, err)
		}
	}
}

func TestLoudHangGetsTheLongTimeoutOnce(t *testing.T) {
	var waits []time.Duration
	hanging := &fake{printed: 1 << 20, answer: func(rows []string, limit time.Duration, _ int) (int, error) {
		if isLarge(rows) {
			waits = append(waits, limit)
			return 0, errSlow
		}
		return solve(rows).Removed, nil
	}}
	c := &checker{Options: Options{Boards: 1000, Timeout: time.Second}, ctx: t.Context(), solution: hanging, known: map[string]int{}}
	if _, first := c.search(); first == nil || !slices.Equal(waits, []time.Duration{time.Second, 10 * time.Second}) {
		t.Errorf("got %+v after waiting %v", first, waits)
	}
}

func TestErrorWhileShrinkingIsNoVerdict(t *testing.T) {
	failing := &fake{answer: func(_ []string, _ time.Duration, seen int) (int, error) {
		if seen > 5 {
			return 0, context.Canceled
		}
		return -1, nil
	}}
	if _, err := Run(t.Context(), failing, Options{Boards: 100, Timeout: time.Second, Budget: time.Minute}); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}

// A model that no board tells from the right answer, or from a model of another
// mistake, could never be named.
func TestEachModelIsNamedAsItsOwnMistake(t *testing.T) {
	for _, m := range mistakes {
		for i, model := range m.models[:min(len(m.models), 30)] {
			solution := &fake{answer: func(rows []string, _ time.Duration, _ int) (int, error) {
				if answer := model.run(rows); answer != never {
					return answer, nil
				}
				return 0, errSlow
			}}
			c := &checker{Options: Options{Boards: 1000, Budget: time.Minute}, ctx: t.Context(), solution: solution, known: map[string]int{}}
			_, first := c.search()
			if first == nil {
				t.Fatalf("%s %d passes", m.id, i)
			}
			if c.gatherEvidence(*first); !c.onlyFits(m.id) {
				t.Errorf("%s %d is not named: %d models fit %d trials", m.id, i, len(c.fitting), len(c.trials))
			}
		}
	}
}
