// Package board holds what every part agrees on: the empty cell, the limits,
// and a board as text. A board is its rows, from the top down.
package board

import (
	"fmt"
	"strconv"
	"strings"
)

const (
	// Empty stands for a cell without a block.
	Empty = '.'
	// MaxSide is the most rows or columns that the engine takes.
	MaxSide = 4096
	// The puzzle's own limits on a side.
	MinPuzzleSide, MaxPuzzleSide = 2, 30
)

// Sized returns a board as a program reads it: an "m n" line, then the rows.
func Sized(rows []string) string {
	return fmt.Sprintf("%d %d\n%s\n", len(rows), len(rows[0]), strings.Join(rows, "\n"))
}

// List returns a board as a list of strings, which most languages take.
func List(rows []string) string { return `["` + strings.Join(rows, `", "`) + `"]` }

// Arguments returns a board as Programmers shows it.
func Arguments(rows []string) string {
	return fmt.Sprintf("%d, %d, %s", len(rows), len(rows[0]), List(rows))
}

// Fields returns m, n, the board and the answer, each as Programmers' form for a test case takes it.
func Fields(rows []string, answer int) []string {
	return []string{strconv.Itoa(len(rows)), strconv.Itoa(len(rows[0])), List(rows), strconv.Itoa(answer)}
}

// TestCase returns a board and its answer as a row of Programmers' table of tests.
func TestCase(rows []string, answer int) string {
	return strings.Join(Fields(rows, answer), ", ")
}
