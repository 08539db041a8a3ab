package bitboard

import "math/bits"

const tileSide = 32

// A tile is up to 32×32 cells, one uint32 to a column in each plane. It holds
// the whole of a small board, and a large one passes through it while loading.
// The assembly knows this layout.
type tile struct {
	plane [planes][tileSide]uint32
	gone  [tileSide]uint32 // cells that the next fall closes up
}

func solveTile(rows []string) (removed, rounds int, ok bool) {
	var t tile
	width := len(rows[0])
	holes, ok := t.load(rows, width, 0)
	if !ok {
		return 0, 0, false
	}
	if holes {
		t.fall(1<<width - 1)
	}
	removed, rounds = t.cascade(width)
	return removed, rounds, true
}

// cascade runs every round. Sets of columns are bit masks, and a pair of
// neighbours goes by its left column.
func (t *tile) cascade(width int) (removed, rounds int) {
	allPairs := uint32(1)<<(width-1) - 1
	for pairs := allPairs; ; rounds++ {
		changed := t.match(pairs)
		if changed == 0 {
			return removed, rounds
		}
		removed += t.fall(changed)
		pairs = (changed | changed>>1) & allPairs
	}
}

// match marks the squares in the given pairs, and returns the columns marked.
func (t *tile) match(pairs uint32) (columns uint32) {
	p := &t.plane
	for ; pairs != 0; pairs &= pairs - 1 {
		l := bits.TrailingZeros32(pairs) % tileSide
		r := (l + 1) % tileSide // never wraps, but spares the bounds checks
		a, b, c, d, e := p[0][l], p[1][l], p[2][l], p[3][l], p[4][l]

		across := (a ^ p[0][r]) | (b ^ p[1][r]) | (c ^ p[2][r]) | (d ^ p[3][r]) | (e ^ p[4][r])
		up := (a ^ a>>1) | (b ^ b>>1) | (c ^ c>>1) | (d ^ d>>1) | (e ^ e>>1)
		corners := (a | b | c | d | e) &^ (across | across>>1 | up)

		t.gone[l] |= corners | corners<<1
		t.gone[r] |= corners | corners<<1
		// No branch here: on few kinds it would be a coin toss. Bit 31 is
		// never a corner, so the sign of -corners says whether there is one.
		columns |= pairs & -pairs & uint32(-int32(corners)>>31)
	}
	return columns | columns<<1
}

// fall closes up the given columns, and returns how many cells went.
func (t *tile) fall(columns uint32) (removed int) {
	p := &t.plane
	for ; columns != 0; columns &= columns - 1 {
		x := bits.TrailingZeros32(columns) % tileSide
		gone := t.gone[x]
		t.gone[x] = 0
		removed += bits.OnesCount32(gone)
		p[0][x], p[1][x], p[2][x], p[3][x], p[4][x] = compress(gone, p[0][x], p[1][x], p[2][x], p[3][x], p[4][x])
	}
	return removed
}
