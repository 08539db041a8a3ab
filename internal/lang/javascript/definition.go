package javascript

import (
	"fmt"
	"strings"

	"github.com/dop251/goja/ast"
)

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
					name := keyOf(method.Key)
					all = append(all, definition{name, method.Body, fmt.Sprintf("(...all) => %s.%s(...all)", owner, name)})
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
	if !isFunction(value) || target == "" || strings.Contains(target, "prototype") {
		return all
	}
	if target == "module.exports" {
		return []definition{{"solution", value, target}}
	}
	return []definition{{target[strings.LastIndexByte(target, '.')+1:], value, target}}
}

// path returns a name such as module.exports, or "" for any other expression.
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
