package cpp

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/source/token"
)

// A prepared solution is a file, and how to call it.
type prepared struct {
	text     string
	function string
	defined  []string // its functions
	call     string   // the expression that names the function
	// stateless says that it has no global or static variable to carry one board into the next.
	stateless bool
}

// prepare finds the function to call.
func prepare(s *lang.Solution) (prepared, error) {
	t := token.Split(s.Text)
	names := t.Names(0, len(t))
	found := survey{t: t, functions: lang.Functions{Uses: lang.Uses{}}, calls: map[string]string{}}
	found.scope(0, len(t), "")

	function, err := s.Choose(found.functions)
	if err != nil && slices.Contains(names, s.Wanted()) {
		// A macro or a lambda may define it, or the compiler may have a better complaint.
		function, err = s.Wanted(), nil
	}
	if err != nil {
		return prepared{}, err
	}
	includesOwnHeader := strings.Contains(s.Text, `#include "`)
	return prepared{
		text:      s.Text,
		function:  function,
		defined:   found.functions.Defined,
		call:      cmp.Or(found.calls[function], function),
		stateless: !found.hasGlobals && !slices.Contains(names, "static") && !includesOwnHeader,
	}, nil
}

// A survey gathers what a file defines.
type survey struct {
	t          token.List
	functions  lang.Functions
	calls      map[string]string // the expression that names each function
	hasGlobals bool
}

// scope goes through a file, a namespace or a class. Owner is what goes before a
// name in it: "game::", or "Solution()." in a class.
func (s *survey) scope(from, to int, owner string) {
	inClass := strings.HasSuffix(owner, ".")
	for _, it := range items(s.t, from, to) {
		if !inClass && !it.holdsNoState(s.t) {
			s.hasGlobals = true
		}
		switch {
		case it.isFunction():
			s.function(it, owner)
		case it.class:
			s.scope(it.body+1, s.t[it.body].Close, owner+it.name+"().")
		case it.body > 0 && it.name == "{": // a namespace without a name
			s.scope(it.body+1, s.t[it.body].Close, owner)
		case it.body > 0:
			s.scope(it.body+1, s.t[it.body].Close, owner+it.name+"::")
		}
	}
}

func (s *survey) function(it item, owner string) {
	f := &s.functions
	f.Defined = append(f.Defined, it.name)
	f.Uses[it.name] = append(f.Uses[it.name], s.t.Names(it.body, it.to)...)
	if it.takesABoard(s.t) {
		f.Fitting = append(f.Fitting, it.name)
	}
	_, known := s.calls[it.name]
	switch name := it.open - 1; {
	case s.t.At(name - 1).Is("::"): // int Solution::solution(...) {
		s.calls[it.name] = s.t.At(name-2).Text + "()." + it.name
	case !known || owner == "":
		s.calls[it.name] = owner + it.name
	}
}
