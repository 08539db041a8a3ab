package lang

import (
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// This file leaves top-level statements out of a solution. It does so only with those that are no
// fault of the file: it is dressed for the user's own machine, or it is f4b that cannot run them.

// A LeftOut statement does not run.
type LeftOut struct {
	Line  int
	Why   *LoadFailure // nil for a test, and for one that needs what another would have set
	text  string
	names []string // that it sets
}

// leavingOut returns the solution without some units. What follows them may now run where it would not have, so it is a copy.
func (s *Solution) leavingOut(a *anatomy, units []unit, why *LoadFailure) *Solution {
	if len(units) == 0 {
		return s
	}
	rest := s.With(&source.File{Name: s.Name, Text: a.without(units), Parts: s.Parts}, max(s.Role, Mended))
	for _, u := range units {
		rest.LeftOut = append(slices.Clip(rest.LeftOut), LeftOut{a.At(u.From).Line, why, a.Text(u.Span), a.namesSetBy([]unit{u})})
	}
	return rest
}

// HasTests reports statements that call the solution as the file loads.
func (s *Solution) HasTests() bool { return len(s.anatomy().tests()) > 0 }

// WithoutTests leaves those out.
func (s *Solution) WithoutTests() *Solution {
	a := s.anatomy()
	return s.leavingOut(a, a.tests(), nil)
}

// WithoutOtherBlocksTests leaves out those in the other blocks of a post or a notebook, which no one submits.
func (s *Solution) WithoutOtherBlocksTests() *Solution {
	if len(s.Parts) < 2 {
		return s
	}
	a := s.anatomy()
	return s.leavingOut(a, slices.DeleteFunc(a.tests(), func(u unit) bool { return s.isInMainBlock(a.At(u.From).Line) }), nil)
}

func (s *Solution) isInMainBlock(line int) bool { return s.PartAt(line).Place == s.Block }

// Alike returns an edited copy without the statements that the solution is without. No edit touches those.
func (s *Solution) Alike(edited *source.File) *source.File {
	if len(s.LeftOut) == 0 {
		return edited
	}
	a := s.With(edited, Edited).anatomy()
	units := slices.DeleteFunc(a.removable(), func(u unit) bool {
		return !slices.ContainsFunc(s.LeftOut, func(l LeftOut) bool { return l.text == a.Text(u.Span) })
	})
	return &source.File{Name: edited.Name, Text: a.without(units), Parts: edited.Parts}
}

// testRunners are the functions that Jest and its like give to a file of tests.
var testRunners = []string{"describe", "it", "test"}

// Excusing returns the solution without a statement that has failed, or nil if the failure counts.
func (s *Solution) Excusing(failure *LoadFailure) *Solution {
	a := s.anatomy()
	units := a.onLine(failure.Line)
	if len(units) == 0 {
		return nil
	}
	first := a.At(units[0].From)
	isNeeded := slices.ContainsFunc(a.namesSetBy(units), a.needsAGlobal)
	switch {
	case failure.Why == ReadsInput, failure.Why == IsForbidden:
	case failure.Why == Awaits && !isNeeded, failure.Why == LacksAModule && InBrowser && !isNeeded:
	case s.followsFromLeftOut(a.Names(units[0].From, units[0].To)):
		return s.leavingOut(a, units, nil)
	case failure.Why == NamesWhatIsNotThere && first.Is(testRunners...) && !a.Indented:
		failure.Why = NeedsATestRunner
	case isNeeded, s.isInMainBlock(failure.Line) && !s.IsForgiven:
		return nil
	}
	return s.leavingOut(a, units, failure)
}

// followsFromLeftOut reports a statement, by its words, that may fail only because we have left out another.
func (s *Solution) followsFromLeftOut(names []string) bool {
	return slices.ContainsFunc(s.LeftOut, func(l LeftOut) bool {
		isATest := l.Why == nil
		return overlap(l.names, names) || isATest && slices.Contains(names, "assert")
	})
}

// Unset returns the variables that those statements would have set.
func (s *Solution) Unset() (names []string) {
	for _, l := range s.LeftOut {
		names = append(names, l.names...)
	}
	return names
}

// NeedsWhatIsForbidden returns an error if the function uses a name from a statement that no copy may run.
func (s *Solution) NeedsWhatIsForbidden() error {
	a := s.anatomy()
	for _, l := range s.LeftOut {
		if l.Why != nil && l.Why.Why == IsForbidden && slices.ContainsFunc(l.names, a.needsAGlobal) {
			return s.Forbidden(l.Line, l.Why.Text)
		}
	}
	return nil
}

// Leaves reports that the statement on a line does not run.
func (s *Solution) Leaves(line int) bool {
	return slices.ContainsFunc(s.LeftOut, func(l LeftOut) bool {
		return l.Line <= line && line <= l.Line+strings.Count(l.text, "\n")
	})
}

// LeftOutWarnings tell of those statements. After a pass, the ones that the judge could not run either are things to do before submitting.
func (s *Solution) LeftOutWarnings(hasPassed bool) (warnings []check.Warning) {
	for _, l := range s.LeftOut {
		switch {
		case l.Why == nil:
		case hasPassed && l.Why.Why == ReadsInput:
			warnings = append(warnings, ToSubmit(l.Line, words.DropInput))
		case hasPassed && l.Why.Why == NeedsATestRunner:
			warnings = append(warnings, ToSubmit(l.Line, words.DropTests))
		default:
			warnings = append(warnings, check.Warning{ID: "skipped-statement", Line: l.Line, Text: words.LeftOut.With(l.Why.Reason)})
		}
	}
	return warnings
}
