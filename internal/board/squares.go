package board

import "iter"

// Squares yields the top left cell of each square, in reading order. Unlike the
// engine, it takes a board as it stands, without letting blocks fall first.
func Squares(rows []string) iter.Seq2[int, int] {
	return func(yield func(row, col int) bool) {
		for r := range len(rows) - 1 {
			upper, lower := rows[r], rows[r+1]
			for c := range len(upper) - 1 {
				kind := upper[c]
				alike := upper[c+1] == kind && lower[c] == kind && lower[c+1] == kind
				if kind != Empty && alike && !yield(r, c) {
					return
				}
			}
		}
	}
}
