package trace

import (
	"strings"

	"friends4block/internal/frame"
	"friends4block/internal/source/outline"
)

// namesOfHelpers returns those of the functions that ran, by their scopes, but for the one that we called. A callback has the name of the function around it.
func (r *run) namesOfHelpers(code *outline.Outline) map[string]string {
	names := map[string]string{}
	for _, s := range r.steps {
		if _, isKnown := names[s.scope]; !isKnown {
			names[s.scope] = functionAt(code, s.line)
		}
	}
	called := names[r.steps[r.outermost(len(r.steps)-1)].scope]
	for scope, name := range names {
		if name == called {
			delete(names, scope)
		}
	}
	return names
}

// functionAt returns the name of the innermost function that has a line, and a name.
func functionAt(code *outline.Outline, line int) (name string) {
	for f := range code.Functions() {
		if code.At(f.From).Line <= line && line <= code.At(f.To-1).Line {
			name = f.Name
		}
	}
	return name
}

// variableOf returns a variable as the user would tell it from others of its name. A field is the same in any function.
func (p *replay) variableOf(variable string) frame.Variable {
	v := frame.Variable{Name: withoutScope(variable)}
	if isAField := strings.Contains(v.Name, "."); !isAField && p.isLocal(variable) {
		v.Function = p.helpers[scopeOf(variable)]
	}
	return v
}
