package edit

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// How much likelier the clues make an edit.
const (
	mendsTheCause  = 10
	onASuspectLine = 4
	// A real fault is seldom on the line that wrote a wrong cell, and often in a loop or a test around it.
	aroundASuspectLine = 3
	besideASuspectLine = 2
)

// order puts the likeliest edits first.
func (c *code) order() {
	suspicion := c.suspicion()
	lineStarts := []int{0}
	for line := range strings.Lines(c.Code) {
		lineStarts = append(lineStarts, lineStarts[len(lineStarts)-1]+len(line))
	}
	for i := range c.edits {
		e := &c.edits[i]
		line, _ := slices.BinarySearch(lineStarts, e.Points[0].Start+1)
		e.Odds *= max(1, suspicion[line])
		if slices.Contains(c.clues.Causes, e.Mends) {
			e.Odds *= mendsTheCause
		}
	}
	slices.SortStableFunc(c.edits, func(a, b Edit) int { return cmp.Compare(b.Odds, a.Odds) })
}

// suspicion spreads from the lines of the clues to the step of the round that each is in, such as the search or the fall.
func (c *code) suspicion() map[int]dialect.Odds {
	byLine := map[int]dialect.Odds{}
	raise := func(s outline.Span, to dialect.Odds) {
		for line := c.At(s.From).Line; line <= c.At(s.To-1).Line; line++ {
			byLine[line] = max(byLine[line], to)
		}
	}
	for _, s := range c.statements {
		if !slices.Contains(c.clues.Lines, c.At(s.From).Line) {
			continue
		}
		raise(outline.One(s.From), onASuspectLine)
		for outer := range s.Around() {
			playsTheRounds := outer.Kind == outline.While && len(outer.Loops()) == 0
			if playsTheRounds || !isInAFunction(outer) {
				break
			}
			raise(outer.Span, besideASuspectLine)
			raise(outline.One(outer.From), aroundASuspectLine)
		}
	}
	return byLine
}
