package bitboard

import (
	"iter"
	"math"
	"math/bits"
)

// A Board is a board of any size, run a round at a time. It remembers where
// blocks last moved, so that a round costs what it changed.
type Board struct {
	rows    int
	columns []column
	moved   []change // by the last fall, left to right
	marked  []change // by the last match, left to right
}

// A change touches column x from one word up.
type change struct{ x, word int }

// Load returns rows as a settled Board, or false if they are not a board.
func Load(rows []string) (*Board, bool) {
	if !within(len(rows), MaxSide) || !within(len(rows[0]), MaxSide) {
		return nil, false
	}
	height, width := len(rows), len(rows[0])
	b := &Board{
		rows:    height,
		columns: make([]column, width),
		moved:   make([]change, width),
		marked:  make([]change, 0, width),
	}
	n := wordsFor(height)
	words := make([]word, width*n)
	for x := range b.columns {
		b.columns[x] = column{words[x*n:][:n], height}
		b.moved[x] = change{x, 0}
	}
	for x := 0; x < width; x += tileSide {
		if !b.loadColumns(rows, x) {
			return nil, false
		}
	}
	return b, true
}

// loadColumns loads and settles up to 32 columns from x on, a tile at a time.
func (b *Board) loadColumns(rows []string, x int) bool {
	columns := b.columns[x:min(x+tileSide, len(b.columns))]
	settle := false
	for y := 0; y < b.rows; y += tileSide {
		var t tile
		end := b.rows - y
		holes, ok := t.load(rows[max(0, end-tileSide):end], len(b.columns), x)
		if !ok {
			return false
		}
		settle = settle || holes
		for c := range columns {
			w, shift := &columns[c].words[y/wordBits], uint(y)%wordBits
			for p := range planes {
				w.plane[p] |= uint64(t.plane[p][c]) << shift
			}
			w.gone |= uint64(t.gone[c]) << shift
		}
	}
	for c := 0; settle && c < len(columns); c++ {
		columns[c].fall(0)
	}
	return true
}

// Match marks the blocks that lie in squares, and reports whether any do.
// Calls to Match and Fall must alternate.
func (b *Board) Match() bool {
	b.marked = b.marked[:0]
	for i, m := range b.moved {
		if m.x > 0 && (i == 0 || b.moved[i-1].x != m.x-1) {
			b.matchPair(m.x-1, m.word)
		}
		if m.x+1 < len(b.columns) {
			right := math.MaxInt
			if i+1 < len(b.moved) && b.moved[i+1].x == m.x+1 {
				right = b.moved[i+1].word
			}
			b.matchPair(m.x, min(m.word, right))
		}
	}
	return len(b.marked) > 0
}

func (b *Board) matchPair(x, from int) {
	lowest, found := match(&b.columns[x], &b.columns[x+1], from)
	if !found {
		return
	}
	if last := len(b.marked) - 1; last >= 0 && b.marked[last].x == x {
		b.marked[last].word = min(b.marked[last].word, lowest)
	} else {
		b.marked = append(b.marked, change{x, lowest})
	}
	b.marked = append(b.marked, change{x + 1, lowest})
}

// Fall removes the marked blocks, lets the rest fall, and returns how many went.
func (b *Board) Fall() (removed int) {
	for _, m := range b.marked {
		removed += b.columns[m.x].fall(m.word)
	}
	b.moved, b.marked = b.marked, b.moved[:0]
	return removed
}

// Marked yields the row, from the top, and the column of each marked block.
func (b *Board) Marked() iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		for _, m := range b.marked {
			for i, w := range b.columns[m.x].words {
				for gone := w.gone; gone != 0; gone &= gone - 1 {
					y := i*wordBits + bits.TrailingZeros64(gone)
					if !yield(b.rows-1-y, m.x) {
						return
					}
				}
			}
		}
	}
}

// Rows returns the board as text, from the top down.
func (b *Board) Rows() []string {
	rows := make([]string, b.rows)
	text := make([]byte, len(b.columns))
	for y := range rows {
		for x := range b.columns {
			text[x] = b.columns[x].at(y)
		}
		rows[b.rows-1-y] = string(text)
	}
	return rows
}
