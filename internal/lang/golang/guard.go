package golang

import (
	"go/ast"
	"path"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/lang"
)

// This file sees to it that a copy only computes and reads. Go code can reach the system only through a package.

var (
	safePackages = strings.Fields(`bufio bytes cmp container/heap container/list container/ring errors fmt io iter maps
		math math/bits math/rand math/rand/v2 regexp slices sort strconv strings sync time unicode unicode/utf8`)
	safeOfOS = strings.Fields("Args Exit Getenv Open ReadFile Stat Stderr Stdin Stdout")
)

// unsafeUse returns the first use of any other package, by code that can run when a function is called, or nil.
func (f file) unsafeUse(function string) ast.Node {
	others := map[string]string{} // their paths, by the names that the file gives them
	for _, i := range f.Imports {
		imported, _ := strconv.Unquote(i.Path.Value) // the parser has read it
		switch {
		case slices.Contains(safePackages, imported):
		case i.Name == nil:
			others[path.Base(imported)] = imported
		case i.Name.Name == ".": // its names could not be told from the file's own
			return i
		default:
			others[i.Name.Name] = imported
		}
	}
	for _, declaration := range f.runnable(function) {
		for n := range ast.Preorder(declaration) {
			use, ok := n.(*ast.SelectorExpr)
			if !ok {
				continue
			}
			if name, ok := use.X.(*ast.Ident); ok && others[name.Name] != "" {
				if others[name.Name] != "os" || !slices.Contains(safeOfOS, use.Sel.Name) {
					return use
				}
			}
		}
	}
	return nil
}

// runnable returns every declaration but the functions that neither a function, an init, a variable nor a method leads to.
func (f file) runnable(function string) []ast.Decl {
	isAFunction := func(declaration ast.Decl) bool {
		d, ok := declaration.(*ast.FuncDecl)
		return ok && d.Recv == nil
	}
	roots := []string{function, "init"}
	for _, declaration := range f.Decls {
		if !isAFunction(declaration) {
			roots = append(roots, namesIn(declaration)...)
		}
	}
	uses := lang.Uses{} // by the parser, since the outline is not exact
	for _, d := range f.declarations() {
		uses[d.Name.Name] = append(uses[d.Name.Name], namesIn(d)...)
	}
	reached := uses.From(roots...)
	return slices.DeleteFunc(slices.Clone(f.Decls), func(d ast.Decl) bool { return isAFunction(d) && !reached[d.(*ast.FuncDecl).Name.Name] })
}
