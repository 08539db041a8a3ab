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
	if s.Kind == outline.For {
		names = c.loop(s).variables
	}
	isAList := c.declares(s) // int a, b;
	for i := s.Head.From; i < s.Head.To; i++ {
		before := c.At(i - 1)
		afterAWord := i > s.Head.From && before.IsName() && !before.Is("return", "new") // int a
		afterASign := before.Is(">", "]", "&") && s.Kind != outline.If                  // vector<int> a, int[] a, auto& a
		followsInAList := isAList && before.Is(",")
		hasAType := afterAWord || afterASign || followsInAList
		isALambdaParameter := c.At(i + 1).Is("->")
		if c.isName(i) && (hasAType || isALambdaParameter) {
			names = append(names, c.At(i).Text)
		}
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
