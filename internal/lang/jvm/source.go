package jvm

import (
	"slices"
	"strings"

	"friends4block/internal/source"
	"friends4block/internal/source/token"
)

// An imported is one import: its path, and its tokens.
type imported struct {
	path     []string
	from, to int
}

func imports(t token.List) (all []imported) {
	for i := t.Find(0, len(t), "import"); i < len(t); i = t.Find(i+1, len(t), "import") {
		end := i + 1
		for end < len(t) && t[end].Line == t[i].Line && !t[end-1].Is(";") {
			end++
		}
		if path := slices.DeleteFunc(t.Names(i+1, end), func(name string) bool { return name == "static" }); len(path) > 0 {
			all = append(all, imported{path, i, end})
		}
	}
	return all
}

func (i imported) isStandard() bool {
	return slices.Contains([]string{"java", "javax", "jdk", "kotlin"}, i.path[0]) && !slices.Contains(i.path, "test")
}

// importsALibrary reports an import that the judge would not have.
func importsALibrary(text string) bool {
	return slices.ContainsFunc(imports(token.Split(text)), func(i imported) bool { return !i.isStandard() })
}

// withoutTests takes out the imports of libraries, and empties main and every
// method that uses one: by a name that it imports, an annotation or an assertion.
// The method that is named stays. So do the lines.
func withoutTests(text, keep string) string {
	t := token.Split(text)
	var edits source.Edits
	foreign := map[string]bool{"main": true}
	for _, i := range imports(t) {
		if !i.isStandard() {
			edits.Replace(t[i.from].Start, t[i.to-1].End, "")
			foreign[i.path[len(i.path)-1]] = strings.Contains(strings.Join(i.path, "."), "junit") || slices.Contains(i.path, "test") || slices.Contains(i.path, "assertj")
		}
	}
	isTest := func(name string) bool {
		return foreign[name] || len(name) > len("assert") && strings.HasPrefix(name, "assert")
	}
	standard := []string{"Override", "SuppressWarnings", "Deprecated", "FunctionalInterface", "SafeVarargs", "JvmStatic", "JvmField", "interface"}

	var members func(from, to int)
	members = func(from, to int) {
		for i := from; i < to; {
			annotated := false
			for t.At(i).Is("@") && !t.At(i+1).Is("interface") {
				end := i + 1
				for t.At(end + 1).Is(".") {
					end += 2
				}
				name := t.At(end)
				if t.At(end + 1).Is("(") {
					end = t[end+1].Close
				}
				if end < to && !name.Is(standard...) {
					edits.Replace(t[i].Start, t[end].End, "")
					annotated = true
				}
				i = end + 1
			}
			body := t.Find(i, to, "{", ";", "@")
			if body >= to {
				return
			}
			end, open := t[body].Close, t.Find(i, body, "(")
			for next := open; next < body; next = t.Find(t[next].Close+1, body, "(") { // Kotlin ends no field with a semicolon
				open = next
			}
			switch {
			case t[body].Is("@"):
				end = max(i, body-1)
			case t[body].Is(";"):
			case t.Find(i, body, "class", "object", "interface", "enum") < body:
				members(body+1, end)
			case open < body && !t[open-1].Is(keep) && (annotated || t[open-1].Is("main") || slices.ContainsFunc(t.Names(i, end), func(name string) bool { return name != "main" && isTest(name) })):
				start := open
				for start > i && t[start-1].Line == t[open].Line {
					start--
				}
				edits.Replace(t[start].Start, t[end].End, "")
			}
			i = end + 1
		}
	}
	members(0, len(t))
	return edits.Apply(text)
}

// declaredIn returns the names that a file offers to the files beside it.
func declaredIn(text string) (names []string) {
	t := token.Split(text)
	for i := 0; i < len(t); i = t[i].Close + 1 {
		if t[i].Is("class", "interface", "enum", "record", "object", "fun") && t.At(i+1).IsName() {
			names = append(names, t[i+1].Text)
		}
	}
	return names
}

// wantedBy returns the names that a file uses, and neither declares nor imports from the standard library.
func wantedBy(text string) map[string]bool {
	t, wanted := token.Split(text), map[string]bool{}
	for i := range t {
		if t[i].IsName() && !t.At(i-1).Is(".") {
			wanted[t[i].Text] = true
		}
	}
	for i := range t {
		if t.At(i-1).Is("class", "interface", "enum", "record", "object", "fun") {
			delete(wanted, t[i].Text)
		}
	}
	for _, i := range imports(t) {
		if i.isStandard() {
			delete(wanted, i.path[len(i.path)-1])
		}
	}
	return wanted
}
