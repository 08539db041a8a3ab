package friends4block_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"friends4block"
	"friends4block/internal/classic"
	"friends4block/internal/gen"
)

// A pass solves a set of boards that it got ready outside the clock.
type pass func() (removed int)

func classicPass(solve func([]string) (removed, rounds int), boards [][]string) pass {
	return func() (sum int) {
		for _, rows := range boards {
			removed, _ := solve(rows)
			sum += removed
		}
		return sum
	}
}

func enginePass(boards ...[]string) pass {
	return func() (sum int) {
		for _, rows := range boards {
			result, _ := friends4block.Solve(rows)
			sum += result.Removed
		}
		return sum
	}
}

// baselinePass is inplace at its best: flat bytes, no checks, no allocation.
func baselinePass(boards [][]string) pass {
	var grids []classic.Grid
	for _, rows := range boards {
		grids = append(grids, classic.NewGrid(rows))
	}
	scratch := classic.NewGrid(boards[0])
	return func() (sum int) {
		for _, g := range grids {
			copy(scratch.Cells, g.Cells)
			removed, _ := scratch.InPlace()
			sum += removed
		}
		return sum
	}
}

// fastest returns each pass's best time in nanoseconds, and its answer. The
// passes take turns, so that all meet the same noise.
func fastest(turns int, passes ...pass) (ns []float64, removed []int) {
	ns, removed = slices.Repeat([]float64{math.Inf(1)}, len(passes)), make([]int, len(passes))
	for range turns {
		for i, run := range passes {
			for turn := time.Now(); time.Since(turn) < 20*time.Millisecond; {
				start := time.Now()
				removed[i] = run()
				ns[i] = min(ns[i], float64(time.Since(start)))
			}
		}
	}
	return ns, removed
}

// race reports all four algorithms on the same boards, and returns how many
// times faster than the baseline Solve is.
func race(b *testing.B, name string, boards [][]string) (speedup float64) {
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			ns, removed := fastest(20, enginePass(boards...), baselinePass(boards))
			turns := min(20, 1+int(2e8/ns[1])) // queue takes half a minute over a large board
			moreNs, moreRemoved := fastest(turns, classicPass(classic.Columns, boards), classicPass(classic.Queue, boards))
			ns, removed = append(ns, moreNs...), append(removed, moreRemoved...)
			if slices.Min(removed) != slices.Max(removed) {
				b.Fatalf("the algorithms disagree: %v", removed)
			}
			for i, name := range []string{"bitboard", "inplace", "columns", "queue"} {
				b.ReportMetric(ns[i]/float64(len(boards)), name+"-ns")
			}
			speedup = ns[1] / ns[0]
		}
		b.ReportMetric(speedup, "speedup")
		b.ReportMetric(0, "ns/op")
	})
	return speedup
}

// randomBoards makes too many for the branch predictor to learn.
func randomBoards(side, kinds int) [][]string {
	source, boards := gen.New(uint64(kinds)), make([][]string, 2000)
	for i := range boards {
		boards[i] = source.Random(side, side, source.Kinds(kinds))
	}
	return boards
}

var benchKinds = []int{2, 3, 4, 8, 26}

func BenchmarkSmall(b *testing.B) {
	for _, side := range []int{30, 6} {
		product := 1.0
		for _, kinds := range benchKinds {
			product *= race(b, fmt.Sprintf("%dx%[1]d/kinds=%d", side, kinds), randomBoards(side, kinds))
		}
		b.Run(fmt.Sprintf("%dx%[1]d/geomean", side), func(b *testing.B) {
			b.ReportMetric(math.Pow(product, 1/float64(len(benchKinds))), "speedup")
			b.ReportMetric(0, "ns/op")
		})
	}
}

func BenchmarkLarge(b *testing.B) {
	race(b, "random2048", [][]string{gen.New(1).Random(2048, 2048, "AB")})
	race(b, "deep256", [][]string{gen.Deep(256, 256)})
}

func BenchmarkDeepGrowth(b *testing.B) {
	for b.Loop() {
		ns, _ := fastest(20, enginePass(gen.Deep(316, 316)), enginePass(gen.Deep(1000, 1000)))
		b.ReportMetric(ns[0], "deep316-ns")
		b.ReportMetric(ns[1], "deep1000-ns")
		b.ReportMetric(ns[1]/ns[0], "growth")
	}
	b.ReportMetric(0, "ns/op")
}

// BenchmarkSolve is the engine alone, for the profiler.
func BenchmarkSolve(b *testing.B) {
	run := func(name string, boards [][]string) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := uint32(0); b.Loop(); i++ {
				friends4block.Solve(boards[i%uint32(len(boards))])
			}
		})
	}
	for _, kinds := range benchKinds {
		run(fmt.Sprint("30x30/kinds=", kinds), randomBoards(30, kinds))
	}
	run("6x6/kinds=8", randomBoards(6, 8))
	run("random2048", [][]string{gen.New(1).Random(2048, 2048, "AB")})
	run("deep316", [][]string{gen.Deep(316, 316)})
	run("deep1000", [][]string{gen.Deep(1000, 1000)})
}
