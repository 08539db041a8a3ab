package friends4block

import (
	"cmp"
	"iter"
	"slices"

	"friends4block/internal/bitboard"
	"friends4block/internal/board"
)

// A Step is one round of a cascade. Its boards are rows from the top down,
// with '.' for an empty cell, so [Solve] and [Steps] accept them.
type Step struct {
	Before  []string // the board as the round finds it
	Removed []Cell   // the blocks in squares, in reading order
	After   []string // the board after the fall
}

// A Cell is a place on a board, counted from 0 at the top left.
type Cell struct{ Row, Column int }

// A Fall is one block's way down its column, from its cell in a step's Before
// to its cell in After.
type Fall struct{ From, To Cell }

// Falls returns the blocks that move once the removed ones have gone. They
// come from the bottom row up, and from left to right, so each lands in a cell
// that is empty by its turn.
func (s Step) Falls() []Fall {
	isRemoved := make(map[Cell]bool, len(s.Removed))
	for _, cell := range s.Removed {
		isRemoved[cell] = true
	}
	var falls []Fall
	gapsBelow := map[int]int{} // by column
	for row, blocks := range slices.Backward(s.Before) {
		for column, kind := range []byte(blocks) {
			from := Cell{row, column}
			if kind == board.Empty || isRemoved[from] {
				gapsBelow[column]++
			} else if gaps := gapsBelow[column]; gaps > 0 {
				falls = append(falls, Fall{from, Cell{row + gaps, column}})
			}
		}
	}
	return falls
}

// Steps returns the rounds of the cascade on a board such as [Solve] takes.
// The first step starts from the settled board, and a board without a square
// has no steps.
//
// A round is worked out only when it is asked for. Each step is the caller's
// to keep or change, and the sequence may be ranged over again.
func Steps(rows []string) (iter.Seq[Step], error) {
	if err := engineLimits.check(rows); err != nil {
		return nil, err
	}
	rows = slices.Clone(rows)
	return func(yield func(Step) bool) {
		loaded, _ := bitboard.Load(rows)
		before := loaded.Rows()
		for {
			step := Step{Before: before}
			if loaded.Round(func(row, column int) { step.Removed = append(step.Removed, Cell{row, column}) }) == 0 {
				return
			}
			slices.SortFunc(step.Removed, func(a, b Cell) int {
				return cmp.Or(a.Row-b.Row, a.Column-b.Column)
			})
			step.After = loaded.Rows()
			before = slices.Clone(step.After)
			if !yield(step) {
				return
			}
		}
	}, nil
}
