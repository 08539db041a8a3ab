package jvm

import (
	"slices"
	"strings"

	"friends4block/internal/source"
	"friends4block/internal/source/token"
)

// standardAnnotations need no library.
var standardAnnotations = []string{"Override", "SuppressWarnings", "Deprecated", "FunctionalInterface", "SafeVarargs", "JvmStatic", "JvmField"}

// The solution's own main has to compile. That of another file is no part of it.
const keepsMain, dropsMain = false, true

// withoutTests takes out the imports of libraries, and every method that uses a library for
// tests: by a name that it imports, an annotation or an assertion. The method that is named stays. So do the lines.
func withoutTests(text, keep string, isALibrary func(imported) bool, dropsMain bool) string {
	r := testRemover{t: token.Split(text), keep: keep, forTests: map[string]bool{"main": dropsMain}}
	for _, i := range imports(r.t) {
		if isALibrary(i) {
			r.remove(i.from, i.to-1)
			r.forTests[i.name()], r.hasALibrary = i.isForTests(), true
		}
	}
	r.members(0, len(r.t))
	return r.edits.Apply(text)
}

type testRemover struct {
	t           token.List
	edits       source.Edits
	keep        string
	hasALibrary bool
	forTests    map[string]bool // names that only a test has
}

func (r *testRemover) remove(first, last int) { r.edits.Replace(r.t[first].Start, r.t[last].End, "") }

// members goes through a file or a class.
func (r *testRemover) members(from, to int) {
	t := r.t
	for from < to {
		start, annotated := r.removeAnnotations(from, to)
		stop := t.Find(start, to, "{", ";", "@")
		if stop >= to {
			return
		}
		from = t[stop].Close + 1
		switch {
		case t[stop].Is("@"): // Kotlin ends no field with a semicolon, so this starts the next member
			from = max(start+1, stop)
		case t[stop].Is(";"):
		case t.Find(start, stop, "class", "object", "interface", "enum") < stop:
			r.members(stop+1, t[stop].Close)
		default:
			r.method(start, stop, annotated)
		}
	}
}

// removeAnnotations takes out those of libraries at i, and returns the token after all that are there.
func (r *testRemover) removeAnnotations(i, to int) (after int, removed bool) {
	t := r.t
	for t.At(i).Is("@") && !t.At(i+1).Is("interface") {
		last := i + 1
		for t.At(last + 1).Is(".") { // @org.junit.Test
			last += 2
		}
		name, isQualified := t.At(last), last > i+1
		if t.At(last + 1).Is("(") {
			last = t[last+1].Close
		}
		if last < to && !name.Is(standardAnnotations...) && (r.hasALibrary || isQualified) {
			r.remove(i, last)
			removed = true
		}
		i = last + 1
	}
	return i, removed
}

// method takes out the one whose body starts at a brace, if it is a test. In Kotlin,
// fields may stand between from and its line.
func (r *testRemover) method(from, brace int, annotated bool) {
	t := r.t
	parameters := brace
	for open := t.Find(from, brace, "("); open < brace; open = t.Find(t[open].Close+1, brace, "(") {
		parameters = open
	}
	name, end := t.At(parameters-1), t[brace].Close
	if parameters == brace || name.Is(r.keep) {
		return
	}
	if annotated || slices.ContainsFunc(t.Names(from, end), r.isOfATest) {
		first := parameters
		for first > from && t[first-1].Line == t[parameters].Line {
			first--
		}
		r.remove(first, end)
	}
}

// isOfATest reports a name such as assertEquals. Assert alone is the language's own.
func (r *testRemover) isOfATest(name string) bool {
	return r.forTests[name] || r.hasALibrary && strings.HasPrefix(name, "assert") && name != "assert"
}
