package lang

import (
	"slices"
	"strings"

	"friends4block/internal/source"
	"friends4block/internal/source/outline"
)

// This file finds what people leave beside a solution: statements and functions that only test it.

// A unit is a statement that can be taken out as a whole. That includes its decorators, and its else or catch.
type unit struct {
	outline.Span
	statements []*outline.Statement
}

func (u unit) is(other unit) bool { return u.Span == other.Span }

func unitsOf(a *anatomy, block []*outline.Statement) (units []unit) {
	for i, s := range block {
		goesOn := a.At(s.From).Is("else", "except", "catch", "finally")
		if i > 0 && (goesOn || a.Indented && a.At(block[i-1].From).Is("@")) {
			last := &units[len(units)-1]
			last.To, last.statements = s.To, append(last.statements, s)
		} else {
			units = append(units, unit{s.Span, block[i : i+1 : i+1]})
		}
	}
	return units
}

// removable returns the units at the top of the file that the solution can do without, as far as its functions go.
func (a *anatomy) removable() []unit {
	return slices.DeleteFunc(unitsOf(a, a.File.Body), func(u unit) bool { return slices.ContainsFunc(u.statements, a.holdsWhatIsNeeded) })
}

func (a *anatomy) covers(u unit, line int) bool {
	return a.At(u.From).Line <= line && line <= a.At(u.To-1).Line
}

// onLine returns the removable units that cover a line.
func (a *anatomy) onLine(line int) []unit {
	return slices.DeleteFunc(a.removable(), func(u unit) bool { return !a.covers(u, line) })
}

// onlyDefines reports a unit that runs none of its own code as the file loads.
func (a *anatomy) onlyDefines(u unit) bool {
	last := u.statements[len(u.statements)-1]
	isGuarded := last.Kind == outline.If && slices.ContainsFunc(a.Names(last.Head.From, last.Head.To), asksIfItIsMain)
	return last.Kind == outline.Class || a.functionDefinedBy(last) != "" || isGuarded
}

// tests returns the units that call the solution as the file loads.
func (a *anatomy) tests() []unit {
	return slices.DeleteFunc(a.removable(), func(u unit) bool {
		runs := !a.onlyDefines(u)
		if !a.language.RunsTopLevel { // there only a variable's value does, and Go's init
			runs = runs && a.Find(u.From, u.To, "=") < u.To || u.statements[0].Name == "init"
		}
		return !runs || !a.callsTheSolution(u.Span)
	})
}

func asksIfItIsMain(name string) bool { return name == "__name__" || name == "main" }

// mains are the names of the function that starts a program.
var mains = []string{"main", "wmain", "_tmain"}

// uncalled returns the functions of a compiled language that no board reaches: main, those that call
// the solution, and at the top of the file any others that nothing else uses.
func (a *anatomy) uncalled() (units []unit) {
	var candidates []*outline.Statement
	roots := []string{a.function}
	for s := range a.File.All() {
		if s.Parent == nil || s.Parent.Kind != outline.Class || s.Kind == outline.Class {
			continue
		}
		isATest := slices.Contains(mains, s.Name) || a.uses.From(s.Name)[a.function]
		// A library calls an operator, or a method such as compareTo, unseen.
		isCalledByName := s.Parent == a.File && !a.Mentions(outline.Span{From: s.From, To: s.Head.From}, "operator")
		isAPrototype := s.Kind == outline.Simple && s.Name == "" && a.At(s.Head.To-1).Is(")")
		switch {
		case a.holdsWhatIsNeeded(s), isAPrototype:
		case s.Kind == outline.Function && (isATest || isCalledByName):
			candidates = append(candidates, s)
		default:
			roots = append(roots, a.Names(s.From, s.To)...)
		}
	}
	reached := a.uses.From(roots...)
	for _, s := range candidates {
		if !reached[s.Name] || slices.Contains(mains, s.Name) {
			units = append(units, unit{s.Span, []*outline.Statement{s}})
		}
	}
	return units
}

// extent returns the stretch of the text that goes with a unit. That is its whole lines, if it has them to itself.
func (a *anatomy) extent(u unit) (start, end int) {
	start, end = a.Start(u.Span), a.End(u.Span)
	if a.Indented && a.At(u.To).Is(";") {
		end, u.To = a.At(u.To).End, u.To+1
	}
	switch {
	case a.StartsALine(u.From) && a.StartsALine(u.To):
		rest, _, _ := strings.Cut(a.Code[end:], "\n")
		if !strings.Contains(rest, "/*") { // or a comment would lose its start
			return a.LineStart(u.From), min(end+len(rest)+1, len(a.Code))
		}
	case !a.StartsALine(u.To):
		end = a.At(u.To).Start
	}
	return start, end
}

// without returns the text without some units. Its lines keep their numbers.
func (a *anatomy) without(units []unit) string {
	var edits source.Edits
	for _, u := range units {
		start, end := a.extent(u)
		edits.Replace(start, end, "")
	}
	return edits.Apply(a.Code)
}

// TextWithoutUncalled is the code of a compiled language without main, and the other functions that only test it.
func (s *Solution) TextWithoutUncalled() string {
	a := s.anatomy()
	return a.without(a.uncalled())
}

// AssertsAt reports a top-level statement that is an assertion.
func (s *Solution) AssertsAt(line int) bool {
	a := s.anatomy()
	return slices.ContainsFunc(a.onLine(line), func(u unit) bool { return a.At(u.From).Is("assert") })
}
