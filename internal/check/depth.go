package check

import (
	"iter"

	"friends4block/internal/gen"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// This file tells a recursion that never ends from one that is only too deep for a browser's
// stack. Both overflow it, but only the first does so on a small board.

const (
	// shallowCells are too few for a recursion that ends to overflow even a small stack.
	shallowCells = 100
	// mostTooDeep ends a search. Each such board may cost a new start of the runtime, and the rest are no smaller.
	mostTooDeep = 4
)

// TooDeepWarning is the id of the warning that boards were left unchecked for that reason.
const TooDeepWarning = "browser-limit"

// tooDeep counts the boards that were left unchecked.
type tooDeep struct {
	boards int
	first  []string
}

func (d *tooDeep) add(rows []string) {
	d.boards++
	if d.first == nil {
		d.first = rows
	}
}

func (d *tooDeep) warnings() []runner.Warning {
	if d.first == nil {
		return nil
	}
	why := words.RecursionTooDeep.With(len(d.first), len(d.first[0]))
	return []runner.Warning{{ID: TooDeepWarning, Text: words.SomeUnchecked.With(words.Boards.Of(d.boards), why)}}
}

// failingPartOf returns a small part of a board that was too deep, on which the solution fails.
// Without one, it returns the trial as it is.
func (c *checker) failingPartOf(t Trial) Trial {
	mayGoOn := c.budget()
	for part := range shallowParts(t.Rows) {
		if trial := c.withMoreTime(c.run(part, c.limit(part))); trial.failed() {
			return trial
		}
		if !mayGoOn() {
			break
		}
	}
	return t
}

// shallowParts yields rectangles that cover a board, in every shape that has as many shallow cells as it can.
func shallowParts(board []string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for rows := minSide; rows <= len(board); rows++ {
			cols := min(shallowCells/rows, len(board[0]))
			for top := range startsOfParts(rows, len(board)) {
				for left := range startsOfParts(cols, len(board[0])) {
					if !yield(gen.Fill(rows, cols, func(r, c int) byte { return board[top+r][left+c] })) {
						return
					}
				}
			}
		}
	}
}

// startsOfParts covers a length with parts of a size. The last may overlap the one before it.
func startsOfParts(size, length int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for start := 0; start < length && yield(min(start, length-size)); {
			start += size
		}
	}
}
