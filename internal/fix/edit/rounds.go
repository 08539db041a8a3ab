package edit

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/board"
	"friends4block/internal/source/outline"
)

// moreRounds lets a loop that only repeats its body do so as often as a board has cells.
func moreRounds(c *code) {
	for s := range c.where(outline.For) {
		loop, body := c.loop(s), outline.Span{From: s.Head.To, To: s.To}
		if loop.end.Len() == 0 || c.mentions(body, loop.variables...) {
			continue
		}
		enough := strconv.Itoa(board.MaxPuzzleSide * board.MaxPuzzleSide)
		if sides := c.sidesAt(s.From); len(sides) == 2 {
			enough = sides[0] + " * " + sides[1]
		}
		c.offer(Edit{Changes: []Change{c.replace(loop.end, enough)}, Odds: Plausible, Mends: RoundLimit})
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
	returned := c.entry.To - 1
	for returned > c.entry.From && !c.At(returned-1).Is("return") {
		returned--
	}
	for _, from := range steps {
		round := outline.Span{From: from.From, To: steps[len(steps)-1].To}
		if !c.isVariable(returned) || !c.hasItsLines(round) {
			continue
		}
		c.repeat(round, c.At(returned).Text, from, nil)
		for s := range c.steps() {
			if round.Holds(s.From) && len(s.Loops()) > 1 && c.makesBlocksFall(s) {
				c.repeat(round, c.At(returned).Text, s, slices.Concat(c.remove(s, s), c.after(steps[len(steps)-1], c.copyOf(s.Span))))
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
	c.offer(Edit{Changes: []Change{{Start: start, End: end, New: loop}}, Points: c.at(at), Size: ALoop, Odds: Rare, Mends: SingleRound})
}

// makesBlocksFall reports a loop that moves blocks, or a call of a function that does.
func (c *code) makesBlocksFall(s *outline.Statement) bool {
	return slices.ContainsFunc(c.moves, func(m move) bool {
		for outer := range m.Around() {
			if outer == s && s.IsLoop() || outer.Kind == outline.Function && s.Kind == outline.Simple && c.mentions(s.Span, outer.Name) {
				return true
			}
		}
		return false
	})
}
