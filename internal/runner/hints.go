package runner

import "friends4block/internal/source/token"

// Hints are what a solution's text gives away, for the experiments that name a cause.
type Hints struct {
	Letters string // the kinds that it mentions
	// MarkerBoards has a 2×2 of each thing that it might use for an empty cell.
	MarkerBoards []Request
	Parameters   Parameters
	Code         token.List
}

// Parameters says whether a solution takes m, n and the board, as far as its text shows.
type Parameters int

// The counts of parameters.
const (
	Fitting Parameters = iota
	TooFew
	TooMany
)
