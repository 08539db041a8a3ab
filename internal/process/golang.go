package process

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"go/types"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/source"
	"friends4block/internal/source/token"
)

const goUnit = "solution.go"

func (p *Program) buildGo(ctx context.Context) error {
	tool, err := find(p.File.Language.Toolchain)
	if err != nil {
		return err
	}
	text, err := p.prepareGo()
	if err != nil {
		return err
	}
	if err := errors.Join(p.write(map[string]string{goUnit: text}), p.install("driver.go")); err != nil {
		return err
	}
	p.plain, p.explain = launch{[]string{p.path("solution.exe")}, true}, explainPanic
	said, ok, err := p.tool(ctx, []string{tool, "build", "-ldflags=-s -w", "-o", "solution.exe", "driver.go", goUnit},
		"GOFLAGS=-buildvcs=false", "GOWORK=off", "GOOS=", "GOARCH=")
	if err == nil && !ok {
		return p.File.NotCompiled(goUnit, strings.NewReplacer("# command-line-arguments\n", "", "./", "").Replace(said))
	}
	return err
}

// prepareGo puts the file in package main, where nothing but the driver calls it.
func (p *Program) prepareGo() (string, error) {
	text, positions := p.File.Text, gotoken.NewFileSet()
	if _, err := parser.ParseFile(positions, goUnit, text, parser.PackageClauseOnly); err != nil {
		text = "package main;" + text
	}
	file, err := parser.ParseFile(positions, goUnit, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return "", p.File.NotCompiled(goUnit, err.Error())
	}
	var edits token.Edits
	replace := func(n ast.Node, with string) {
		edits.Replace(positions.Position(n.Pos()).Offset, positions.Position(n.End()).Offset, with)
	}
	for _, comment := range file.Comments {
		if comment.End() < file.Package { // it may hold a build constraint
			replace(comment, "")
		}
	}
	replace(file.Name, "main")

	var defined, fitting []string
	var functions []*ast.FuncDecl
	uses := source.Uses{}
	for _, declaration := range file.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv == nil {
			functions, defined = append(functions, f), append(defined, f.Name.Name)
			for n := range ast.Preorder(f) {
				if name, ok := n.(*ast.Ident); ok {
					uses[f.Name.Name] = append(uses[f.Name.Name], name.Name)
				}
			}
			if slices.Equal(typesOf(f.Type.Params), []string{"int", "int", "[]string"}) && f.Type.Results.NumFields() == 1 {
				fitting = append(fitting, f.Name.Name)
			}
		}
	}
	if p.Function, err = p.File.Choose(defined, uses.Outermost(fitting)); err != nil {
		return "", err
	}
	for _, f := range functions { // they stay, since they may be all that uses an import
		if f.Name.Name == "main" || f.Name.Name == "init" && uses.From("init")[p.Function] {
			replace(f.Name, "_")
		}
	}
	return fmt.Sprintf("%s\nvar f4bSolution = %s\n", edits.Apply(text), p.Function), nil
}

func typesOf(fields *ast.FieldList) (all []string) {
	for _, field := range fields.List {
		all = append(all, slices.Repeat([]string{types.ExprString(field.Type)}, max(1, len(field.Names)))...)
	}
	return all
}

func explainPanic(o *check.Outcome) {
	cause := regexp.MustCompile(`(?m)^(?:panic|fatal error): (.*)`).FindStringSubmatch(o.Printed.Stderr)
	if o.Status != check.Crashed || cause == nil {
		return
	}
	if at := regexp.MustCompile(`/solution\.go:(\d+)`).FindStringSubmatch(o.Printed.Stderr); at != nil {
		o.Line, _ = strconv.Atoi(at[1])
	}
	o.Message = cause[1]
	o.Printed.Stderr = o.Printed.Stderr[:strings.Index(o.Printed.Stderr, cause[0])]
}
