package trace

import (
	"cmp"
	"slices"
	"strconv"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// describeChange says what a step finds that the writer's line has changed since an earlier state,
// and returns the cells that were written. The caption is nil if nothing that a frame shows has changed.
func (p *replay) describeChange(before state, writer, step int) (caption words.Text, written []frame.Cell) {
	say := func(sentence words.Text) { caption = joined(caption, sentence) }
	caption, written = p.describeGrid(before.shown.board, step)

	gained, lost := p.flagged.compare(before.flagged, p.rows)
	if gained != nil {
		say(words.FlagsGained.With(p.flags.title(), words.Cells.Of(len(gained))))
	}
	if isAssigned := slices.Contains(p.lines[p.steps[writer].line].assigned, p.flags.title()); lost != nil && isAssigned {
		say(words.FlagsAnew.With(p.flags.title(), words.Cells.Of(len(lost)))) // the old ones may be another call's, which still has them
	} else if lost != nil {
		say(words.FlagsLost.With(p.flags.title(), words.Cells.Of(len(lost))))
	}
	was, now := before.flagged.list, p.flagged.list
	changesLength := was != nil && now != nil && len(was.Items) != len(now.Items)
	if changesLength && gained == nil && lost == nil { // it has a cell twice, or one off the board
		say(words.ListChanges.With(now.Name, len(was.Items), len(now.Items)))
	}

	switch {
	case p.count == before.count:
	case p.isGivenToACall(p.counter, step):
		say(words.CountOfANewCall.With(withoutScope(p.counter), p.count))
	default:
		say(words.CountChanges.With(p.variableOf(p.counter), before.count, p.count))
	}
	return caption, append(written, gained...)
}

// describeGrid does that for the grid in view. One that has been made anew has no board before.
func (p *replay) describeGrid(before frame.Board, step int) (caption words.Text, written []frame.Cell) {
	if before == nil {
		written = Differing(p.shown.board.Rows(), p.own.board.Rows())
		return words.GridDiffers.With(p.variableInView(step), withoutScope(p.name), words.Cells.Of(len(written))), written
	}
	written = p.shown.board.Differing(before)
	switch {
	case written == nil:
		return nil, nil
	case p.isGivenToACall(p.shown.name, step):
		return words.NewCallDiffers.With(withoutScope(p.shown.name), words.Cells.Of(len(written))), written
	case len(written) > 1:
		caption = words.CellsChange.With(len(written))
	default:
		at := written[0]
		caption = words.CellChanges.With(at.Row, at.Column, labelOf(before.At(at)), labelOf(p.shown.board.At(at)))
	}
	if p.showsOtherGrid() {
		caption = words.InGrid.With(p.variableInView(step), caption)
	}
	return caption, written
}

// compare returns the cells that have got a flag, and those that have lost one.
func (s flagState) compare(before flagState, rows []string) (gained, lost []frame.Cell) {
	if s.readAt == before.readAt {
		return nil, nil
	}
	has := func(s flagState, r, c int) bool {
		at := frame.Cell{Row: r, Column: c}
		return s.cells[at] != frame.NoFlag || s.waiting[at] != frame.NoFlag
	}
	gained = cellsWhere(rows, func(r, c int) bool { return has(s, r, c) && !has(before, r, c) })
	lost = cellsWhere(rows, func(r, c int) bool { return !has(s, r, c) && has(before, r, c) })
	return gained, lost
}

// withLeftOvers adds to the first caption of a round that flags of an earlier one are still there, if they are.
func (p *replay) withLeftOvers(caption words.Text) words.Text {
	for _, flag := range p.flagged.cells {
		if flag == frame.LeftOver {
			return joined(caption, words.FlagsLeft.With(p.flags.title()))
		}
	}
	return caption
}

func joined(first, second words.Text) words.Text {
	if first == nil {
		return second
	}
	return words.Sentences.With(first, second)
}

func labelOf(c frame.Content) words.Text {
	_, err := strconv.Atoi(c.Held)
	switch isANumber := err == nil; {
	case c.Label() == "":
		return words.NoValue
	case c.Kind == 0 && !isANumber: // a marker may be a full stop
		return words.Verbatim.With(`"` + c.Held + `"`)
	}
	return words.Verbatim.With(cmp.Or(c.Held, c.Label()))
}
