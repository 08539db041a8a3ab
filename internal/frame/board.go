package frame

import (
	"iter"
	"slices"
	"unicode"

	"friends4block"
	"friends4block/internal/board"
)

// A Cell is a place on a board.
type Cell = friends4block.Cell

// A Content is what a program has in one cell. The zero value is an empty cell.
type Content struct {
	Kind   byte // of its block, or 0
	Marked bool // the block is about to go
	Flag   Flag
	// Held is the program's own value, where that is not the block's plain letter:
	// a mark such as "-A", or a marker such as "0".
	Held string
}

// Label returns what to write in the cell.
func (c Content) Label() string {
	const room = 3 // characters
	if c.Held == "" && c.Kind != 0 {
		return string(c.Kind)
	}
	held := []rune(c.Held)
	return string(held[:min(len(held), room)])
}

// A Flag says whether a cell is in what a program keeps beside its board, such as a set of cells.
type Flag uint8

// The flags.
const (
	NoFlag Flag = iota
	Flagged
	LeftOver // flagged in an earlier round, and not cleared since
)

// A Board is rows of cells, from the top down. It is never changed, so
// that frames can share the rows which they have in common.
type Board [][]Content

// BoardOf returns the board of some rows of letters.
func BoardOf(rows []string) Board {
	b := make(Board, len(rows))
	for r, row := range rows {
		b[r] = make([]Content, len(row))
		for c, kind := range []byte(row) {
			if kind != board.Empty {
				b[r][c].Kind = kind
			}
		}
	}
	return b
}

// Size returns the numbers of rows and columns.
func (b Board) Size() (rows, cols int) { return len(b), len(b[0]) }

// Has reports whether a cell is on the board.
func (b Board) Has(at Cell) bool {
	return 0 <= at.Row && at.Row < len(b) && 0 <= at.Column && at.Column < len(b[0])
}

// At returns what is in a cell.
func (b Board) At(at Cell) Content { return b[at.Row][at.Column] }

// All yields the cells in reading order.
func (b Board) All() iter.Seq2[Cell, Content] {
	return func(yield func(Cell, Content) bool) {
		for r, row := range b {
			for c, content := range row {
				if !yield(Cell{Row: r, Column: c}, content) {
					return
				}
			}
		}
	}
}

// With returns the board with one cell changed.
func (b Board) With(at Cell, content Content) Board {
	changed := slices.Clone(b)
	changed.ownRow(at.Row, b)[at.Column] = content
	return changed
}

// Marking returns the board with the blocks of some cells marked.
func (b Board) Marking(cells []Cell) Board {
	changed := slices.Clone(b)
	for _, at := range cells {
		changed.ownRow(at.Row, b)[at.Column].Marked = true
	}
	return changed
}

// Map returns the board with a change made to every cell.
func (b Board) Map(change func(Cell, Content) Content) Board {
	changed := slices.Clone(b)
	for at, was := range b.All() {
		if now := change(at, was); now != was {
			changed.ownRow(at.Row, b)[at.Column] = now
		}
	}
	return changed
}

// ownRow returns a row that may be written to, of a board that is being made from another.
func (b Board) ownRow(row int, original Board) []Content {
	if shareRow(b, original, row) {
		b[row] = slices.Clone(b[row])
	}
	return b[row]
}

func shareRow(a, b Board, row int) bool { return &a[row][0] == &b[row][0] }

// Differing returns the cells in which two boards of one size differ.
func (b Board) Differing(other Board) (cells []Cell) {
	for r, row := range b {
		if shareRow(b, other, r) {
			continue
		}
		for c, content := range row {
			if content != other[r][c] {
				cells = append(cells, Cell{Row: r, Column: c})
			}
		}
	}
	return cells
}

// Where returns the cells that pass a test.
func (b Board) Where(test func(Content) bool) (cells []Cell) {
	for at, content := range b.All() {
		if test(content) {
			cells = append(cells, at)
		}
	}
	return cells
}

// Height returns how many cells of a column are in use, from the bottom up. It is for [Frame.AsLists].
func (b Board) Height(column int) (height int) {
	for height < len(b) && b[len(b)-1-height][column] != (Content{}) {
		height++
	}
	return height
}

// Rows returns the board as letters, with a small one for a marked block.
func (b Board) Rows() []string {
	rows := make([]string, len(b))
	for r, row := range b {
		letters := make([]byte, len(row))
		for c, content := range row {
			switch {
			case content.Kind == 0:
				letters[c] = board.Empty
			case content.Marked:
				letters[c] = byte(unicode.ToLower(rune(content.Kind)))
			default:
				letters[c] = content.Kind
			}
		}
		rows[r] = string(letters)
	}
	return rows
}
