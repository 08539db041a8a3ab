package check

import (
	"bytes"
	"math"

	"friends4block"
)

// never is a model's answer when it would loop for ever.
const never = math.MinInt

// A model is the plain algorithm with some part replaced by a mistaken one.
type model struct {
	of *mistake
	// mark sets g.gone, and returns what it adds to the answer.
	mark func(g *grid) int
	// fall rearranges one column, whose gone cells still hold their blocks.
	fall   func(column []byte, gone []bool)
	rounds func(rows, cols int) int
	// countEmpty answers with the empty cells at the end.
	countEmpty bool
}

// A grid is columns from the top down, with 0 for an empty cell.
type grid struct {
	rows, cols int
	block      [][]byte
	gone       [][]bool
	done       bool // a mark that counts something can still end the cascade
}

type spot struct{ r, c int }

func (m model) run(board []string) (answer int) {
	g := &grid{rows: len(board), cols: len(board[0])}
	for c := range g.cols {
		column := make([]byte, g.rows)
		for r := range column {
			column[r] = board[r][c]
		}
		g.block, g.gone = append(g.block, column), append(g.gone, make([]bool, g.rows))
	}
	if m.mark == nil {
		m.mark = markSquares
	}
	if m.fall == nil {
		m.fall = afterClearing(closeUp)
	}
	for round := 0; m.rounds == nil || round < m.rounds(g.rows, g.cols); round++ {
		if round > g.rows*g.cols {
			return never
		}
		counted := m.mark(g)
		answer += counted
		if counted == 0 || g.done {
			break
		}
		for c, column := range g.block {
			m.fall(column, g.gone[c])
			clear(g.gone[c])
		}
	}
	if m.countEmpty {
		return bytes.Count(bytes.Join(g.block, nil), []byte{0})
	}
	return answer
}

// corners yields the top left corner of every 2×2, in reading order.
func (g *grid) corners(yield func(spot) bool) {
	for r := range g.rows - 1 {
		for c := range g.cols - 1 {
			if !yield(spot{r, c}) {
				return
			}
		}
	}
}

func (s spot) square() [4]spot { return [4]spot{s, {s.r, s.c + 1}, {s.r + 1, s.c}, {s.r + 1, s.c + 1}} }

func (g *grid) has(s spot) bool { return 0 <= s.r && s.r < g.rows && 0 <= s.c && s.c < g.cols }

func (g *grid) at(s spot) byte { return g.block[s.c][s.r] }

// alike reports four equal cells, even empty ones.
func (g *grid) alike(s spot) bool {
	left, right := g.block[s.c][s.r:], g.block[s.c+1][s.r:]
	return left[0] == left[1] && left[0] == right[0] && left[0] == right[1]
}

func (g *grid) isSquare(s spot) bool { return g.at(s) != 0 && g.alike(s) }

// take marks cells, and returns how many were not marked before.
func (g *grid) take(cells ...spot) (n int) {
	for _, s := range cells {
		if !g.gone[s.c][s.r] {
			g.gone[s.c][s.r] = true
			n++
		}
	}
	return n
}

// takeWhere marks the 2×2 at each corner that passes a test.
func (g *grid) takeWhere(test func(spot) bool) (n int) {
	for s := range g.corners {
		if square := s.square(); test(s) {
			n += g.take(square[:]...)
		}
	}
	return n
}

func markSquares(g *grid) int { return g.takeWhere(g.isSquare) }

// misses reports a trial in which the solution did not do as the model does.
func (m model) misses(t Trial) bool {
	got, ok := t.Got()
	if t.hung() {
		got, ok = never, true
	}
	return !ok || m.run(t.Rows) != got
}

// limitsBySize stop after as many rounds as the board's sides allow.
func limitsBySize() (models []model) {
	for _, limit := range []func(m, n int) int{
		func(m, _ int) int { return m }, func(_, n int) int { return n },
		func(m, _ int) int { return m - 1 }, func(m, _ int) int { return m / 2 },
		func(m, n int) int { return m + n }, func(m, n int) int { return max(m, n) }, func(m, n int) int { return min(m, n) },
	} {
		models = append(models, model{rounds: limit})
	}
	return models
}

func fixedLimit(rounds int) model { return model{rounds: func(int, int) int { return rounds }} }

// limitShownBy returns the model that stops at the round where a failure's answer did.
func limitShownBy(failure Trial) []model {
	got, _ := failure.Got()
	steps, _ := friends4block.Steps(failure.Rows)
	rounds := 0
	for step := range steps {
		rounds++
		got -= len(step.Removed)
		if got == 0 && rounds > 1 {
			return []model{fixedLimit(rounds)}
		}
	}
	return nil
}
