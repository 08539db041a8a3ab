package runner

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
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
	"friends4block/internal/charset"
	"friends4block/internal/check"
	"friends4block/internal/check/trace"
	"friends4block/internal/fixture"
	"friends4block/internal/gen"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

func solutionPath(name string) string { return fixture.Path("solutions", name) }

// open finds the code in a file, and skips the test without its toolchain.
func open(t *testing.T, path string) *source.File {
	t.Helper()
	text, err := charset.ReadFile(path, source.MaxSize)
	if err != nil {
		t.Fatal(err)
	}
	file, err := source.New(filepath.Base(path), text, nil)
	if err != nil {
		t.Fatal(err)
	}
	tool := fixture.Need(t, file.Language.Toolchain.Programs...)
	if strings.Contains(text, "import numpy") && exec.Command(tool, "-c", "import numpy").Run() != nil {
		fixture.Skip(t, "numpy is not installed")
	}
	return file
}

func tryBuild(t *testing.T, file *source.File, home string) (*Program, error) {
	t.Helper()
	program, err := Build(t.Context(), file, home)
	if err == nil {
		t.Cleanup(func() { program.Close() })
	} else if message, ok := errors.AsType[*words.Message](err); ok && message.Phrase == words.NotInstalled {
		fixture.Skip(t, err.Error()) // macOS and Windows ship stubs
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
	o.Boards, o.Search, o.Budget, o.Patience = boards, 0, time.Minute, 200*time.Millisecond
	o.Source, o.Untyped, o.Warnings = p.File.Text, p.File.Language.Untyped, p.Warnings
	if p.File.Name == "endless.py" || p.File.Name == "hundred_rounds.py" { // only the budget ends the shrinking of these
		o.Budget = time.Second
	}
	report, err := check.Run(t.Context(), p, o)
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
	if strings.HasSuffix(p.File.Name, "loud.py") { // short of the deepest cascade, over which it takes seconds
		boards = 30
	}
	if r := checked(t, p, boards); r.Verdict != check.Pass || r.Boards != boards {
		t.Fatalf("%+v, %+v", r, r.Counterexample)
	}
	for _, rows := range [][]string{sample, gen.Deep(14, 12)} {
		r, err := check.RunOn(t.Context(), p, rows)
		if err != nil || r.Trace != nil && r.Trace.What != trace.Nothing || r.Trace == nil && p.recorder != nil {
			t.Errorf("%s: %+v, %v, %v", rows, r.Trace, r.Untraced, err)
		}
	}
}

// Each is saved as Windows might: in CP949, with CR LF and no last line end.
func TestRightSolutionsPass(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(solutionPath("right/*"))
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			saved, _ := korean.EUCKR.NewEncoder().String(strings.ReplaceAll(strings.TrimSpace(open(t, path).Text), "\n", "\r\n"))
			dir := t.TempDir()
			path := filepath.Join(dir, "[1차] 프렌즈4블록 '"+filepath.Base(path))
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
		if row[1] != "pass" || row[0] == "slow.py" { // the checker's own tests have a slow one, without the wait
			continue
		}
		t.Run(row[0], func(t *testing.T) {
			t.Parallel()
			p := build(t, solutionPath("kept/"+row[0]))
			if wantRight(t, p); p.Function != cmp.Or(map[string]string{"other-name.py": "friends_block"}[row[0]], "solution") {
				t.Errorf("called %s", p.Function)
			}
		})
	}
}

