package edit

import (
	"math"
	"slices"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// Strays counts the uses of a variable outside the blocks that declare it. An edit that adds
// one would not compile, and a batch with one such copy in it has to be compiled twice.
// The count is rough, so it only serves to compare a text with an edited one.
func Strays(text string, d *dialect.Dialect) (strays int) {
	if !d.DeclaresVariables {
		return 0
	}
	c := &code{Outline: outline.Of(text, d.Syntax), dialect: d}
	scopes := map[string][]outline.Span{}
	for s := range c.File.All() {
		for _, name := range c.declaredBy(s) {
			scopes[name] = append(scopes[name], scopeOf(s))
		}
	}
	for i, t := range c.List {
		known := scopes[t.Text]
		isInScope := slices.ContainsFunc(known, func(scope outline.Span) bool { return scope.Holds(i) })
		if known != nil && !isInScope && c.isVariable(i) && !c.At(i-1).Is(memberSigns...) {
			strays++
		}
	}
	return strays
}

// declaredBy returns the variables of a declaration or a loop, or the parameters of a function.
func (c *code) declaredBy(s *outline.Statement) (names []string) {
	switch s.Kind {
	case outline.Function:
		for _, p := range s.Parameters {
			names = append(names, p.Name)
		}
		return names
	case outline.For:
		names = c.loop(s).variables
	}
	for _, v := range c.Declared(outline.Span{From: s.Head.From, To: c.Find(s.Head.From, s.Head.To, ";")}) {
		names = append(names, v.Name)
	}
	return names
}

func scopeOf(s *outline.Statement) outline.Span {
	switch {
	case s.Kind != outline.Simple:
		return s.Span
	case s.Parent.Kind == outline.Class: // a field may be used before it is declared, and from other classes
		return outline.Span{To: math.MaxInt}
	}
	return outline.Span{From: s.From, To: s.Parent.To}
}
