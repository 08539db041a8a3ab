package trace

import (
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/frame"
)

// The functions here find the numbers of a line, and which of them are rows and columns of the board.

// addValues gives a frame the numbers of its line, as they were when a step began, and the cells that it read.
func (p *replay) addValues(f *frame.Frame, step int) {
	line := p.lines[f.Line]
	for _, t := range line.terms {
		if number, ok := p.numberOf(t, step); ok {
			value := frame.Value{Name: t.text, Number: number}
			value.PointsAt, value.At = p.pointerOf(t, step)
			f.Values = append(f.Values, value)
		}
	}
	// A cell that is given the value which it has looks unchanged, so only a line that moves a block is sure to read its other cells.
	movesABlock := len(f.Written) == 1 && f.Board.At(f.Written[0]).Kind != 0 && !f.Board.At(f.Written[0]).Marked
	if !movesABlock {
		return
	}
	for _, s := range line.subscripts {
		at, isKnown := p.cellOf(s, step)
		isACell := isKnown == [2]bool{true, true} && f.Board.Has(at) && sameValue(p.lookUp(s.variable, step), p.valueAt(p.shown.name, step))
		if isACell && at != f.Written[0] {
			f.Read = append(f.Read, at)
		}
	}
}

// withCount puts the count's new value among a line's.
func withCount(values []frame.Value, name string, count int) []frame.Value {
	isTheCount := func(v frame.Value) bool { return isNameOf(name, v.Name) }
	if i := slices.IndexFunc(values, isTheCount); i >= 0 {
		values[i].Number = count
		return values
	}
	return append(values, frame.Value{Name: name, Number: count})
}

// isNameOf takes score, self.score and game.score for one variable.
func isNameOf(variable, name string) bool {
	lastPart := func(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }
	return lastPart(variable) == lastPart(name)
}

// lookUp returns the value of a name on a step's line, or nil if that is not certain.
func (p *replay) lookUp(name string, step int) *change {
	if own := p.valueAt(p.steps[step].scope+":"+name, step); own != nil {
		return own
	}
	// It may be a global, a field, or a variable of a function around this one, which is then among its callers.
	var found *change
	for _, variable := range slices.Concat(p.byName[name], p.byName["this."+name]) {
		value := p.valueAt(variable, step)
		if value == nil || !p.exists(variable, step) {
			continue
		}
		if found != nil && found.text != value.text {
			return nil
		}
		found = value
	}
	return found
}

func (p *replay) numberOf(t term, step int) (int, bool) {
	value := p.lookUp(t.variable, step)
	if t.item == 0 {
		return value.number()
	}
	number, ok := item(value.value(), t.item-1).(float64)
	return int(number), ok
}

func (c *change) number() (int, bool) {
	if c == nil {
		return 0, false
	}
	number, err := strconv.Atoi(c.text)
	return number, err == nil
}

// recentSteps is how far back we look for a line that used a number as an index.
const recentSteps = 30

// pointerOf returns the row or the column that a number stands for. That is known if this
// line has it as an index of the board, or a line just before did, and it has not changed since.
func (p *replay) pointerOf(t term, step int) (frame.Axis, int) {
	value := p.lookUp(t.variable, step)
	if p.isASide(t, value) {
		return frame.NoAxis, 0
	}
	for earlier := step; earlier > max(0, step-recentSteps) && earlier >= value.step; earlier-- {
		for _, s := range p.lines[p.steps[earlier].line].subscripts {
			n := slices.IndexFunc(s.indexes, func(i index) bool { return i.isPlain && i.term == t })
			if n < 0 || n > 1 || p.lookUp(t.variable, earlier) != value {
				continue
			}
			s.indexes = slices.Clone(s.indexes)
			number, _ := p.numberOf(t, earlier)
			s.indexes[n].countsFromEnd = s.indexes[n].countsFromEnd && number+s.indexes[n].plus < 0
			s.indexes[n].plus = 0
			at, isKnown := p.cellOf(s, earlier)
			l, _ := p.layoutOf(s, earlier)
			if isRow := (n == 0) != l.byColumns; isKnown[n] && isRow {
				return frame.Row, at.Row
			} else if isKnown[n] {
				return frame.Column, at.Column
			}
		}
	}
	return frame.NoAxis, 0
}

// isASide reports m or n, which in grid[m - 1] points at nothing.
func (p *replay) isASide(t term, value *change) bool {
	number, _ := value.number()
	isASize := t.item == 0 && (number == len(p.rows) || number == len(p.rows[0]))
	return isASize && value.step <= p.history[0].step
}

// cellOf returns the cell of a subscript, and for each of its two indexes whether that says where the cell is.
func (p *replay) cellOf(s subscript, step int) (at frame.Cell, isKnown [2]bool) {
	l, ok := p.layoutOf(s, step)
	if !ok {
		return at, isKnown
	}
	value := p.lookUp(s.variable, step).value()
	var numbers [2]int
	for n, i := range s.indexes[:min(len(s.indexes), len(numbers))] {
		numbers[n], isKnown[n] = i.plus, i.isPlain
		if i.isPlain && i.variable != "" {
			number, ok := p.numberOf(i.term, step)
			numbers[n], isKnown[n] = number+i.plus, ok
		}
		if indexed := []any{value, item(value, numbers[0])}[n]; i.countsFromEnd && numbers[n] < 0 {
			numbers[n] += lengthOf(indexed)
		}
	}
	isKnown[1] = isKnown[1] && (isKnown[0] || !l.fromEnd) // there, a row depends on the column's length
	return l.place(value, len(p.rows), len(p.rows[0]), numbers[0], numbers[1]), isKnown
}

// layoutOf returns the layout of a subscript's variable, if it is a grid of blocks or of flags, as a list of lines.
// It goes by the value, since a function has the board under a name of its own.
func (p *replay) layoutOf(s subscript, step int) (layout, bool) {
	value := p.lookUp(s.variable, step)
	for _, v := range p.grids.at(step) {
		if sameValue(value, p.valueAt(v.name, step)) {
			return v.layout, !v.flat
		}
	}
	if p.flags != nil && p.flags.entries == nil && sameValue(value, p.valueAt(p.flags.name, step)) {
		return p.flags.layout, !p.flags.flat
	}
	return layout{}, false
}
