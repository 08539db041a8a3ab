package cpp

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/source/outline"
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
	o, functions := s.Outline(), s.FunctionsByOutline(takesABoard)
	function, err := s.Choose(functions)
	if err != nil && o.Mentions(o.File.Span, s.Wanted()) {
		// A macro or a lambda may define it, or the compiler may have a better complaint.
		function, err = s.Wanted(), nil
	}
	stateless := !hasGlobals(o, o.File) && !o.Mentions(o.File.Span, "static") && !strings.Contains(s.Text, `#include "`)
	return prepared{s.Text, function, functions.Defined, callOf(o, function), stateless}, err
}

// takesABoard reports a function of two plain parameters and one of strings, that may return a count.
func takesABoard(o *outline.Outline, f *outline.Statement) bool {
	if len(f.Parameters) != lang.PuzzleParameters {
		return false
	}
	m, n, board := f.Parameters[0].Span, f.Parameters[1].Span, f.Parameters[2].Span
	return !o.Mentions(m, "<") && !o.Mentions(n, "<") && o.Mentions(board, "string") && !o.Mentions(f.Returns, "void", "bool")
}

func isANamespace(o *outline.Outline, s *outline.Statement) bool {
	return s.Kind == outline.Class && o.At(s.From).Is("namespace")
}

// callOf returns the likes of "game::solution" or "Solution().solution". A function at the top of the file hides the others.
func callOf(o *outline.Outline, name string) (call string) {
	for f := range o.Functions() {
		if f.Name != name || f.IsLocal() || call != "" && f.Parent != o.File {
			continue
		}
		call = name
		if f.Qualifier != "" {
			call = f.Qualifier + "()." + name
		}
		for outer := range f.Around() {
			if outer.Name != "" && isANamespace(o, outer) {
				call = outer.Name + "::" + call
			} else if outer.Name != "" {
				call = outer.Name + "()." + call
			}
		}
	}
	return cmp.Or(call, name)
}

// hasGlobals reports a file or a namespace that declares a variable which could change.
func hasGlobals(o *outline.Outline, scope *outline.Statement) bool {
	return slices.ContainsFunc(scope.Body, func(s *outline.Statement) bool {
		declares := s.Kind == outline.Simple && !o.At(s.From).Is("using", "typedef", "const", "constexpr", ";")
		return declares || isANamespace(o, s) && hasGlobals(o, s)
	})
}
