package trace

import (
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// The functions here keep the right variable in view: the board, or another grid while the solution works on that.

// A view is a variable, and what it holds. The board has no flags.
type view struct {
	gridValue
	board frame.Board
}

// viewOf reads a grid's value. A mark such as -1 does not say what it has marked, so that comes from the grid's board before.
func (p *replay) viewOf(v gridValue, before frame.Board) view {
	m := p.markers
	m.layout = v.layout
	return view{v, m.read(p.valueAt(v.name, v.step).value(), before)}
}

// followGrids puts in view the grid that a step finds changed, if there is one. It returns
// that grid's board before, which is nil if it has been made anew.
func (p *replay) followGrids(step int) (before frame.Board) {
	grids := p.grids.at(step)
	if own := grids[0]; own.step == step {
		before, p.own = p.own.board, p.viewOf(own, p.own.board)
		if p.isBackFromACall(own.name, step) {
			p.returnToBoard(step, p.lineBefore(step))
			return p.own.board
		}
		p.show(p.own, before)
		return before
	}

	changed := slices.DeleteFunc(slices.Clone(grids), func(v gridValue) bool { return v.step != step || !v.isWork || !p.exists(v.name, step) })
	if len(changed) == 0 {
		p.leaveAGridThatIsGone(grids, step)
		return p.shown.board
	}
	// Several names may stand for one grid.
	v := changed[max(0, slices.IndexFunc(changed, func(v gridValue) bool { return v.name == p.shown.name }))]
	before = p.boardBefore(v)
	p.show(p.viewOf(v, before), before)
	if v.isMadeAnew {
		return nil
	}
	return before
}

// boardBefore returns what a grid held before one of its values.
func (p *replay) boardBefore(v gridValue) frame.Board {
	blank := frame.BoardOf(v.read(nil, p.rows))
	if v.isMadeAnew {
		return blank
	}
	if v.name == p.shown.name {
		return p.shown.board
	}
	for _, earlier := range p.grids.at(v.step - 1) {
		if earlier.name == v.name {
			return p.viewOf(earlier, blank).board
		}
	}
	return blank
}

// show puts a variable in view that has just been written.
func (p *replay) show(v view, before frame.Board) {
	p.shown = v
	for _, at := range v.board.Differing(before) {
		if kind := v.board.At(at).Kind; kind != before.At(at).Kind {
			p.squares = nil
			p.flagged.fallen[at.Column] = p.flagged.fallen[at.Column] || kind != 0
		}
	}
}

// leaveAGridThatIsGone is for one whose function has returned, or whose name now
// stands for something else. Another grid may have got its value, or else the work on it is lost.
func (p *replay) leaveAGridThatIsGone(grids []gridValue, step int) {
	if !p.showsOtherGrid() {
		return
	}
	if isAsItWas := p.exists(p.shown.name, step) && !p.changesAt(p.shown.name, step); isAsItWas {
		return
	}
	for _, v := range grids[1:] {
		if !p.exists(v.name, step) {
			continue
		}
		if heir := p.viewOf(v, p.shown.board); heir.board.Differing(p.shown.board) == nil {
			p.shown = heir
			return
		}
	}
	p.returnToBoard(step, p.lineBefore(step))
}

// lineBefore returns the line that has just run, or that has made a call which is now over.
func (p *replay) lineBefore(step int) int {
	if s := p.steps[step]; s.start == step && s.caller != noCaller {
		return p.steps[s.caller].line
	}
	return p.steps[p.stepInCall(p.steps[step].call, step)].line
}

// returnToBoard puts the solution's own board in view, with a frame if that lacks what was done in another grid.
func (p *replay) returnToBoard(step, line int) {
	left := p.shown
	p.shown = p.own
	if slices.Equal(left.board.Rows(), p.own.board.Rows()) {
		return
	}
	f := p.frameAt(step)
	f.Line, f.Caption = line, words.BackToBoard.With(f.Variable)
	p.frames = append(p.frames, f)
}

// variableInView returns what a step calls the grid in view. A helper that has made the board may have returned long ago.
func (p *replay) variableInView(step int) frame.Variable {
	if !p.exists(p.shown.name, step) {
		for _, v := range p.grids.at(step) {
			if p.exists(v.name, step) && sameValue(p.valueAt(v.name, step), p.valueAt(p.shown.name, step)) {
				return p.variableOf(v.name)
			}
		}
	}
	return p.variableOf(p.shown.name)
}
