package trace

import (
	"slices"
	"strings"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/words"
)

// RightBoards returns the start, and the board after each round.
func RightBoards(rows []string) [][]string {
	all := [][]string{rows}
	if steps, err := friends4block.Steps(rows); err == nil {
		for step := range steps {
			all = append(all, step.After)
		}
	}
	return all
}

func blocks(rows []string) int {
	text := strings.Join(rows, "")
	return len(text) - strings.Count(text, string(board.Empty))
}

// stacks returns each column's blocks, from the top down.
func stacks(rows []string) []string {
	all := make([]string, len(rows[0]))
	for _, row := range rows {
		for c, kind := range row {
			if kind != board.Empty {
				all[c] += string(kind)
			}
		}
	}
	return all
}

func cellsWhere(rows []string, test func(r, c int) bool) (cells []friends4block.Cell) {
	for r, row := range rows {
		for c := range row {
			if test(r, c) {
				cells = append(cells, friends4block.Cell{Row: r, Column: c})
			}
		}
	}
	return cells
}

// Differing returns the cells in which two boards differ.
func Differing(a, b []string) []friends4block.Cell {
	return cellsWhere(a, func(r, c int) bool { return a[r][c] != b[r][c] })
}

// inSquares returns the cells of every square. It is for boards as solutions leave them, which the engine would settle first.
func inSquares(rows []string) []friends4block.Cell {
	in := map[[2]int]bool{}
	for r, c := range board.Squares(rows) {
		for _, cell := range [][2]int{{r, c}, {r, c + 1}, {r + 1, c}, {r + 1, c + 1}} {
			in[cell] = true
		}
	}
	return cellsWhere(rows, func(r, c int) bool { return in[[2]int{r, c}] })
}

// hanging returns the blocks that have an empty cell right below.
func hanging(rows []string) []friends4block.Cell {
	return cellsWhere(rows[:len(rows)-1], func(r, c int) bool {
		return rows[r][c] != board.Empty && rows[r+1][c] == board.Empty
	})
}

// within reports that each column of a has some of b's blocks, in their order.
func within(a, b []string) bool {
	return slices.EqualFunc(stacks(a), stacks(b), func(some, all string) bool {
		for _, kind := range []byte(all) {
			some = strings.TrimPrefix(some, string(kind))
		}
		return some == ""
	})
}

func sameBlocks(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// stayed reports that blocks of a square are still there, and nothing else is amiss.
func stayed(before, got, want []string) bool {
	return blocks(got) > blocks(want) && within(want, got) && within(got, before) && hanging(got) == nil
}

// rowThatDidNotFall returns the row of all the hanging blocks, if they are where they
// were before, with nothing above them.
func rowThatDidNotFall(before, got []string) (row int, ok bool) {
	blocks := hanging(got)
	row = blocks[0].Row
	for _, at := range blocks {
		hasMoved := got[row][at.Column] != before[row][at.Column]
		isCovered := row > 0 && got[row-1][at.Column] != board.Empty
		if at.Row != row || hasMoved || isCovered {
			return 0, false
		}
	}
	return row, true
}

func flawOf(got, want []string) Flaw {
	switch ours, theirs := stacks(want), stacks(got); {
	case slices.Equal(theirs, ours):
		return Hanging
	case slices.EqualFunc(theirs, ours, sameBlocks):
		return Reordered
	}
	return NotPlain
}

// difference says how a board differs from the right one, or nothing if that is not plain.
func difference(before, got, want []string) words.Text {
	ours, theirs := stacks(want), stacks(got)
	switch flaw := flawOf(got, want); {
	case flaw == Hanging:
		if row, ok := rowThatDidNotFall(before, got); ok {
			return words.RowDidNotFall.With(row)
		}
		return words.BlocksHang
	case flaw == Reordered:
		return words.OrderChanged
	case sameBlocks(strings.Join(theirs, ""), strings.Join(ours, "")):
		return words.ColumnChanged
	case within(got, want):
		return words.BlockLost
	case stayed(before, got, want):
		return words.BlockStayed
	case within(want, got) && !within(got, before):
		return words.BlockDoubled
	case within(want, got):
		return words.BlockExtra
	}
	return nil
}
