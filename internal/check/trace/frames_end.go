package trace

import (
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// The functions here make a run's last frame. Its line is often not the last that was recorded, which may be in a call that has returned.

// addLastRecorded ends on the line of a step, where there is no better one.
func (p *replay) addLastRecorded(step int) {
	f := p.frameAt(step)
	f.Line = p.steps[step].line
	p.addValues(&f, step)
	p.frames = append(p.frames, f)
}

// addCrash ends on the line that the runtime has named. That may be a later line of a long
// statement, or one at which the recorder saw nothing, and then it has no values.
func (p *replay) addCrash(endOfPlay, line int) {
	if line == 0 {
		p.addLastRecorded(endOfPlay)
		return
	}
	f, statement := p.frameAt(endOfPlay), statementsAt(p.code, line)
	f.Line = line
	for waiting := range p.stack(len(p.steps) - 1) {
		if slices.Equal(statementsAt(p.code, p.steps[waiting].line), statement) {
			p.addValues(&f, waiting)
			break
		}
	}
	p.frames = append(p.frames, f)
}

// addReturn ends on the line of the outermost call, with the board as the play has left it.
func (p *replay) addReturn(endOfPlay int) {
	f, returning := p.frameAt(endOfPlay), p.outermost(len(p.steps)-1)
	f.Line = p.steps[returning].line
	f.Wrong, _ = p.wrongCells(endOfPlay)
	p.addValues(&f, returning)
	// The outermost call may have other variables by the names that an inner one has played with.
	if endsInAnInnerCall := returning != endOfPlay; endsInAnInnerCall && p.isLocal(p.name) {
		f.Title, f.Variable, f.Board, f.List = words.YoursAtEnd, frame.Variable{}, p.own.board, nil
	}
	p.frames = append(p.frames, f)
}
