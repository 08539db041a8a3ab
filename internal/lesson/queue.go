package lesson

import (
	"friends4block/internal/frame"
	"friends4block/internal/words"
)

const queueName = "queue"

var (
	makesQueue   = step{words.QueueStartsGist, `queue(:|;| =)`}
	joinsQueue   = step{words.QueueJoinsGist, `queue\.(append|push|add)`}
	fillsQueue   = step{words.QueueIsFullGist, endsScan.line}
	marksCells   = step{words.QueueMarksGist, `\[col\] = -1`}
	marksTheRest = step{words.QueueSharesGist, marksCells.line}
	shiftsDown   = step{words.QueueShiftsGist, `grid\[row - 1\]`}
	emptiesTop   = step{words.QueueEmptiesTopGist, `grid\[0\]`}
)

func setUpQueue(s *stage) {
	s.FlagsName = queueName
	s.useZeros()
	showQueue(s, nil)
}

func introduceQueue(s *stage) { s.show(makesQueue, words.QueueStarts, moment{}) }

func queueRound(s *stage) bool {
	corners := collectCorners(s)
	if corners == nil {
		return false
	}
	s.show(fillsQueue, words.QueueIsFull.With(words.Corners.Of(len(corners))), moment{squares: corners})
	for i, corner := range corners {
		showQueue(s, corners[i+1:])
		markCorner(s, corner)
	}
	// A shift changes only cells above its mark, so the marks that are still to come stay in their places.
	for _, mark := range s.Board.Where(func(c frame.Content) bool { return c.Marked }) {
		shiftOver(s, mark)
	}
	s.endRound(words.AllHaveFallen)
	return true
}

// showQueue lists the corners that are waiting, and flags them on the board.
func showQueue(s *stage, corners []frame.Cell) {
	s.List = &frame.List{Name: queueName}
	flags := map[frame.Cell]frame.Flag{}
	for _, at := range corners {
		s.List.Items, flags[at] = append(s.List.Items, [2]int{at.Row, at.Column}), frame.Flagged
	}
	s.Board = s.Board.Map(func(at frame.Cell, c frame.Content) frame.Content {
		c.Flag = flags[at]
		return c
	})
}

func collectCorners(s *stage) (corners []frame.Cell) {
	passed := 0
	for y := range s.rows - 1 {
		for x := range s.cols - 1 {
			corner := cell(y, x)
			if !s.isSquare(corner) {
				passed++
				continue
			}
			corners = append(corners, corner)
			showQueue(s, corners)
			s.show(joinsQueue, afterPassing(passed, words.QueueJoins.With(y, x)), moment{squares: []frame.Cell{corner}, values: pointersTo(corner)})
			passed = 0
		}
	}
	return corners
}

func markCorner(s *stage, corner frame.Cell) {
	fresh := s.unmarkedOf(corner)
	for _, at := range fresh {
		block := s.Board.At(at)
		block.Marked, block.Held = true, "-1"
		s.set(at, block)
		s.Count++
	}
	does, caption := marksCells, words.QueueMarks.With(corner.Row, corner.Column, s.Count)
	if len(fresh) < len(frame.CellsOfSquare(corner)) {
		does, caption = marksTheRest, words.QueueShares.With(corner.Row, corner.Column, len(fresh), s.Count)
	}
	s.show(does, caption, moment{squares: []frame.Cell{corner}, written: fresh, values: pointersTo(corner)})
}

func shiftOver(s *stage, mark frame.Cell) {
	before, top := s.Board, cell(0, mark.Column)
	shifted := moment{values: pointersTo(mark)}
	for y := mark.Row; y > 0; y-- {
		to, above := cell(y, mark.Column), before[y-1][mark.Column]
		if above != zero {
			shifted.falls = append(shifted.falls, frame.Fall{From: cell(y-1, mark.Column), To: to})
		}
		if above != zero || before.At(to) != zero {
			s.set(to, above)
			shifted.written = append(shifted.written, to)
		}
	}
	switch {
	case shifted.falls != nil:
		s.show(shiftsDown, words.QueueShifts.With(mark.Row, mark.Column), shifted)
	case mark != top:
		s.show(shiftsDown, words.QueueShiftsNothing.With(mark.Row, mark.Column), shifted)
	}

	if s.Board.At(top) == zero {
		return
	}
	s.set(top, zero)
	caption := words.QueueEmptiesTop.With(mark.Column)
	if mark == top {
		caption = words.QueueMarkAtTop.With(mark.Column)
	}
	s.show(emptiesTop, caption, moment{written: []frame.Cell{top}, values: pointersTo(mark)})
}
