package lang

import (
	"errors"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A Mend is a change that gets a file past what stops it as it is written. The judge would get the
// file without it, so the verdict stays. It is shown, and lets the function be checked.
type Mend struct {
	Changes []udiff.Edit
	Starts  []int      // the offsets at which to tell the user to look
	Advice  words.Text // a sentence that says what to do
	Removes bool       // code, which may have been needed after all
	Unsets  []string   // the variables that this would have set
}

// A Mendable is a problem for which a language has a mend of its own.
type Mendable struct {
	*source.Problem
	Mend Mend
}

func (m *Mendable) Unwrap() error { return m.Problem }

// MendFor returns the mend for why a solution could not be built, or nil.
func (s *Solution) MendFor(err error) *Mend {
	a := s.anatomy()
	if failure, ok := errors.AsType[*LoadFailure](err); ok {
		if failure.Line == 0 { // the driver has died. If a test is not why, this mend will not help, and is not shown
			return a.removing(a.tests(), words.DropStatement)
		}
		if failure.Why == IsForbidden {
			return a.removing(a.onLine(failure.Line), words.DropUntried)
		}
		return a.removing(a.onLine(failure.Line), words.DropStatement)
	}
	problem, ok := errors.AsType[*source.Problem](err)
	if !ok || problem.Line > len(s.Lines()) {
		return nil
	}
	if problem.Line > 0 && source.HasOddSpaces(s.Lines()[problem.Line-1]) {
		return s.plainSpaces()
	}
	uncalled := a.uncalled()
	mayBeThere := func(u unit) bool { return problem.Line == 0 || a.covers(u, problem.Line) } // a linker names no line
	if !s.Language.RunsTopLevel && slices.ContainsFunc(uncalled, mayBeThere) {
		return a.removing(uncalled, words.DropMain)
	}
	if mendable, ok := errors.AsType[*Mendable](err); ok {
		return &mendable.Mend
	}
	return nil
}

// After returns the solution with one of its mends made.
func (s *Solution) After(m *Mend, role Role) *Solution {
	file, _ := s.Changed(m.Changes) // no two of them overlap
	mended := s.With(file, role)
	mended.linesHaveMoved = s.linesHaveMoved || len(file.Lines()) != len(s.Lines())
	return mended
}

// MendOfTests returns the mend that removes the statements which call the solution as the file loads, or nil.
func (s *Solution) MendOfTests() *Mend {
	a := s.anatomy()
	return a.removing(a.tests(), words.TestChangesGlobals)
}

func (a *anatomy) removing(units []unit, advice words.Text) *Mend {
	if len(units) == 0 {
		return nil
	}
	m := &Mend{Advice: advice, Removes: true}
	for _, u := range units {
		start, end := a.extent(u)
		m.Unsets = append(m.Unsets, a.targetsOf(u).set...)
		m.Changes = append(m.Changes, udiff.Edit{Start: start, End: end})
		m.Starts = append(m.Starts, a.Start(u.Span))
	}
	return m
}

func (s *Solution) plainSpaces() *Mend {
	m, at := &Mend{Advice: words.UsePlainSpaces}, 0
	for line := range strings.Lines(s.OwnText()) {
		if plain := source.Plain(line); plain != line {
			m.Changes = append(m.Changes, udiff.Edit{Start: at, End: at + len(line), New: plain})
			m.Starts = append(m.Starts, at)
		}
		at += len(line)
	}
	if m.Changes == nil { // they are in a file beside it
		return nil
	}
	return m
}
