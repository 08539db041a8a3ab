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
	isTheUsers := m.flags&(flagAbstract|flagSynthetic) == 0
	return hasParameters && isTheUsers && (returnsACount || m.name == lang.UsualFunction)
}

// An owner is the class of a method that could be the solution.
type owner struct {
	class     string
	isPrivate bool // the method
}

// functionsOf lists the methods of some class files, by their paths. Owners has the
// class of each that fits. Of several, that is Solution, or else the first.
func functionsOf(classes map[string][]byte) (f lang.Functions, owners map[string]owner, err error) {
	defer recoverFromBadClass(&err)
	f.Uses, owners = lang.Uses{}, map[string]owner{}
	for _, path := range slices.Sorted(maps.Keys(classes)) {
		name := strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", ".")
		isSolution := name[strings.LastIndexAny(name, ".$")+1:] == "Solution"
		c := readClass(classes[path])
		for _, m := range c.methods {
			f.Uses[m.name] = append(f.Uses[m.name], c.calledBy(m)...)
			if m.takesABoard() && (owners[m.name].class == "" || isSolution) {
				owners[m.name] = owner{name, m.flags&flagPrivate != 0}
			}
		}
	}
	f.Fitting = slices.Sorted(maps.Keys(owners))
	f.Defined = f.Fitting // the types rule out a call of any other
	return f, owners, nil
}

// calledBy returns the names of the methods that a method calls, its lambdas among them.
func (c *class) calledBy(m member) (names []string) {
	attribute := find(m.attributes, "Code")
	if attribute == nil {
		return nil
	}
	for _, in := range decode(readCode(attribute, c.pool).instructions) {
		operands := reader{in.head[1:]}
		switch op := in.head[0]; {
		case opInvokeVirtual <= op && op <= opInvokeInterface:
			names = append(names, c.methodName(operands.u2()))
		case op == opInvokeDynamic:
			names = append(names, c.lambdaBodies(operands.u2())...)
		}
	}
	return names
}

// lambdaBodies returns the methods that an invokedynamic's constant hands to its
// bootstrap method. That is how a lambda, or this::count, names its code.
func (c *class) lambdaBodies(constant int) (names []string) {
	wanted := c.operands(constant).u2()
	table := reader{find(c.attributes, "BootstrapMethods")}
	for i := range table.u2() {
		table.u2() // the bootstrap method itself
		for range table.u2() {
			if argument := table.u2(); i == wanted && c.tag(argument) == tagMethodHandle {
				handle := c.operands(argument)
				handle.bytes(1) // its kind
				names = append(names, c.methodName(handle.u2()))
			}
		}
	}
	return names
}
