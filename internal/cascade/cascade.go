// Package cascade turns a board into its rounds as data, ready to draw.
package cascade

import (
	"iter"
	"slices"

	"friends4block"
	"friends4block/internal/bitboard"
)

// A Cascade is all the rounds of one board.
type Cascade struct {
	Start []string // settled
	// Settled says that blocks stood above empty cells, and fell before round 1.
	Settled bool
	Steps   iter.Seq[friends4block.Step]
	friends4block.Result
}

// Of returns the cascade of a board such as [friends4block.Solve] takes.
func Of(rows []string) (Cascade, error) {
	steps, err := friends4block.Steps(rows)
	if err != nil {
		return Cascade{}, err
	}
	result, err := friends4block.Solve(rows)
	loaded, _ := bitboard.Load(rows) // a board without a square has no step to show it settled
	start := loaded.Rows()
	return Cascade{start, !slices.Equal(start, rows), steps, result}, err
}

// Size returns the board's rows and columns.
func (c Cascade) Size() (rows, cols int) { return len(c.Start), len(c.Start[0]) }
