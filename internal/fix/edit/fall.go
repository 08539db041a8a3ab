package edit

import (
	"fmt"
	"slices"
	"strconv"

	"friends4block/internal/board"
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// A move is a statement that puts a block into another cell of its column.
type move struct {
	*outline.Statement
	to, from cell
	column   outline.Span // the index that both have
	top      string       // the cell in which the column starts
}

// findMoves finds "a[k][j] = a[k-1][j]", a swap of the two, or either half of a swap through a variable.
func (c *code) findMoves() (all []move) {
	for s := range c.where(outline.Simple) {
		cells := c.cellsIn(s.Span)
		_, assigns := c.assignment(s)
		setsACell := len(cells) > 0 && !c.declares(s) && (assigns || c.Mentions(s.Head, "swap"))
		if !setsACell {
			continue
		}
		to := cells[0]
		if len(cells) == 1 && c.isVariable(s.Head.To-1) {
			cells = c.cellsIn(s.Parent.Span)
		}
		i := slices.IndexFunc(cells, func(x cell) bool { return c.Same(x.outer, to.outer) != c.Same(x.inner, to.inner) })
		switch {
		case i < 0 || c.isMarking(s):
		case c.Same(cells[i].inner, to.inner):
			all = append(all, move{s, to, cells[i], to.inner, c.with(to, "0", c.Text(to.inner))})
		default:
			all = append(all, move{s, to, cells[i], to.outer, c.with(to, c.Text(to.outer), "0")})
		}
	}
	return all
}

// isMarking reports a[i][j] = a[i+1][j] = ... = 0.
func (c *code) isMarking(s *outline.Statement) bool { return len(c.Cut(s.Head, "=")) > 2 }

// loopsInTheColumn returns the loops around a move that stay in one column, the innermost first.
func (c *code) loopsInTheColumn(m move) (loops []*outline.Statement) {
	for _, loop := range m.Loops() {
		if loop.Kind == outline.For && c.Mentions(m.column, c.loop(loop).variables...) {
			break
		}
		loops = append(loops, loop)
	}
	return loops
}

// emptiedCells empties the cell that a block has left, or the top cell, into which nothing falls.
func emptiedCells(c *code) {
	for _, m := range c.moves {
		empty := func(odds dialect.Odds, at *outline.Statement, changes []Change) {
			c.offer(Edit{Changes: changes, Points: c.at(at), Size: AStatement, Odds: odds, Mends: dialect.StaleTopRow})
		}
		for _, marker := range c.markersOf(c.Text(m.to.grid)) {
			for _, loop := range c.loopsInTheColumn(m) {
				empty(dialect.Usual, loop, c.after(loop, c.statement("%s = %s", m.top, marker)))
			}
			empty(dialect.Common, m.Statement, c.after(m.Statement, c.statement("%s = %s", c.Text(m.from.Span), marker)))
		}
	}
}

// repeatedFalls runs a fall again and again, for one that moves each block only one cell.
func repeatedFalls(c *code) {
	for _, m := range c.moves {
		times := strconv.Itoa(board.MaxPuzzleSide)
		if sides := c.sidesAt(m.From); len(sides) == 2 && slices.Equal(sides, c.sides) {
			times = sides[0]
		}
		for _, loop := range first(2, m.Loops()) {
			c.offer(Edit{Changes: c.wrap(loop, fmt.Sprintf(c.dialect.Repeat, times)), Points: c.at(loop), Size: ALoop, Odds: dialect.Rare, Mends: dialect.PartialFall})
		}
	}
}
