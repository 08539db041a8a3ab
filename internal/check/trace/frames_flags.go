package trace

import (
	"maps"
	"slices"

	"friends4block/internal/frame"
)

// A flagState is what a solution keeps beside its board, at one moment. Its maps are replaced and never changed.
type flagState struct {
	cells  map[frame.Cell]frame.Flag
	list   *frame.List // if they are kept in one
	readAt int         // the step at which they last changed
	// waiting are the flags that the round began with, and that have not been cleared since.
	// They are not shown until it is clear that the solution still has them.
	waiting map[frame.Cell]frame.Flag
	// lightsBlocks says that a flag marks the block in its cell. That ends
	// with the round, and in a column when its blocks start to move.
	lightsBlocks bool
	fallen       [frame.MaxSide]bool
}

// layOver returns a board with the flags on it.
func (s flagState) layOver(b frame.Board) frame.Board {
	if len(s.cells) == 0 {
		return b
	}
	return b.Map(func(at frame.Cell, c frame.Content) frame.Content {
		c.Flag = s.cells[at]
		lit := c.Flag != frame.NoFlag && c.Kind != 0 && s.lightsBlocks && !s.fallen[at.Column]
		c.Marked = c.Marked || lit
		return c
	})
}

// carryFlagsOver starts the round of the steps in (from, to]. A flag that happens to
// be on one of its squares is not called left over, since it may have been set anew.
func (p *replay) carryFlagsOver(from, to int, inSquares []frame.Cell) {
	if p.flags == nil {
		return
	}
	carried, list := p.flags.flagsIn(p.reading, from)
	for at := range carried {
		if p.round > 1 && !slices.Contains(inSquares, at) {
			carried[at] = frame.LeftOver
		}
	}
	p.flagged = flagState{waiting: carried, lightsBlocks: p.flags.corner == 0}
	// If the variable is set later in the round, until then it may be that of a call which has returned.
	changesInRound := func(name string) bool { return p.valueAt(name, from) != p.valueAt(name, to) }
	actsOnThem := changesInRound(p.name) || p.Ending == Cut && changesInRound(p.counter)
	if actsOnThem && !changesInRound(p.flags.name) {
		p.flagged.cells, p.flagged.list = carried, list
	}
}

func (p *replay) readFlags(step int) {
	cells, list := p.flags.flagsIn(p.reading, step)
	stillWaiting := maps.Clone(p.flagged.waiting)
	for at, flag := range p.flagged.waiting {
		if cells[at] == frame.NoFlag {
			delete(stillWaiting, at)
		} else {
			cells[at] = flag
		}
	}
	p.flagged.cells, p.flagged.list, p.flagged.waiting, p.flagged.readAt = cells, list, stillWaiting, step
}

// flagsIn returns the flags that a step finds, and their list if they are kept in one.
func (k *flagKeeper) flagsIn(s reading, step int) (map[frame.Cell]frame.Flag, *frame.List) {
	flags := map[frame.Cell]frame.Flag{}
	now := s.valueAt(k.name, step)
	if now == nil {
		return flags, nil
	}
	for _, at := range k.cells(s, now) {
		if 0 <= at.Row && at.Row < len(s.rows) && 0 <= at.Column && at.Column < len(s.rows[0]) {
			flags[at] = frame.Flagged
		}
	}
	if k.entries == nil {
		return flags, nil
	}
	return flags, &frame.List{Name: withoutScope(k.name), Items: k.entries(now.value(), s.lineLength(k.layout))}
}
