// Package bitboard is the engine: it runs a cascade on bit planes.
//
// A block's code is its letter & 31, and an empty cell's is 0. Five planes
// hold one bit of the code each. Within a plane a column is a string of bits,
// bit 0 at the bottom:
//
//	column   code    plane 4 3 2 1 0
//	  .      00000         0 0 0 0 0   bit 3
//	  R      10010         1 0 0 1 0   bit 2
//	  C      00011         0 0 0 1 1   bit 1
//	  A      00001         0 0 0 0 1   bit 0
//
// A few XORs then find the squares of every kind in a pair of columns, and a
// fall is a bit compress of each plane.
package bitboard

import "sync"

const (
	planes   = 5
	codeMask = 1<<planes - 1
)

// Solve runs the cascade on rows, given from the top down. If they are not a
// board, ok is false, and finding out why is left to the caller.
func Solve(rows []string) (removed, rounds int, ok bool) {
	if fitsTile(rows) {
		if width := len(rows[0]); useAsm && width >= asmMinWidth {
			if removed, rounds, ok = solveAsm(rows, width); ok {
				return removed, rounds, true
			}
		}
		return solveTile(rows)
	}
	b := spareBoards.Get().(*Board)
	defer spareBoards.Put(b)
	if !b.load(rows) {
		return 0, 0, false
	}
	removed, rounds = b.cascade()
	return removed, rounds, true
}

// Fresh memory would cost a tenth of a large board's time.
var spareBoards = sync.Pool{New: func() any { return new(Board) }}

func fitsTile(rows []string) bool {
	return within(len(rows), tileSide) && within(len(rows[0]), tileSide)
}

func within(side, limit int) bool { return 1 <= side && side <= limit }

// Path names the code that Solve runs on this CPU.
func Path() string {
	if useAsm {
		return "avx2+pext"
	}
	return "portable"
}
