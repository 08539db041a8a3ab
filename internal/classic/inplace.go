package classic

// InPlace works in one grid of signed numbers, and marks a block by negating
// it, so that it still matches.
func InPlace(rows []string) (removed, rounds int) {
	return NewGrid(rows).InPlace()
}

// InPlace is the cascade alone, which allocates nothing: the baseline of the
// benchmarks.
func (g Grid) InPlace() (removed, rounds int) {
	for ; g.negateSquares(); rounds++ {
		removed += g.closeUp()
	}
	return removed, rounds
}

// negateSquares scans from (1,1), looking up and left.
func (g Grid) negateSquares() (found bool) {
	for start := g.Width; start < len(g.Cells); start += g.Width {
		row := g.Cells[start : start+g.Width]
		above := g.Cells[start-g.Width:][:len(row)]
		for x := 1; x < len(row); x++ {
			kind := row[x] // not marked yet: marks go only up and left
			if kind != 0 && kind == abs(row[x-1]) && kind == abs(above[x]) && kind == abs(above[x-1]) {
				row[x], row[x-1], above[x], above[x-1] = -kind, -kind, -kind, -kind
				found = true
			}
		}
	}
	return found
}

func abs(v int8) int8 { return max(v, -v) }

// closeUp moves each column's blocks down over the marked ones, and counts those.
func (g Grid) closeUp() (removed int) {
	cells := g.Cells
	for bottom := len(cells) - g.Width; bottom < len(cells); bottom++ {
		read, write := bottom, bottom
		for ; read >= 0 && cells[read] != 0; read -= g.Width {
			if block := cells[read]; block > 0 {
				cells[write] = block
				write -= g.Width
			} else {
				removed++
			}
		}
		for ; write > read; write -= g.Width {
			cells[write] = 0
		}
	}
	return removed
}
