package friends4block

import "friends4block/internal/bitboard"

// Result sums up a cascade.
type Result struct {
	Removed int // blocks removed: the puzzle's answer
	Rounds  int // rounds that removed any
}

// Solve runs the cascade on a board given as rows from the top down.
//
// Each side may be 1 to 4,096, and a cell is a letter from A to Z, or '.' if it
// is empty. Blocks above an empty cell settle first, which is not a round. For
// anything else the error is a [*BoardError].
//
// Up to 32×32, Solve allocates nothing.
func Solve(rows []string) (Result, error) {
	removed, rounds, ok := bitboard.Solve(rows)
	if !ok {
		return Result{}, engineLimits.check(rows)
	}
	return Result{removed, rounds}, nil
}

// Solution returns the number of blocks removed from a board of m rows and n
// columns. It keeps the puzzle's own limits: 2 to 30 a side, and A to Z only.
// For anything else the error is a [*BoardError].
func Solution(m, n int, board []string) (int, error) {
	if err := puzzleLimits.check(board); err != nil {
		return 0, err
	}
	if m != len(board) || n != len(board[0]) {
		return 0, boardError(-1, -1, "m and n are %d and %d, but the board has %d rows and %d columns",
			m, n, len(board), len(board[0]))
	}
	result, err := Solve(board)
	return result.Removed, err
}
