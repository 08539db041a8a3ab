package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"friends4block/internal/classic"
	"friends4block/internal/fixture"
	"friends4block/internal/input"
	"friends4block/internal/judge"
	"friends4block/internal/process"
)

// built returns the real command, which starts faster than the test binary.
func built(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "f4b")
	must(exec.Command("go", "build", "-o", path, ".").Output())
	return path
}

func generated(b *testing.B, f4b string, flags string) string {
	file := must(os.Create(filepath.Join(b.TempDir(), "boards.txt")))
	defer file.Close()
	cmd := exec.Command(f4b, strings.Fields("gen "+flags)...)
	if cmd.Stdout = file; cmd.Run() != nil {
		b.Fatal("gen failed")
	}
	return file.Name()
}

func secondsOf(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

func BenchmarkBatch(b *testing.B) {
	f4b := built(b)
	file := generated(b, f4b, "--count 100000")
	var grids []classic.Grid
	input.Read(input.Source{Reader: must(os.Open(file))}, func(board input.Board) error {
		grids = append(grids, classic.NewGrid(board.Rows))
		return nil
	})
	scratch := classic.Grid{Cells: make([]int8, 900), Width: 30}
	for b.Loop() {
		command, baseline := math.Inf(1), math.Inf(1)
		for range 5 {
			command = min(command, secondsOf(func() { must(exec.Command(f4b, "solve", file).Output()) }))
			baseline = min(baseline, secondsOf(func() {
				for _, g := range grids {
					copy(scratch.Cells, g.Cells)
					scratch.InPlace()
				}
			}))
		}
		b.ReportMetric(command, "f4b-s")
		b.ReportMetric(baseline, "inplace-s")
		b.ReportMetric(baseline/command, "speedup")
	}
	b.ReportMetric(0, "ns/op")
}

var against = flag.String("against", "", "another build of f4b, for BenchmarkForms to compare with")

// BenchmarkForms gives the median time for the same boards in each form, and of
// the ratio to another build that takes turns with this one.
func BenchmarkForms(b *testing.B) {
	f4b := built(b)
	const boards, turns = "--count 100000", 15
	rewritten := func(oldNew ...string) string {
		file := generated(b, f4b, boards)
		text := strings.NewReplacer(oldNew...).Replace(string(must(os.ReadFile(file))))
		os.WriteFile(file, []byte(text), 0o600)
		return file
	}
	for _, form := range []struct{ name, file string }{
		{"sized", generated(b, f4b, boards)},
		{"bare", rewritten("30 30\n", "\n")},
		{"slashes", rewritten("\n30 30\n", "\n", "30 30\n", "", "\n", "/")},
		{"programmers", generated(b, f4b, boards+" --format programmers")},
		{"json", generated(b, f4b, boards+" --format json")},
	} {
		b.Run(form.name, func(b *testing.B) {
			timed := func(program string) float64 {
				return secondsOf(func() {
					if answers := must(exec.Command(program, "solve", form.file).Output()); bytes.Count(answers, []byte("\n")) != 100_000 {
						b.Fatal("some boards got no answer")
					}
				})
			}
			for b.Loop() {
				var seconds, ratios []float64
				for turn := range turns {
					seconds = append(seconds, timed(f4b))
					if *against != "" {
						ratios = append(ratios, seconds[turn]/timed(*against))
					}
				}
				b.ReportMetric(slices.Sorted(slices.Values(seconds))[turns/2], "s")
				if ratios != nil {
					b.ReportMetric(slices.Sorted(slices.Values(ratios))[turns/2], "times-the-other")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func BenchmarkMemory(b *testing.B) {
	f4b := built(b)
	for _, c := range []struct{ side, boards int }{{30, 100_000}, {30, 1_000_000}, {4096, 1}} {
		b.Run(fmt.Sprintf("%dx%[1]d/boards=%d", c.side, c.boards), func(b *testing.B) {
			file := generated(b, f4b, fmt.Sprintf("--rows %d --cols %[1]d --count %d", c.side, c.boards))
			for b.Loop() {
				// An exit status would count this process's memory too, so the
				// command is kept waiting on stdin while /proc is read.
				cmd := exec.Command(f4b, "solve", file, "-")
				in, answers := must(cmd.StdinPipe()), bufio.NewReader(must(cmd.StdoutPipe()))
				cmd.Start()
				for range c.boards {
					must(answers.ReadString('\n'))
				}
				status := must(os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid)))
				peak := must(strconv.Atoi(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(string(status))[1]))
				b.ReportMetric(float64(peak)/1024, "peak-MB")
				in.Close()
				cmd.Wait()
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func BenchmarkCommand(b *testing.B) {
	f4b := built(b)
	run := func(name string, wantCode int, args ...string) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				cmd := exec.Command(f4b, args...)
				b.ReportMetric(secondsOf(func() { cmd.Run() }), "s")
				if cmd.ProcessState.ExitCode() != wantCode {
					b.Fatal(cmd.ProcessState)
				}
			}
			if file, err := os.Stat(args[len(args)-1]); err == nil && args[0] == "explain" {
				b.ReportMetric(float64(file.Size())/1e6, "MB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
	deep := generated(b, f4b, "--deep")
	for _, ext := range []string{".html", ".gif", ".svg", ".png"} {
		run("explain/deep"+ext, 0, "explain", deep, "-o", deep+ext)
	}
	solutions := fixture.SolutionsDir(b) + "/"
	for _, file := range strings.Fields("typical.py module.mjs globals.cpp static.java package.go") {
		run("check/right/"+file, 0, "check", solutions+"right/"+file)
	}
	for _, file := range strings.Fields("stale_top.py first_row.js marker_x.cpp small_array.java single_round.go no_empty_check.py no_empty_check.java") {
		run("check/wrong/"+file, 1, "check", "--no-fix", solutions+"wrong/"+file)
	}
	run("check/slow.py", 0, "check", solutions+"kept/slow.py")
	run("check/slow-start", 0, "check", "--exec", "sleep 0.12; "+f4b+" solve")
}

// best returns the least time of five for each command. They take turns.
func best(commands ...[]string) []float64 {
	least := slices.Repeat([]float64{math.Inf(1)}, len(commands))
	for range 5 {
		for i, argv := range commands {
			least[i] = min(least[i], secondsOf(func() { exec.Command(argv[0], argv[1:]...).Run() }))
		}
	}
	return least
}

// BenchmarkVerdict compares a C++ verdict with the judge's compile of the same file.
func BenchmarkVerdict(b *testing.B) {
	f4b := built(b)
	for _, name := range []string{"kept/no-return.cpp", "layouts/argument_in_place.cpp", "layouts/global_codes.cpp", "right/globals.cpp", "wrong/marker_x.cpp"} {
		b.Run(name, func(b *testing.B) {
			file, dir := filepath.Join(fixture.SolutionsDir(b), name), b.TempDir()
			compile := []string{"g++", "-std=c++17", "-O2", "-o", filepath.Join(dir, "a"), file}
			if !strings.Contains(string(must(os.ReadFile(file))), "main(") {
				compile = append(compile, "-Wl,--defsym=main=0") // it links, and costs nothing
			}
			for b.Loop() {
				took := best([]string{f4b, "check", "--no-fix", file}, compile)
				b.ReportMetric(took[0]/took[1], "compiles")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkFix compares the wait for a fix with the wait for the verdict alone, for each of the slips.
func BenchmarkFix(b *testing.B) {
	f4b, dir := built(b), fixture.SolutionsDir(b)
	for b.Loop() {
		var ratios []float64
		for _, row := range fixture.Table(b, "solutions", "slips", "expected.tsv") {
			file := filepath.Join(dir, "slips", row[0])
			verdict := secondsOf(func() { exec.Command(f4b, "check", "--no-fix", file).Run() })
			ratios = append(ratios, secondsOf(func() { exec.Command(f4b, "check", file).Run() })/verdict)
		}
		slices.Sort(ratios)
		b.ReportMetric(ratios[len(ratios)/2], "median-ratio")
		b.ReportMetric(ratios[len(ratios)-1], "worst-ratio")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkFruitlessSearch gives the processor time of a search that finds nothing. Each solution
// returns a remainder of its answer, which no edit undoes.
func BenchmarkFruitlessSearch(b *testing.B) {
	f4b := built(b)
	for _, name := range []string{"p09_break_for_continue.py", "j04_count_outside.js", "c04_memset_size.cpp", "c02_macro_chain.cpp", "J01_BfsVisited.java"} {
		b.Run(name, func(b *testing.B) {
			file := filepath.Join(b.TempDir(), name)
			text := regexp.MustCompile(`return (answer|ans)\b`).ReplaceAllString(fixture.Solution(b, "slips/"+name), "return $1 % 7 % 5")
			os.WriteFile(file, []byte(text), 0o666)
			seconds := func(flags ...string) float64 {
				check := exec.Command(f4b, append([]string{"check", "--json", file}, flags...)...)
				var result struct{ Fix any }
				if out, _ := check.Output(); json.Unmarshal(out, &result) != nil || result.Fix != nil {
					b.Fatalf("got %s", out)
				}
				return (check.ProcessState.UserTime() + check.ProcessState.SystemTime()).Seconds()
			}
			for b.Loop() {
				b.ReportMetric(seconds()-seconds("--no-fix"), "cpu-s")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkTrace compares what a trace adds with the time to build and start the solution.
func BenchmarkTrace(b *testing.B) {
	rows := []string{"AA", "BB", "BB", "AA"}
	for _, name := range []string{"kept/top-row-stays.py", "wrong/first_row.js", "kept/MarksKept.java", "wrong/marker_x.cpp"} {
		b.Run(name, func(b *testing.B) {
			file := must(judge.Read(judge.Input{Name: name, Text: fixture.Solution(b, name)}))
			for b.Loop() {
				start, trace := math.Inf(1), math.Inf(1)
				for range 5 {
					host := must(process.NewHost("."))
					var program *judge.Program
					start = min(start, secondsOf(func() { program = must(judge.Build(b.Context(), host, file)) }))
					trace = min(trace, secondsOf(func() { must(program.RunOn(b.Context(), rows, false)) }))
					program.Close()
					host.Close()
				}
				b.ReportMetric(start, "start-s")
				b.ReportMetric(trace, "trace-s")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkFolder takes 2,000 files, of which 30 solve this puzzle.
func BenchmarkFolder(b *testing.B) {
	f4b, dir := built(b), b.TempDir()
	solutions := append(fixture.SolutionNames(b, "wrong/[f-l]*.py"), "right/typical.py", "kept/iife.js")
	// In a folder, a solution with four parameters is taken for another puzzle's.
	solutions = slices.DeleteFunc(solutions, func(name string) bool { return name == "wrong/four_parameters.py" })
	other := []byte("def solution(m, n, puddles):\n" + strings.Repeat("    ways[i + 1][j + 1] = ways[i][j + 1] + ways[i + 1][j]\n", 30))
	for i := range 2000 {
		name, text := fmt.Sprintf("%d/a.py", 40000+i), other
		if i < 30 {
			from := solutions[len(solutions)-1-i%len(solutions)]
			name, text = fmt.Sprintf("17679/%d%s", i, filepath.Ext(from)), []byte(fixture.Solution(b, from))
		}
		os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700)
		os.WriteFile(filepath.Join(dir, name), text, 0o600)
	}
	for b.Loop() {
		b.ReportMetric(secondsOf(func() {
			if found := gather([]string{dir}); len(found.paths) != 30 || len(found.unrun)+found.others != 1970 {
				b.Fatal(len(found.paths), len(found.unrun), found.others)
			}
		}), "choose-s")
		b.ReportMetric(secondsOf(func() { exec.Command(f4b, "check", "--no-fix", dir).Run() }), "verdicts-s")
		b.ReportMetric(secondsOf(func() { exec.Command(f4b, "check", dir).Run() }), "with-fixes-s")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkOneLine shows that time is linear in a line's length.
func BenchmarkOneLine(b *testing.B) {
	f4b := built(b)
	lines := generated(b, f4b, "--count 200000 --rows 4 --cols 5 --format json")
	os.WriteFile(lines+".json", bytes.ReplaceAll(slices.Concat([]byte("["), must(os.ReadFile(lines)), []byte("]")), []byte("\n"), []byte(",")), 0o600)
	for b.Loop() {
		took := best([]string{f4b, "solve", lines}, []string{f4b, "solve", lines + ".json"})
		b.ReportMetric(took[0], "lines-s")
		b.ReportMetric(took[1], "one-line-s")
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkExplainJSON(b *testing.B) {
	f4b := built(b)
	file := generated(b, f4b, "--rows 4096 --cols 4096 --kinds 1")
	for b.Loop() {
		// Linux starts a child's peak at its parent's, so ours is first brought down.
		const resetPeak = "5"
		debug.FreeOSMemory()
		if err := os.WriteFile("/proc/self/clear_refs", []byte(resetPeak), 0); err != nil {
			b.Fatal(err)
		}
		cmd := exec.Command(f4b, "explain", "--json", file)
		cmd.Run()
		b.ReportMetric(float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)/1024, "peak-MB")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkStages compares the wait for a verdict and its stages with that of another build, on every draft and slip.
func BenchmarkStages(b *testing.B) {
	if *against == "" {
		b.Skip("it needs -against")
	}
	f4b := built(b)
	files := must(filepath.Glob(filepath.Join(fixture.SolutionsDir(b), "slips", "*_*")))
	for _, row := range fixture.Table(b, "stages", "expected.tsv") {
		files = append(files, fixture.Path("stages", row[0]))
	}
	for b.Loop() {
		var ratios []float64
		var ours, theirs float64
		for _, file := range files {
			took := best([]string{f4b, "check", "--no-fix", file}, []string{*against, "check", "--no-fix", file})
			ratios, ours, theirs = append(ratios, took[0]/took[1]), ours+took[0], theirs+took[1]
			if took[0] > 1.5*took[1] {
				b.Logf("%s: %.2f s against %.2f s", filepath.Base(file), took[0], took[1])
			}
		}
		b.ReportMetric(ours/theirs, "total-ratio")
		slices.Sort(ratios)
		b.ReportMetric(ratios[len(ratios)/2], "median-ratio")
		b.ReportMetric(ratios[len(ratios)-1], "worst-ratio")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkExamples gives each example's ratio to the one that solutions in its language are compared with: the median
// of five checks. With -against, it also compares the wait for its pass with that of another build.
func BenchmarkExamples(b *testing.B) {
	f4b := built(b)
	files := must(filepath.Glob("../../examples/*/*"))
	for _, slow := range []string{"typical.py", "filtered.js", "nested.java", "own_names.cpp"} {
		files = append(files, filepath.Join(fixture.SolutionsDir(b), "right", slow))
	}
	for _, file := range files {
		b.Run(filepath.Base(file), func(b *testing.B) {
			for b.Loop() {
				var ratios []float64
				for range 5 {
					var result struct{ Review struct{ Ratio float64 } }
					json.Unmarshal(must(exec.Command(f4b, "check", "--json", file).Output()), &result)
					ratios = append(ratios, result.Review.Ratio)
				}
				slices.Sort(ratios)
				b.ReportMetric(ratios[len(ratios)/2], "ratio")
				b.ReportMetric(ratios[len(ratios)-1]/ratios[0], "spread")
				if *against != "" {
					took := best([]string{f4b, "check", file}, []string{*against, "check", file})
					b.ReportMetric(took[0]/took[1], "wait")
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
