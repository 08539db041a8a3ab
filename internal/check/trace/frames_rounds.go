package trace

import (
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// The functions here open and close the rounds of a replay, and set the right board beside each.

func (p *replay) beginRound(step int) {
	p.round++
	blocks := p.layout.read(p.valueAt(p.name, step).value(), p.rows)
	p.squares = frame.SquaresOf(blocks)
	end := len(p.steps)
	if p.round <= len(p.ends) {
		end = p.ends[p.round-1]
	}
	p.carryFlagsOver(step, end, inSquares(blocks))
}

func (p *replay) rightBeside() frame.Panel {
	if n := len(p.frames); n > 0 && p.frames[n-1].Round == p.round {
		return p.frames[n-1].Beside
	}
	round := min(p.round, len(p.right)-1)
	beside := frame.Panel{Title: words.RightAfter.With(round), Board: frame.BoardOf(p.right[round])}
	if p.round == 0 {
		beside.Title = words.RightAtStart
	} else if round < p.round {
		beside.Title = words.RightAtEnd
	}
	return beside
}

// endRound makes sure that the round's last frame has the solution's own board, and no block lit by a flag.
func (p *replay) endRound(step int) {
	if before := p.board; p.shown != p.name || p.markers.layout != p.layout {
		p.shown, p.markers.layout = p.name, p.layout
		p.board = p.markers.read(p.valueAt(p.name, step).value(), before)
		if p.board.Differing(before) != nil {
			p.addReturnToBoard(step)
		}
	}
	p.flagged.lightsBlocks = false
	last := &p.frames[len(p.frames)-1]
	if last.Round != p.round {
		return
	}
	last.Board, last.Wrong = p.flagged.layOver(p.board), p.wrongCells()
	if last.Wrong != nil {
		last.Caption = words.Sentences.With(last.Caption, words.RoundIsWrong.With(words.Cells.Of(len(last.Wrong))))
	}
}

// wrongCells returns those of the round that has just ended, as the trace has them.
func (p *replay) wrongCells() []frame.Cell {
	if p.trace == nil || p.round >= len(p.trace.Boards) {
		return nil
	}
	return Differing(p.trace.Boards[p.round], p.right[min(p.round, len(p.right)-1)])
}

// foldIdlePass gives the frames of a last pass to the round before, if it changes no block and has none to change.
func (p *replay) foldIdlePass() {
	start := slices.IndexFunc(p.frames, func(f frame.Frame) bool { return f.Round == p.round })
	before, last := p.frames[start-1], p.frames[len(p.frames)-1]
	isIdle := slices.Equal(before.Board.Rows(), last.Board.Rows())
	if !isIdle || before.Round < max(1, len(p.right)-1) {
		return
	}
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
	for i, f := range p.frames[:len(p.frames)-1] {
		endsARound := f.Round < p.frames[i+1].Round && f.Round < len(p.right)
		if endsARound && p.counter != "" && f.Count != blocks(p.rows)-blocks(p.right[f.Round]) {
			return f.Round
		}
	}
	return p.trace.Round
}
