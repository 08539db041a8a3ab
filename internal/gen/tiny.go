package gen

import "iter"

// TwoKinds yields every board of A and B that starts with A. The others are
// these with the kinds exchanged.
func TwoKinds(rows, cols int) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		last := rows*cols - 1
		for pattern := range 1 << last {
			board := Fill(rows, cols, func(r, c int) byte { return 'A' + byte(pattern>>(last-r*cols-c)&1) })
			if !yield(board) {
				return
			}
		}
	}
}
