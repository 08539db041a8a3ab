package jvm

import (
	"slices"
	"strings"
	"unicode"

	"friends4block/internal/source/token"
)

// An imported is one import: its path, and its tokens.
type imported struct {
	path     []string
	takesAll bool // it ends with a star
	from, to int
}

func imports(t token.List) (all []imported) {
	for i := t.Find(0, len(t), "import"); i < len(t); i = t.Find(i+1, len(t), "import") {
		end := i + 1
		for end < len(t) && t[end].Line == t[i].Line && !t[end-1].Is(";") {
			end++
		}
		if path := slices.DeleteFunc(t.Names(i+1, end), func(name string) bool { return name == "static" }); len(path) > 0 {
			all = append(all, imported{path, t.Find(i, end, "*") < end, i, end})
		}
	}
	return all
}

func (i imported) isStandard() bool {
	return slices.Contains([]string{"java", "javax", "jdk", "kotlin"}, i.path[0]) && !slices.Contains(i.path, "test")
}

func (i imported) name() string { return i.path[len(i.path)-1] }

// packagePath returns the names before the class, or before a last name that is no class. Nothing but their case tells them apart.
func (i imported) packagePath() []string {
	if class := slices.IndexFunc(i.path, startsAsAClass); class >= 0 {
		return i.path[:class:class]
	}
	if i.takesAll {
		return i.path
	}
	return i.path[:len(i.path)-1]
}

func startsAsAClass(name string) bool { return unicode.IsUpper([]rune(name)[0]) }

func (i imported) isForTests() bool {
	return strings.Contains(strings.Join(i.path, "."), "junit") || slices.Contains(i.path, "test") || slices.Contains(i.path, "assertj")
}

// importsALibrary reports an import that the judge would not have.
func importsALibrary(text string) bool {
	return slices.ContainsFunc(imports(token.Split(text)), func(i imported) bool { return !i.isStandard() })
}

// declaring are the keywords that a new name follows.
var declaring = []string{"class", "interface", "enum", "record", "object", "fun"}

// declaredIn returns the names that a file offers to the files beside it.
func declaredIn(text string) (names []string) {
	t := token.Split(text)
	for i := 0; i < len(t); i = t[i].Close + 1 {
		if t[i].Is(declaring...) && t.At(i+1).IsName() {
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
		if t.At(i - 1).Is(declaring...) {
			delete(wanted, t[i].Text)
		}
	}
	for _, i := range imports(t) {
		if i.isStandard() {
			delete(wanted, i.name())
		} else if class := slices.IndexFunc(i.path, startsAsAClass); class >= 0 { // as for a static import, which may be its only mention
			wanted[i.path[class]] = true
		}
	}
	return wanted
}

// outOfReservedPackages renames a package such as java.study, which people get from a
// folder's name. No class of theirs may be loaded there, nor under kotlin.
func outOfReservedPackages(text string) string {
	t := token.Split(text)
	if root := t.At(t.Find(0, len(t), "package") + 1); root.Is("java", "kotlin") {
		return text[:root.End] + "_" + text[root.End:]
	}
	return text
}
