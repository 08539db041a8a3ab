package lang

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// UsualFunction is the name that Programmers gives.
const UsualFunction = "solution"

// Functions are what a language has found in a solution, to choose from.
type Functions struct {
	Defined []string // all that can be called
	Fitting []string // those that take m, n and a board
}

// FunctionsByOutline is for a language that has no parser here. A function fits if it takes a board, and is in no other.
func (s *Solution) FunctionsByOutline(takesABoard func(*outline.Outline, *outline.Statement) bool) (f Functions) {
	a := s.anatomy()
	for function := range a.Functions() {
		if !function.IsLocal() && function.CalledAs() == function.Name {
			f.Defined = append(f.Defined, function.Name)
			if function.Takes(PuzzleParameters) && takesABoard(a.Outline, function) {
				f.Fitting = append(f.Fitting, function.Name)
			}
		}
	}
	for _, u := range unitsOf(a, a.File.Body) { // an import or an assignment may give the name too
		f.Defined = append(f.Defined, a.targetsOf(u).set...)
	}
	return f
}

// Parameters counts those of the wanted function. They fit unless it is there, and no definition of it takes three.
func (s *Solution) Parameters() runner.Parameters {
	count := runner.Fitting
	for function := range s.Outline().Functions() {
		switch {
		case function.Name != s.Wanted():
		case function.Takes(PuzzleParameters):
			return runner.Fitting
		case len(function.Parameters) < PuzzleParameters:
			count = runner.TooFew
		default:
			count = runner.TooMany
		}
	}
	return count
}

// Wanted is the function to call, if it is there.
func (s *Solution) Wanted() string { return cmp.Or(s.Function, UsualFunction) }

// Called is the function that a build has chosen, or before that the wanted one.
func (s *Solution) Called() string { return cmp.Or(s.chosen, s.Wanted()) }

// Choose returns the function to call: the wanted one, or else the only one that
// fits and does not just serve another, as fall(m, n, board) would.
func (s *Solution) Choose(f Functions) (_ string, err error) {
	s.chosen, err = s.choose(f)
	return s.chosen, err
}

func (s *Solution) choose(f Functions) (string, error) {
	if slices.Contains(f.Defined, s.Wanted()) {
		return s.Wanted(), nil
	}
	candidates := s.anatomy().uses.outermost(f.Fitting)
	if s.Function != "" || len(candidates) == 0 {
		return "", s.lacksTheFunction()
	}
	if len(candidates) == 1 {
		return candidates[0], nil
	}
	several := words.SeveralFunctions.With(s.Name, strings.Join(candidates, ", "))
	return "", &UnchosenError{several.Then(words.ChooseAFunction.With(candidates[0])), candidates}
}

// WrongParameters is the error for a solution that cannot be called with a board.
func (s *Solution) WrongParameters() error {
	return words.NotThreeParameters.With(s.Name, s.Wanted(), s.Language.Signature)
}

func (s *Solution) lacksTheFunction() error {
	if s.Parameters() != runner.Fitting {
		return s.WrongParameters()
	}
	if around, line := s.anatomy().enclosure(); around != "" {
		return &source.Problem{Message: words.IsInside.With(s.Name, s.Place(line), s.Wanted(), around), Line: line}
	}
	if s.Function != "" {
		return words.NoSuchFunction.With(s.Name, s.Function)
	}
	return words.NoFunction.With(s.Name).Then(words.MakeAFunction.With(s.Language.Signature))
}

// An UnchosenError says that the user has to name the function.
type UnchosenError struct {
	*words.Message
	Candidates []string
}

// Uses says which names the body of each function mentions.
type Uses map[string][]string

// From returns some functions and all that they may call.
func (u Uses) From(functions ...string) map[string]bool {
	reached := map[string]bool{}
	for next := slices.Clone(functions); len(next) > 0; next = next[1:] {
		if !reached[next[0]] {
			reached[next[0]] = true
			next = append(next, u[next[0]]...)
		}
	}
	return reached
}

// outermost returns, in order and once each, the functions that serve none of the others.
func (u Uses) outermost(functions []string) []string {
	distinct := slices.Compact(slices.Sorted(slices.Values(functions)))
	return slices.DeleteFunc(distinct, func(helper string) bool {
		return slices.ContainsFunc(functions, func(caller string) bool { return u.From(caller)[helper] && !u.From(helper)[caller] })
	})
}
