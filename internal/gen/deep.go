package gen

// Deep returns a board that gives up one square a round. With even sides and
// at least four rows that is rows*cols/4 - 1 rounds, which no 30×30 board beats.
//
// It builds the cascade backwards, so that each square splits the one before.
// Squares nest in columns 0 and 1; one under columns 1 and 2 puts the innermost
// out of line; the next nest, under columns 2 and 3, does the same to that one.
func Deep(rows, cols int) []string {
	const kinds, filler = "ABCDEFGHIJKLMNOPQRSTUVWX", "YZ"
	columns := make([][]byte, cols) // from the bottom up
	squares := 0
	// nest slides depth squares, one inside the other, under columns x and x+1.
	nest := func(x, depth int) {
		for _, c := range [...]int{x, x + 1} {
			blocks := make([]byte, 2*depth, 2*depth+len(columns[c]))
			for i := range depth {
				kind := kinds[(squares+i)%len(kinds)]
				blocks[i], blocks[2*depth-1-i] = kind, kind
			}
			columns[c] = append(blocks, columns[c]...)
		}
		squares += depth
	}
	switch {
	case rows < 2 || cols < 2:
	case rows < 4:
		nest(0, 1)
	default:
		for x := range cols - 1 {
			nest(x, [...]int{rows/2 - 1, 1}[x%2])
		}
	}
	return Fill(rows, cols, func(r, c int) byte {
		y := rows - 1 - r
		if y < len(columns[c]) {
			return columns[c][y]
		}
		return filler[y%2] // never two alike in a column, so never in a square
	})
}
