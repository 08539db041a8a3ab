package bitboard

import "math/bits"

// compress takes the bits of gone out of five planes and moves the higher bits
// down: PEXT by ^gone, at one shift for each run of ones. The planes come
// apart, not as an array, so that they stay in registers.
func compress[W uint32 | uint64](gone, a, b, c, d, e W) (_, _, _, _, _ W) {
	for gone != 0 {
		start := bits.TrailingZeros64(uint64(gone))
		run := bits.TrailingZeros64(^uint64(gone >> start))
		below := (gone - 1) &^ gone

		a = a&below | a>>run&^below
		b = b&below | b>>run&^below
		c = c&below | c>>run&^below
		d = d&below | d>>run&^below
		e = e&below | e>>run&^below
		gone = gone >> run &^ below
	}
	return a, b, c, d, e
}
