package trace

import (
	"strings"

	"friends4block/internal/frame"
	"friends4block/internal/source/outline"
)

// namesOfFunctions returns those of the functions that ran, by their scopes. A callback has the name of the function around it.
func (r *run) namesOfFunctions(code *outline.Outline) map[string]string {
	names := map[string]string{}
	for _, s := range r.steps {
		if _, isKnown := names[s.scope]; !isKnown {
			names[s.scope] = functionAt(code, s.line)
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
	function := p.functions[scopeOf(variable)]
	if isAField := strings.Contains(v.Name, "."); !isAField && p.isLocal(variable) && function != p.functions[p.outermostScope] {
		v.Function = function
	}
	return v
}
