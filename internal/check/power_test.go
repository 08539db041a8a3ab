package check

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"friends4block/internal/gen"
)

// A family is wrong solutions that differ in one number. Each passes most boards.
type family struct {
	name     string
	from, to int
	member   func(k int) func(rows []string) int
}

const mostRounds = 224

// playing answers as a solution with one step of its own, which is told the column and the round.
func playing(fall func(column []byte, c, round int)) func([]string) int {
	return func(rows []string) int {
		calls, cols := 0, len(rows[0])
		return model{fall: afterClearing(func(column []byte) {
			fall(column, calls%cols, calls/cols+1)
			calls++
		})}.run(rows)
	}
}

func sweeps(k int) func([]string) int {
	return playing(func(column []byte, _, _ int) {
		for range k {
			for r := len(column) - 1; r > 0; r-- {
				if column[r] == 0 {
					column[r], column[r-1] = column[r-1], 0
				}
			}
		}
	})
}

// sinkings lets one block of a column fall all the way, each time.
func sinkings(k int) func([]string) int {
	return playing(func(column []byte, _, _ int) {
		for range k {
			for r := 1; r < len(column); r++ {
				if column[r] == 0 {
					column[r], column[r-1] = column[r-1], 0
				}
			}
		}
	})
}

// letsACapThrough tries the highest of each, which is the hardest to catch.
func letsACapThrough(boards [][]string) bool {
	highest := []func([]string) int{sweeps(longestFall - 1), sinkings(longestFall - 1), roundsAtMost(mostRounds - 1)}
	return slices.ContainsFunc(highest, func(answer func([]string) int) bool { return catching(boards, answer, 1) == 0 })
}

func roundsAtMost(k int) func([]string) int { return fixedLimit(k).run }

var families = []family{
	{"k sweeps up the board", 1, longestFall - 1, sweeps},
	{"k sweeps down the board", 1, longestFall - 1, sinkings},
	{"a hole looks k rows up for a block", 1, longestFall, func(k int) func([]string) int {
		return playing(func(column []byte, _, _ int) {
			for r := len(column) - 1; r > 0; r-- {
				for above := r - 1; column[r] == 0 && above >= max(0, r-k+1); above-- {
					column[r], column[above] = column[above], 0
				}
			}
		})
	}},
	{"k rounds", 1, 30, roundsAtMost}, // only the built boards go much deeper
	{"column k does not fall", 0, maxSide - 1, func(k int) func([]string) int {
		return playing(func(column []byte, c, _ int) {
			if c != k {
				closeUp(column)
			}
		})
	}},
	{"nothing falls in round k", 1, 20, func(k int) func([]string) int {
		return playing(func(column []byte, _, round int) {
			if round != k {
				closeUp(column)
			}
		})
	}},
	{"only the lowest k gaps of a column close", 1, 2, func(k int) func([]string) int {
		return playing(func(column []byte, _, _ int) {
			for range k {
				closeLowestGap(column)
			}
		})
	}},
	{"a square whose top is row k is missed", 0, maxSide - 2, func(k int) func([]string) int {
		return model{mark: func(g *grid) int {
			return g.takeWhere(func(s spot) bool { return s.r != k && g.isSquare(s) })
		}}.run
	}},
	{"it stops after a round with a square in bottom corner k alone", 0, 1, func(k int) func([]string) int {
		return model{mark: func(g *grid) int {
			removed := markSquares(g)
			g.done = removed == 4 && g.isSquare(spot{g.rows - 2, k * (g.cols - 2)})
			return removed
		}}.run
	}},
	{"it stops after a round in which only the top k rows go", 2, 3, func(k int) func([]string) int {
		return model{mark: func(g *grid) int {
			removed := markSquares(g)
			g.done = !slices.ContainsFunc(g.gone, func(gone []bool) bool { return slices.Contains(gone[min(k+1, len(gone)):], true) })
			return removed
		}}.run
	}},
}

func boardsOf(seed uint64) (boards [][]string) {
	for p := range plan(Options{Boards: Defaults().Boards, Seed: seed}) {
		boards = append(boards, p.rows)
	}
	return boards
}

