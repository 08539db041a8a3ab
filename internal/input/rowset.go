package input

import (
	"math/bits"
	"strings"
)

// A rowSet gathers the rows of one board, in either shape. It keeps only the
// places that an error could name, so that the text need not be kept.
type rowSet struct {
	rows  []string // in upper case
	cells int
	lower int // rows written with lower case
	valid int // rows that are all cells

	first place
	odd   place // the first row of another width
	oddAt int
	fault error // the first that is not about width
}

func (s *rowSet) width() int { return len(s.rows[0]) }

// add takes the cells of a row.
func (s *rowSet) add(cells string, at place) error {
	switch {
	case len(cells) > maxSide:
		return at.errorf("this row is longer than the limit of 4,096 blocks")
	case len(s.rows) == maxSide:
		return at.errorf("this board has more rows, or this row more blocks, than the limit of 4,096")
	case len(s.rows) == 0:
		s.first = at
	case len(cells) != s.width() && !s.odd.known():
		s.odd, s.oddAt = at, len(s.rows)
	}
	if hasLower(cells) {
		cells = strings.ToUpper(cells)
		s.lower++
	}
	s.rows = append(s.rows, cells)
	s.cells += len(cells)
	s.valid++
	return nil
}

// addText takes text[start:end] as a row, and holds any fault in it until it
// is known whether this is a board at all.
func (s *rowSet) addText(ln line, start, end int) error {
	text := ln.text[start:end]
	bad := badCell(text)
	if bad < 0 && text != "" {
		return s.add(text, ln.at(start))
	}
	if r, ok := parseCells(ln, start, end); ok && r.spread && r.skipped == 0 && r.indent == 0 && text[0] != ' ' {
		return s.add(r.cells, r.at)
	}
	err := s.add(text[:min(len(text), maxSide)], ln.at(start))
	s.valid--
	if s.fault == nil && text == "" {
		s.fault = ln.at(start).errorf("this row is empty")
	} else if s.fault == nil {
		s.fault = ln.at(start + bad).notABlock()
	}
	return err
}

// alike counts the rows of the commonest width.
func (s *rowSet) alike() (width, count int) {
	if !s.odd.known() {
		return s.width(), len(s.rows)
	}
	counts := map[int]int{}
	for _, row := range s.rows {
		counts[len(row)]++
		if counts[len(row)] > count {
			width, count = len(row), counts[len(row)]
		}
	}
	return width, count
}

// hasFewKinds tells a typical board from words, which repeat letters less.
func (s *rowSet) hasFewKinds() bool {
	var kinds uint32
	for _, row := range s.rows {
		for _, cell := range []byte(row) {
			kinds |= 1 << (cell % 32)
		}
	}
	return 2*bits.OnesCount32(kinds) <= s.cells
}

// check returns the reason why the rows are not a board of the stated size.
func (s *rowSet) check(stated size) error {
	if s.fault != nil {
		return s.fault
	}
	if !s.odd.known() {
		return stated.check(len(s.rows), s.width())
	}
	width, _ := s.alike()
	if stated.hasN && (stated.n == s.width() || stated.n == len(s.rows[s.oddAt])) {
		width = stated.n
	}
	if width != s.width() {
		return ragged(s.first, s.width(), width)
	}
	return ragged(s.odd, len(s.rows[s.oddAt]), width)
}

func ragged(at place, got, want int) error {
	return at.errorf("this row has %s, the others %d", plural(got, "block"), want)
}

func hasLower(text string) bool {
	for i := range len(text) {
		if text[i]-'a' < 26 {
			return true
		}
	}
	return false
}
