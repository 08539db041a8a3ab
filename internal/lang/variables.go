package lang

import (
	"slices"

	"friends4block/internal/source/outline"
)

// This file tells which global variables a script's statements set, and which of them its function needs.

// targets are the variables that some code gives a value to, and those that it may only change, as rows.append(row) does.
type targets struct{ set, changed []string }

// notVariables stand where a variable that is set may.
var notVariables = []string{"const", "let", "var", "import", "from", "as", "console", "sys", "process"}

var assignments = []string{"=", "+=", "-=", "*=", "/=", "//=", "%=", "|=", "&=", "^=", ":=", "++", "--"}

func (a *anatomy) targetsOf(u unit) (t targets) {
	for _, outer := range u.statements {
		for s := range outer.All() {
			if !s.IsLocal() {
				a.addTargets(&t, s)
			}
		}
	}
	isNoVariable := func(name string) bool { return slices.Contains(notVariables, name) }
	return targets{slices.DeleteFunc(t.set, isNoVariable), slices.DeleteFunc(t.changed, isNoVariable)}
}

func (a *anatomy) addTargets(t *targets, s *outline.Statement) {
	head := s.Head
	sign := a.Find(head.From, head.To, assignments...)
	if s.Kind == outline.For {
		sign = a.Find(head.From, head.To, "=", "in", "of")
	}
	switch first := a.At(s.From); {
	case first.Is("import", "from"):
		t.set = append(t.set, a.Names(s.From, s.To)...)
	case first.Is("with"):
		t.set = append(t.set, a.Names(a.Find(head.From, head.To, "as"), head.To)...)
	case s.Kind == outline.Function, s.Kind == outline.Class:
		t.set = append(t.set, s.Name)
	case s.Kind == outline.Simple && !first.Is(declarers...) && a.At(s.From+1).Is(".", "["):
		t.changed = append(t.changed, first.Text)
	case sign < head.To, first.Is(declarers...):
		t.set = append(t.set, a.Names(head.From, sign)...)
	}
}

// declarers start a declaration in JavaScript.
var declarers = []string{"const", "let", "var"}

func (a *anatomy) setsWhatIsNeeded(u unit) bool {
	return slices.ContainsFunc(a.targetsOf(u).set, a.needsAGlobal)
}

// needsAGlobal reports a name that the function, or one that it uses, has, and not as a variable of its own.
func (a *anatomy) needsAGlobal(name string) bool {
	return slices.ContainsFunc(a.File.Body, func(s *outline.Statement) bool { return a.holdsWhatIsNeeded(s) && a.globalUsesIn(s, name) != nil })
}

// globalUsesIn returns the tokens at which a top-level statement has a global of some name.
func (a *anatomy) globalUsesIn(s *outline.Statement, name string) (uses []int) {
	if a.functionDefinedBy(s) != "" && slices.Contains(a.localsOf(s), name) {
		return nil
	}
	for i := s.From; i < s.To; i++ {
		if a.At(i).Is(name) && !a.At(i-1).Is(".") {
			uses = append(uses, i)
		}
	}
	return uses
}

// isUsedSo reports a global that is, somewhere outside a unit, used in a certain way.
func (a *anatomy) isUsedSo(name string, outside unit, way func(use int) bool) bool {
	return slices.ContainsFunc(a.File.Body, func(s *outline.Statement) bool {
		return !outside.Holds(s.From) && slices.ContainsFunc(a.globalUsesIn(s, name), way)
	})
}

// localsOf returns the parameters and the variables of the functions in a statement.
func (a *anatomy) localsOf(definition *outline.Statement) (names []string) {
	var own targets
	var globals []string
	for s := range definition.All() {
		switch first := a.At(s.From); {
		case s.Signature != nil:
			for _, p := range s.Parameters {
				names = append(names, p.Name)
			}
		case first.Is("global"):
			globals = append(globals, a.Names(s.From, s.To)...)
		case s != definition && (a.Indented || a.At(s.Head.From).Is(declarers...)):
			a.addTargets(&own, s)
		}
	}
	return slices.DeleteFunc(append(names, own.set...), func(name string) bool { return slices.Contains(globals, name) })
}
