package lang

import (
	"cmp"
	"slices"

	"friends4block/internal/source/outline"
)

// An anatomy is a solution's outline, with which of its functions use which. It goes by names
// alone, so it serves to word a report and to choose what to try, and never to say what is safe.
type anatomy struct {
	*outline.Outline
	language *Language
	function string
	uses     Uses
	needed   map[string]bool // the names that the function reaches
}

// Outline returns that of the solution's text.
func (s *Solution) Outline() *outline.Outline { return outline.Of(s.Text, s.Language.Dialect.Syntax) }

func (s *Solution) anatomy() *anatomy {
	a := &anatomy{Outline: s.Outline(), language: s.Language, function: s.Called(), uses: Uses{}}
	for statement := range a.File.All() {
		if name := a.functionDefinedBy(statement); name != "" {
			a.uses[name] = append(a.uses[name], a.Names(statement.From, statement.To)...)
		}
	}
	a.needed = a.uses.From(a.function)
	return a
}

// functionDefinedBy returns the name by which that is called, or "". The solution may be any value, such as memo(play).
func (a *anatomy) functionDefinedBy(s *outline.Statement) string {
	if s.Kind == outline.Simple && s.Name == a.function {
		return s.Name
	}
	return s.CalledAs()
}

// definition returns the last one of the function that is called, or nil. One at the top of the file hides any others.
func (a *anatomy) definition() (found *outline.Statement) {
	for s := range a.File.All() {
		isHidden := found != nil && found.Parent == a.File && s.Parent != a.File
		if a.functionDefinedBy(s) == a.function && !isHidden {
			found = s
		}
	}
	return found
}

// holdsWhatIsNeeded reports a statement that defines the function, or one that it uses.
func (a *anatomy) holdsWhatIsNeeded(statement *outline.Statement) bool {
	for s := range statement.All() {
		if a.needed[a.functionDefinedBy(s)] {
			return true
		}
	}
	return false
}

// callsTheSolution reports a span with a call that leads there.
func (a *anatomy) callsTheSolution(span outline.Span) bool {
	var called []string
	for i := span.From; i < span.To; i++ {
		if a.At(i + 1).Is("(") {
			called = append(called, a.At(i).Text)
		}
	}
	return a.uses.From(called...)[a.function]
}

func (a *anatomy) line(s *outline.Statement) int { return a.At(s.From).Line }

// LineOfFunction returns where the function that is called is defined, or 0.
func (s *Solution) LineOfFunction() int {
	a := s.anatomy()
	if definition := a.definition(); definition != nil {
		return a.line(definition)
	}
	return 0
}

// ClassOfFunction returns the name of the class of which that is a method, or "".
func (s *Solution) ClassOfFunction() string {
	if definition := s.anatomy().definition(); definition != nil && definition.Parent.Kind == outline.Class {
		return definition.Parent.Name
	}
	return ""
}

// LinesThatPrint returns those in the function that is called, and in the ones that it uses.
func (s *Solution) LinesThatPrint() (lines []int) {
	a := s.anatomy()
	for definition := range a.File.All() {
		if !a.needed[a.functionDefinedBy(definition)] {
			continue
		}
		for statement := range definition.All() {
			if a.Prints(statement) {
				lines = append(lines, a.line(statement))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

// enclosure returns the name of what the function is defined within, if that is another function.
func (a *anatomy) enclosure() (name string, line int) {
	definition := a.definition()
	if definition == nil || !definition.IsLocal() {
		return "", 0
	}
	outermost := definition
	for outermost.Parent != a.File {
		outermost = outermost.Parent
	}
	return cmp.Or(outermost.Name, a.At(outermost.From).Text), a.line(definition)
}
