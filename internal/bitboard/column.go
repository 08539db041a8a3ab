package bitboard

import (
	"math/bits"

	"friends4block/internal/board"
)

const wordBits = 64

// A word is 64 cells of one column. The assembly knows this layout.
type word struct {
	plane [planes]uint64
	gone  uint64 // cells that the next fall closes up
}

// A column is one column of a Board, from the bottom up.
type column struct {
	words  []word
	height int // cells in use; the planes above them may hold anything
}

func wordsFor(cells int) int { return int(uint(cells+wordBits-1) / wordBits) }

// at returns the cell y places above the bottom.
func (c *column) at(y int) byte {
	if y >= c.height {
		return board.Empty
	}
	letter := byte('A' &^ codeMask)
	for p, plane := range &c.words[y/wordBits].plane {
		letter |= byte(plane>>(y%wordBits)&1) << p
	}
	return letter
}

// marked yields the height of each cell that is marked as gone.
func (c *column) marked(yield func(y int) bool) {
	for i, w := range c.words {
		for gone := w.gone; gone != 0; gone &= gone - 1 {
			if !yield(i*wordBits + bits.TrailingZeros64(gone)) {
				return
			}
		}
	}
}

// match marks the squares of two neighbours that reach word from or higher,
// and returns the lowest word marked.
func match(left, right *column, from int) (lowest int, found bool) {
	height := min(left.height, right.height)
	n := wordsFor(height)
	if from >= n {
		return 0, false
	}
	top := ^uint64(0) >> (uint(-height) % wordBits) // of the last word, the cells in use
	var marked uint64
	if useAsm {
		marked = markAsm(left.words[:n], right.words[:n], from, top)
	} else {
		marked = mark(left.words[:n], right.words[:n], from, top)
	}
	return bits.TrailingZeros64(marked), marked != 0
}

// mark returns a bit for each word that it marks; MaxSide is 64 words. Only
// the cells of top count in the last word.
func mark(l, r []word, from int, top uint64) (marked uint64) {
	// A square is found at its top row, and may reach into the word below.
	below, acrossBelow := new(word), ^uint64(0)
	if from > 0 {
		below, acrossBelow = &l[from-1], differ(&l[from-1], &r[from-1])
	}
	r = r[:len(l)]
	for i := from; i < len(l); i++ {
		p, q := &l[i].plane, &below.plane
		across := differ(&l[i], &r[i])
		down := (p[0] ^ raise(p[0], q[0])) | (p[1] ^ raise(p[1], q[1])) | (p[2] ^ raise(p[2], q[2])) |
			(p[3] ^ raise(p[3], q[3])) | (p[4] ^ raise(p[4], q[4]))
		corners := ^(across | raise(across, acrossBelow) | down)
		if i == len(l)-1 {
			corners &= top
		}

		l[i].gone |= corners | corners>>1
		r[i].gone |= corners | corners>>1
		marked |= (corners | -corners) >> 63 << (uint(i) % 64)
		if corners&1 != 0 {
			l[i-1].gone |= 1 << 63
			r[i-1].gone |= 1 << 63
			marked |= 1 << (uint(i-1) % 64)
		}
		below, acrossBelow = &l[i], across
	}
	return marked
}

// differ returns the cells in which two words hold different codes.
func differ(a, b *word) uint64 {
	p, q := &a.plane, &b.plane
	return (p[0] ^ q[0]) | (p[1] ^ q[1]) | (p[2] ^ q[2]) | (p[3] ^ q[3]) | (p[4] ^ q[4])
}

// raise moves w up by one cell, taking its bottom from the word below.
func raise(w, below uint64) uint64 { return w<<1 + below>>63 }

// fall closes up the column from one word on, and returns how many cells went.
func (c *column) fall(from int) (removed int) {
	words := c.words[from:wordsFor(c.height)]
	if useAsm {
		removed = closeUpAsm(words)
	} else {
		removed = closeUp(words)
	}
	c.height -= removed
	return removed
}

// closeUp takes the gone cells out of words, and returns how many there were.
func closeUp(words []word) (removed int) {
	for i := range words {
		w := &words[i]
		gone := w.gone
		a, b, c, d, e := compress(gone, w.plane[0], w.plane[1], w.plane[2], w.plane[3], w.plane[4])
		*w = word{}

		to := uint(i*wordBits - removed)
		words[to/wordBits].add(a, b, c, d, e, to%wordBits, 0)
		if to%wordBits != 0 {
			words[to/wordBits+1].add(a, b, c, d, e, 0, -to%wordBits)
		}
		removed += bits.OnesCount64(gone)
	}
	return removed
}

// add ORs five planes into w, shifted up or down.
func (w *word) add(a, b, c, d, e uint64, up, down uint) {
	w.plane[0] |= a << up >> down
	w.plane[1] |= b << up >> down
	w.plane[2] |= c << up >> down
	w.plane[3] |= d << up >> down
	w.plane[4] |= e << up >> down
}
