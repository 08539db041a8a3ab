package golang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/source"
)

// A file is a solution, parsed.
type file struct {
	*ast.File
	text      string
	positions *token.FileSet
}

func (f file) span(n ast.Node) (start, end int) {
	return f.positions.Position(n.Pos()).Offset, f.positions.Position(n.End()).Offset
}

// prepare puts the file in package main, without its own main or an init that calls the solution.
func prepare(s *lang.Solution) (text, function string, err error) {
	f := file{text: s.Text, positions: token.NewFileSet()}
	if _, err := parser.ParseFile(f.positions, unit, f.text, parser.PackageClauseOnly); err != nil {
		f.text = "package main;" + f.text // Programmers wants no package clause
	}
	f.File, err = parser.ParseFile(f.positions, unit, f.text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return "", "", s.NotCompiled(unit, err.Error())
	}
	functions := f.functions()
	function, err = s.Choose(functions)
	if err != nil {
		return "", "", err
	}

	var edits source.Edits
	replace := func(n ast.Node, with string) {
		start, end := f.span(n)
		edits.Replace(start, end, with)
	}
	for _, comment := range f.Comments {
		if comment.End() < f.Package { // it may hold a build constraint
			replace(comment, "")
		}
	}
	replace(f.Name, "main")
	initTests := functions.Uses.From("init")[function]
	for _, d := range f.declarations() {
		if d.Name.Name == "main" || d.Name.Name == "init" && initTests {
			replace(d.Name, "_") // it stays, since it may be all that uses an import
		}
	}
	return fmt.Sprintf("%s\nvar f4bSolution = %s\n", edits.Apply(f.text), function), function, nil
}

// declarations returns the functions that are no methods.
func (f file) declarations() (all []*ast.FuncDecl) {
	for _, declaration := range f.Decls {
		if d, ok := declaration.(*ast.FuncDecl); ok && d.Recv == nil {
			all = append(all, d)
		}
	}
	return all
}

func (f file) functions() lang.Functions {
	all := lang.Functions{Uses: lang.Uses{}}
	for _, d := range f.declarations() {
		name := d.Name.Name
		all.Defined = append(all.Defined, name)
		if slices.Equal(f.typesOf(d.Type.Params), []string{"int", "int", "[]string"}) && d.Type.Results.NumFields() == 1 {
			all.Fitting = append(all.Fitting, name)
		}
		for n := range ast.Preorder(d) {
			if used, ok := n.(*ast.Ident); ok {
				all.Uses[name] = append(all.Uses[name], used.Name)
			}
		}
	}
	return all
}

// typesOf returns the type of each parameter, without spaces.
func (f file) typesOf(parameters *ast.FieldList) (types []string) {
	for _, field := range parameters.List {
		start, end := f.span(field.Type)
		for range max(1, len(field.Names)) {
			types = append(types, strings.Join(strings.Fields(f.text[start:end]), ""))
		}
	}
	return types
}
