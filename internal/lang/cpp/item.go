package cpp

import (
	"slices"

	"friends4block/internal/source/token"
)

// An item is one thing in a file, a namespace or a class.
type item struct {
	from, to int // tokens
	name     string
	open     int // the bracket of a function's parameters; 0 if it has none
	body     int // the brace of a function, a namespace or a class; 0 if it has none
	class    bool
}

func (it item) isFunction() bool { return it.open > 0 && it.body > 0 }

// items cuts [from, to) at each semicolon, and after each body.
func items(t token.List, from, to int) (all []item) {
	for from < to {
		it := itemAt(t, from, to)
		all, from = append(all, it), it.to
	}
	return all
}

func itemAt(t token.List, from, to int) item {
	it := item{from: from}
	i := from
	for ; i < to && !t[i].Is(";"); i = t[i].Close + 1 {
		if it.open == 0 && t[i].Is("=") && !t.At(i-1).Is("operator") { // the brackets that follow are a value's
			i = t.Find(i, to, ";")
			break
		}
		if it.open == 0 && t[i].Is("(") {
			it.open, it.name = i, t.At(i-1).Text
		}
		if it.body == 0 && t[i].Is("{") {
			it.seeBrace(t, i)
		}
		if it.body > 0 && !it.class { // only a class goes on to a semicolon
			i = t[i].Close
			break
		}
	}
	it.to = min(i+1, to)
	return it
}

// seeBrace takes a brace for the item's body, unless it gives a value.
func (it *item) seeBrace(t token.List, brace int) {
	if it.open == 0 {
		if keyword := t.Find(it.from, brace, "struct", "class", "namespace"); keyword < brace {
			it.body, it.class, it.name = brace, !t[keyword].Is("namespace"), t[keyword+1].Text
		}
		return
	}
	// The first brace in "Board() : cells{} {".
	initialisesAField := t.Find(it.open, brace, ":") < brace && !t[brace-1].Is(")", "}")
	if !initialisesAField {
		it.body = brace
	}
}

// holdsNoState reports an item that declares no variable that could change.
func (it item) holdsNoState(t token.List) bool {
	const braceAndSemicolon = 2
	endsAtBody := it.body > 0 && it.to-t[it.body].Close <= braceAndSemicolon
	return endsAtBody || t[it.from].Is("using", "typedef", "const", "constexpr", ";")
}

// takesABoard reports a function of two plain parameters and one of strings, that may return a count.
func (it item) takesABoard(t token.List) bool {
	end := t[it.open].Close
	firstComma := t.Find(it.open+1, end, ",")
	secondComma := t.Find(firstComma+1, end, ",")
	hasThreeParameters := secondComma < end && t.Find(secondComma+1, end, ",") == end
	sidesArePlain := t.Find(it.open+1, secondComma, "<") == secondComma
	mayReturnACount := t.Find(it.from, it.open, "void", "bool") == it.open
	return hasThreeParameters && sidesArePlain && mayReturnACount && slices.Contains(t.Names(secondComma, end), "string")
}
