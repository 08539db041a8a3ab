// Package dialect is what a language tells the search for a fix: its syntax, how it spells
// what edits add, its own traps, and what a copy costs.
package dialect

import (
	"friends4block/internal/source/outline"
)

// A Dialect is how a language spells what edits add.
type Dialect struct {
	outline.Syntax
	DeclaresVariables                         bool // and its compiler refuses one that is out of scope
	And, Or, Not, Equal, Unequal, True, False string

	// These are formats.
	Length  string   // of a list
	Amounts []string // any of which may be how much a variable holds
	Repeat  string   // the head of a loop that runs so many times
	// Until is the head of a loop that goes on until a count is what it was in "before", which it declares.
	Until     string
	Clear     []string // statements, any of which may empty a collection
	SplitRows string   // one that makes lists of the rows of a board, where a string cannot be changed
	Zero      string   // one that empties an array, if there is one

	Traps []Rule
}

// A Rule rewrites what matches a pattern, which fix/edit/pattern.go describes.
type Rule struct {
	Odds     Odds
	From, To string
	Reach    Reach
	BothWays bool
	Needs    string // a pattern that must stand somewhere in the solution
	Mends    string
}

// A Reach says which of a rule's matches make one edit.
type Reach int

// The reaches.
const (
	OneMatch        Reach = iota
	WholeStatement        // one match, if it is all of a simple statement
	InParameters          // one match, in the head of a function
	AllInAStatement       // together
	AllMatches            // together
)

// Odds are how likely an edit is to be the fix, before anything is known of the fault. Only their ratios count.
type Odds float64

// The odds. A sort of edit that fits in many places has less for each.
const (
	Usual     Odds = 100
	Common    Odds = 30
	Plausible Odds = 10
	Rare      Odds = 3
	Remote    Odds = 1
)

// The causes that edits mend, as package check names them.
const (
	LetterAsMarker  = "letter-as-marker"
	EmptyCellsMatch = "empty-cells-match"
	SwappedSides    = "swapped-sides"
	StaleTopRow     = "stale-top-row"
	PartialFall     = "partial-fall"
	SingleRound     = "single-round"
	RoundLimit      = "round-limit"
	SizeDependent   = "size-dependent"
	NoReturn        = "no-return"
)

// Costs are the work of each step of a search in a language, as measured once. Running a tiny board is 1.
// A search adds these up instead of looking at a clock, so that a busy machine finds the same fix.
type Costs struct {
	Budget int // for a whole search
	Batch  int // to build and start one, however small
	Copy   int // for each 1,000 bytes of one
	// PassesPerWork is how many passes of a loop make 1.
	PassesPerWork int
}
