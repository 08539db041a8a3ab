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

// tests returns the units that call the solution as the file loads.
func (a *anatomy) tests() []unit {
	return slices.DeleteFunc(a.removable(), func(u unit) bool {
		last := u.statements[len(u.statements)-1]
		isADefinition := last.Kind == outline.Class || a.functionDefinedBy(last) != ""
		isGuarded := last.Kind == outline.If && slices.ContainsFunc(a.Names(last.Head.From, last.Head.To), asksIfItIsMain)
		runs := !isADefinition && !isGuarded
		if !a.language.RunsTopLevel { // there only a variable's value does, and Go's init
			runs = runs && a.Find(u.From, u.To, "=") < u.To || last.Name == "init"
		}
		return !runs || !a.callsTheSolution(u.Span)
	})
}

func asksIfItIsMain(name string) bool { return name == "__name__" || name == "main" }

// mains are the names of the function that starts a program.
var mains = []string{"main", "wmain", "_tmain"}

// uncalled returns the functions of a compiled language that no board reaches: main, those
// that call the solution, and those that only serve these.
func (a *anatomy) uncalled() (units []unit) {
	var functions []*outline.Statement
	var testers, others []string
	for s := range a.File.All() {
		isAMember := s.Parent != nil && s.Parent.Kind == outline.Class
		switch {
		case !isAMember || s.Kind == outline.Class:
		case s.Kind != outline.Function:
			others = append(others, a.Names(s.From, s.To)...)
		case !a.holdsWhatIsNeeded(s):
			functions = append(functions, s)
			if slices.Contains(mains, s.Name) || a.uses.From(s.Name)[a.function] {
				testers = append(testers, s.Name)
			}
		}
	}
	forTests, forOthers := a.uses.From(testers...), a.uses.From(others...)
	for _, s := range functions {
		// A library calls a method such as compareTo unseen, so of the methods only the testers count.
		isAHelper := s.Parent == a.File && forTests[s.Name] && !forOthers[s.Name]
		if isAHelper || slices.Contains(testers, s.Name) {
			units = append(units, unit{s.Span, []*outline.Statement{s}})
		}
	}
	return units
}

// namesSetBy returns the variables that some units may give a value to, or change.
func (a *anatomy) namesSetBy(units []unit) (names []string) {
	for _, u := range units {
		for _, outer := range u.statements {
			for s := range outer.All() {
				names = append(names, a.targetsOf(s)...)
			}
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return slices.Contains(notVariables, name) })
}

// notVariables stand where a variable that is set may.
var notVariables = []string{"const", "let", "var", "import", "from", "as", "console"}

func (a *anatomy) targetsOf(s *outline.Statement) []string {
	head := s.Head
	switch sign := a.Find(head.From, head.To, "=", "+=", "in", "of"); {
	case a.At(s.From).Is("import", "from"):
		return a.Names(s.From, s.To)
	case a.At(s.From).Is("with"):
		return a.Names(a.Find(head.From, head.To, "as"), head.To)
	case sign < head.To:
		return a.Names(head.From, sign)
	case s.Kind == outline.Simple && a.At(s.From+1).Is("."): // rows.append(row)
		return a.Names(s.From, s.From+1)
	}
	return []string{s.Name}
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
