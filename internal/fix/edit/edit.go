// Package edit proposes small changes to a solution, one of which may mend it.
//
// [proposers] is the whole table. Each entry reads the solution's outline, so it serves
// every language. A language adds only a [Dialect]: its spelling, and its own traps.
package edit

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// An Edit is one small change to a solution. It may touch several places, as when a literal changes everywhere.
type Edit struct {
	Changes []Change
	// Points are where to tell the user to look, the most telling first.
	Points []Point
	Size   Size
	Odds   dialect.Odds
	Mends  string // the id of the cause that it is the usual cure for, if any
}

// A Change replaces a stretch of the text.
type Change = udiff.Edit

// A Point is an offset in the text. If the fault is one token, End is where that ends. If not, End is Start.
type Point struct{ Start, End int }

// A Size says how much an edit adds. Of two that pass, the smaller teaches more:
// running a faulty fall thirty times also passes.
type Size int

// The sizes.
const (
	Tokens Size = iota
	AStatement
	ALoop
)

// Clues are what is known of a solution beside its text.
type Clues struct {
	Function  string   // that is called
	Causes    []string // that the check has named
	Lines     []int    // that crashed, or wrote a wrong cell
	Crashed   bool
	Undefined string // the name that it has crashed for want of
	// EqualSides says that it fails a board with m = n, which no exchange of the two can mend.
	EqualSides bool
}

var proposers = []func(*code){
	// literal.go
	lettersAsMarkers, otherMarkers, numbersOffByOne, sizesOfASample, separatedKeys,
	// bound.go
	boundsOffByOne,
	// name.go
	undefinedNames, namesOfOneRole, sidesSwapped, sidesInKeys, gridsExchanged, indicesSwapped,
	// rule.go
	rewrites,
	// condition.go
	droppedTests, markerTests, missingCorners, boundsTests, guardedCounts,
	// statement.go
	deletions, crashingPrints, movesOut, movesIn, swaps,
	// reset.go
	resets,
	// missing.go
	endings, keptResults, missingReturns, missingMarks, rowsLeftAsStrings,
	// fall.go
	emptiedCells, repeatedFalls,
	// rounds.go
	moreRounds, repeatedRounds, roundEndings,
}

// mostTokens is several times the longest solution that people write. Reading and proposing take time by the square of the length.
const mostTokens = 5000

// Propose returns the edits of a solution's own functions and constants, the likeliest first.
func Propose(text string, d *dialect.Dialect, clues Clues) []Edit {
	c := read(text, d, clues)
	for _, propose := range proposers {
		propose(c)
	}
	c.order()
	return c.edits
}

// ProposeMarkers returns only those that change a letter which stands for an empty cell.
// They need no more of a language than its tokens.
func ProposeMarkers(text string, d *dialect.Dialect, clues Clues) []Edit {
	c := read(text, d, clues)
	lettersAsMarkers(c)
	return c.edits
}

// offer adds an edit, unless it has no changes. Without points, it gets one at each change.
func (c *code) offer(e Edit) {
	if len(e.Changes) == 0 {
		return
	}
	if e.Points == nil {
		for _, change := range e.Changes {
			e.Points = append(e.Points, c.pointOf(change))
		}
	}
	c.edits = append(c.edits, e)
}

// offerTokens adds an edit within a line or two.
func (c *code) offerTokens(odds dialect.Odds, changes ...Change) {
	c.offer(Edit{Changes: changes, Odds: odds})
}

// offerStatement adds an edit that adds, moves or deletes a statement, and points at one.
func (c *code) offerStatement(odds dialect.Odds, at *outline.Statement, changes ...[]Change) {
	if !slices.ContainsFunc(changes, func(step []Change) bool { return step == nil }) { // every step is possible
		c.offer(Edit{Changes: slices.Concat(changes...), Points: c.at(at), Size: AStatement, Odds: odds})
	}
}

func (c *code) pointOf(change Change) Point {
	old := c.Code[change.Start:change.End]
	if tokens := c.Split(old); len(tokens) == 1 {
		return Point{change.Start + tokens[0].Start, change.Start + tokens[0].End}
	}
	start := change.End - len(strings.TrimLeft(old, " \t\n"))
	return Point{start, start}
}

func (c *code) at(s *outline.Statement) []Point {
	start := c.Start(s.Span)
	return []Point{{start, start}}
}
