package edit

import (
	"cmp"
	"fmt"
	"slices"

	"friends4block/internal/source/outline"
)

// A cell is an expression such as board[i][j + 1]. Which index is the row is not known.
type cell struct {
	outline.Span
	grid         outline.Span // board
	line         outline.Span // board[i]
	outer, inner outline.Span // i, and j + 1
	length       string       // a format for the line's length, if it is not the dialect's
}

var cellForms = []struct{ pattern, length string }{
	{"$g[$I][$J]", ""}, {"$g[$I].charAt($J)", "%s.length()"}, {"$g[$I].get($J)", "%s.size()"}, {"$g.get($I).get($J)", "%s.size()"},
}

func (c *code) findCells() (cells []cell) {
	for _, form := range cellForms {
		for _, m := range c.matches(form.pattern) {
			grid, outer := m.holes["$g"], m.holes["$I"]
			isAType := c.At(m.From-1).IsName() && !c.Indented && !c.At(m.From-1).Is("return", "else") // new int[m][n], or int a[30][30]
			if !isAType || c.StartsALine(m.From) {
				cells = append(cells, cell{m.Span, grid, outline.Span{From: m.From, To: outer.To + 1}, outer, m.holes["$J"], form.length})
			}
		}
	}
	slices.SortFunc(cells, func(a, b cell) int { return a.From - b.From })
	return cells
}

// cellsIn leaves out a cell that is part of another's index.
func (c *code) cellsIn(s outline.Span) (cells []cell) {
	for _, x := range c.cells {
		if s.From <= x.From && x.To <= s.To {
			cells, s.From = append(cells, x), x.To
		}
	}
	return cells
}

// with returns a cell's text with other indices.
func (c *code) with(x cell, outer, inner string) string {
	return c.Code[c.Start(x.Span):c.Start(x.outer)] + outer + c.Code[c.End(x.outer):c.Start(x.inner)] + inner + c.Code[c.End(x.inner):c.End(x.Span)]
}

// lengthOf returns the expression for the length of a cell's line.
func (c *code) lengthOf(x cell) string {
	return fmt.Sprintf(cmp.Or(x.length, c.dialect.Length), c.Text(x.line))
}
