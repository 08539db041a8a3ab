package gen

import "slices"

// LongestFall returns a board on which the top row falls as far as any can and still make a square.
func LongestFall() []string {
	const rows = 30
	return slices.Concat([]string{"AA"}, Uniform(rows-2, 2, 'B'), []string{"AA"})
}

// A Slab is blocks of one kind, in the columns X and X+1, with Y blocks below it.
type Slab struct{ X, Y, Height int }

// Grown returns a board that is built backwards. The slabs are pushed in one by one, and each
// lifts what is above it. If that breaks up an earlier one, removing it brings on another round.
//
// It stops at a slab for which there is no room.
func (s Source) Grown(rows, cols int, slabs ...Slab) []string {
	const fillerKinds = 4
	kinds := s.Kinds(fillerKinds + len(slabs))
	// Neighbouring columns share no kind of filler, so no fall can bring it into a square.
	filler := func(c int) byte { return kinds[c%2*2+s.Between(0, 1)] }

	columns := make([][]byte, cols) // from the bottom up
	for i, slab := range slabs {
		x, y := slab.X, slab.Y
		if max(y, len(columns[x]), len(columns[x+1]))+slab.Height > rows {
			break
		}
		blocks := slices.Repeat([]byte{kinds[fillerKinds+i]}, slab.Height)
		for _, c := range [...]int{x, x + 1} {
			for len(columns[c]) < y {
				columns[c] = append(columns[c], filler(c))
			}
			columns[c] = slices.Insert(columns[c], y, blocks...)
		}
	}
	return Fill(rows, cols, func(r, c int) byte {
		if y := rows - 1 - r; y < len(columns[c]) {
			return columns[c][y]
		}
		return filler(c)
	})
}

// Mirrored returns a board with left and right exchanged, which has the same answer.
func Mirrored(board []string) []string {
	cols := len(board[0])
	return Fill(len(board), cols, func(r, c int) byte { return board[r][cols-1-c] })
}
