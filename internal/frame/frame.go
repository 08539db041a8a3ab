// Package frame describes a program at work on a board, one moment at a time.
//
// Package lesson makes frames of the classic algorithms, package trace makes them of a
// learner's solution, and package render makes them of the rule itself and draws them all.
package frame

import (
	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/words"
)

// MaxSide is the most rows or columns of a board that a program is stepped through.
const MaxSide = board.MaxPuzzleSide

// A Run is the frames of one program on one board. The first is the start, in round 0.
type Run struct {
	Frames []Frame
	// Counter is the program's count, and FlagsName what it calls the cells that it
	// keeps beside the board. Either is empty if it has none that we can see.
	Counter   Variable
	FlagsName string

	// The rest is for a solution.
	WrongRound int  // the first, or 0
	IsCut      bool // the program went on after the last frame
	// Uncompared says that its board could not be matched to the rounds, as when part of it is
	// kept elsewhere. So it may differ from the right one and not be wrong.
	Uncompared bool
}

// A Frame is one moment. The last of a round has the board after its fall.
type Frame struct {
	Round int
	Panel
	// Beside is a second board of the same size: the right one, or a mask. It may have no Board.
	Beside Panel
	// AsLists says that each column is a list, bottom first, and has no cells above its end.
	AsLists bool

	Squares       []Cell // the top left cell of each that is outlined
	Read, Written []Cell // just now
	Wrong         []Cell // at the end of a round
	Falls         []Fall // since the frame before
	List          *List  // nil if the program keeps none

	Values  []Value
	Count   int // of the blocks removed, as the program has it
	Caption words.Text
	// Gist is a lesson's caption in a few words, which are the same for every frame of one kind.
	Gist words.Phrase

	Line      int  // of the program's code
	EndsRound bool // the frames after it in its round are of a last search, which finds nothing

	// The rest is for a solution.
	Variable    Variable // that holds the Board; empty if the line's call has none that does
	IsOtherGrid bool     // the Board is a copy or a new grid, and not the solution's own
}

// A Variable is one of a program's. It has a function if it belongs to a helper, whose caller may have one of the same name.
type Variable struct{ Name, Function string }

// In names the variable.
func (v Variable) In(l words.Locale) string {
	if v.Function == "" {
		return v.Name
	}
	return l.Say(words.InFunction, v.Name, v.Function)
}

// A Panel is a board, and a title if it needs one.
type Panel struct {
	Title words.Text
	Board Board
}

// A Fall is a block's way down to a cell.
type Fall = friends4block.Fall

// A Value is a number that matters at the moment.
type Value struct {
	Name   string
	Number int
	// A value that is an index points at a row or a column. At is that as we
	// number them, whichever way the program does, and may be off the board.
	PointsAt Axis
	At       int
}

// An Axis is what a value may point at.
type Axis uint8

// The axes.
const (
	NoAxis Axis = iota
	Row
	Column
)

// A List is a queue or a set of cells, in the program's own order and numbers.
type List struct {
	Name  string
	Items [][2]int
}

// CellsOfSquare returns the four cells under a top left corner, in reading order.
func CellsOfSquare(corner Cell) []Cell {
	r, c := corner.Row, corner.Column
	return []Cell{corner, {Row: r, Column: c + 1}, {Row: r + 1, Column: c}, {Row: r + 1, Column: c + 1}}
}

// SquaresOf returns the top left cell of each square in some rows of letters.
func SquaresOf(rows []string) (corners []Cell) {
	for r, c := range board.Squares(rows) {
		corners = append(corners, Cell{Row: r, Column: c})
	}
	return corners
}
