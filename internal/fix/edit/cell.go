package edit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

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

// A marker is a value that the solution seems to use for a cell without a block.
type marker struct {
	outline.Span
	text string
	grid string // that it was put in, or compared with; may be empty
}

var equalities = []string{"==", "!=", "===", "!==", "is"}

func (c *code) findMarkers() (markers []marker) {
	for _, i := range c.tokens {
		value, ok := c.constantAt(i)
		if !ok {
			continue
		}
		m := marker{Span: value, text: c.Text(value)}
		head := c.Owners[i].Head
		before := c.cellsIn(outline.Span{From: head.From, To: i})
		followsACell := len(before) > 0 && before[len(before)-1].To == i-1
		endsATuple := len(before) > 0 && c.At(i-1).Is(",") && value.To == head.To // a[k][j], a[i][j] = a[i][j], 0
		isUsed := c.At(i-1).Is("=") || c.At(i-1).Is(equalities...)
		switch {
		case followsACell && isUsed, endsATuple:
			m.grid = c.Text(before[len(before)-1].grid)
		case !c.At(i-1).Is(equalities...) || !c.At(i).IsQuoted(): // kind == '-', of a cell that has been read
			continue
		}
		markers = append(markers, m)
	}
	return markers
}

// constantAt returns a literal that could be a cell's value, or a name such as EMPTY, if that is a whole operand.
func (c *code) constantAt(i int) (_ outline.Span, ok bool) {
	value, t := outline.One(i), c.At(i)
	if t.Is("-") && c.At(i+1).IsNumber() {
		value.To++
		t = c.At(i + 1)
	}
	isNamedConstant := t.IsName() && len(t.Text) > 1 && t.Text == strings.ToUpper(t.Text)
	isLiteral := t.IsQuoted() || t.IsNumber() || t.Is("None", "null", "undefined")
	return value, (isLiteral || isNamedConstant) && !c.At(value.To).Is("[", ".", "(", "+", "-", "*")
}

// mostMarkers is enough for one that means "marked", one for "empty", and a stray.
const mostMarkers = 3

// markersOf returns the likeliest markers of a grid, or else those of any. A grid of flags has none.
func (c *code) markersOf(grid string) []string {
	var own, all []string
	for _, m := range c.markers {
		if m.grid == grid {
			own = append(own, m.text)
		}
		all = append(all, m.text)
	}
	holdsFlags := func(x cell) bool { return c.Text(x.grid) == grid && c.At(x.To+1).Is(c.dialect.True) }
	if own == nil && !slices.ContainsFunc(c.cells, holdsFlags) {
		own = all
	}
	return first(mostMarkers, commonestFirst(own))
}
