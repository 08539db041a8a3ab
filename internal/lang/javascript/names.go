package javascript

import (
	"maps"
	"slices"
	"strings"

	"github.com/dop251/goja/ast"
)

// freeNames returns the names in some code, but for those that a function in it declares for itself.
func freeNames(code ast.Node) []string {
	names := unboundNames(code)
	for i, name := range names {
		names[i] = strings.TrimPrefix(name, ".")
	}
	return names
}

func nameIn(n ast.Node) string {
	switch n := n.(type) {
	case *ast.Identifier:
		return n.Name.String()
	case *ast.PropertyShort:
		return n.Name.Name.String()
	case *ast.DotExpression: // a method, as in this.fall; with its dot, no local of that name hides it
		return "." + n.Identifier.Name.String()
	}
	return ""
}

func unboundNames(code ast.Node) []string {
	found, declared := map[string]bool{}, []string{""}
	var visit func(n ast.Node)
	visit = func(n ast.Node) {
		if n != code && isFunction(n) {
			for _, name := range unboundNames(n) {
				found[name] = true
			}
			return
		}
		if b, ok := n.(*ast.Binding); ok && isFunction(code) {
			declared = append(declared, bound(b.Target)...)
		}
		found[nameIn(n)] = true
		for _, child := range children(n) {
			visit(child)
		}
	}
	visit(code)
	for _, name := range declared {
		delete(found, name)
	}
	return slices.Collect(maps.Keys(found))
}
