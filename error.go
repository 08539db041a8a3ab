package friends4block

import (
	"fmt"
	"unicode/utf8"

	"friends4block/internal/board"
)

// A BoardError says where and why rows are not a board.
type BoardError struct {
	Row    int // from 0 at the top, or -1 if no one row is at fault
	Column int // from 0 at the left, or -1 if no one column is at fault
	Cause  string
}

func (e *BoardError) Error() string {
	if e.Row < 0 {
		return e.Cause
	}
	return fmt.Sprintf("row %d, column %d: %s", e.Row, e.Column, e.Cause)
}

func boardError(row, column int, format string, args ...any) error {
	return &BoardError{row, column, fmt.Sprintf(format, args...)}
}

type limits struct {
	minSide, maxSide int
	allowEmpty       bool
}

var (
	engineLimits = limits{1, board.MaxSide, true}
	puzzleLimits = limits{board.MinPuzzleSide, board.MaxPuzzleSide, false}
)

// check returns the first fault of rows, in reading order.
func (l limits) check(rows []string) error {
	if len(rows) < l.minSide || len(rows) > l.maxSide {
		return boardError(-1, -1, "a board has %d to %d rows, not %d", l.minSide, l.maxSide, len(rows))
	}
	width := len(rows[0])
	for r, row := range rows {
		for c, cell := range []byte(row) {
			if (cell < 'A' || cell > 'Z') && (cell != board.Empty || !l.allowEmpty) {
				char, _ := utf8.DecodeRuneInString(row[c:])
				return boardError(r, c, "%q is not a block (A to Z)", char)
			}
		}
		if width < l.minSide || width > l.maxSide {
			return boardError(0, min(width, l.maxSide), "a board has %d to %d columns, not %d", l.minSide, l.maxSide, width)
		}
		if len(row) != width {
			return boardError(r, min(len(row), width), "this row has %d cells, but the first has %d", len(row), width)
		}
	}
	return nil
}
