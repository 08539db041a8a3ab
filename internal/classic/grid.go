package classic

import "friends4block/internal/board"

// mark is a value that no block has. Marking with a letter, such as X, gives 0
// for a square of that letter.
const mark = -1

// A Grid is a board as flat bytes, row after row, with 0 for an empty cell.
type Grid struct {
	Cells []int8
	Width int
}

// NewGrid returns rows as a settled Grid.
func NewGrid(rows []string) Grid {
	g := Grid{make([]int8, 0, len(rows)*len(rows[0])), len(rows[0])}
	for _, row := range rows {
		for _, cell := range []byte(row) {
			if cell == board.Empty {
				g.Cells = append(g.Cells, mark) // settling is a fall like any other
			} else {
				g.Cells = append(g.Cells, int8(cell))
			}
		}
	}
	g.closeUp()
	return g
}
