package runner

import (
	"maps"
	"slices"

	"friends4block/internal/source/outline"
)

// Hints are what a solution's text gives away. A command has none.
type Hints struct {
	Code       *outline.Outline
	Parameters Parameters
	// QuotedOn has the lines on which each capital letter stands in quotes.
	QuotedOn map[byte][]int
	// ComparesNothing says that no code which the function uses could tell that two blocks are alike.
	ComparesNothing bool
}

// Letters returns those that stand in quotes.
func (h Hints) Letters() string { return string(slices.Sorted(maps.Keys(h.QuotedOn))) }

// LinesWith returns those on which any of some letters is quoted, in order.
func (h Hints) LinesWith(letters string) (lines []int) {
	for _, letter := range []byte(letters) {
		lines = append(lines, h.QuotedOn[letter]...)
	}
	slices.Sort(lines)
	return slices.Compact(lines)
}

// Parameters says whether a solution takes m, n and the board, as far as its text shows.
type Parameters int

// The counts of parameters.
const (
	Fitting Parameters = iota
	TooFew
	TooMany
)
