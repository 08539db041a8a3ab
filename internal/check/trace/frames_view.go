package trace

import (
	"slices"
	"strings"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// The functions here keep the right variable in view, and upright.

// switchTo puts another variable in view, as it was before a step. If that is the solution's own
// board, it may lack what was done in the copy, and a frame says so.
func (p *replay) switchTo(name string, step int) {
	before := p.board
	p.shown, p.board = name, p.markers.read(p.valueAt(name, step-1).value(), before)
	isAboutToChange := p.changesAt(name, step)
	if !isAboutToChange && p.board.Differing(before) != nil {
		p.addReturnToBoard(step)
	}
}

func (p *replay) addReturnToBoard(step int) {
	f := p.frameNow()
	f.Line, f.Caption = p.steps[step].line, words.BackToBoard.With(withoutScope(p.name))
	p.frames = append(p.frames, f)
}

// readBoard reads the variable in view, as a step finds it.
func (p *replay) readBoard(step int) {
	before, value := p.board, p.valueAt(p.shown, step).value()
	p.followATurn(value)
	p.board = p.markers.read(value, before)
	for _, at := range p.board.Differing(before) {
		if kind := p.board.At(at).Kind; kind != before.At(at).Kind {
			p.squares = nil
			p.flagged.fallen[at.Column] = p.flagged.fallen[at.Column] || kind != 0
		}
	}
}

// followATurn keeps the board upright if a solution turns it on its side for a while, as zip(*board) does.
func (p *replay) followATurn(value any) {
	changesIn := func(l layout) int {
		turned := p.markers
		turned.layout = l
		return len(turned.read(value, p.board).Differing(p.board))
	}
	changes := changesIn(p.markers.layout)
	if changes <= 2 { // no more than a swap
		return
	}
	if p.markers.layout != p.layout {
		if changesIn(p.layout) < changes {
			p.markers.layout = p.layout
		}
		return
	}
	for _, bottomFirst := range []bool{false, true} {
		for _, rightFirst := range []bool{false, true} {
			turned := p.layout
			turned.byColumns, turned.fromEnd = !turned.byColumns, false
			turned.bottomFirst, turned.rightFirst = bottomFirst, rightFirst
			if changesIn(turned) == 0 {
				p.markers.layout = turned
				return
			}
		}
	}
}

// changesToOtherBoards returns, by step, the variables that change and are large enough to be a copy of the board.
func (p *replay) changesToOtherBoards() map[int][]string {
	changing := map[int][]string{}
	for _, name := range p.names {
		for _, c := range p.variables[name][min(1, len(p.variables[name])):] {
			if name != p.name && strings.HasPrefix(c.text, "[") && len(c.text) > len(p.rows)*len(p.rows[0]) {
				changing[c.step] = append(changing[c.step], name)
			}
		}
	}
	return changing
}

// boardThatChanged returns the variable to show from a step on, or "" if the one in view stands as it is.
// Many solutions mark or drop blocks in a copy, so we follow one that was the same as the board in view.
func (p *replay) boardThatChanged(step int, others []string) string {
	if p.changesAt(p.name, step) {
		return p.name
	}
	inView := p.valueAt(p.shown, step-1)
	for _, name := range others {
		was, now := p.valueAt(name, step-1), p.valueAt(name, step)
		if was.text == inView.text && p.isAnEdit(was, now) {
			return name
		}
	}
	if p.changesAt(p.shown, step) { // the copy is now something else
		return p.name
	}
	return ""
}

// isAnEdit reports a change to a square or to one column at most, as against a variable's getting a new value.
func (p *replay) isAnEdit(was, now *change) bool {
	changed := Differing(p.layout.read(was.value(), p.rows), p.layout.read(now.value(), p.rows))
	inOtherColumn := func(at frame.Cell) bool { return at.Column != changed[0].Column }
	isSmall := len(changed) <= cellsOfASquare || !slices.ContainsFunc(changed, inOtherColumn)
	return isSmall && lengthOf(was.value()) == lengthOf(now.value())
}
