package edit

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/board"
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// moreRounds lets a loop that only repeats its body do so as often as a board has cells.
func moreRounds(c *code) {
	for s := range c.where(outline.For) {
		loop, body := c.loop(s), outline.Span{From: s.Head.To, To: s.To}
		if loop.end.Len() == 0 || c.Mentions(body, loop.variables...) {
			continue
		}
		enough := strconv.Itoa(board.MaxPuzzleSide * board.MaxPuzzleSide)
		if sides := c.sidesAt(s.From); len(sides) == 2 {
			enough = sides[0] + " * " + sides[1]
		}
		c.offer(Edit{Changes: []Change{c.replace(loop.end, enough)}, Odds: dialect.Plausible, Mends: dialect.RoundLimit})
	}
}

// repeatedRounds is for a solution with no loop of rounds. It repeats the scan, and what follows,
// until the answer stops growing. If blocks fall during the scan, the fall may move to its end.
func repeatedRounds(c *code) {
	if c.entry == nil || slices.ContainsFunc(c.entry.Body, func(s *outline.Statement) bool { return s.Kind == outline.While }) {
		return
	}
	var steps []*outline.Statement
	for _, s := range c.entry.Body {
		if c.At(s.From).Is("return") {
			break
		}
		if s.Kind != outline.Function && len(s.Lambdas) == 0 {
			steps = append(steps, s)
		}
	}
	answer := c.returnedBy(functionOf(c.entry))
	for _, from := range steps {
		round := outline.Span{From: from.From, To: steps[len(steps)-1].To}
		if answer == "" || !c.hasItsLines(round) {
			continue
		}
		c.repeat(round, answer, from, nil)
		for s := range c.steps() {
			if round.Holds(s.From) && len(s.Loops()) > 1 && c.makesBlocksFall(s) {
				c.repeat(round, answer, s, slices.Concat(c.remove(s, s), c.after(steps[len(steps)-1], c.unindented(s.Span))))
			}
		}
	}
}

// repeat makes a loop of some lines, after changes within them.
func (c *code) repeat(round outline.Span, count string, at *outline.Statement, within []Change) {
	start, end := c.Start(round), c.lineEnd(round)
	changed, err := udiff.Apply(c.Code, within)
	if err != nil {
		return
	}
	body, indent := changed[start:len(changed)-(len(c.Code)-end)], c.Indent(round.From)
	head, closing := indented(fmt.Sprintf(c.dialect.Until, count), indent), ""
	if !c.Indented {
		opening, brace := c.braces(round, indent)
		head, closing = head+opening, brace.New
	}
	loop := head + indented("\n"+indent+c.statement("before = %s", count)+"\n"+indent+body, c.style.indent) + closing
	c.offer(Edit{Changes: []Change{{Start: start, End: end, New: loop}}, Points: c.at(at), Size: ALoop, Odds: dialect.Rare, Mends: dialect.SingleRound})
}

// makesBlocksFall reports a loop that moves blocks, or a call of a function that does.
func (c *code) makesBlocksFall(s *outline.Statement) bool {
	return slices.ContainsFunc(c.moves, func(m move) bool {
		for outer := range m.Around() {
			if outer == s && s.IsLoop() || outer.Kind == outline.Function && s.Kind == outline.Simple && c.Mentions(s.Span, outer.Name) {
				return true
			}
		}
		return false
	})
}

// roundEndings adds to the answer, or leaves the loop, by something that each round has gathered.
func roundEndings(c *code) {
	for loop := range c.where(outline.While) {
		if len(loop.Loops()) > 0 || len(loop.Body) == 0 {
			continue
		}
		answer := c.returnedBy(functionOf(loop))
		addsToTheAnswer := answer == "" || !c.onlyReturns(loop, answer)
		isWhileTrue := loop.Head.Len() == 1 && c.At(loop.Head.From).Is(c.dialect.True, "1")
		neverEnds := isWhileTrue && !c.leaves(loop)
		for _, s := range loop.Body {
			name, isSet := c.variableSetBy(s)
			if !isSet {
				continue
			}
			for _, format := range c.dialect.Amounts {
				amount := fmt.Sprintf(format, c.At(name).Text)
				if !addsToTheAnswer {
					c.offerStatement(dialect.Common, loop, c.atEndOf(loop, c.statement("%s += %s", answer, amount)))
				}
				if neverEnds {
					c.offerStatement(dialect.Common, loop, c.atEndOf(loop, c.ifHead(amount+" "+c.dialect.Equal+" 0")+" "+c.statement("break")))
				}
			}
		}
	}
}

// returnedBy returns the variable in a function's last return, or "".
func (c *code) returnedBy(function *outline.Statement) string {
	for i := function.To - 1; i > function.From; i-- {
		if c.At(i-1).Is("return") && c.isVariable(i) {
			return c.At(i).Text
		}
	}
	return ""
}

// onlyReturns reports a variable that a loop does nothing else with.
func (c *code) onlyReturns(loop *outline.Statement, name string) bool {
	for i := range c.tokensIn(loop.Span) {
		if c.At(i).Is(name) && !c.At(i-1).Is("return") {
			return false
		}
	}
	return true
}

// leaves reports a loop with a return, or with a break of its own.
func (c *code) leaves(loop *outline.Statement) bool {
	for s := range loop.All() {
		if c.At(s.From).Is("return") || c.At(s.From).Is("break") && len(s.Loops()) == 1 {
			return true
		}
	}
	return false
}
