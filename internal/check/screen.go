package check

import (
	"context"
	"slices"

	"friends4block/internal/gen"
)

// Find is the first step of a check alone. A counterexample is then the first board that fails, as it is.
func Find(ctx context.Context, solution Solution, options Options) (Report, error) {
	c := newChecker(ctx, solution, options)
	tried, f := c.find()
	r := Report{Verdict: Pass, Seed: c.Seed, Boards: tried.boards}
	if f != nil {
		r.Verdict, r.Counterexample = f.verdict(), &f.Trial
	}
	return r, c.err
}

const (
	// A screen has so many boards of one round, and so many of several.
	screenedSimple, screenedDeep = 12, 28
	mostScreenedCells            = 42
)

// Screen returns a few small boards that nearly every wrong solution fails, the smallest first.
// They are the same each time.
func Screen() [][]string {
	boards := [][]string{{"AA", "AA"}, {"AB", "BA"}, {"XX", "XX"}, samples[0], samples[1], gen.Deep(4, 4), gen.Deep(12, 2)}
	simple, deep := screenedSimple, screenedDeep
	for source := gen.New(0); simple+deep > 0; {
		rows := random(source, source.Between(2, 9), source.Between(2, 7))
		switch rounds := solve(rows).Rounds; {
		case cells(rows) > mostScreenedCells:
		case rounds == 1 && simple > 0:
			boards, simple = append(boards, rows), simple-1
		case rounds > 1 && deep > 0:
			boards, deep = append(boards, rows), deep-1
		}
	}
	slices.SortStableFunc(boards, func(a, b []string) int { return cells(a) - cells(b) })
	return boards
}
