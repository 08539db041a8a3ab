// Package javascript makes a solution ready for driver.cjs, in Node or in a
// browser. It only ever inserts text within a line, so lines stay as they are.
package javascript

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/parser"

	"friends4block/internal/source"
)

// A Script is the body of a function of $f4b that returns the function to call.
// $f4b.skip(line, n) can leave out any top-level statement, and $f4b.called()
// tells when one of them calls the solution. Loops call $f4b.tick, which can end them.
type Script struct {
	Function string
	Plain    string
	Recorded string // also calls $f4b.step, enter and watch
}

// A Transpiler turns TypeScript or a module into a plain script with the same lines.
type Transpiler func(name, text string, hasTypes bool) (code, complaints string)

// Prepare uses the transpiler only for what the parser does not take as it is.
func Prepare(f *source.File, transpile Transpiler) (Script, error) {
	text := f.Text
	if strings.HasPrefix(text, "#!") {
		text = "//" + text[2:]
	}
	program, err := parse(text)
	if hasTypes := f.Language.ID == "typescript"; err != nil || hasTypes {
		var complaints string
		if text, complaints = transpile(f.Name, text, hasTypes); complaints != "" {
			return Script{}, f.NotCompiled(f.Name, complaints)
		}
		program, err = parse(text)
	}
	if list := (parser.ErrorList)(nil); errors.As(err, &list) {
		return Script{}, f.NotCompiled(f.Name, fmt.Sprintf("%s:%d: error: %s", f.Name, list[0].File.Position(list[0].Offset).Line, list[0].Message))
	} else if err != nil {
		return Script{}, err
	}

	all := definitions(program)
	var defined, fitting []string
	uses := source.Uses{}
	for _, d := range all {
		defined = append(defined, d.name)
		for n := range descendants(d.value) {
			if name, ok := n.(*ast.Identifier); ok {
				uses[d.name] = append(uses[d.name], name.Name.String())
			}
		}
		if parameters, _ := parts(d.value); parameters != nil && len(parameters.List) == 3 {
			fitting = append(fitting, d.name)
		}
	}
	function, err := f.Choose(defined, uses.Outermost(fitting))
	if err != nil {
		return Script{}, err
	}
	chosen := all[0]
	for _, d := range all { // the last definition wins
		if d.name == function {
			chosen = d
		}
	}
	script := func(recording bool) string {
		e := newEditor(text, recording)
		e.guard(chosen.value)
		return e.file(program) + "\n;return " + cmp.Or(chosen.expression, function)
	}
	return Script{function, script(false), script(true)}, nil
}

func parse(text string) (*ast.Program, error) {
	return parser.ParseFile(nil, "", text, parser.IgnoreRegExpErrors, parser.WithDisableSourceMaps)
}

// A definition gives a name to what may be a function.
type definition struct {
	name       string
	value      ast.Node
	expression string // that reaches it, if the name does not
}

func definitions(program *ast.Program) (all []definition) {
	for _, statement := range program.Body {
		for _, b := range bindings(statement) {
			if name, ok := b.Target.(*ast.Identifier); ok && b.Initializer != nil {
				all = append(all, definition{name: name.Name.String(), value: b.Initializer})
			}
		}
		switch s := statement.(type) {
		case *ast.FunctionDeclaration:
			all = append(all, definition{name: s.Function.Name.Name.String(), value: s.Function})
		case *ast.ClassDeclaration:
			for _, element := range s.Class.Body {
				if method, ok := element.(*ast.MethodDefinition); ok && keyOf(method.Key) != "constructor" {
					owner := s.Class.Name.Name.String()
					if !method.Static {
						owner = "new " + owner + "()"
					}
					all = append(all, definition{keyOf(method.Key), method.Body, fmt.Sprintf("(...all) => %s.%s(...all)", owner, keyOf(method.Key))})
				}
			}
		case *ast.ExpressionStatement:
			if set, ok := s.Expression.(*ast.AssignExpression); ok {
				all = append(all, assigned(path(set.Left), set.Right)...)
			}
		}
	}
	return all
}

// assigned reads solution = f, exports.solution = f, and module.exports = f or {solution: f}.
func assigned(target string, value ast.Expression) (all []definition) {
	if object, ok := value.(*ast.ObjectLiteral); ok && target == "module.exports" {
		for _, property := range object.Value {
			if keyed, ok := property.(*ast.PropertyKeyed); ok {
				all = append(all, assigned(target+"."+keyOf(keyed.Key), keyed.Value)...)
			}
		}
	}
	if parameters, _ := parts(value); parameters == nil || target == "" || strings.Contains(target, "prototype") {
		return all
	}
	if target == "module.exports" {
		return []definition{{"solution", value, target}}
	}
	return []definition{{target[strings.LastIndexByte(target, '.')+1:], value, target}}
}

func path(e ast.Expression) string {
	switch e := e.(type) {
	case *ast.Identifier:
		return e.Name.String()
	case *ast.DotExpression:
		return path(e.Left) + "." + e.Identifier.Name.String()
	}
	return ""
}

func keyOf(key ast.Expression) string {
	if literal, ok := key.(*ast.StringLiteral); ok {
		return literal.Value.String()
	}
	return path(key)
}

func bindings(statement ast.Statement) []*ast.Binding {
	switch s := statement.(type) {
	case *ast.LexicalDeclaration:
		return s.List
	case *ast.VariableStatement:
		return s.List
	}
	return nil
}

// parts returns nils for anything but a function.
func parts(n ast.Node) (*ast.ParameterList, ast.Node) {
	switch f := n.(type) {
	case *ast.FunctionLiteral:
		return f.ParameterList, f.Body
	case *ast.ArrowFunctionLiteral:
		return f.ParameterList, f.Body
	}
	return nil, nil
}

// children goes by reflection, since the parser comes without a walker.
func children(n ast.Node) (all []ast.Node) {
	var visit func(v reflect.Value, top bool)
	visit = func(v reflect.Value, top bool) {
		switch v.Kind() {
		case reflect.Interface:
			visit(v.Elem(), false)
		case reflect.Pointer:
			if child, ok := v.Interface().(ast.Node); ok && !top && !v.IsNil() {
				all = append(all, child)
			} else {
				visit(v.Elem(), false)
			}
		case reflect.Slice:
			for i := range v.Len() {
				visit(v.Index(i), false)
			}
		case reflect.Struct:
			for i := range v.NumField() {
				if field := v.Type().Field(i); field.IsExported() && field.Name != "DeclarationList" { // those are in the body too
					visit(v.Field(i), false)
				}
			}
		}
	}
	visit(reflect.ValueOf(n), true)
	return all
}

func descendants(n ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for next := []ast.Node{n}; len(next) > 0 && yield(next[0]); {
			next = slices.Concat(children(next[0]), next[1:])
		}
	}
}