var wrongSolutions = []struct {
	file      string
	verdict   check.Verdict
	ids       string
	mostCells int
}{
	{"wrong/single_round.py", check.WrongAnswer, "single-round", 8},
	{"wrong/single_round.go", check.WrongAnswer, "single-round", 8},
	{"wrong/m_rounds.py", check.WrongAnswer, "round-limit", 24},
	{"wrong/hundred_rounds.py", check.WrongAnswer, "round-limit", 900},
	{"wrong/double_count.py", check.WrongAnswer, "double-count", 6},
	{"wrong/eager.py", check.WrongAnswer, "eager-removal", 6},
	{"wrong/flood.py", check.WrongAnswer, "flood-fill", 6},
	{"wrong/last_column.py", check.WrongAnswer, "edge-skipped", 4},
	{"wrong/first_row.js", check.WrongAnswer, "edge-skipped", 4},
	{"wrong/stale_top.py", check.WrongAnswer, "stale-top-row", 10},
	{"wrong/stale_copy.py", check.WrongAnswer, "stale-top-row", 6},
	{"wrong/one_sweep.py", check.WrongAnswer, "partial-fall", 12},
	{"wrong/top_fills_hole.py", check.WrongAnswer, "reordered-fall", 10},
	{"wrong/marker_q.py", check.WrongAnswer, "letter-as-marker", 4},
	{"wrong/marker_x.cpp", check.WrongAnswer, "letter-as-marker", 4},
	{"wrong/counts_empty.py", check.WrongAnswer, "empty-cells-match", 8},
	{"wrong/no_empty_check.py", check.Timeout, "empty-cells-match", 4},
	{"wrong/no_empty_check.java", check.Timeout, "empty-cells-match", 4},
	{"wrong/swapped.py", check.Crash, "swapped-sides", 6},
	{"wrong/joined_keys.py", check.WrongAnswer, "size-dependent", 132},
	{"wrong/small_array.java", check.Crash, "size-dependent", 42},

	{"kept/two-mistakes.py", check.WrongAnswer, "letter-as-marker double-count", 4},
	{"kept/top-row-stays.py", check.WrongAnswer, "partial-fall", 8},

	{"kept/empty-column.py", check.WrongAnswer, "", 16},
	{"kept/MarksKept.java", check.WrongAnswer, "", 8},
	{"wrong/drops_top_row.js", check.WrongAnswer, "", 4},
	{"kept/crash.cpp", check.Crash, "", 4},
	{"wrong/odd_answer.py", check.WrongAnswer, "", 10},
	{"wrong/falls_up.py", check.WrongAnswer, "", 15},
	{"wrong/last_round_only.py", check.WrongAnswer, "", 8},
	{"wrong/stub.py", check.WrongAnswer, "", 4},
	{"wrong/stray_global.py", check.Crash, "", 4},
	{"wrong/throws.js", check.Crash, "", 4},
	{"wrong/aborts.cpp", check.Crash, "", 4},
	{"wrong/panics.go", check.Crash, "", 4},
	{"wrong/never_clears.py", check.Timeout, "", 4},
	{"wrong/endless.py", check.Timeout, "", 4},
}

func TestWrongSolutions(t *testing.T) {
	t.Parallel()
	for _, want := range wrongSolutions {
		t.Run(want.file, func(t *testing.T) {
			t.Parallel()
			p := build(t, solutionPath(want.file))
			r := checked(t, p, 1000)
			if r.Verdict != want.verdict || r.TooSlow {
				t.Fatalf("got %+v, want %s", r, want.verdict)
			}
			var ids []string
			for _, d := range r.Diagnoses {
				ids = append(ids, d.ID)
			}
			if rows := r.Counterexample.Rows; strings.Join(ids, " ") != want.ids || len(rows)*len(rows[0]) > want.mostCells {
				t.Errorf("got %q on %s, want %q on at most %d cells", ids, rows, want.ids, want.mostCells)
			}
			if got := observed(r); !strings.Contains(got, observations[filepath.Base(want.file)]) || r.Trace == nil && p.recorder != nil {
				t.Errorf("got %s (%v)\nwant %s", got, r.Untraced, observations[filepath.Base(want.file)])
			}
			wantBrokenByTrickyBoards(t, p)
		})
	}
}

