package check

import (
	"slices"

	"friends4block/internal/gen"
)

const (
	// A screen has so many boards of one round, and so many of several.
	screenedSimple, screenedDeep = 12, 28
	mostScreenedCells            = 42
)

// Screen returns a counterexample, and then a few small boards that nearly every wrong solution fails,
// the smallest first. But for the counterexample's mirror image, they are the same each time.
func Screen(counterexample []string) [][]string {
	boards := [][]string{{"AA", "AA"}, {"AB", "BA"}, {"XX", "XX"}, samples[0], samples[1], gen.Deep(4, 4), gen.Deep(12, 2), gen.Mirrored(counterexample)}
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
	return slices.Insert(boards, 0, counterexample)
}
