package check

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"
	"time"

	"friends4block/internal/gen"
	"friends4block/internal/runner"
)

// A Review says how quick a solution is, once it has passed.
type Review struct {
	// Example is the lesson whose code it was timed against, and Language the id of that code's.
	Example, Language string
	Took, ExampleTook time.Duration // on the yardstick's boards
	Work              *Work         // of a slow one, if its lines could be counted
}

// Ratio returns how many times the example's time the solution takes, to one decimal.
func (r Review) Ratio() float64 {
	return max(0.1, math.Round(10*float64(r.Took)/float64(r.ExampleTook))/10)
}

// slowRatio is beyond what noise, or the choice among good algorithms, makes.
const slowRatio = 3

// IsSlow reports a solution that is worth a closer look.
func (r Review) IsSlow() bool { return r.Ratio() > slowRatio }

// Work is how often a solution's lines run on a board of the full size.
type Work struct {
	Line, Times int // the line that runs most
	// Growth is how many times as often all its lines run as on a board of half the side, with as many rounds.
	Growth float64
}

// OutgrowsTheBoard reports a growth that four times the cells do not account for.
func (w Work) OutgrowsTheBoard() bool {
	const inLineWithTheCells = 5 // 4, with a margin: a search that leaves out the last row and column grows by 4.3
	return w.Growth > inLineWithTheCells
}

// yardstickBoards are what solutions are timed on: one has the most rounds, and the other the most squares.
func yardstickBoards() [][]string { return [][]string{deepest(), allAlike()} }

// Retime takes a time for the yardstick's boards. A short one is mostly noise, so it runs
// them again, as often as fits in the time to spend, and returns the best. A long one stays as it is.
func Retime(ctx context.Context, solution runner.Solution, seen, toSpend time.Duration) time.Duration {
	const mostRuns = 6
	if seen == 0 {
		return 0
	}
	if again := BestTime(ctx, solution, min(mostRuns, int(toSpend/seen))); again > 0 {
		return min(seen, again)
	}
	return seen
}

// BestTime returns the best of some runs of the yardstick's boards, or 0 if none was right.
func BestTime(ctx context.Context, solution runner.Solution, runs int) (best time.Duration) {
	for range runs {
		var took time.Duration
		for _, rows := range yardstickBoards() {
			o, isRight := runAgain(ctx, solution, runner.Request{Rows: rows})
			if !isRight {
				return best
			}
			took += o.Took
		}
		if best == 0 || took < best {
			best = took
		}
	}
	return best
}

// runAgain runs a solution that has passed. A time or a count means something only if the answer is right again.
func runAgain(ctx context.Context, solution runner.Solution, r runner.Request) (_ runner.Outcome, isRight bool) {
	r.Limit = runner.JudgesTime
	o, err := solution.Run(ctx, r)
	return o, err == nil && Trial{Want: solve(r.Rows), Outcome: o}.passed()
}

// CountedRounds is how many the boards have on which lines are counted. Counting makes a run
// several times as slow, so the deepest board would take longer than the whole check.
const CountedRounds = 6

// countedBoards are random ones of half the full side, and of the full side.
var countedBoards = sync.OnceValues(func() (half, full []string) {
	source := gen.New(1)
	draw := func(side int) []string {
		for {
			if rows := source.Random(side, side, sampleKinds[:2]); solve(rows).Rounds == CountedRounds {
				return rows
			}
		}
	}
	return draw(maxSide / 2), draw(maxSide)
})

// WorkOf counts a right solution's lines. It returns nil if that cannot be done.
func WorkOf(ctx context.Context, solution runner.Solution) *Work {
	half, full := countedBoards()
	onHalf, onFull := countLines(ctx, solution, half), countLines(ctx, solution, full)
	if len(onHalf) == 0 || len(onFull) == 0 {
		return nil
	}
	busiest := slices.MaxFunc(slices.Sorted(maps.Keys(onFull)), func(a, b int) int { return onFull[a] - onFull[b] })
	return &Work{Line: busiest, Times: onFull[busiest], Growth: float64(onFull.total()) / float64(onHalf.total())}
}

// lineCounts has how often each line runs. One with several parts, such as a loop and its body, goes by the part that runs most.
type lineCounts map[int]int

func countLines(ctx context.Context, solution runner.Solution, rows []string) lineCounts {
	o, isRight := runAgain(ctx, solution, runner.Request{Rows: rows, Count: true})
	if !isRight {
		return nil
	}
	counts := lineCounts{}
	for event := range strings.Lines(o.Recording) {
		var line, times int
		if _, err := fmt.Sscanf(event, "@%d %d", &line, &times); err == nil {
			counts[line] = max(counts[line], times)
		}
	}
	return counts
}

func (c lineCounts) total() (total int) {
	for _, times := range c {
		total += times
	}
	return total
}
