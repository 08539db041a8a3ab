package lesson

import (
	"friends4block/internal/frame"
	"friends4block/internal/words"
)

var (
	makesLists     = step{words.ColumnsListsGist, `columns`}
	marksMask      = step{words.ColumnsSquareGist, `mask\[x\]\[y\] =`}
	marksMaskAgain = step{words.ColumnsOverlapGist, marksMask.line}
	closesUp       = step{words.ColumnsCloseUpGist, `columns(\[x\] =|\.set)`}
	takesShorter   = step{words.ColumnsDifferGist, `height =`}
)

func setUpColumns(s *stage) {
	s.AsLists, s.Title = true, words.Lists
	newMask(s)
}

func introduceColumns(s *stage) { s.show(makesLists, words.ColumnsLists, moment{}) }

// newMask gives each block a mark that is not set.
func newMask(s *stage) {
	s.Beside = frame.Panel{Title: words.Mask, Board: s.Board.Map(func(_ frame.Cell, c frame.Content) frame.Content {
		if c.Kind == 0 {
			return c
		}
		return zero
	})}
}

func columnsRound(s *stage) bool {
	corners := markInMask(s)
	if corners == nil {
		return false
	}
	s.endScan(corners)
	for x := range s.cols {
		if hasMarks(s.Board, x) {
			closeUp(s, x)
		}
	}
	newMask(s)
	showUnequalNeighbours(s)
	s.endRound(words.ColumnsNewMask)
	return true
}

// rowOf returns the row of an index into a list.
func (s *stage) rowOf(y int) int { return s.rows - 1 - y }

func markInMask(s *stage) (corners []frame.Cell) {
	passed := 0
	for x := 1; x < s.cols; x++ {
		for y := 1; y < min(s.Board.Height(x-1), s.Board.Height(x)); y++ {
			corner := cell(s.rowOf(y), x-1)
			if !s.isSquare(corner) {
				passed++
				continue
			}
			kind, fresh := s.Board.At(corner).Kind, s.unmarkedOf(corner)
			for _, at := range fresh {
				s.set(at, frame.Content{Kind: kind, Marked: true})
				s.Beside.Board = s.Beside.Board.With(at, frame.Content{Kind: kind, Marked: true, Held: "1"})
			}
			does, caption := marksMask, words.ColumnsSquare.With(x-1, x, y-1, y)
			if shared := len(frame.CellsOfSquare(corner)) - len(fresh); shared > 0 {
				does, caption = marksMaskAgain, words.ColumnsOverlap.With(x-1, x, shared)
			}
			height := frame.Value{Name: "y", Number: y, PointsAt: frame.Row, At: s.rowOf(y)}
			s.show(does, afterPassing(passed, caption), moment{squares: []frame.Cell{corner}, values: []frame.Value{columnPointer("x", x), height}})
			corners, passed = append(corners, corner), 0
		}
	}
	return corners
}

func closeUp(s *stage, x int) {
	before, kept := s.Board, 0
	var falls []frame.Fall
	for y := range before.Height(x) {
		from, to := cell(s.rowOf(y), x), cell(s.rowOf(kept), x)
		s.set(from, frame.Content{})
		if before.At(from).Marked {
			s.Count++
			continue
		}
		s.set(to, before.At(from))
		kept++
		if from != to {
			falls = append(falls, frame.Fall{From: from, To: to})
		}
	}
	s.show(closesUp, words.ColumnsCloseUp.With(x, before.Height(x), kept), moment{falls: falls, values: []frame.Value{columnPointer("x", x)}})
}

// showUnequalNeighbours points at the first two lists that differ in length, the first time that any do.
func showUnequalNeighbours(s *stage) {
	for x := 1; x < s.cols && !s.hasShownLengths; x++ {
		if left, right := s.Board.Height(x-1), s.Board.Height(x); left != right {
			s.show(takesShorter, words.ColumnsDiffer.With(x-1, x, left, right), moment{values: []frame.Value{columnPointer("x", x)}})
			s.hasShownLengths = true
		}
	}
}
