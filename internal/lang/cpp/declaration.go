package cpp

import "friends4block/internal/source/token"

// A variable is one that a declaration makes.
type variable struct {
	name string
	rank int // how many [] follow it
}

var (
	builtIn    = []string{"int", "char", "bool", "long", "short", "unsigned", "signed", "auto", "float", "double", "void"}
	qualifiers = []string{"static", "const", "constexpr", "register", "volatile", "struct", "inline", "mutable", "typename"}
	notTypes   = []string{"return", "delete", "goto", "using", "typedef", "throw", "else", "case", "extern", "friend",
		"template", "enum", "new", "class", "namespace", "operator", "not"}
)

// afterArguments returns the token after <...>, or i if that is no list of types.
func afterArguments(t token.List, i int) int {
	if !t.At(i).Is("<") {
		return i
	}
	for j, depth := i, 0; !t.At(j).Is("", ";", "{", "&&", "||", "?", "=", ")"); j = t[j].Close + 1 {
		if t[j].Is("<") {
			depth++
		} else if t[j].Is(">") {
			depth--
			if depth == 0 {
				return j + 1
			}
		}
	}
	return i
}

// afterType reads
//
//	type = {qualifier} (builtIn {builtIn} | name [<...>] {:: name [<...>]}) {qualifier}
//
// and returns the token after it, or -1.
func afterType(t token.List, i int) int {
	for t.At(i).Is(qualifiers...) {
		i++
	}
	switch {
	case t.At(i).Is(builtIn...):
	case !t.At(i).IsName() || t.At(i).Is(notTypes...):
		return -1
	default:
		i = afterArguments(t, i+1)
		for t.At(i).Is("::") {
			i = afterArguments(t, i+2)
		}
	}
	for t.At(i).Is(builtIn...) || t.At(i).Is(qualifiers...) {
		i++
	}
	return i
}

// declared reads, in [from, to),
//
//	declaration = type declarator {, declarator} | auto [&] "[" name {, name} "]"
//	declarator  = {* | &} name {[...]} [initialiser]
func declared(t token.List, from, to int) (all []variable) {
	for t.At(from).Is("public", "private", "protected") {
		from += 2 // and its colon
	}
	first := afterType(t, from)
	open := first
	if t.At(open).Is("&", "&&") {
		open++
	}
	if unpacks := t.At(first-1).Is("auto") && t.At(open).Is("["); unpacks {
		for _, name := range t.Names(open, t[open].Close) {
			all = append(all, variable{name: name})
		}
		return all
	}
	return declarators(t, first, to)
}

func declarators(t token.List, i, to int) (all []variable) {
	for ; 0 < i && i < to; i++ {
		for t.At(i).Is("*", "&", "&&", "const") {
			i++
		}
		if !namesAVariable(t, i, to) {
			break
		}
		v := variable{name: t[i].Text}
		for i++; t.At(i).Is("["); i = t[i].Close + 1 {
			v.rank++
		}
		all = append(all, v)
		for i < to && !t[i].Is(",") {
			i = max(t[i].Close+1, afterArguments(t, i))
		}
	}
	return all
}

func namesAVariable(t token.List, i, to int) bool {
	isName := t.At(i).IsName() && !t[i].Is(notTypes...)
	endsAsOneDoes := i+1 >= to || t[i+1].Is("=", ",", ";", "(", "{", "[")
	return isName && endsAsOneDoes && !isPrototype(t, i+1)
}

// isPrototype tells f(int) from v(n).
func isPrototype(t token.List, open int) bool {
	if !t.At(open).Is("(") {
		return false
	}
	first, next := t.At(open+1), t.At(afterType(t, open+1))
	startsAsAType := first.Is("string") || first.Is(builtIn...) || first.Is(qualifiers...)
	namesAParameter := next.IsName() || next.Is("&")         // f(Cell c)
	isATemplate := t.At(open+2).Is("<") && next.Is(",", ")") // f(vector<int>)
	return first.Is(")") || startsAsAType || namesAParameter || isATemplate
}
