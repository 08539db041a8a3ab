package trace

import (
	"slices"

	"friends4block"
	"friends4block/internal/board"
)

// A write is one change to the board.
type write struct {
	step  int // that saw it
	cells []friends4block.Cell
	moves bool // it puts a block somewhere
}

const cellsOfASquare = 4

// isWholesale reports a change of more than a line would make cell by cell. It is
// most likely the result of a call, put in the board's place.
func (w write) isWholesale() bool { return len(w.cells) > cellsOfASquare }

func (w write) movesABlock() bool { return w.moves }

// writes returns the changes to the board in (from, to].
func (s reading) writes(from, to int) (all []write) {
	for i, now := range s.history[1:] {
		if now.step <= from || to < now.step {
			continue
		}
		cells := Differing(now.rows, s.history[i].rows)
		holdsABlock := func(at friends4block.Cell) bool { return now.rows[at.Row][at.Column] != board.Empty }
		all = append(all, write{now.step, cells, slices.ContainsFunc(cells, holdsABlock)})
	}
	return all
}

// moves returns the writes of the whole run that move a block. A reading that has no run has none.
func (s reading) moves() []write {
	if !s.changes() {
		return nil
	}
	return only(s.writes(0, len(s.steps)), write.movesABlock)
}

// splitAtTheFall returns the writes before the first that moves a block, and the rest.
func splitAtTheFall(writes []write) (removals, fall []write) {
	if i := slices.IndexFunc(writes, write.movesABlock); i >= 0 {
		return writes[:i], writes[i:]
	}
	return writes, nil
}

func only(writes []write, test func(write) bool) []write {
	return slices.DeleteFunc(slices.Clone(writes), func(w write) bool { return !test(w) })
}

// stepBefore returns the step that made a change seen at another. If a call has just returned, that is its last.
// It is the one that uses the call's result with inCaller, and if the call ran a single line, as a getter does.
func (r *run) stepBefore(step int, inCaller bool) int {
	if inCaller || r.isInAOneLineCall(step-1) {
		return r.stepInCall(r.steps[step].call, step)
	}
	return step - 1
}

// writers returns the steps that made some writes.
func (r *run) writers(writes []write) (steps []int) {
	for _, w := range writes {
		steps = append(steps, r.stepBefore(w.step, w.isWholesale()))
	}
	return steps
}

// stepInCall returns the last step before another that ran in a call, or in one of its callers.
func (r *run) stepInCall(call, step int) int {
	last := step - 1
	for last > 0 && r.steps[last].call > call {
		last--
	}
	return last
}

func (r *run) isInAOneLineCall(at int) bool {
	inCall := r.steps[at]
	for at > 0 && r.steps[at-1] == inCall {
		at--
	}
	return at > 0 && r.steps[at-1].call < inCall.call
}
