// Package cascade turns a board into its rounds as data, ready to draw.
package cascade

import (
	"iter"
	"math/bits"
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

// A Mask is a round that takes a bit for each cell, where a [friends4block.Step]
// takes sixteen bytes for each block that goes.
type Mask struct {
	Removed int
	After   []string
	cols    int
	bits    []uint64
}

// Masks yields the rounds. Each is valid until the next.
func (c Cascade) Masks(yield func(Mask) bool) {
	rows, cols := c.Size()
	m := Mask{cols: cols, bits: make([]uint64, (rows*cols+63)/64)}
	loaded, _ := bitboard.Load(c.Start)
	remove := func(row, col int) {
		at := row*cols + col
		m.bits[at/64] |= 1 << (at % 64)
	}
	for {
		clear(m.bits)
		m.Removed = loaded.Round(remove)
		if m.Removed == 0 {
			return
		}
		m.After = loaded.Rows()
		if !yield(m) {
			return
		}
	}
}

// Cells yields those whose blocks go, in reading order.
func (m Mask) Cells(yield func(row, col int) bool) {
	for i, word := range m.bits {
		for ; word != 0; word &= word - 1 {
			if at := 64*i + bits.TrailingZeros64(word); !yield(at/m.cols, at%m.cols) {
				return
			}
		}
	}
}
