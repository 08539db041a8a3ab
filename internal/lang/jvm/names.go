package jvm

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"friends4block/internal/source/outline"
)

// An imported is one import.
type imported struct {
	outline.Span
	path     []string
	takesAll bool // it ends with a star
}

func imports(o *outline.Outline) (all []imported) {
	for _, s := range o.File.Body {
		path := slices.DeleteFunc(o.Names(s.From+1, s.To), func(name string) bool { return name == "static" })
		if o.At(s.From).Is("import") && len(path) > 0 {
			all = append(all, imported{s.Span, path, o.Mentions(s.Span, "*")})
		}
	}
	return all
}

// packageOf returns the statement that names a file's package. Without one, it is empty.
func packageOf(o *outline.Outline) outline.Span {
	if o.At(0).Is("package") {
		return o.File.Body[0].Span
	}
	return outline.Span{}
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
func importsALibrary(o *outline.Outline) bool {
	return slices.ContainsFunc(imports(o), func(i imported) bool { return !i.isStandard() })
}

// declaredIn returns the names that a file offers to the files beside it.
func declaredIn(o *outline.Outline) (names []string) {
	for _, s := range o.File.Body {
		if s.Kind == outline.Class || s.Kind == outline.Function {
			names = append(names, s.Name)
		}
	}
	return names
}

// wantedBy returns the names that a file uses, and neither declares nor imports from the standard library.
func wantedBy(o *outline.Outline) []string {
	wanted := map[string]bool{}
	for i, t := range o.List {
		if t.IsName() && !o.At(i-1).Is(".") {
			wanted[t.Text] = true
		}
	}
	for s := range o.File.All() {
		if s.Kind == outline.Class || s.Kind == outline.Function {
			delete(wanted, s.Name)
		}
	}
	for _, i := range imports(o) {
		if i.isStandard() {
			delete(wanted, i.name())
		} else if class := slices.IndexFunc(i.path, startsAsAClass); class >= 0 { // as for a static import, which may be its only mention
			wanted[i.path[class]] = true
		}
	}
	return slices.Sorted(maps.Keys(wanted))
}

// outOfReservedPackages renames a package such as java.study, which people get from a
// folder's name. No class of theirs may be loaded there, nor under kotlin.
func outOfReservedPackages(o *outline.Outline) string {
	if root := o.At(1); packageOf(o).Len() > 0 && root.Is("java", "kotlin") {
		return o.Code[:root.End] + "_" + o.Code[root.End:]
	}
	return o.Code
}
