package edit

import (
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// conditions returns what decides a branch or a loop, and each value that is made of tests.
func (c *code) conditions() (all []outline.Span) {
	for _, s := range c.statements {
		condition := s.Head
		sign, assigns := c.assignment(s)
		switch {
		case s.Kind == outline.For:
			condition = c.loop(s).test
		case assigns:
			condition.From = sign + 1
		case s.Kind == outline.Simple && c.At(s.From).Is("return"):
			condition.From++
		case s.Kind != outline.If && s.Kind != outline.While:
			continue
		}
		isATest := s.Kind != outline.Simple || len(c.Cut(condition, slices.Concat(equalities, []string{c.dialect.And, c.dialect.Or})...)) > 1
		if isATest && condition.Len() > 0 {
			all = append(all, condition)
		}
	}
	return all
}

// chains returns each list of tests that "and" or "or" joins in a condition, within brackets too.
func (c *code) chains(condition outline.Span) (all [][]outline.Span) {
	for _, joiner := range []string{c.dialect.Or, c.dialect.And} {
		if tests := c.Cut(condition, joiner); len(tests) > 1 {
			all = append(all, tests)
			for _, test := range tests {
				all = append(all, c.chains(test)...)
			}
			return all
		}
	}
	if c.At(condition.From).Is(c.dialect.Not) {
		condition.From++
	}
	if inside := c.Inside(condition.From); c.At(condition.From).Is("(") && inside.To+1 == condition.To {
		return c.chains(inside)
	}
	return nil
}

// droppedTests drops one test of several, or lets it go before its neighbour, which may keep it from running.
func droppedTests(c *code) {
	for _, condition := range c.conditions() {
		for _, tests := range c.chains(condition) {
			c.offerTokens(dialect.Plausible, Change{Start: c.Start(tests[0]), End: c.Start(tests[1])})
			for i, test := range tests[1:] {
				previous := tests[i]
				dropped := Change{Start: c.End(previous), End: c.End(test)}
				c.offer(Edit{Changes: []Change{dropped}, Points: []Point{{c.Start(test), c.Start(test)}}, Odds: dialect.Plausible})
			}
			if len(tests) == 2 {
				odds := dialect.Remote
				if isACall := c.At(tests[1].To - 1).Is(")"); isACall {
					odds = dialect.Common
				}
				c.offerTokens(odds, c.replace(tests[0], c.Text(tests[1])), c.replace(tests[1], c.Text(tests[0])))
			}
		}
	}
	for s := range c.where(outline.If) {
		c.droppedBranch(s)
	}
}

// droppedBranch keeps only the body of an if, or only the if after its else.
func (c *code) droppedBranch(s *outline.Statement) {
	switch {
	case s.Else == nil && len(s.Body) > 0 && isInABlock(s):
		body := outline.Span{From: s.Body[0].From, To: s.Body[len(s.Body)-1].To}
		c.offerStatement(dialect.Rare, s, []Change{c.replace(s.Span, indented(c.unindented(body), c.Indent(s.From)))})
	case s.Else == nil:
	case s.Else.Kind == outline.If: // elif
		c.offerStatement(dialect.Rare, s, []Change{c.replace(outline.Span{From: s.From + 1, To: s.Else.From + 1}, "")})
	case c.At(s.Else.From + 1).Is("if"):
		c.offerTokens(dialect.Common, c.replace(outline.Span{From: s.From, To: s.Else.From + 2}, "if"))
	}
}

// and returns the change that puts one more test before a condition.
func (c *code) and(test string, condition outline.Span) []Change {
	start := c.Start(condition)
	if len(c.Cut(condition, c.dialect.Or)) > 1 {
		return []Change{insert(start, test+" "+c.dialect.And+" ("), insert(c.End(condition), ")")}
	}
	return []Change{insert(start, test+" "+c.dialect.And+" ")}
}

// alsoEqual extends a condition with "a equals b", or if the condition looks for a difference, with "or they differ".
func (c *code) alsoEqual(condition outline.Span, a, b string) Change {
	joiner, sign := c.dialect.And, c.dialect.Equal
	if c.seeksADifference(condition) {
		joiner, sign = c.dialect.Or, c.dialect.Unequal
	}
	return insert(c.End(condition), " "+strings.Join([]string{joiner, a, sign, b}, " "))
}

// seeksADifference reports the likes of "if (a != b || a != c) continue".
func (c *code) seeksADifference(condition outline.Span) bool {
	return c.Mentions(condition, "!=", "!==") && len(c.Cut(condition, c.dialect.And, "==", "===")) == 1
}

// comparesBlocks reports a condition that sets a cell against something that is no marker.
func (c *code) comparesBlocks(condition outline.Span) bool {
	return slices.ContainsFunc(c.cellsIn(condition), func(x cell) bool {
		_, isConstant := c.constantAt(x.To + 1)
		isOnTheRight := c.At(x.From-1).Is(equalities...) || c.At(x.From-2).Is("equals")
		isOnTheLeft := c.At(x.To).Is(equalities...)
		return isOnTheRight || isOnTheLeft && !isConstant
	})
}

// markerTests adds "and the cell is not empty", and lets a test for one marker cover another.
func markerTests(c *code) {
	d := c.dialect
	for _, condition := range c.conditions() {
		s := c.Owners[condition.From]
		odds := dialect.Rare
		if c.comparesBlocks(condition) {
			odds = dialect.Plausible
		}
		for _, x := range first(2, c.distinctCells(c.cellsIn(s.Span))) {
			for _, marker := range c.markersOf(c.Text(x.grid)) {
				changes := c.and(c.Text(x.Span)+" "+d.Unequal+" "+marker, condition)
				if c.seeksADifference(condition) && c.comparesBlocks(condition) {
					changes = []Change{insert(c.Start(condition), c.Text(x.Span)+" "+d.Equal+" "+marker+" "+d.Or+" ")}
				}
				c.offer(Edit{Changes: changes, Odds: odds, Mends: dialect.EmptyCellsMatch})
			}
			odds = dialect.Remote // the first cell is the likeliest
		}
	}
	for _, m := range c.markers {
		c.secondMarkers(m)
	}
}

func (c *code) secondMarkers(m marker) {
	head, sign := c.Owners[m.From].Head, c.At(m.From-1)
	cells := c.cellsIn(outline.Span{From: head.From, To: m.From - 1})
	if m.grid == "" || !sign.Is(equalities...) {
		return
	}
	x := cells[len(cells)-1]
	test := outline.Span{From: x.From, To: m.To}
	for _, other := range c.markersOf(m.grid) {
		second := c.Code[c.Start(test):c.Start(m.Span)] + other
		switch {
		case other == m.text:
		case sign.Is("!=", "!=="):
			c.offerTokens(dialect.Common, insert(c.End(test), " "+c.dialect.And+" "+second))
		case test == head:
			c.offerTokens(dialect.Common, insert(c.End(test), " "+c.dialect.Or+" "+second))
		default:
			c.offerTokens(dialect.Common, insert(c.Start(test), "("), insert(c.End(test), " "+c.dialect.Or+" "+second+")"))
		}
	}
}

func (c *code) distinctCells(cells []cell) (firsts []cell) {
	for _, x := range cells {
		if !slices.ContainsFunc(firsts, func(y cell) bool { return c.Same(x.Span, y.Span) }) {
			firsts = append(firsts, x)
		}
	}
	return firsts
}

// missingCorners compares one more corner of a square with the first.
func missingCorners(c *code) {
	for _, condition := range c.conditions() {
		if !c.comparesBlocks(condition) {
			continue
		}
		cells := c.cellsIn(condition)
		outers, inners := c.neighbours(cells, func(x cell) outline.Span { return x.outer }), c.neighbours(cells, func(x cell) outline.Span { return x.inner })
		for _, outer := range outers {
			for _, inner := range inners {
				if corner := c.with(cells[0], outer, inner); corner != c.Text(cells[0].Span) {
					c.offerTokens(dialect.Plausible, c.alsoEqual(condition, c.Text(cells[0].Span), corner))
				}
			}
		}
	}
}

// neighbours returns the two rows, or the two columns, of the square that some cells are in.
func (c *code) neighbours(cells []cell, index func(cell) outline.Span) []string {
	one := index(cells[0])
	for _, x := range cells {
		if !c.Same(index(x), one) {
			return []string{c.Text(one), c.Text(index(x))}
		}
	}
	return []string{c.Text(one), c.Text(one) + c.style.plus + "1"}
}

// boundsTests makes sure that an index is on the board before a condition reads its cell.
func boundsTests(c *code) {
	for s := range c.where(outline.While, outline.If) {
		cells, odds := c.cellsIn(s.Head), dialect.Remote
		if s.Kind == outline.While {
			odds = dialect.Plausible
		}
		if len(cells) == 0 {
			continue
		}
		x := cells[len(cells)-1]
		tests := []string{c.Text(x.outer) + " >= 0", c.Text(x.inner) + " >= 0", c.Text(x.inner) + " < " + c.lengthOf(x)}
		if sides := c.sidesAt(s.From); len(sides) > 0 {
			tests = append(tests, c.Text(x.outer)+" < "+sides[0])
		}
		for _, test := range tests {
			c.offerTokens(odds, c.and(test, s.Head)...)
		}
	}
}

// guardedCounts counts a cell only if it still has its block. Squares overlap, so it may have gone already.
func guardedCounts(c *code) {
	for s := range c.where(outline.Simple) {
		if !c.Mentions(s.Head, "++", "+=") || !isInAFunction(s) {
			continue
		}
		for _, x := range first(2, c.distinctCells(c.cellsIn(s.Parent.Span))) {
			for _, marker := range c.markersOf(c.Text(x.grid)) {
				c.offerStatement(dialect.Remote, s, c.wrap(s, c.ifHead(c.Text(x.Span)+" "+c.dialect.Unequal+" "+marker)))
			}
		}
	}
}
