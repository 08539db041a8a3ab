package trace

import (
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// The functions here make a run's last frame. Its line is often not the last that was recorded, which may be in a call that has returned.

// noStep is for a line at which the recorder saw no values.
const noStep = -1

// addLastFrame adds one with the board of a step, and a line with the values that it had at another.
func (p *replay) addLastFrame(step, stepOfLine, line int) *frame.Frame {
	f := p.frameAt(step)
	f.Line = line
	if stepOfLine != noStep {
		p.addValues(&f, stepOfLine)
	}
	p.frames = append(p.frames, f)
	return &p.frames[len(p.frames)-1]
}

// addCrash goes by the line that the runtime has named. That may be a later line of a long statement.
func (p *replay) addCrash(step, line int) {
	if line == 0 {
		p.addLastFrame(step, step, p.steps[step].line)
		return
	}
	stepOfLine, statement := noStep, statementsAt(p.code, line)
	for waiting := range p.stack(len(p.steps) - 1) {
		if slices.Equal(statementsAt(p.code, p.steps[waiting].line), statement) {
			stepOfLine = waiting
			break
		}
	}
	p.addLastFrame(step, stepOfLine, line)
}

// addReturn ends on the line of the outermost call, with the board as the play has left it.
func (p *replay) addReturn(endOfPlay int) {
	returning := p.outermost(len(p.steps) - 1)
	f := p.addLastFrame(endOfPlay, returning, p.steps[returning].line)
	f.Wrong, _ = p.wrongCells(endOfPlay)
	if isAnotherCalls := returning != endOfPlay && p.isLocal(p.name); isAnotherCalls {
		f.Title, f.Variable = words.YoursAtEnd, frame.Variable{}
	}
}
