package golang

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/words"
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

func (f file) line(n ast.Node) int { return f.positions.Position(n.Pos()).Line }

// A prepared solution is in package main, and its own main is never run.
type prepared struct {
	text, function string
	toSubmit       []runner.Warning
}

func prepare(s *lang.Solution) (p prepared, err error) {
	f := file{text: source.ForAParser(s.Text), positions: token.NewFileSet()}
	if clause, err := parser.ParseFile(f.positions, unit, f.text, parser.PackageClauseOnly); err == nil {
		p.toSubmit = []runner.Warning{lang.ToSubmit(f.line(clause), words.DropPackage)} // Programmers wants none
	} else {
		f.text = "package main;" + f.text
	}
	f.File, err = parser.ParseFile(f.positions, unit, f.text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return p, s.NotCompiled(unit, err.Error())
	}
	p.function, err = s.Choose(f.functions())
	if err != nil {
		return p, err
	}
	if s.IsACopy() {
		if use := f.unsafeUse(p.function); use != nil {
			start, end := f.span(use)
			return p, s.Forbidden(f.line(use), f.text[start:end])
		}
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
	for _, d := range f.declarations() {
		if d.Name.Name == "main" {
			replace(d.Name, "_") // it stays, since it may be all that uses an import
		}
	}
	p.text = fmt.Sprintf("%s\nvar f4bSolution = %s\n", edits.Apply(f.text), p.function)
	return p, nil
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

func (f file) functions() (all lang.Functions) {
	for _, d := range f.declarations() {
		name := d.Name.Name
		all.Defined = append(all.Defined, name)
		if slices.Equal(f.typesOf(d.Type.Params), []string{"int", "int", "[]string"}) && d.Type.Results.NumFields() == 1 {
			all.Fitting = append(all.Fitting, name)
		}
	}
	return all
}

func namesIn(code ast.Node) (names []string) {
	for n := range ast.Preorder(code) {
		if used, ok := n.(*ast.Ident); ok {
			names = append(names, used.Name)
		}
	}
	return names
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
