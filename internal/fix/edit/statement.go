package edit

import (
	"iter"
	"slices"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// steps yields the statements that stand in a block of a function.
func (c *code) steps() iter.Seq[*outline.Statement] {
	return func(yield func(*outline.Statement) bool) {
		for _, s := range c.statements {
			if isInAFunction(s) && isInABlock(s) && !yield(s) {
				return
			}
		}
	}
}

// onlyJumps reports "break", or "if (...) continue".
func (c *code) onlyJumps(s *outline.Statement) bool {
	return c.isJump(s) || s.Kind == outline.If && s.Else == nil && len(s.Body) == 1 && c.isJump(s.Body[0])
}

func deletions(c *code) {
	for s := range c.steps() {
		switch {
		case c.declares(s):
		case c.onlyJumps(s):
			c.offerStatement(dialect.Plausible, s, c.remove(s, s))
		default:
			c.offerStatement(dialect.Rare, s, c.remove(s, s))
		}
	}
}

// crashingPrints deletes a line that only prints, if it is where the solution crashed. No other edit looks at those.
func crashingPrints(c *code) {
	if !c.clues.Crashed {
		return
	}
	for function := range c.where(outline.Function) {
		for s := range function.All() {
			if c.onlyPrints(s) && slices.Contains(c.clues.Lines, c.At(s.From).Line) {
				c.offerStatement(dialect.Usual, s, c.remove(s, s))
			}
		}
	}
}

// wholeIf returns the first if of the chain that a branch belongs to, or else the statement itself.
func wholeIf(s *outline.Statement) *outline.Statement {
	for s.Parent.Else == s || isElseIf(s) {
		s = s.Parent
	}
	return s
}

// isElseIf reports the if of "else if".
func isElseIf(s *outline.Statement) bool {
	isOnlyStatement := s.Parent.Braces.Len() == 0 && len(s.Parent.Body) == 1
	return s.Kind == outline.If && s.Parent.Kind == outline.Else && isOnlyStatement
}

// mostLevels is how far out a statement is moved. The scan has two loops and an if.
const mostLevels = 3

// movesOut moves the end of a block to after it, or its first statement to before it. In Python that is a slip of indentation.
func movesOut(c *code) {
	for s := range c.steps() {
		block := s.Parent.Body
		if len(block) < 2 || !isInAFunction(s.Parent) {
			continue
		}
		if s == block[0] {
			c.offerStatement(dialect.Remote, s, c.before(wholeIf(s.Parent), c.unindented(s.Span)), c.remove(s, s))
			continue
		}
		last := block[len(block)-1]
		end := c.unindented(outline.Span{From: s.From, To: last.To})
		odds := dialect.Rare
		if s == last {
			odds = dialect.Plausible
		}
		outer := wholeIf(s.Parent)
		for level := 0; level < mostLevels && isInAFunction(outer); level++ {
			c.offerStatement(odds, s, c.remove(s, last), c.after(outer, end))
			outer, odds = wholeIf(outer.Parent), max(dialect.Remote, odds/3)
		}
	}
}

// movesIn moves a statement into the block just above it.
func movesIn(c *code) {
	for s := range c.steps() {
		above := s.Sibling(-1)
		if above == nil {
			continue
		}
		odds := dialect.Rare
		if looksInside := !c.StartsALine(s.From) || len(c.Indent(s.From)) > len(c.Indent(above.From)); looksInside {
			odds = dialect.Usual // braces are missing
		}
		for level := 0; level < mostLevels && len(above.Body) > 0 && above.Kind != outline.Function; level++ {
			c.offerStatement(odds, s, c.atEndOf(above, c.unindented(s.Span)), c.remove(s, s))
			above, odds = above.Body[len(above.Body)-1], dialect.Remote
		}
	}
	for s := range c.where(outline.If, outline.For, outline.While) {
		if isEmpty := len(s.Body) == 1 && c.Text(s.Body[0].Span) == ";"; isEmpty { // if (...); { ... }
			c.offerTokens(dialect.Usual, c.replace(s.Body[0].Span, ""))
		}
	}
}

// swaps lets a statement go before the one above it.
func swaps(c *code) {
	for s := range c.steps() {
		above := s.Sibling(-1)
		if above != nil && !c.declares(above) && !c.isJump(s) && !c.onlyPrints(above) {
			misplaced := s // the shorter of the two
			if above.Len() < s.Len() {
				misplaced = above
			}
			c.offerStatement(dialect.Remote, misplaced, []Change{c.replace(above.Span, c.Text(s.Span)), c.replace(s.Span, c.Text(above.Span))})
		}
	}
}
