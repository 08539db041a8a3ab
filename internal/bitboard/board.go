package bitboard

import (
	"slices"

	"friends4block/internal/board"
)

// A Board is a board of any size, run a round at a time. It remembers where
// blocks last moved, so that a round costs what it changed.
type Board struct {
	rows    int
	words   []word // of all the columns
	columns []column
	moved   []change // by the last round, left to right
	marked  []change // in this round, left to right
}

// A change touches column x from one word up.
type change struct{ x, word int }

// Load returns rows as a settled Board, or false if they are not a board.
func Load(rows []string) (*Board, bool) {
	b := new(Board)
	return b, b.load(rows)
}

// load overwrites all of b, and uses its memory again where it can.
func (b *Board) load(rows []string) bool {
	if !within(len(rows), board.MaxSide) || !within(len(rows[0]), board.MaxSide) {
		return false
	}
	height, width := len(rows), len(rows[0])
	n := wordsFor(height)
	b.rows, b.columns, b.moved = height, b.columns[:0], b.moved[:0]
	b.words = slices.Grow(b.words[:0], width*n)[:width*n]
	for x := range width {
		b.columns = append(b.columns, column{b.words[x*n:][:n], height})
		b.moved = append(b.moved, change{x, 0})
	}
	// A band of columns at a time, narrow enough for its words to stay in cache
	// and wide enough to read whole cache lines of each row.
	const band = 8 * tileSide
	for left := 0; left < width; left += band {
		right, settle := min(left+band, width), false
		for i := range n {
			for x := left; x < right; x += tileSide {
				holes, ok := b.loadWords(rows[:height-i*wordBits], i, x)
				if !ok {
					return false
				}
				settle = settle || holes
			}
		}
		for x := left; settle && x < right; x++ {
			b.columns[x].fall(0)
		}
	}
	return true
}

// loadWords fills word i of up to 32 columns from x on, from the last 64 rows.
func (b *Board) loadWords(rows []string, i, x int) (holes, ok bool) {
	var low, high tile
	middle := max(0, len(rows)-tileSide)
	holes, ok = low.load(rows[middle:], len(b.columns), x)
	if ok && middle > 0 {
		more, fine := high.load(rows[max(0, middle-tileSide):middle], len(b.columns), x)
		holes, ok = holes || more, fine
	}
	columns := b.columns[x:]
	for c := range min(len(columns), tileSide) {
		join := func(low, high *[tileSide]uint32) uint64 { return uint64(low[c]) | uint64(high[c])<<tileSide }
		w := &columns[c].words[i]
		w.plane[0] = join(&low.plane[0], &high.plane[0])
		w.plane[1] = join(&low.plane[1], &high.plane[1])
		w.plane[2] = join(&low.plane[2], &high.plane[2])
		w.plane[3] = join(&low.plane[3], &high.plane[3])
		w.plane[4] = join(&low.plane[4], &high.plane[4])
		w.gone = join(&low.gone, &high.gone)
	}
	return holes, ok
}

func (b *Board) cascade() (removed, rounds int) {
	for n := b.Round(nil); n > 0; n = b.Round(nil) {
		removed += n
		rounds++
	}
	return removed, rounds
}

// Round removes the blocks that lie in squares, lets the rest fall, and returns
// how many went. If removing is not nil, it is told the row, from the top, and
// the column of each.
func (b *Board) Round(removing func(row, col int)) (removed int) {
	b.marked = b.marked[:0]
	fallen := 0
	// A column falls once both its pairs are matched, while it is still in cache.
	fallUpTo := func(x int) {
		for ; fallen < len(b.marked) && b.marked[fallen].x < x; fallen++ {
			m := b.marked[fallen]
			if removing != nil {
				for y := range b.columns[m.x].marked {
					removing(b.rows-1-y, m.x)
				}
			}
			removed += b.columns[m.x].fall(m.word)
		}
	}
	for i, m := range b.moved {
		fallUpTo(m.x - 2)
		if m.x > 0 && (i == 0 || b.moved[i-1].x != m.x-1) {
			b.matchPair(m.x-1, m.word)
		}
		if i+1 < len(b.moved) && b.moved[i+1].x == m.x+1 {
			b.matchPair(m.x, min(m.word, b.moved[i+1].word))
		} else if m.x+1 < len(b.columns) {
			b.matchPair(m.x, m.word)
		}
	}
	fallUpTo(len(b.columns))
	b.moved, b.marked = b.marked, b.moved
	return removed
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
