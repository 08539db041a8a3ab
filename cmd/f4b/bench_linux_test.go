package main

import (
	"bufio"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"friends4block/internal/classic"
	"friends4block/internal/input"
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
	for _, ext := range []string{".html", ".gif", ".svg"} {
		run("explain/deep"+ext, 0, "explain", deep, "-o", deep+ext)
	}
	const solutions = "../../testdata/solutions/"
	for _, file := range strings.Fields("typical.py module.mjs globals.cpp static.java package.go") {
		run("check/right/"+file, 0, "check", solutions+"right/"+file)
	}
	for _, file := range strings.Fields("stale_top.py first_row.js marker_x.cpp small_array.java single_round.go no_empty_check.py no_empty_check.java") {
		run("check/wrong/"+file, 1, "check", solutions+"wrong/"+file)
	}
}
