package trace

import (
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// The functions here open and close the rounds of a replay, and set the right board beside each.

// roundEndsToShow has the trace's rounds, which each change the board. A run that never ends may then go round without changing it.
func (s reading) roundEndsToShow(probe *run) []int {
	ends := s.roundEnds(probe)
	for i := range ends {
		// The head may be the next round's first statement, as in Java, where "while (true)" is no step.
		if headHasRun := s.steps[ends[i]-1].line == s.head; headHasRun && !s.changesAt(s.name, ends[i]) {
			ends[i]--
		}
	}
	if s.Ending != Cut {
		return ends
	}
	lastChange := max(s.history[len(s.history)-1].step, slices.Max(append(ends, 0)))
	return append(ends, slices.DeleteFunc(s.passEnds(), func(end int) bool { return end <= lastChange })...)
}

func (p *replay) beginRound(step int) {
	p.round++
	blocks := p.own.read(p.valueAt(p.name, step).value(), p.rows)
	p.squares = frame.SquaresOf(blocks)
	end := len(p.steps)
	if next, _ := slices.BinarySearch(p.ends, step+1); next < len(p.ends) {
		end = p.ends[next]
	}
	p.carryFlagsOver(step, end, inSquares(blocks))
}

// rightBoard returns the one after this round.
func (p *replay) rightBoard() []string { return p.right[min(p.round, len(p.right)-1)] }

func (p *replay) rightBeside() frame.Panel {
	if p.hasFramesOfThisRound() {
		return p.frames[len(p.frames)-1].Beside
	}
	beside := frame.Panel{Title: words.RightAfter.With(p.round), Board: frame.BoardOf(p.rightBoard())}
	if p.round == 0 {
		beside.Title = words.RightAtStart
	} else if p.round >= len(p.right) {
		beside.Title = words.RightAtEnd
	}
	return beside
}

func (p *replay) hasFramesOfThisRound() bool {
	return len(p.frames) > 0 && p.frames[len(p.frames)-1].Round == p.round
}

// endRound adds the frame that ends one, on a line. It has the solution's own board, and no block lit by a flag.
func (p *replay) endRound(step, line int) {
	p.returnToBoard(step, line)
	p.flagged.lightsBlocks, p.squares = false, nil
	f := p.frameAt(step)
	wrong, isCompared := p.wrongCells(step)
	f.EndsRound, f.Line, f.Wrong = true, line, wrong
	switch {
	case !isCompared:
		f.Caption = words.RoundEnds
	case f.Wrong != nil:
		f.Caption = words.RoundIsWrong.With(words.Cells.Of(len(f.Wrong)))
	default:
		f.Caption = words.RoundIsRight
	}
	p.frames = append(p.frames, f)
}

// lineOfTheLoop returns the line to which each round comes back. The first that a recorder sees may be within the loop.
func (p *replay) lineOfTheLoop() int {
	for _, s := range statementsAt(p.code, p.head) {
		if s.IsLoop() {
			return firstLine(p.code, s)
		}
	}
	return p.head
}

// wrongCells returns those of a round that ends at a step. The trace has its rounds up to the
// first that is wrong. If none is, a solution may go on to use its board up, as it counts.
func (p *replay) wrongCells(step int) (wrong []frame.Cell, isCompared bool) {
	switch {
	case p.trace == nil:
		return nil, false
	case p.round < len(p.trace.Boards):
		return Differing(p.trace.Boards[p.round], p.rightBoard()), true
	case p.trace.What == Board || p.trace.What == Stopped:
		return Differing(boardAt(p.history, step).rows, p.rightBoard()), true
	}
	return nil, false
}

// endTheLastPass is for a run that returns. If that pass has changed no block, and had
// none to change, it is no round, and its frames go to the one before.
func (p *replay) endTheLastPass(step int) {
	start := len(p.frames)
	for p.frames[start-1].Round == p.round {
		start--
	}
	before := p.frames[start-1]
	if isIdle := p.round >= len(p.right) && slices.Equal(before.Board.Rows(), p.own.board.Rows()); !isIdle {
		p.endRound(step, p.steps[step].line)
		return
	}
	p.returnToBoard(step, p.steps[step].line)
	p.flagged.lightsBlocks = false
	if before.Round == 0 { // the board has no square
		return
	}
	p.round = before.Round
	for i := start; i < len(p.frames); i++ {
		p.frames[i].Round, p.frames[i].Beside, p.frames[i].Wrong = before.Round, before.Beside, before.Wrong
	}
}

// wrongRound returns the first in which the board is wrong, or else the count.
func (p *replay) wrongRound() int {
	if p.trace == nil || p.trace.What == Nothing {
		return 0
	}
	if p.trace.What != Count {
		return p.trace.Round
	}
	for _, f := range p.frames {
		isJudged := f.EndsRound && f.Round < len(p.right) && p.counter != ""
		if isJudged && f.Count != blocks(p.rows)-blocks(p.right[f.Round]) {
			return f.Round
		}
	}
	return p.trace.Round
}
