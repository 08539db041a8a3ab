package edit

import (
	"fmt"
	"iter"
	"slices"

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
			c.offerStatement(Plausible, s, c.remove(s, s))
		default:
			c.offerStatement(Rare, s, c.remove(s, s))
		}
	}
}

// wholeIf returns the first if of the chain that a branch belongs to, or else the statement itself.
func wholeIf(s *outline.Statement) *outline.Statement {
	for s.Parent.Else == s || s.Parent.Kind == outline.Else && s.Kind == outline.If && s.Parent.Braces.Len() == 0 && len(s.Parent.Body) == 1 {
		s = s.Parent
	}
	return s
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
			c.offerStatement(Remote, s, c.before(wholeIf(s.Parent), c.copyOf(s.Span)), c.remove(s, s))
			continue
		}
		last := block[len(block)-1]
		end := c.copyOf(outline.Span{From: s.From, To: last.To})
		odds := Rare
		if s == last {
			odds = Plausible
		}
		for outer, level := wholeIf(s.Parent), 0; level < mostLevels && isInAFunction(outer); outer, level = wholeIf(outer.Parent), level+1 {
			c.offerStatement(odds, s, c.remove(s, last), c.after(outer, end))
			odds = max(Remote, odds/3)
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
		odds := Rare
		if looksInside := !c.StartsALine(s.From) || len(c.Indent(s.From)) > len(c.Indent(above.From)); looksInside {
			odds = Usual // braces are missing
		}
		for level := 0; level < mostLevels && len(above.Body) > 0 && above.Kind != outline.Function; level++ {
			c.offerStatement(odds, s, c.atEndOf(above, c.copyOf(s.Span)), c.remove(s, s))
			above, odds = above.Body[len(above.Body)-1], Remote
		}
	}
	for s := range c.where(outline.If, outline.For, outline.While) {
		if isEmpty := len(s.Body) == 1 && c.Text(s.Body[0].Span) == ";"; isEmpty { // if (...); { ... }
			c.offerTokens(Usual, c.replace(s.Body[0].Span, ""))
		}
	}
}

// swaps lets a statement go before the one above it.
func swaps(c *code) {
	for s := range c.steps() {
		above := s.Sibling(-1)
		if above != nil && !c.declares(above) && !c.isJump(s) && !c.onlyPrints(above) {
			c.offerStatement(Remote, s, []Change{c.replace(above.Span, c.Text(s.Span)), c.replace(s.Span, c.Text(above.Span))})
		}
	}
}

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
			case follows && c.mentions(loop.Span, c.At(name).Text):
				c.reset(s, name, loop, Plausible)
			case loop.Kind == outline.While && len(loop.Loops()) == 0 && (follows || isGlobal):
				c.reset(s, name, loop, Rare) // the rounds may leave it to a function that they call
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

func (c *code) reset(s *outline.Statement, name int, loop *outline.Statement, odds Odds) {
	if s.Parent.Holds(loop.From) && isInAFunction(s) {
		c.offerStatement(odds, s, c.remove(s, s), c.atStartOf(loop, c.copyOf(s.Span)))
	}
	var resets []string
	if sign, assigns := c.assignment(s); assigns && !c.At(sign+1).Is("{") && !c.At(s.From).Is("const") {
		from := s.From
		if c.declares(s) {
			from = name
		}
		resets = []string{c.statement("%s", c.copyOf(outline.Span{From: from, To: s.Head.To}))}
	} else if isAnArray := c.At(name+1).Is("[") && c.dialect.Zero != ""; isAnArray {
		resets = []string{c.statement(c.dialect.Zero, c.At(name).Text)}
	} else {
		for _, format := range c.dialect.Clear {
			resets = append(resets, c.statement(format, c.At(name).Text))
		}
	}
	for _, reset := range resets {
		c.offerStatement(odds*0.9, loop, c.atStartOf(loop, reset))
		c.offerStatement(odds/3, loop, c.atEndOf(loop, reset))
	}
}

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
		add := func(odds Odds, text string) { c.offerStatement(odds, last, c.atEndOf(s, text)) }
		add(Plausible, c.statement("break"))
		if loop := c.loop(loops[0]); loop.test.Len() > 0 && loop.variables != nil {
			odds := Remote
			if c.mentions(s.Span, deleting...) {
				odds = Common
			}
			add(odds, c.statement("%s--", loop.variables[0]))
			add(Remote, c.statement("%s++", loop.variables[0]))
		}
		for _, flag := range c.namesNear(functionOf(s).Span, aFlag) {
			add(Remote, c.statement("%s = %s", flag, c.dialect.True))
			add(Remote, c.statement("%s = %s", flag, c.dialect.False))
		}
		for branch := wholeIf(s); branch != nil; branch = branch.Else {
			for _, other := range branch.Body {
				if branch != s && other.Kind == outline.Simple && !c.declares(other) {
					add(Rare, c.copyOf(other.Span))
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
		keep := func(odds Odds, format string, name string) {
			c.offerTokens(odds, insert(c.Start(s.Span), fmt.Sprintf(format, name)))
		}
		open := c.Find(s.From, s.Head.To, "(")
		if isAMethod := c.At(open - 2).Is("."); isAMethod {
			keep(Rare, "%s = ", c.Text(outline.Span{From: s.From, To: open - 2}))
			continue
		}
		for _, argument := range c.Cut(c.Inside(open), ",") {
			if r := c.roleAt(argument.From); argument.Len() == 1 && r != aSide && r != anIndex {
				keep(Rare, "%s = ", c.Text(argument))
			}
		}
		for _, count := range c.namesNear(functionOf(s).Span, aCount) {
			keep(Remote, "%s += ", count)
		}
		if s.Sibling(1) == nil {
			keep(Rare, "%s ", "return")
		}
	}
}

// missingReturns ends a function that returns nothing with a return of what it prints, or of one of its variables.
func missingReturns(c *code) {
	for function := range c.where(outline.Function) {
		if isVoid := c.At(function.Head.From - 3).Is("void"); isVoid || len(function.Body) == 0 {
			continue
		}
		last := function.Body[len(function.Body)-1]
		if c.At(last.From).Is("return") && last.Head.Len() > 1 {
			continue
		}
		for s := range function.All() {
			if open := c.Find(s.From, s.To, "("); s.Kind == outline.Simple && c.onlyPrints(s) && c.At(open).Close+1 == s.Head.To {
				printed := c.replace(s.Head, "return "+c.Text(c.Inside(open)))
				c.offer(Edit{Changes: []Change{printed}, Odds: Remote, Mends: NoReturn})
			}
		}
		for _, r := range []role{aCount, aGrid, aFlag} {
			for _, name := range c.namesNear(function.Span, r) {
				c.offer(Edit{Changes: c.after(last, c.statement("return %s", name)), Points: c.at(last), Size: AStatement, Odds: Remote, Mends: NoReturn})
			}
		}
	}
}
