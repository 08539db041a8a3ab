package edit

import (
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// resets gives a variable its first value again in each pass of a later loop.
func resets(c *code) {
	for s := range c.where(outline.Simple) {
		name, ok := c.variableSetBy(s)
		if !ok {
			continue
		}
		for loop := range c.where(outline.While, outline.For) {
			follows := loop.From > s.From && s.Parent.Holds(loop.From) && len(loop.Loops()) <= len(s.Loops())+1
			isGlobal := !isInAFunction(s) || functionOf(s) != functionOf(loop)
			switch {
			case follows && c.Mentions(loop.Span, c.At(name).Text):
				c.reset(s, name, loop, dialect.Plausible)
			case loop.Kind == outline.While && len(loop.Loops()) == 0 && (follows || isGlobal):
				c.reset(s, name, loop, dialect.Rare) // the rounds may leave it to a function that they call
			}
		}
	}
}

// variableSetBy returns the name in "cnt = 0", "int cnt = 0" or "bool seen[30][30]", unless it is a side or the board.
func (c *code) variableSetBy(s *outline.Statement) (name int, ok bool) {
	end, assigns := c.assignment(s)
	if !assigns && !c.declares(s) {
		return 0, false
	}
	for i := s.From; i < end; i = c.At(i).Close + 1 {
		if c.isName(i) {
			name = i
		}
	}
	isACell := c.At(name+1).Is("[") && !c.declares(s)
	return name, name > 0 && !isACell && c.roleAt(name) != aSide && len(s.Lambdas) == 0
}

func (c *code) reset(s *outline.Statement, name int, loop *outline.Statement, odds dialect.Odds) {
	if s.Parent.Holds(loop.From) && isInAFunction(s) {
		c.offerStatement(odds, s, c.remove(s, s), c.atStartOf(loop, c.unindented(s.Span)))
	}
	var resets []string
	if sign, assigns := c.assignment(s); assigns && !c.At(sign+1).Is("{") && !c.At(s.From).Is("const") {
		from := s.From
		if c.declares(s) {
			from = name
		}
		resets = []string{c.statement("%s", c.unindented(outline.Span{From: from, To: s.Head.To}))}
	} else if isAnArray := c.At(name+1).Is("[") && c.dialect.Zero != ""; isAnArray {
		resets = []string{c.statement(c.dialect.Zero, c.At(name).Text)}
	} else {
		for _, format := range c.dialect.Clear {
			resets = append(resets, c.statement(format, c.At(name).Text))
		}
	}
	for _, reset := range resets {
		c.offerStatement(odds, loop, c.atStartOf(loop, reset))
		c.offerStatement(odds/3, loop, c.atEndOf(loop, reset))
	}
}
