package jvm

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
)

// A neighbour is another of the user's files, in the same language. Its name is its path from the solution's directory.
type neighbour struct{ name, text string }

// A tree is where a solution is kept: its own directory, and above that the ones of its packages.
type tree struct {
	home, extension string
	roots           []string // any of which may hold the outermost packages
}

func treeOf(code, home, extension string) tree {
	tr := tree{home, extension, []string{home}}
	o := tr.outline(code)
	for range o.Names(min(1, packageOf(o).To), packageOf(o).To) {
		tr.roots = append(tr.roots, filepath.Join(tr.roots[len(tr.roots)-1], ".."))
	}
	return tr
}

func (tr tree) outline(code string) *outline.Outline {
	if tr.extension == ".kt" {
		return outline.Of(code, kotlinDialect.Syntax)
	}
	return outline.Of(code, javaDialect.Syntax)
}

// directoryOf returns the one of the package that an import is from, or "" if that is not in the tree.
func (tr tree) directoryOf(i imported) string {
	for _, root := range slices.Backward(tr.roots) {
		dir := filepath.Join(append([]string{root}, i.packagePath()...)...)
		if sources, _ := fs.Glob(os.DirFS(dir), "*"+tr.extension); sources != nil && len(i.packagePath()) > 0 {
			return dir
		}
	}
	return ""
}

func (tr tree) lacks(i imported) bool { return !i.isStandard() && tr.directoryOf(i) == "" }

// seenBy returns, for each name, the files that declare it and that some code in a directory can see.
func (tr tree) seenBy(code, dir string) map[string][]neighbour {
	dirs := []string{dir}
	for _, i := range imports(tr.outline(code)) {
		if other := tr.directoryOf(i); other != "" && !slices.Contains(dirs, other) {
			dirs = append(dirs, other)
		}
	}
	byName := map[string][]neighbour{}
	for _, dir := range dirs {
		entries, _ := os.ReadDir(dir) // without them, the compiler says what is missing
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if filepath.Ext(path) != tr.extension {
				continue
			}
			text := source.ReadBeside(path)
			fromHome, _ := filepath.Rel(tr.home, path) // both start alike
			for _, name := range declaredIn(tr.outline(text)) {
				byName[name] = append(byName[name], neighbour{filepath.ToSlash(fromHome), source.WithUnixLines(text)})
			}
		}
	}
	return byName
}

// unitsOf returns the file without the tests that need a library, and then each other file that declares a name it
// needs. Those become parts of the solution, and start with blank lines, so that a line's number tells its file.
func (tr tree) unitsOf(s *lang.Solution) []string {
	units, dirs := []string{withoutTests(s.Outline(), s.Wanted(), tr.lacks, keepsMain)}, []string{tr.home}
	for i := 0; i < len(units); i++ {
		byName := tr.seenBy(units[i], dirs[i])
		for _, name := range wantedBy(tr.outline(units[i])) {
			n, ok := theOneFor(name, byName[name])
			if !ok || clashes(tr.outline(n.text), tr.outline(strings.Join(units, "\n"))) {
				continue
			}
			units = append(units, strings.Repeat("\n", len(s.Lines()))+withoutTests(tr.outline(n.text), s.Wanted(), tr.lacks, dropsMain))
			dirs = append(dirs, filepath.Join(tr.home, filepath.Dir(n.name)))
			s.Add(source.Place{File: n.name, Line: 1}, n.text)
		}
	}
	return units
}

// importsOf implements [lang.Language.Imports]. A class that no file declares yet may come in a file of its name.
func importsOf(extension string) func(code, dir, home string) []string {
	return func(code, dir, _ string) (paths []string) {
		if lang.InBrowser || code == "" {
			return nil
		}
		tr := treeOf(code, dir, extension)
		byName := tr.seenBy(code, dir)
		for _, name := range wantedBy(tr.outline(code)) {
			if n, ok := theOneFor(name, byName[name]); ok {
				paths = append(paths, filepath.Join(dir, n.name))
			} else if startsAsAClass(name) {
				paths = append(paths, filepath.Join(dir, name+extension))
			}
		}
		return paths
	}
}

// theOneFor picks among the files that declare a name. Other problems have a Point
// or a Node too, so of several only Point.java will do.
func theOneFor(name string, byName []neighbour) (neighbour, bool) {
	for _, n := range byName {
		if len(byName) == 1 || strings.TrimSuffix(filepath.Base(n.name), filepath.Ext(n.name)) == name {
			return n, true
		}
	}
	return neighbour{}, false
}

// clashes reports that two texts declare the same name. The other files' mains are taken out, so that one may.
func clashes(a, b *outline.Outline) bool {
	inB := declaredIn(b)
	return slices.ContainsFunc(declaredIn(a), func(name string) bool { return name != "main" && slices.Contains(inB, name) })
}
