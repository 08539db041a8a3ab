package trace

import (
	"slices"
	"strings"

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

// touching returns the writes that change any of some cells.
func touching(writes []write, cells []friends4block.Cell) []write {
	return only(writes, func(w write) bool {
		return slices.ContainsFunc(w.cells, func(at friends4block.Cell) bool { return slices.Contains(cells, at) })
	})
}

// lineBefore returns the line that made a change seen at a step. If a call has just
// returned, that is the call's last line, or with inCaller the line that uses its result.
func (r *run) lineBefore(step int, inCaller bool) int {
	if step == 0 {
		return 0
	}
	last := step - 1
	for inCaller && last > 0 && r.steps[last].call > r.steps[step].call {
		last--
	}
	return r.steps[last].line
}

// linesOf returns the lines that made some writes, the latest first.
func (r *run) linesOf(writes []write) (lines []int) {
	for _, w := range slices.Backward(writes) {
		lines = append(lines, r.lineBefore(w.step, w.isWholesale()))
	}
	return lines
}

const mostCopyingLines = 3

// linesThatCopyBlocks returns the lines that changed other lists of blocks in (from, to),
// the latest first. A solution that builds each board anew does its moving there.
func (s reading) linesThatCopyBlocks(from, to int) (lines []int) {
	var steps []int
	for name, changes := range s.variables {
		for _, c := range changes {
			if name == s.name || c.step <= from || to <= c.step {
				continue
			}
			isAParameter := s.steps[c.step].call > s.steps[c.step-1].call
			if !isAParameter && s.isListOfBlocks(c.value()) {
				steps = append(steps, c.step)
			}
		}
	}
	slices.Sort(steps)
	for _, step := range slices.Backward(steps) {
		lines = append(lines, s.lineBefore(step, false))
	}
	lines = firstDistinct(lines)
	return lines[:min(len(lines), mostCopyingLines)]
}

func (s reading) isListOfBlocks(value any) bool {
	if _, isList := value.([]any); !isList {
		return false
	}
	codes := contentsOf(value).codes
	return strings.ContainsFunc(strings.Join(s.rows, ""), func(kind rune) bool { return codes[int(kind)+s.shift] })
}
