package classic

import "friends4block/internal/board"

// Columns keeps each column as a list of blocks from the bottom up, so that
// falling is the list closing up. It is the reference for every other path.
func Columns(rows []string) (removed, rounds int) {
	columns := make([][]byte, len(rows[0]))
	for x := range columns {
		for r := len(rows) - 1; r >= 0; r-- {
			if rows[r][x] != board.Empty {
				columns[x] = append(columns[x], rows[r][x])
			}
		}
	}
	for ; ; rounds++ {
		marked, before := markColumns(columns), removed
		for x, column := range columns {
			kept := column[:0]
			for y, block := range column {
				if marked[x][y] {
					removed++
				} else {
					kept = append(kept, block)
				}
			}
			columns[x] = kept
		}
		if removed == before {
			return removed, rounds
		}
	}
}

// markColumns marks in a mask of its own, since squares may overlap.
func markColumns(columns [][]byte) [][]bool {
	marked := make([][]bool, len(columns))
	for x, column := range columns {
		marked[x] = make([]bool, len(column))
	}
	for x := 1; x < len(columns); x++ {
		left, right := columns[x-1], columns[x]
		for y := 1; y < min(len(left), len(right)); y++ {
			if kind := left[y]; kind == left[y-1] && kind == right[y] && kind == right[y-1] {
				marked[x-1][y-1], marked[x-1][y] = true, true
				marked[x][y-1], marked[x][y] = true, true
			}
		}
	}
	return marked
}
