package trace

import (
	"slices"
	"strconv"

	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

// A codeLine is what one line of a solution names. It is read from the tokens alone, in the same way for every language.
type codeLine struct {
	terms      []term // that may be numbers, in the order of the text
	subscripts []subscript
	assigned   []string // the variables that get a new value as a whole
	called     []string // functions and methods
	// onlyEndsACall says that the line returns, or is where a function runs out. So it writes nothing itself.
	onlyEndsACall bool
	returned      string // what follows "return", if that is a name alone
}

// A term is a variable such as i or self.count, or an item of a pair, such as p[0] or p.first.
type term struct {
	text     string
	variable string
	item     int // from 1, or 0 for the whole variable
}

// A subscript is a variable and its indexes: grid[y - 1][c], grid[y, c] or cols.get(c).remove(y).
type subscript struct {
	variable string
	indexes  []index
}

// An index is a term plus a number, or a number alone. Any other expression is not plain.
type index struct {
	term
	plus    int
	isPlain bool
	// countsFromEnd says that it does so if it is negative.
	countsFromEnd bool
}

// indexingMethods take an index as their first argument.
var indexingMethods = []string{
	"at", "charAt", "deleteCharAt", "get", "insert", "pop", "remove", "removeAt", "replace", "set", "setCharAt", "splice",
}

func readLines(code *outline.Outline) map[int]codeLine {
	lines := map[int]codeLine{}
	for from, to := 0, 0; from < len(code.List); from = to {
		for to < len(code.List) && code.At(to).Line == code.At(from).Line {
			to++
		}
		lines[code.At(from).Line] = readLine(code, from, to)
	}
	return lines
}

func readLine(code *outline.Outline, from, to int) (line codeLine) {
	t := code.List
	returnAt := slices.IndexFunc(t[from:to], func(word token.Token) bool { return word.Is("return") })
	line.onlyEndsACall = (returnAt >= 0 || t[from].Is("}", "for", "while")) && !assignsToACell(t[from:to])
	if value := from + returnAt + 1; returnAt >= 0 && (value+1 == to || t.At(value+1).Is(";")) {
		line.returned = t.At(value).Text
	}
	unknown := namesBoundOn(t, from, to)
	add := func(found term) {
		if found.variable != "" && !slices.Contains(unknown, found.variable) && !slices.Contains(line.terms, found) {
			line.terms = append(line.terms, found)
		}
	}
	for i := from; i < to; i++ {
		if t[i].IsName() && t.At(i+1).Is("(") {
			line.called = append(line.called, t[i].Text)
		}
		if !t[i].IsName() || t.At(i-1).Is(".") {
			continue
		}
		found, end := readTerm(t, i)
		if isAssigned(t, end) { // its old value says nothing
			line.assigned = append(line.assigned, found.variable)
		} else {
			add(found)
		}
		if name, end := readName(t, i); t.At(end).Is("[", ".") {
			s := subscript{name, readIndexes(code, end)}
			for n, index := range s.indexes {
				s.indexes[n].isPlain = index.isPlain && !slices.Contains(unknown, index.variable)
			}
			line.subscripts = append(line.subscripts, s)
		}
	}
	return line
}

// isAssigned reports that the name before a token gets a new value: as in "y = ", "y, x = " or "const [y, x] = ".
func isAssigned(t token.List, after int) bool {
	name := after - 1
	for t.At(after).Is(",") && t.At(after+1).IsName() {
		after += 2
	}
	for t.At(name - 1).Is(",") {
		name -= 2
	}
	isInAPattern := t.At(name-1).Is("[", "(") && t.At(name-2).Is("const", "let", "var", "val", "auto", "&", ";", "{")
	if isInAPattern && t.At(name-1).Close == after {
		after++
	}
	return t.At(after).Is("=")
}

func assignsToACell(line token.List) bool {
	for i, t := range line {
		if t.Is("]") && line.At(i+1).Is("=") {
			return true
		}
	}
	return false
}

// namesBoundOn returns those that get their values within the line, from "for x in", "for (int x :" or a
// function's parameters. The recording has only what such a name held before, or another variable of that name.
func namesBoundOn(t token.List, from, to int) (names []string) {
	for i := from; i < to; i++ {
		switch {
		case t[i].Is("for", "lambda"):
			end := i
			for end < to && !t[end].Is("in", ":", ";") {
				end++
			}
			if t.At(end).Is("in", ":") {
				names = append(names, t.Names(i, end)...)
			}
		case t[i].Is("=>", "->") && i > from:
			// The first token that ends just before the arrow is the one parameter, or the bracket of several.
			start := from + slices.IndexFunc(t[from:i], func(first token.Token) bool { return first.Close == i-1 })
			start = max(from, start)
			names = append(names, t.Names(start, i)...)
		}
	}
	return names
}

// readName reads name {. name}, short of any method, and returns the token after it.
func readName(t token.List, i int) (name string, end int) {
	name, end = t[i].Text, i+1
	for t.At(end).Is(".") && t.At(end+1).IsName() && !t.At(end+2).Is("(") {
		name, end = name+"."+t[end+1].Text, end+2
	}
	return name, end
}

func readTerm(t token.List, i int) (_ term, end int) {
	name, end := readName(t, i)
	if item := slices.Index([]string{"first", "second"}, t[end-1].Text); item >= 0 && end == i+3 {
		return term{name, t[i].Text, item + 1}, end
	}
	isAnIndex := t.At(i-1).Is("[") && t.At(end).Is("[") && t.At(end+2).Is("]")
	if item := slices.Index([]string{"0", "1"}, t.At(end+1).Text); item >= 0 && isAnIndex {
		return term{name + "[" + t[end+1].Text + "]", name, item + 1}, end + 3
	}
	return term{name, name, 0}, end
}

func readIndexes(code *outline.Outline, i int) (indexes []index) {
	t := code.List
	for {
		way := t.At(i)
		isMethod := t.At(i).Is(".") && t.At(i+1).Is(indexingMethods...) && t.At(i+2).Is("(")
		if isMethod {
			way, i = t.At(i+1), i+2
		} else if !t.At(i).Is("[") {
			return indexes
		}
		end := t[i].Close
		comma := t.Find(i+1, end, ",")
		found := []index{readIndex(t, i+1, comma)}
		if !isMethod && comma < end {
			found = append(found, readIndex(t, comma+1, end))
		}
		for _, index := range found {
			index.countsFromEnd = way.Is(code.IndexFromEnd...)
			indexes = append(indexes, index)
		}
		i = end + 1
	}
}

// readIndex reads, in [from, to),
//
//	index = ([-] number | term [(+ | -) number | ++ | --]) [: the end of a slice]
func readIndex(t token.List, from, to int) index {
	to = t.Find(from, to, ":")
	if number, err := strconv.Atoi(t.At(from).Text); err == nil {
		return index{plus: number, isPlain: from+1 == to}
	}
	if negative, err := strconv.Atoi(t.At(from).Text + t.At(from+1).Text); err == nil {
		return index{plus: negative, isPlain: from+2 == to}
	}
	if from >= to || !t[from].IsName() {
		return index{}
	}
	found, end := readTerm(t, from)
	if end == to || end+1 == to && t[end].Is("++", "--") {
		return index{term: found, isPlain: true}
	}
	plus, err := strconv.Atoi(t.At(end).Text + t.At(end+1).Text)
	return index{term: found, plus: plus, isPlain: err == nil && end+2 == to}
}
