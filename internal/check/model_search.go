package check

import (
	"cmp"
	"slices"
)

// Mistaken ways to choose the blocks that go.

// squares returns the corners of the squares, in reading order.
func (g *grid) squares() []spot {
	return slices.DeleteFunc(slices.Collect(g.corners), func(s spot) bool { return !g.isSquare(s) })
}

func markAndCountFour(g *grid) int {
	markSquares(g)
	return 4 * len(g.squares())
}

// eagerRemovals clear each square on sight, in four orders of scanning, and let
// blocks fall after the scan or after the first square.
func eagerRemovals() (models []model) {
	for _, order := range []func(a, b spot) int{
		func(a, b spot) int { return a.r - b.r },                // rows, from the top
		func(a, b spot) int { return b.r - a.r },                // rows, from the bottom
		func(a, b spot) int { return a.c - b.c },                // columns, each from the top
		func(a, b spot) int { return cmp.Or(a.c-b.c, b.r-a.r) }, // columns, each from the bottom
	} {
		for _, oneAtATime := range []bool{false, true} {
			models = append(models, model{mark: func(g *grid) (n int) {
				squares := g.squares()
				slices.SortStableFunc(squares, order)
				for _, s := range squares {
					if square := s.square(); g.isSquare(s) && !(oneAtATime && n > 0) {
						n += g.take(square[:]...)
						for _, cell := range square {
							g.block[cell.c][cell.r] = 0
						}
					}
				}
				return n
			}})
		}
	}
	return models
}

// group returns the blocks of one kind that are connected to s and not yet seen.
func (g *grid) group(s spot, seen map[spot]bool) (group []spot) {
	kind := g.at(s)
	for next := []spot{s}; len(next) > 0; {
		s, next = next[0], next[1:]
		if kind != 0 && g.has(s) && g.at(s) == kind && !seen[s] {
			seen[s], group = true, append(group, s)
			next = append(next, spot{s.r - 1, s.c}, spot{s.r + 1, s.c}, spot{s.r, s.c - 1}, spot{s.r, s.c + 1})
		}
	}
	return group
}

func markConnected(g *grid) (n int) {
	seen := map[spot]bool{}
	for _, s := range g.squares() {
		n += g.take(g.group(s, seen)...)
	}
	return n
}

// markGroups takes any four connected blocks, square or not.
func markGroups(g *grid) (n int) {
	seen := map[spot]bool{}
	for i := range g.rows * g.cols {
		if group := g.group(spot{i / g.cols, i % g.cols}, seen); len(group) >= 4 {
			n += g.take(group...)
		}
	}
	return n
}

// skippedEdges has a model for each set of the four edges.
func skippedEdges() (models []model) {
	for edges := 0b0001; edges <= 0b1111; edges++ {
		top, bottom, left, right := edges&1, edges>>1&1, edges>>2&1, edges>>3 // 1 if it is skipped
		models = append(models, model{mark: func(g *grid) int {
			return g.takeWhere(func(s spot) bool {
				inRows := top <= s.r && s.r+1+bottom < g.rows
				inColumns := left <= s.c && s.c+1+right < g.cols
				return inRows && inColumns && g.isSquare(s)
			})
		}})
	}
	return models
}

// markBelowTopRow counts the blocks of the top row, but leaves them there.
func markBelowTopRow(g *grid) int {
	n := markSquares(g)
	for _, gone := range g.gone {
		gone[0] = false
	}
	return n
}

// emptyMatches count empty squares too, but do stop once no block goes. That
// last round is counted or not.
func emptyMatches() (models []model) {
	for _, countLast := range []bool{false, true} {
		models = append(models, model{mark: func(g *grid) int {
			blocks := markSquares(g)
			g.done = blocks == 0
			if g.done && !countLast {
				return 0
			}
			return blocks + g.takeWhere(g.alike)
		}})
	}
	return models
}
