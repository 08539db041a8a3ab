package check

import (
	"slices"

	"friends4block/internal/gen"
	"friends4block/internal/stage"
)

const (
	// A screen has so many boards of one round, and so many of several.
	screenedSimple, screenedDeep = 12, 28
	mostScreenedCells            = 42
)

// Screen returns a report's counterexample, and then a few small boards that nearly every wrong solution fails, the smallest first.
// Each stage that needs work has a board among them. If the sizes do, the boards are there with equal sides too, or that fault would hide the others.
func Screen(r Report) [][]string {
	counterexample := r.Counterexample.Rows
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
	if r.Stages != nil && r.Stages.Of(stage.Sizes).NeedsWork() && r.Stages.Next().ID != stage.Sizes {
		for _, rows := range boards {
			side := max(len(rows), len(rows[0]), showcaseSide)
			boards = append(boards, pad(rows, side, side, bottomRight, likelyMarkers))
		}
	}
	for _, s := range r.Stages.Faulty() {
		if s.Board != nil && cells(s.Board) <= mostScreenedCells && !slices.Equal(s.Board, counterexample) {
			boards = append(boards, s.Board)
		}
	}
	slices.SortStableFunc(boards, func(a, b []string) int { return cells(a) - cells(b) })
	return slices.Insert(boards, 0, counterexample)
}
