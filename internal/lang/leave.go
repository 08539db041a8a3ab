package lang

import (
	"slices"
	"strings"

	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// This file leaves top-level statements out of a solution, where that says nothing against the
// file: it is dressed for the user's own machine, or it is f4b that cannot run them.

// A LeftOut statement does not run.
type LeftOut struct {
	Line    int
	Failure *LoadFailure // nil if it has not failed: it is a test, or needs what another would have set
	text    string
	targets targets
}

// leavingOut returns the solution without some units, and without the later ones that need what these would
// have set. Half of such a one might run, as far as emptying the file to which it would write the result.
func (s *Solution) leavingOut(a *anatomy, units []unit, failure *LoadFailure) *Solution {
	if len(units) == 0 {
		return s
	}
	rest := s.With(nil, s.Role)
	rest.LeftOut = slices.Clone(s.LeftOut)
	var all []unit
	for _, u := range a.removable() {
		l := LeftOut{Line: a.At(u.From).Line, text: a.Text(u.Span), targets: a.targetsOf(u)}
		if slices.ContainsFunc(units, u.is) {
			l.Failure = failure
		} else if all == nil || !rest.dependsOnLeftOut(a, u) || a.setsWhatIsNeeded(u) {
			continue
		}
		all, rest.LeftOut = append(all, u), append(rest.LeftOut, l)
	}
	rest.File = &source.File{Name: s.Name, Text: a.without(all), Parts: s.Parts}
	return rest
}

// dependsOnLeftOut reports a statement that runs, and reads a variable which a left-out one would have set or changed.
func (s *Solution) dependsOnLeftOut(a *anatomy, u unit) bool {
	names := a.Names(u.From, u.To)
	return !a.onlyDefines(u) && slices.ContainsFunc(s.LeftOut, func(l LeftOut) bool {
		return overlap(l.targets.set, names) || overlap(l.targets.changed, names)
	})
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

// LeaveOutOf returns an edited copy without the statements that the solution is without. No edit touches those.
func (s *Solution) LeaveOutOf(edited *source.File) *source.File {
	if len(s.LeftOut) == 0 {
		return edited
	}
	a := s.With(edited, Edited).anatomy()
	units := slices.DeleteFunc(a.removable(), func(u unit) bool {
		return !slices.ContainsFunc(s.LeftOut, func(l LeftOut) bool { return l.text == a.Text(u.Span) })
	})
	return &source.File{Name: edited.Name, Text: a.without(units), Parts: edited.Parts}
}

// Excusing returns the solution without a statement that has failed. If the failure counts, it returns an error.
func (s *Solution) Excusing(failure *LoadFailure) (*Solution, error) {
	a := s.anatomy()
	units := a.onLine(failure.Line)
	isNeeded := len(units) == 0 || slices.ContainsFunc(units, a.setsWhatIsNeeded)
	switch {
	case isNeeded && failure.Why == IsForbidden:
		return nil, s.Forbidden(failure.Line, failure.Text)
	case len(units) == 0:
		return nil, failure
	case failure.Why == ReadsInput, !isNeeded && s.isExcusable(failure):
		return s.leavingOut(a, units, failure), nil
	case failure.Why != IsForbidden && s.dependsOnLeftOut(a, units[0]):
		return s.leavingOut(a, units, nil), nil
	}
	return nil, failure
}

// isExcusable is for a statement that the function can do without.
func (s *Solution) isExcusable(failure *LoadFailure) bool {
	switch {
	case s.IsForgiven, !s.isInMainBlock(failure.Line):
		return true
	case failure.Why == IsForbidden:
		return failure.Line < s.LoadsUpTo
	case failure.Why == LacksAModule:
		return InBrowser
	}
	return failure.Why == Awaits || failure.Why == NeedsATestRunner
}

// UnsetVariables returns those that the left-out statements would have set.
func (s *Solution) UnsetVariables() (names []string) {
	for _, l := range s.LeftOut {
		names = append(names, l.targets.set...)
	}
	return names
}

// HasLeftOut reports that the statement on a line does not run.
func (s *Solution) HasLeftOut(line int) bool {
	return slices.ContainsFunc(s.LeftOut, func(l LeftOut) bool {
		return l.Line <= line && line <= l.Line+strings.Count(l.text, "\n")
	})
}

// LeftOutWarnings tell of those that have failed. After a pass, the ones that the judge could not run either are things to do before submitting.
func (s *Solution) LeftOutWarnings(hasPassed bool) (warnings []runner.Warning) {
	for _, l := range s.LeftOut {
		switch {
		case l.Failure == nil:
		case hasPassed && l.Failure.Why == ReadsInput:
			warnings = append(warnings, ToSubmit(l.Line, words.DropInput))
		case hasPassed && l.Failure.Why == NeedsATestRunner:
			warnings = append(warnings, ToSubmit(l.Line, words.DropTests))
		default:
			warnings = append(warnings, runner.Warning{ID: "skipped-statement", Line: l.Line, Text: words.LeftOut.With(l.Failure.Reason)})
		}
	}
	return warnings
}
