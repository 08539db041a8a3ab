package runner_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/runner"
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

func checkProgram(t *testing.T, program *runner.Program, o check.Options) check.Report {
	t.Helper()
	o.Seed, o.Markers = 1, check.Markers(program.Source, program.Untyped)
	report, err := check.Run(t.Context(), program, o)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// Each is saved as Windows might: in CP949, with CR LF and no last line end.
func TestRightSolutionsPass(t *testing.T) {
	paths, _ := filepath.Glob("../../testdata/solutions/right/*")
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
			r := checkProgram(t, build(t, path), check.Options{Boards: 150, Timeout: 10 * time.Second})
			if r.Verdict != check.Pass || r.Boards != 150 || r.Unconfirmed != 0 {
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
	verdict   check.Verdict
	id        string
	mostCells int
}{
	{"single_round.py", check.WrongAnswer, "single-round", 8},
	{"single_round.go", check.WrongAnswer, "single-round", 8},
	{"m_rounds.py", check.WrongAnswer, "round-limit", 24},
	{"hundred_rounds.py", check.WrongAnswer, "round-limit", 416},
	{"double_count.py", check.WrongAnswer, "double-count", 6},
	{"eager.py", check.WrongAnswer, "eager-removal", 6},
	{"flood.py", check.WrongAnswer, "flood-fill", 6},
	{"last_column.py", check.WrongAnswer, "edge-skipped", 4},
	{"first_row.js", check.WrongAnswer, "edge-skipped", 4},
	{"stale_top.py", check.WrongAnswer, "stale-top-row", 10},
	{"stale_copy.py", check.WrongAnswer, "stale-top-row", 6},
	{"one_sweep.py", check.WrongAnswer, "partial-fall", 12},
	{"top_fills_hole.py", check.WrongAnswer, "reordered-fall", 10},
	{"marker_q.py", check.WrongAnswer, "letter-as-marker", 4},
	{"marker_x.cpp", check.WrongAnswer, "letter-as-marker", 4},
	{"counts_empty.py", check.WrongAnswer, "empty-cells-match", 8},
	{"no_empty_check.py", check.Timeout, "empty-cells-match", 4},
	{"no_empty_check.java", check.Timeout, "empty-cells-match", 4},
	{"swapped.py", check.Crash, "swapped-sides", 6},
	{"joined_keys.py", check.WrongAnswer, "size-dependent", 132},
	{"small_array.java", check.Crash, "size-dependent", 42},

	{"odd_answer.py", check.WrongAnswer, "", 10},
	{"falls_up.py", check.WrongAnswer, "", 15},
	{"last_round_only.py", check.WrongAnswer, "", 8},
	{"stub.py", check.WrongAnswer, "", 4},
	{"stray_global.py", check.Crash, "", 4},
	{"throws.js", check.Crash, "", 4},
	{"aborts.cpp", check.Crash, "", 4},
	{"panics.go", check.Crash, "", 4},
	{"never_clears.py", check.Timeout, "", 4},
	{"endless.py", check.Timeout, "", 4},
}

func TestWrongSolutions(t *testing.T) {
	for _, want := range wrongSolutions {
		t.Run(want.file, func(t *testing.T) {
			// The limits are wide, so that a slow machine changes no result.
			o := check.Options{Boards: 1000, Timeout: 10 * time.Second, Budget: time.Minute}
			if want.verdict == check.Timeout {
				o.Timeout = time.Second
			}
			if want.file == "endless.py" { // only the budget ends this one
				o.Budget = time.Second
			}
			r := checkProgram(t, build(t, "../../testdata/solutions/wrong/"+want.file), o)
			if r.Verdict != want.verdict {
				t.Fatalf("got %s, want %s", r.Verdict, want.verdict)
			}
			id := ""
			if r.Diagnosis != nil {
				id = r.Diagnosis.ID
			}
			if rows := r.Counterexample.Rows; id != want.id || len(rows)*len(rows[0]) > want.mostCells {
				t.Errorf("got %q on %s, want %q on at most %d cells", id, rows, want.id, want.mostCells)
			}
		})
	}
}

func TestEveryMistakeHasAWrongSolution(t *testing.T) {
	tested := map[string]bool{}
	for _, s := range wrongSolutions {
		tested[s.id] = true
	}
	for _, id := range check.MistakeIDs() {
		if !tested[id] {
			t.Errorf("%s has none", id)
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
			program, err := runner.Build(t.Context(), "../../testdata/solutions/broken/"+file)
			if err == nil {
				defer program.Close()
				_, err = check.Run(t.Context(), program, check.Options{Boards: 1, Timeout: time.Second})
			}
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %s", err, want)
			}
		})
	}
}

func TestListen(t *testing.T) {
	for file, want := range map[string]check.Printed{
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
			got, err := build(t, "../../testdata/solutions/wrong/"+file).Listen(t.Context(), rows, 3*time.Second)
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
	got, err := build(t, "../../testdata/solutions/wrong/memory.py").Run(t.Context(), check.Request{Rows: []string{"AA", "AA"}}, time.Minute)
	if err != nil || got.Value != "MemoryError" {
		t.Errorf("got %+v, %v", got, err)
	}
}
