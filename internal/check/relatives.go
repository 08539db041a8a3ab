package check

import (
	"slices"
	"strings"

	"friends4block/internal/gen"
)

// Ways to make one board of another.

// kindsOf returns a board's kinds in reading order.
func kindsOf(rows []string) (kinds []byte) {
	for _, kind := range []byte(strings.Join(rows, "")) {
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// spareKinds returns the kinds that are neither on a board nor in a string.
func spareKinds(rows []string, also string) string { return except(gen.Alphabet, key(rows)+also) }

// except returns some kinds without others.
func except(kinds, others string) string {
	return strings.Map(func(kind rune) rune {
		if strings.ContainsRune(others, kind) {
			return -1
		}
		return kind
	}, kinds)
}

// rename replaces each kind in from by the one at the same place in to.
func rename(board []string, from, to string) []string {
	return gen.Fill(len(board), len(board[0]), func(r, c int) byte {
		if i := strings.IndexByte(from, board[r][c]); i >= 0 {
			return to[i]
		}
		return board[r][c]
	})
}

// fillerKinds are enough for a pattern in which no two neighbours are alike.
const fillerKinds = 4

// filler returns that pattern's block for a cell.
func filler(kinds string, r, c int) byte { return kinds[r%2+c%2*2] }

// A corner is one of a board.
type corner int

const (
	topLeft corner = iota
	bottomRight
)

// pad grows a board at a corner, with blocks that can never be in a square and have none of some kinds. The answer stays the same.
func pad(board []string, rows, cols int, at corner, avoided string) []string {
	spare := spareKinds(board, avoided)
	if len(spare) < fillerKinds {
		return board
	}
	top, left := 0, 0
	if at == topLeft {
		top, left = rows-len(board), cols-len(board[0])
	}
	return gen.Fill(rows, cols, func(r, c int) byte {
		inRows, inColumns := top <= r && r < top+len(board), left <= c && c < left+len(board[0])
		if inRows && inColumns {
			return board[r-top][c-left]
		}
		return filler(spare, r, c)
	})
}

// keepFirst keeps some cells of a board, in reading order, and fills the rest with blocks that match nothing.
func keepFirst(kept int, board []string) []string {
	spare, cols := spareKinds(board, likelyMarkers)+gen.Alphabet, len(board[0])
	return gen.Fill(len(board), cols, func(r, c int) byte {
		if r*cols+c < kept {
			return board[r][c]
		}
		return filler(spare, r, c)
	})
}

// withCell returns a board with another kind in one cell.
func withCell(board []string, r, c int, kind byte) []string {
	changed := slices.Clone(board)
	changed[r] = board[r][:c] + string(kind) + board[r][c+1:]
	return changed
}
