package cpp

import (
	"fmt"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/source/token"
)

// A detail is how much a recorded copy tells.
type detail int

const (
	linesAndValues detail = iota
	// linesAlone is enough for the line of a crash, and compiles where a variable cannot be watched.
	linesAlone
)

// recorded returns the text with calls to recorder.hpp: one before each
// statement, and for values one after each declaration.
func recorded(text string, of detail) string {
	r := recorder{t: token.Split(text), detail: of}
	for _, found := range loopMacro().FindAllStringSubmatch(text, -1) {
		r.loopMacros = append(r.loopMacros, found[1])
		if declares := macroWithCounter().FindStringSubmatch(found[0]); declares != nil && declares[1] == declares[2] {
			r.countingMacros = append(r.countingMacros, found[1])
		}
	}
	r.scope(0, len(r.t), false)
	return r.Apply(text)
}

// As in "#define LOOP while (true)", or "#define FOR(i, n) for (...)".
var loopMacro = lazy.Regexp(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(?:\([^)]*\))?[\s\\]*(?:for|while)\b.*\)[ \t]*(?://.*)?$`)

// The first parameter of such a macro, and the variable that its loop declares.
var macroWithCounter = lazy.Regexp(`define[ \t]+\w+\(\s*(\w+)\s*[,)][^;]*?\bfor\s*\(\s*\w+\s+\(?(\w+)\)?\s*=`)

type recorder struct {
	t token.List
	source.Edits
	detail     detail
	loopMacros []string
	// countingMacros are those of them that declare their first argument.
	countingMacros []string
	function       string
}

func (r *recorder) before(i int, text string) { r.Insert(r.t[i].Start, text) }
func (r *recorder) after(i int, text string)  { r.Insert(r.t[i].End, text) }

// mostDimensions is that of the last F4B_WATCH macro. No board has more.
const mostDimensions = 2

func (r *recorder) watch(after int, variables []variable) { r.after(after, r.watches(variables)) }

func (r *recorder) watches(variables []variable) (calls string) {
	for _, v := range variables {
		if v.rank <= mostDimensions && r.detail == linesAndValues {
			calls += fmt.Sprintf(` F4B_WATCH%d("%s:%s", %[3]s);`, v.rank, r.function, v.name)
		}
	}
	return calls
}

// loopVariables returns those that the loop at i declares, between its brackets.
func (r *recorder) loopVariables(i int) []variable {
	t, first := r.t, i+2
	switch {
	case t[i].Is("for"):
		return declared(t, first, t.Find(first, t[i+1].Close, ";", ":"))
	case t[i].Is(r.countingMacros...) && t[first].IsName():
		return []variable{{name: t[first].Text}}
	}
	return nil
}

// scope goes through a file, a namespace or a class.
func (r *recorder) scope(from, to int, inClass bool) {
	var fields strings.Builder
	for _, it := range items(r.t, from, to) {
		r.function = ""
		var variables []variable
		has := func(words ...string) bool { return r.t.Find(it.from, it.to, words...) < it.to }
		isStaticField := inClass && it.body == 0 && has("static")
		switch {
		case has("constexpr", "operator", "typedef", "enum"), isStaticField: // no call may go there
		case it.isFunction():
			r.function = it.name
			r.enter(it.open, it.body, inClass && !has("static", "friend"))
		case it.body > 0:
			r.scope(it.body+1, r.t[it.body].Close, it.class)
			r.function, variables = "", declarators(r.t, r.t[it.body].Close+1, it.to-1)
		default:
			variables = declared(r.t, it.from, it.to-1)
		}
		if !inClass {
			r.watch(it.to-1, variables)
			continue
		}
		for _, v := range variables {
			fmt.Fprintf(&fields, `f4b::field("%s", %[1]s);`, v.name)
		}
	}
	if inClass && to < len(r.t) && r.detail == linesAndValues {
		r.before(to, fmt.Sprintf(" public: void f4b_fields() const { %s } ", &fields))
	}
}

// enter records a function or a lambda, whose parameters start at open if that is above 0.
func (r *recorder) enter(open, body int, isMethod bool) {
	r.after(body, fmt.Sprintf(` f4b::Call f4b_call("%s");`, r.function))
	if isMethod && r.detail == linesAndValues {
		r.after(body, ` F4B_WATCH0(":this", *this);`)
	}
	for i := open + 1; open > 0 && i < r.t[open].Close; {
		end := r.t.Find(max(i, afterType(r.t, i)), r.t[open].Close, ",")
		if v := declared(r.t, i, end); len(v) == 1 && v[0].rank == 0 { // an array has lost its size
			r.watch(body, v)
		}
		i = end + 1
	}
	r.block(body, true)
}

// block records the statements in braces. A switch may not jump past a watch.
func (r *recorder) block(open int, watching bool) {
	for i := open + 1; i < r.t[open].Close; {
		i = r.statement(i, r.t[open].Close, watching)
	}
}

// body records what a loop or an if governs, and returns the token after it.
func (r *recorder) body(i, to int, first string) int {
	if i >= to {
		return to
	}
	r.before(i, "{"+first)
	end := r.statement(i, to, false)
	r.after(end-1, "}")
	return end
}

// statement records the one at i, and returns the token after it.
func (r *recorder) statement(i, to int, watching bool) int {
	t := r.t
	step := fmt.Sprintf("f4b::step(%d)", t[i].Line)
	open := i + 1
	if t.At(open).Is("constexpr") {
		open++
	}
	end := t.At(open).Close
	switch {
	case t[i].Is("{"):
		r.block(i, true)
		return t[i].Close + 1
	case t[i].Is(";", "try"):
		return i + 1
	case t[i].Is("catch"):
		return end + 1
	case t[i].Is("case"), t[i].IsName() && t.At(i+1).Is(":"): // a label
		return min(t.Find(i, to, ":")+1, to)
	case t[i].Is("do"):
		i = r.body(i+1, to, step+";")
		if t.At(i + 1).Is("(") {
			r.after(i+1, fmt.Sprintf("f4b::step(%d),", t[i].Line))
		}
		return min(t.Find(i, to, ";")+1, to)
	case t[i].Is(r.loopMacros...) && !t.At(open).Is("("):
		r.before(i, step+";")
		return r.body(i+1, to, step+";")
	case !t.At(open).Is("(") || end >= to: // all the cases below have brackets
	case t[i].Is("while") && declared(t, open+1, end) == nil:
		r.after(open, step+",")
		return r.body(end+1, to, "")
	case t[i].Is("switch") && t.At(end+1).Is("{"):
		r.before(i, step+";")
		r.block(end+1, false)
		return t[end+1].Close + 1
	case t[i].Is("if"):
		r.before(i, step+";")
		i = r.body(end+1, to, "")
		if i < to && t[i].Is("else") {
			return r.body(i+1, to, "")
		}
		return i
	case t[i].Is("for") && t.Find(open+1, end, ";") < end:
		test := t.Find(open+1, end, ";")
		if t[test+1].Is(";") {
			step += ",true"
		} else {
			step += ","
		}
		r.after(test, step)
		return r.body(end+1, to, r.watches(r.loopVariables(i)))
	case t[i].Is("for", "while"), t[i].Is(r.loopMacros...), isLoopMacro(t[i], t.At(end+1)):
		r.before(i, step+";")
		return r.body(end+1, to, r.watches(r.loopVariables(i))+step+";")
	}
	end = min(t.Find(i, to, ";"), to-1)
	r.before(i, step+";")
	r.lambdas(i, end)
	if watching {
		r.watch(end, declared(t, i, end))
	}
	return end + 1
}

// isLoopMacro reports the likes of FOR(i, n) from a header, by the tokens around the brackets: after a call, no statement follows at once.
func isLoopMacro(before, after token.Token) bool {
	return before.IsName() && !before.Is(notTypes...) && (after.Is("{") || after.IsName())
}

// lambdas records those in [from, to).
func (r *recorder) lambdas(from, to int) {
	t := r.t
	for i := from + 1; i < to; i++ {
		if !t[i].Is("[") || !t[i-1].Is("=", "(", ",", "return") {
			continue
		}
		open, body := t[i].Close+1, t.Find(t[i].Close+1, to, "{")
		if !t[open].Is("(") {
			open = 0
		}
		if body < to {
			outer := r.function
			r.function = fmt.Sprint(outer, "#", t[i].Line)
			r.enter(open, body, false)
			r.function, i = outer, t[body].Close
		}
	}
}
