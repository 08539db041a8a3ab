package edit

import (
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// boundsOffByOne adds or takes 1 where no number stands yet: in a bound, an index, or a value for either.
func boundsOffByOne(c *code) {
	for s := range c.where(outline.For) {
		for _, bound := range c.loop(s).bounds {
			c.offByOne(bound, dialect.Common)
		}
	}
	for _, i := range c.tokens {
		t := c.At(i)
		switch {
		case t.Is("[") && c.endsAValue(i-1):
			for _, index := range c.Cut(c.Inside(i), ":") {
				c.offByOne(index, dialect.Remote)
			}
		case t.Is("(") && c.At(i-1).Is("range"): // in a comprehension too
			for _, bound := range first(2, c.Cut(c.Inside(i), ",")) {
				c.offByOne(bound, dialect.Plausible)
			}
		case c.roleAt(i) == aSide || c.roleAt(i) == anIndex:
			c.loneOffByOne(i)
		}
	}
}

// loneOffByOne is for a name that is a whole value, as in "k = i", "k < m" or "(i, j)".
func (c *code) loneOffByOne(i int) {
	s := c.Owners[i]
	endsAnOperand := i+1 == s.Head.To || c.At(i+1).Is(")", "]", "}", ",", ";", "&&", "||", "and", "or")
	switch before := c.At(i - 1); {
	case !endsAnOperand || s.Kind == outline.Function:
	case before.Is("=") || before.Is(comparisons...):
		c.offByOne(outline.One(i), dialect.Plausible)
	case before.Is("(", "[", "{", ","):
		c.offByOne(outline.One(i), dialect.Remote)
	}
}

func (c *code) offByOne(value outline.Span, odds dialect.Odds) {
	if value.Len() == 0 || c.At(value.To-1).IsNumber() {
		return
	}
	point := Point{c.Start(value), c.Start(value)}
	if value.Len() == 1 {
		point.End = c.End(value)
	}
	for _, sign := range []string{c.style.minus, c.style.plus} {
		c.offer(Edit{Changes: []Change{insert(c.End(value), sign+"1")}, Points: []Point{point}, Odds: odds})
	}
}
