package edit

import (
	"fmt"
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// The edits here add a step that was left out.

var deleting = []string{"remove", "erase", "splice", "delete", "deleteCharAt"}

// endings adds what a branch in a loop may lack at its end: a break, a step back after a
// deletion, a flag, or something that another branch does.
func endings(c *code) {
	for s := range c.where(outline.If, outline.Else) {
		loops := s.Loops()
		if len(loops) == 0 || len(s.Body) == 0 || c.isJump(s.Body[len(s.Body)-1]) {
			continue
		}
		last := s.Body[len(s.Body)-1]
		add := func(odds dialect.Odds, text string) { c.offerStatement(odds, last, c.atEndOf(s, text)) }
		add(dialect.Plausible, c.statement("break"))
		if loop := c.loop(loops[0]); loop.test.Len() > 0 && loop.variables != nil {
			odds := dialect.Remote
			if c.Mentions(s.Span, deleting...) {
				odds = dialect.Common
			}
			add(odds, c.statement("%s--", loop.variables[0]))
			add(dialect.Remote, c.statement("%s++", loop.variables[0]))
		}
		for _, flag := range c.namesNear(functionOf(s).Span, aFlag) {
			add(dialect.Remote, c.statement("%s = %s", flag, c.dialect.True))
			add(dialect.Remote, c.statement("%s = %s", flag, c.dialect.False))
		}
		for branch := wholeIf(s); branch != nil; branch = branch.Else {
			for _, other := range branch.Body {
				if branch != s && other.Kind == outline.Simple && !c.declares(other) {
					add(dialect.Rare, c.unindented(other.Span))
				}
			}
		}
	}
}

// keptResults keeps the value of a call that is thrown away, as of s.replace(...), which changes nothing.
func keptResults(c *code) {
	for s := range c.steps() {
		isACall := s.Kind == outline.Simple && c.At(s.Head.To-1).Is(")") && slices.Contains(c.endsOfOperand(s.From, s.Head.To), s.Head.To)
		if !isACall {
			continue
		}
		keep := func(odds dialect.Odds, format string, name string) {
			c.offerTokens(odds, insert(c.Start(s.Span), fmt.Sprintf(format, name)))
		}
		open := c.Find(s.From, s.Head.To, "(")
		if isAMethod := c.At(open - 2).Is("."); isAMethod {
			keep(dialect.Rare, "%s = ", c.Text(outline.Span{From: s.From, To: open - 2}))
			continue
		}
		for _, argument := range c.Cut(c.Inside(open), ",") {
			if r := c.roleAt(argument.From); argument.Len() == 1 && r != aSide && r != anIndex {
				keep(dialect.Rare, "%s = ", c.Text(argument))
			}
		}
		for _, count := range c.namesNear(functionOf(s).Span, aCount) {
			keep(dialect.Remote, "%s += ", count)
		}
		if s.Sibling(1) == nil {
			keep(dialect.Rare, "%s ", "return")
		}
	}
}

// missingReturns ends a function that returns nothing with a return of what it prints, or of one of its variables.
func missingReturns(c *code) {
	for function := range c.where(outline.Function) {
		if c.Mentions(function.Returns, "void") || len(function.Body) == 0 {
			continue
		}
		last := function.Body[len(function.Body)-1]
		if c.At(last.From).Is("return") && last.Head.Len() > 1 {
			continue
		}
		for s := range function.All() {
			if open := c.Find(s.From, s.To, "("); s.Kind == outline.Simple && c.onlyPrints(s) && c.At(open).Close+1 == s.Head.To {
				printed := c.replace(s.Head, "return "+c.Text(c.Inside(open)))
				c.offer(Edit{Changes: []Change{printed}, Odds: dialect.Remote, Mends: dialect.NoReturn})
			}
		}
		end := c.At(function.To - 1).Start
		for _, r := range []role{aCount, aGrid, aFlag} {
			for _, name := range c.namesNear(function.Span, r) {
				c.offer(Edit{Changes: c.after(last, c.statement("return %s", name)), Points: []Point{{end, end}}, Size: AStatement, Odds: dialect.Remote, Mends: dialect.NoReturn})
			}
		}
	}
}

// missingMarks adds the corner that is left out of a run of like statements, as in
// "mark(i, j); mark(i + 1, j); mark(i, j + 1)".
func missingMarks(c *code) {
	for s := range c.steps() {
		if s.Kind != outline.Simple || s.Sibling(1) != nil && c.areAlike(s, s.Sibling(1)) {
			continue
		}
		corners := [][]term{c.termsOf(s)}
		for above := s.Sibling(-1); above != nil && c.areAlike(s, above); above = above.Sibling(-1) {
			corners = append(corners, c.termsOf(above))
		}
		if len(corners) != cornersOfASquare-1 {
			continue
		}
		// Each offset stands in two of the four corners, so the last has those that stand in just one of the three.
		var text strings.Builder
		for i, t := range corners[0] {
			offsets := commonestFirst([]string{t.offset, corners[1][i].offset, corners[2][i].offset})
			text.WriteString(t.text + offsets[len(offsets)-1])
		}
		c.offerStatement(dialect.Usual, s, c.after(s, text.String()))
	}
}

const cornersOfASquare = 4

// A term is a token with the spaces before it, and any "+ 1" or "- 1" after it.
type term struct{ text, offset string }

func (c *code) termsOf(s *outline.Statement) (terms []term) {
	for i, start := s.From, c.Start(s.Span); i < s.To; i++ {
		t := term{text: c.Code[start:c.At(i).End]}
		if c.At(i+1).Is("+", "-") && c.At(i+2).Is("1") && c.endsAValue(i) {
			t.offset, i = c.Code[c.At(i).End:c.At(i+2).End], i+2
		}
		terms, start = append(terms, t), c.At(i).End
	}
	return terms
}

func (c *code) areAlike(a, b *outline.Statement) bool {
	return slices.EqualFunc(c.termsOf(a), c.termsOf(b), func(x, y term) bool { return strings.TrimSpace(x.text) == strings.TrimSpace(y.text) })
}

// rowsLeftAsStrings starts the solution by making lists of its rows, so that cells can be set.
func rowsLeftAsStrings(c *code) {
	if c.dialect.SplitRows != "" && c.entry != nil && len(c.entry.Parameters) > 2 && len(c.entry.Body) > 0 {
		c.offerStatement(dialect.Plausible, c.entry.Body[0], c.atStartOf(c.entry, c.statement(c.dialect.SplitRows, c.entry.Parameters[2].Name)))
	}
}
