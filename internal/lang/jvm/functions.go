package jvm

import (
	"maps"
	"slices"
	"strings"

	"friends4block/internal/lang"
)

// boardParameters is how a class file writes (int, int, String[]).
const boardParameters = "(II[Ljava/lang/String;)"

// countTypes are int, long, Integer and Long.
var countTypes = []string{"I", "J", "Ljava/lang/Integer;", "Ljava/lang/Long;"}

// takesABoard reports a method that could be the solution. One that has the usual
// name may return anything: that it returns no count is then for the report to say.
func (m member) takesABoard() bool {
	result, hasParameters := strings.CutPrefix(m.descriptor, boardParameters)
	returnsACount := slices.Contains(countTypes, result)
	isTheUsers := m.flags&(flagAbstract|flagSynthetic) == 0 && !strings.Contains(m.name, "$") // as in the names of Kotlin's lambdas
	return hasParameters && isTheUsers && (returnsACount || m.name == lang.UsualFunction)
}

// An owner is the class of a method that could be the solution.
type owner struct {
	class     string
	isPrivate bool // the method
}

// functionsOf lists the methods of some class files, by their paths. Owners has the
// class of each that fits. Of several, that is Solution, or else the first.
func functionsOf(classes map[string][]byte) (f lang.Functions, owners map[string]owner) {
	owners = map[string]owner{}
	for _, path := range slices.Sorted(maps.Keys(classes)) {
		name := strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", ".")
		isSolution := name[strings.LastIndexAny(name, ".$")+1:] == "Solution"
		for _, m := range readClass(classes[path]).methods {
			if m.takesABoard() && (owners[m.name].class == "" || isSolution) {
				owners[m.name] = owner{name, m.flags&flagPrivate != 0}
			}
		}
	}
	f.Fitting = slices.Sorted(maps.Keys(owners))
	f.Defined = f.Fitting // the types rule out a call of any other
	return f, owners
}
