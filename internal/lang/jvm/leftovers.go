package jvm

import (
	"slices"
	"strings"

	"friends4block/internal/source"
	"friends4block/internal/source/outline"
)

// standardAnnotations need no library.
var standardAnnotations = []string{"Override", "SuppressWarnings", "Deprecated", "FunctionalInterface", "SafeVarargs", "JvmStatic", "JvmField"}

// The solution's own main has to compile. That of another file is no part of it.
const keepsMain, dropsMain = false, true

// withoutTests takes out the imports of libraries, and every method that uses a library for
// tests: by a name that it imports, an annotation or an assertion. The method that is named stays. So do the lines.
func withoutTests(o *outline.Outline, keep string, isALibrary func(imported) bool, dropsMain bool) string {
	var edits source.Edits
	remove := func(s outline.Span) { edits.Replace(o.Start(s), o.End(s), "") }
	forTests, hasALibrary := map[string]bool{"main": dropsMain}, false // names that only a test has
	for _, i := range imports(o) {
		if isALibrary(i) {
			remove(i.Span)
			forTests[i.name()], hasALibrary = i.isForTests(), true
		}
	}
	isOfATest := func(name string) bool { // assert alone is the language's own
		return forTests[name] || hasALibrary && strings.HasPrefix(name, "assert") && name != "assert"
	}
	for s := range o.File.All() {
		ofALibrary := slices.DeleteFunc(slices.Clone(s.Annotations), func(a outline.Span) bool {
			return o.Mentions(a, standardAnnotations...) || !hasALibrary && !o.Mentions(a, ".")
		})
		isAMethod := s.Kind == outline.Function && !s.IsLocal() && s.Name != keep
		if isAMethod && (len(ofALibrary) > 0 || slices.ContainsFunc(o.Names(s.From, s.To), isOfATest)) {
			ofALibrary = []outline.Span{s.Span}
		}
		for _, span := range ofALibrary {
			remove(span)
		}
	}
	return edits.Apply(o.Code)
}
