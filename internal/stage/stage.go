// Package stage names the six things that a solution must do, and the ways in which each is seen to go wrong.
package stage

import (
	"slices"

	"friends4block/internal/words"
)

// An ID is one of the six. The values are part of f4b's JSON.
type ID string

// The stages.
const (
	Find    ID = "find"    // picks exactly the blocks in squares
	Count   ID = "count"   // counts each once, and returns that
	Fall    ID = "fall"    // holds the right board after a round
	Repeat  ID = "repeat"  // goes on while there is a square, and then stops
	Letters ID = "letters" // treats A to Z alike
	Sizes   ID = "sizes"   // takes any m and n, in time
)

// InOrder has the stages as a learner writes them.
var InOrder = []ID{Find, Count, Fall, Repeat, Letters, Sizes}

// OfTheCascade are the four that play the rounds. A fault of theirs can show on any board.
var OfTheCascade = InOrder[:4:4]

// IsBefore reports a stage that a learner writes before another.
func (id ID) IsBefore(other ID) bool { return slices.Index(InOrder, id) < slices.Index(InOrder, other) }

// A State is what has been seen of a stage. The values are part of f4b's JSON.
type State string

// The states.
const (
	Right   State = "right"
	Wrong   State = "wrong"
	Missing State = "missing" // nothing was seen to do its work
	Unknown State = "unknown"
)

// A Stage is one of a solution's.
type Stage struct {
	ID    ID
	State State

	// The rest is for one that is wrong or missing. One that is missing for want of an earlier one has no flaw.
	Flaw *Flaw
	Says words.Text // the flaw's clause, with any letters that it names
	// Lines are in order. For a missing stage they are the first and last of those that it belongs after, or for the repeat around.
	Lines []int
	Board []string // on which the solution fails for this reason
}

// NeedsWork reports a stage that is wrong or missing.
func (s Stage) NeedsWork() bool { return s.State == Wrong || s.State == Missing }

// A List has all six stages in their order, or none if the solution could not be run.
type List []Stage

// All returns the six in one state.
func All(state State) (l List) {
	for _, id := range InOrder {
		l = append(l, Stage{ID: id, State: state})
	}
	return l
}

// Of returns one of the six.
func (l List) Of(id ID) *Stage { return &l[slices.Index(InOrder, id)] }

// Faulty returns those that need work.
func (l List) Faulty() List {
	return slices.DeleteFunc(slices.Clone(l), func(s Stage) bool { return !s.NeedsWork() })
}

// Next returns the first that needs work, or nil.
func (l List) Next() *Stage {
	if i := slices.IndexFunc(l, Stage.NeedsWork); i >= 0 {
		return &l[i]
	}
	return nil
}

// TurnedRight returns those that are right, and needed work in an earlier check.
func (l List) TurnedRight(earlier List) (ids []ID) {
	for _, s := range earlier.Faulty() {
		if l != nil && l.Of(s.ID).State == Right {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// IsAStepOnFrom reports that the next stage of an earlier check is right now, and that all which were right still are.
func (l List) IsAStepOnFrom(earlier List) bool {
	next := earlier.Next()
	hasToBeRight := func(s Stage) bool { return s.State == Right || s.ID == next.ID }
	return l != nil && !slices.ContainsFunc(earlier, func(s Stage) bool { return hasToBeRight(s) && l.Of(s.ID).State != Right })
}
