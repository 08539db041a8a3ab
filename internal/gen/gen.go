// Package gen makes boards. A seed gives the same boards on every system.
package gen

import (
	"math/bits"
	"math/rand/v2"
)

// Alphabet is every kind.
const Alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

// A Source is a seeded stream of boards. It uses only PCG's raw output, which
// is fixed by the algorithm and not by the Go version or the word size.
type Source struct{ pcg *rand.PCG }

// New returns the Source for a seed.
func New(seed uint64) Source { return Source{rand.NewPCG(seed, 17679)} }

// Between returns a number from low to high, both included.
func (s Source) Between(low, high int) int {
	n, _ := bits.Mul64(s.pcg.Uint64(), uint64(high-low+1))
	return low + int(n)
}

// Kinds returns n different kinds.
func (s Source) Kinds(n int) string {
	kinds := []byte(Alphabet)
	for i := range n {
		j := s.Between(i, len(kinds)-1)
		kinds[i], kinds[j] = kinds[j], kinds[i]
	}
	return string(kinds[:n])
}

// Random returns a board with each cell drawn evenly from cells.
func (s Source) Random(rows, cols int, cells string) []string {
	return Fill(rows, cols, func(int, int) byte { return cells[s.Between(0, len(cells)-1)] })
}

// Uniform returns a board with the same thing in every cell.
func Uniform(rows, cols int, cell byte) []string {
	return Fill(rows, cols, func(int, int) byte { return cell })
}

// Fill returns the board whose cells are given by a function, called in
// reading order.
func Fill(rows, cols int, cell func(row, col int) byte) []string {
	board := make([]string, rows)
	text := make([]byte, cols)
	for r := range board {
		for c := range text {
			text[c] = cell(r, c)
		}
		board[r] = string(text)
	}
	return board
}
