package lang

import (
	"slices"

	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

// This file tells whether a leftover test could have changed what the function starts from.

// KeepsNothing reports a function that no earlier call of it can have any effect on: it and its helpers are plain
// functions, whose globals are imports and constants. If that is not plain to see, it reports false.
func (s *Solution) KeepsNothing() bool {
	a := s.anatomy()
	for _, u := range unitsOf(a, a.File.Body) {
		if slices.ContainsFunc(u.statements, a.holdsWhatIsNeeded) {
			if !a.isAPlainFunction(u) {
				return false
			}
			continue
		}
		t := a.targetsOf(u)
		touches := slices.ContainsFunc(slices.Concat(t.set, t.changed, a.assignedBy(u)), a.needsAGlobal)
		if touches && !a.isAnImport(u) && !a.isAConstant(u) {
			return false
		}
	}
	return true
}

// assignedBy returns the globals that a unit gives a value to, even from within a function such as main.
func (a *anatomy) assignedBy(u unit) (names []string) {
	for _, s := range u.statements {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(a.Names(s.From, s.To)))) {
			if slices.ContainsFunc(a.globalUsesIn(s, name), func(use int) bool { return !a.onlyReads(use, false) }) {
				names = append(names, name)
			}
		}
	}
	return names
}

// isAPlainFunction rules out a class, a decorator, a default value, an attribute of the function, and "global".
func (a *anatomy) isAPlainFunction(u unit) bool {
	s := u.statements[0]
	name := a.functionDefinedBy(s)
	if len(u.statements) > 1 || name == "" || s.Signature == nil {
		return false
	}
	hasADefault := slices.ContainsFunc(s.Parameters, func(p outline.Parameter) bool { return p.HasDefault })
	hasAttributes := a.isUsedSo(name, unit{}, func(use int) bool { return a.At(use + 1).Is(".") })
	return !hasADefault && !hasAttributes && !slices.Contains(a.Names(s.From, s.To), "global")
}

func (a *anatomy) isAnImport(u unit) bool {
	return a.At(u.From).Is("import", "from") || a.At(a.Find(u.From, u.To, "=")+1).Is("require")
}

// isAConstant reports the likes of EMPTY = "." and dx = [0, 1, 1], if the rest of the file only reads them.
func (a *anatomy) isAConstant(u unit) bool {
	value := a.List[min(a.Find(u.From, u.To, "=")+1, u.To):u.To]
	isAList := slices.ContainsFunc(value, func(t token.Token) bool { return t.Is("[", "{") })
	isALiteral := len(value) > 0 && !slices.ContainsFunc(value, func(t token.Token) bool { return t.IsName() && !t.Is(literals...) })
	names := a.targetsOf(u).set
	isChanged := func(name string) bool {
		return a.isUsedSo(name, u, func(use int) bool { return !a.onlyReads(use, isAList) })
	}
	return u.statements[0].Kind == outline.Simple && isALiteral && len(names) > 0 && !slices.ContainsFunc(names, isChanged)
}

var literals = []string{"True", "False", "None", "true", "false", "null"}

// onlyReads reports a use of a variable that cannot change it. A list could be changed under another name, unless only its items are taken.
func (a *anatomy) onlyReads(use int, isAList bool) bool {
	after := a.AfterIndexes(use)
	isWritten := a.At(after).Is(assignments...) || a.At(use-1).Is("++", "--", "del", "delete") || a.isAmongTargets(use)
	takesItems := after > use+1 || a.At(use-1).Is("in", "of")
	return !isWritten && (!isAList || takesItems && !a.At(after).Is("."))
}

// isAmongTargets reports a name on the left of an assignment, and not in an index there, as in "a[0], b = 1, 2".
func (a *anatomy) isAmongTargets(use int) bool {
	s := a.Owners[use]
	sign := a.Find(s.Head.From, s.Head.To, "=")
	from := s.Head.From
	if a.At(from).Is("[", "(") {
		from++
	}
	return s.Kind == outline.Simple && sign < s.Head.To && a.Find(from, sign, a.At(use).Text) == use
}