// catching counts the boards that a solution gets wrong, up to a number.
func catching(boards [][]string, answer func([]string) int, enough int) (count int) {
	for _, rows := range boards {
		if count < enough && answer(rows) != solve(rows).Removed {
			count++
		}
	}
	return count
}

func TestNoWrongSolutionHangsOnOneBoard(t *testing.T) {
	const fewest = 3
	for seed := range uint64(3) {
		boards := boardsOf(seed)
		slices.SortStableFunc(boards, func(a, b []string) int { return solve(b).Rounds - solve(a).Rounds }) // they catch sooner
		for _, f := range families {
			t.Run(fmt.Sprint(f.name, ", seed ", seed), func(t *testing.T) {
				t.Parallel()
				for k := f.from; k <= f.to; k++ {
					if count := catching(boards, f.member(k), fewest); count < fewest {
						t.Errorf("k = %d is caught by %d boards", k, count)
					}
				}
			})
		}
	}
}

// BenchmarkPower reports, over ten seeds, how many boards catch each family's best hidden member, and its median one.
func BenchmarkPower(b *testing.B) {
	for _, f := range families {
		b.Run(strings.ReplaceAll(f.name, " ", "-"), func(b *testing.B) {
			var counts []int
			for seed := range uint64(10) {
				boards := boardsOf(seed + 1)
				for k := f.from; k <= f.to; k++ {
					counts = append(counts, catching(boards, f.member(k), math.MaxInt))
				}
			}
			slices.Sort(counts)
			b.ReportMetric(float64(counts[0]), "fewest")
			b.ReportMetric(float64(counts[len(counts)/2]), "median")
		})
	}
}

func shareWithASecondRound(boards [][]string) float64 {
	single := slices.DeleteFunc(slices.Clone(boards), func(rows []string) bool { return solve(rows).Rounds > 1 })
	return 1 - float64(len(single))/float64(len(boards))
}

func TestMostBoardsHaveASecondRound(t *testing.T) {
	for seed := range uint64(20) {
		if share := shareWithASecondRound(boardsOf(seed)); share < 0.5 {
			t.Errorf("seed %d: %.2f", seed, share)
		}
	}
}

func TestASlowSolutionsFewerBoardsCatchEveryCap(t *testing.T) {
	for _, each := range []time.Duration{30 * time.Millisecond, 200 * time.Millisecond, 900 * time.Millisecond} {
		for seed := range uint64(5) {
			synctest.Test(t, func(t *testing.T) {
				var boards [][]string
				o := Defaults()
				o.Seed = seed
				r, err := Run(t.Context(), sleeper{func(rows []string) (int, time.Duration) {
					boards = append(boards, rows)
					return solve(rows).Removed, each
				}}, o)
				if share := shareWithASecondRound(boards); err != nil || r.Skipped == 0 || share < 0.5 {
					t.Errorf("%v a board, seed %d: %.2f of %d boards have a second round; %v", each, seed, share, r.Boards, err)
				}
				if letsACapThrough(boards) {
					t.Errorf("%v a board, seed %d: a cap gets through", each, seed)
				}
			})
		}
	}
}

func TestEveryPlanCatchesEveryCap(t *testing.T) {
	for seed := range uint64(20) {
		boards := boardsOf(seed)
		slices.Reverse(boards)
		if letsACapThrough(boards) {
			t.Errorf("seed %d: a cap gets through", seed)
		}
	}
}

func TestGrownBoardsHaveTheirFall(t *testing.T) {
	source := gen.New(1)
	for size := 2; size <= longestFall; size++ {
		rows, cols := size+squareSide, source.Between(3, maxSide)
		if board := tallFall(source, size, rows, cols); solve(board).Rounds != 2 || solve(board).Removed != 8 {
			t.Errorf("%s: got %+v", key(board), solve(board))
		}
		if board := longFall(source, size, rows, cols); solve(board).Rounds < 2 {
			t.Errorf("%s has no second round", key(board))
		}
	}
}
