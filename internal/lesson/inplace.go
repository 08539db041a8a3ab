package lesson

import (
	"friends4block/internal/frame"
	"friends4block/internal/words"
)

var (
	makesGrid    = step{words.InPlaceGridGist, `grid`}
	startsScan   = step{words.InPlaceScanStartsGist, `kind = grid`}
	negates      = step{words.InPlaceSquareGist, `= -kind`}
	negatesAgain = step{words.InPlaceOverlapGist, negates.line}
	startsClimb  = step{words.InPlacePointersGist, `write = m - 1`}
	countsMark   = step{words.InPlaceCountsGist, `removed ?\+`}
	copiesDown   = step{words.InPlaceCopiesGist, `grid\[write\]`}
	writesZeros  = step{words.InPlaceZerosGist, `grid\[y\]\[x\] = 0`}
)

func introduceInPlace(s *stage) {
	s.show(makesGrid, words.InPlaceGrid, moment{})
	if first := cell(1, 1); s.Board.Has(first) {
		s.show(startsScan, words.InPlaceScanStarts, moment{read: frame.CellsOfSquare(cell(0, 0)), values: pointersTo(first)})
	}
}

func inPlaceRound(s *stage) bool {
	corners := negateSquares(s)
	if corners == nil {
		return false
	}
	s.endScan(corners)
	for x := range s.cols {
		climb(s, x)
	}
	s.endRound(words.AllHaveFallen)
	return true
}

func negateSquares(s *stage) (corners []frame.Cell) {
	passed := 0
	for y := 1; y < s.rows; y++ {
		for x := 1; x < s.cols; x++ {
			corner := cell(y-1, x-1)
			if !s.isSquare(corner) {
				passed++
				continue
			}
			kind, fresh := s.Board[y][x].Kind, s.unmarkedOf(corner)
			for _, at := range fresh {
				s.set(at, frame.Content{Kind: kind, Marked: true, Held: "-" + string(kind)})
			}
			does, caption := negates, words.InPlaceSquare.With(y, x)
			if overlaps := len(fresh) < len(frame.CellsOfSquare(corner)); overlaps {
				does, caption = negatesAgain, words.InPlaceOverlap.With(y, x, kind)
			}
			s.show(does, afterPassing(passed, caption), moment{squares: []frame.Cell{corner}, written: fresh, values: pointersTo(cell(y, x))})
			corners, passed = append(corners, corner), 0
		}
	}
	return corners
}

// climb lets one column fall. Below its lowest mark the two pointers are
// together, and each block is copied onto itself, so those cells get no frame.
func climb(s *stage, x int) {
	read, write := s.rows-1, s.rows-1
	pointers := func() []frame.Value {
		return []frame.Value{rowPointer("read", read), rowPointer("write", write), columnPointer("x", x)}
	}
	if !hasMarks(s.Board, x) {
		return
	}
	s.show(startsClimb, words.InPlacePointers.With(x), moment{values: pointers()})
	for ; read >= 0 && s.Board[read][x] != zero; read-- {
		from, to := cell(read, x), cell(write, x)
		switch block := s.Board.At(from); {
		case block.Marked:
			s.Count++
			s.show(countsMark, words.InPlaceCounts.With(block.Kind, s.Count), moment{read: []frame.Cell{from}, values: pointers()})
		case read == write:
			write--
		default:
			s.set(to, block)
			s.show(copiesDown, words.InPlaceCopies.With(block.Kind, read, write), moment{
				read: []frame.Cell{from}, written: []frame.Cell{to}, falls: []frame.Fall{{From: from, To: to}}, values: pointers(),
			})
			write--
		}
	}
	var left []frame.Cell
	for y := write; y > read; y-- {
		s.set(cell(y, x), zero)
		left = append(left, cell(y, x))
	}
	s.show(writesZeros, words.InPlaceZeros.With(len(left)), moment{written: left, values: pointers()})
}

func hasMarks(b frame.Board, column int) bool {
	for _, row := range b {
		if row[column].Marked {
			return true
		}
	}
	return false
}