// observations are parts of what [observed] must say.
var observations = map[string]string{
	"top-row-stays.py":  "board 1 [AA .. .. AA] grid [20]",
	"MarksKept.java":    "count 2 [.. .. .. ..] grid [19]",
	"empty-column.py":   "grid [23 22]",
	"crash.cpp":         "line 13: out of bounds",
	"aborts.cpp":        `line 7: vector::_M_range_check`,
	"stray_global.py":   "line 11: IndexError: list index out of range",
	"throws.js":         "line 2: TypeError: Cannot read",
	"panics.go":         "line 4: runtime error: index out of range",
	"small_array.java":  "line 12: ArrayIndexOutOfBoundsException",
	"stub.py":           `"\x1b[2J 2 2"`,
	"endless.py":        `again\n[...]\n`,
	"never_clears.py":   "stopped 1 [AA AA] board [4]",
	"no_empty_check.py": "stopped 2 [.. ..] board [4]",
}

func observed(r check.Report) string {
	c := r.Counterexample
	text := fmt.Sprintf("%q line %d: %s", c.Printed.Stdout, c.Line, c.Message)
	if t := r.Trace; t != nil {
		text += fmt.Sprintf(" %s %d %s %s %d", t.What, t.Round, t.Got, t.Variable, t.Lines)
	}
	return text
}

func wantBrokenByTrickyBoards(t *testing.T, p *Program) {
	t.Helper()
	for _, rows := range gen.Tricky() {
		want, _ := friends4block.Solution(len(rows), len(rows[0]), rows)
		if got, err := p.Run(t.Context(), check.Request{Rows: rows, Limit: time.Second / 2}); err == nil && got.Value != strconv.Itoa(want) {
			return
		}
	}
	t.Error("no tricky board breaks it")
}

func TestEveryMistakeHasAWrongSolution(t *testing.T) {
	tested := map[string]bool{}
	for _, s := range wrongSolutions {
		tested[s.ids] = true
	}
	for _, id := range check.MistakeIDs() {
		if !tested[id] {
			t.Errorf("%s has none", id)
		}
	}
}

func TestChanceAndExponentialSearch(t *testing.T) {
	t.Parallel()
	if r := checked(t, build(t, solutionPath("kept/flaky.py")), 2000); r.Verdict != check.Flaky || r.Again.Value == r.Counterexample.Value {
		t.Errorf("got %+v", r)
	}
	p, o := build(t, solutionPath("wrong/exponential.py")), check.Defaults()
	o.Allow(300 * time.Millisecond)
	o.Boards = 60
	if r, err := check.Run(t.Context(), p, o); err != nil || r.Verdict != check.Timeout || !r.TooSlow || r.Diagnoses != nil {
		t.Errorf("got %+v, %v", r, err)
	}
	wantBrokenByTrickyBoards(t, p)
}

func TestBrokenSolutionsSayWhatToDo(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"broken/syntax.py": "syntax.py:3: SyntaxError", "broken/syntax.js": "syntax.js:3:", "broken/syntax.ts": "syntax.ts:3:",
		"broken/syntax.cpp": "syntax.cpp:3:", "broken/syntax.java": "syntax.java:3:", "broken/syntax.go": "syntax.go:3:",
		"broken/import.py": "line 3: the module no_such_module is not installed", "broken/several.py": "first, second. Choose one, as in --func first",
		"broken/unnamed.py": "no function solution", "broken/unnamed.js": "no function solution", "broken/unnamed.java": "no function solution",
		"kept/script.py": "def solution(m, n, board):",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			if _, err := tryBuild(t, open(t, solutionPath(file)), t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestMemoryIsCapped(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "darwin" {
		t.Skip("macOS has no memory limit to set")
	}
	got, err := build(t, solutionPath("wrong/memory.py")).Run(t.Context(), check.Request{Rows: sample, Limit: time.Minute})
	if err != nil || got.Value != "MemoryError" {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestEveryLanguageHasABuilder(t *testing.T) {
	if got := slices.Sorted(maps.Keys(builders)); !slices.Equal(got, source.IDs()) {
		t.Errorf("builders for %s, languages %s", got, source.IDs())
	}
}
