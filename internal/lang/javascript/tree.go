package javascript

import (
	"iter"
	"reflect"
	"slices"

	"github.com/dop251/goja/ast"
	"github.com/dop251/goja/file"
)

func bindings(statement ast.Statement) []*ast.Binding {
	switch s := statement.(type) {
	case *ast.LexicalDeclaration:
		return s.List
	case *ast.VariableStatement:
		return s.List
	}
	return nil
}

// bound returns the names that a declaration's pattern gives values to.
func bound(target ast.Node) (names []string) {
	switch t := target.(type) {
	case *ast.Identifier:
		return []string{t.Name.String()}
	case *ast.PropertyShort:
		return []string{t.Name.Name.String()}
	case *ast.PropertyKeyed:
		return bound(t.Value)
	case *ast.Binding:
		return bound(t.Target)
	case *ast.ArrayPattern, *ast.ObjectPattern, *ast.ForDeclaration, *ast.ForIntoVar, *ast.ForLoopInitializerVarDeclList:
		for _, child := range children(t) {
			names = append(names, bound(child)...)
		}
	case *ast.ForLoopInitializerLexicalDecl:
		for _, binding := range t.LexicalDeclaration.List {
			names = append(names, bound(binding)...)
		}
	}
	return names
}

// loopVariables returns the names that the head of a loop declares.
func loopVariables(loop ast.Node) []string {
	switch loop := loop.(type) {
	case *ast.ForStatement:
		return bound(loop.Initializer)
	case *ast.ForOfStatement:
		return bound(loop.Into)
	case *ast.ForInStatement:
		return bound(loop.Into)
	}
	return nil
}

func isFunction(n ast.Node) bool {
	parameters, _ := functionParts(n)
	return parameters != nil
}

// functionParts returns the parameters and the body, or nils for anything but a function.
func functionParts(n ast.Node) (*ast.ParameterList, ast.Node) {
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

// descendants yields a node and all that it holds, in the order of the text.
func descendants(n ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		for stack := []ast.Node{n}; len(stack) > 0; {
			next := stack[len(stack)-1]
			if !yield(next) {
				return
			}
			within := children(next)
			slices.Reverse(within)
			stack = append(stack[:len(stack)-1], within...)
		}
	}
}

// offset returns a place in the text. The parser counts from 1.
func offset(at file.Idx) int { return int(at) - 1 }
