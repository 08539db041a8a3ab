package trace

import (
	"slices"
	"strings"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/gen"
	"friends4block/internal/stage"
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

// without returns a board on which some cells are empty.
func without(rows []string, cells []friends4block.Cell) []string {
	return gen.Fill(len(rows), len(rows[0]), func(r, c int) byte {
		if slices.Contains(cells, friends4block.Cell{Row: r, Column: c}) {
			return board.Empty
		}
		return rows[r][c]
	})
}

// rises reports a block that is higher than it was. Both boards have the same blocks.
func rises(was, now []string) bool {
	for r := range now {
		isFuller := !slices.EqualFunc(stacks(was[:r+1]), stacks(now[:r+1]), func(had, has string) bool { return len(has) <= len(had) })
		if isFuller {
			return true
		}
	}
	return false
}

// flawOfAFall says how a board differs from the right one after a round.
func flawOfAFall(before, got, want []string) *stage.Flaw {
	ours, theirs := stacks(want), stacks(got)
	switch {
	case slices.Equal(theirs, ours) && rises(without(before, inSquares(before)), got):
		return stage.BlocksRise
	case slices.Equal(theirs, ours):
		return stage.BlocksHang
	case slices.EqualFunc(theirs, ours, sameBlocks):
		return stage.OrderChanged
	case sameBlocks(strings.Join(theirs, ""), strings.Join(ours, "")) && !within(got, before):
		return stage.ColumnChanged
	case within(got, want):
		return stage.BlockLost
	case within(want, got) && within(got, before):
		return stage.BlockStayed
	case hasADouble(before, got):
		return stage.BlockDoubled
	}
	return stage.OtherBlocks
}

// hasADouble reports a column with more blocks of some kind than it had.
func hasADouble(before, got []string) bool {
	return !slices.EqualFunc(stacks(before), stacks(got), func(had, has string) bool {
		return !strings.ContainsFunc(had, func(kind rune) bool { return strings.Count(has, string(kind)) > strings.Count(had, string(kind)) })
	})
}
