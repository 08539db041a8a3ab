package gen

import "slices"

// LongestFall returns a board on which the top row falls as far as any can and still make a square.
func LongestFall() []string {
	const rows = 30
	return slices.Concat([]string{"AA"}, Uniform(rows-2, 2, 'B'), []string{"AA"})
}

// Grown returns a board that is built backwards from its last square. Slabs of two columns, with the
// given heights, are pushed in one by one, each where it breaks up the one before. So removing
// a slab makes blocks fall by its height, and that brings on the next round.
//
// A slab for which there is no room is left out.
func (s Source) Grown(rows, cols int, heights ...int) []string {
	const squareSide, fillerKinds = 2, 4
	kinds := s.Kinds(fillerKinds + 1 + len(heights))
	// Neighbouring columns share no kind of filler, so no fall can bring it into a square.
	filler := func(c int) byte { return kinds[c%2*2+s.Between(0, 1)] }

	columns := make([][]byte, cols) // from the bottom up
	x, y := s.Between(0, cols-squareSide), s.Between(0, max(0, rows-squareSide-heights[0]))
	for i, height := range slices.Concat([]int{squareSide}, heights) {
		if max(y, len(columns[x]), len(columns[x+1]))+height > rows {
			break
		}
		slab := slices.Repeat([]byte{kinds[fillerKinds+i]}, height)
		for _, c := range [...]int{x, x + 1} {
			for len(columns[c]) < y {
				columns[c] = append(columns[c], filler(c))
			}
			columns[c] = slices.Insert(columns[c], y, slab...)
		}
		x, y = min(max(0, x+s.Between(-1, 1)), cols-squareSide), y+1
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
