package cpp

import (
	"fmt"
	"strings"

	"friends4block/internal/source"
	"friends4block/internal/source/outline"
)

// A detail is how much a recorded copy tells.
type detail int

const (
	linesAndValues detail = iota
	// linesAlone is enough for the line of a crash and for counts. It compiles sooner, and where a variable cannot be watched.
	linesAlone
)

// recorded returns the text with calls to recorder.hpp: one before each
// statement, and for values one after each declaration.
func recorded(text string, of detail) string {
	r := recorder{Outline: outline.Of(text, spelling.Syntax), detail: of}
	r.scope(r.File)
	return r.Apply(text)
}

type recorder struct {
	*outline.Outline
	source.Edits
	detail   detail
	function string
}

func (r *recorder) before(i int, text string) { r.Insert(r.At(i).Start, text) }
func (r *recorder) after(i int, text string)  { r.Insert(r.At(i).End, text) }

// mostDimensions is that of the last F4B_WATCH macro. No board has more.
const mostDimensions = 2

func (r *recorder) watches(variables []outline.Variable) (calls string) {
	for _, v := range variables {
		if v.Rank <= mostDimensions && r.detail == linesAndValues {
			calls += fmt.Sprintf(` F4B_WATCH%d("%s:%s", %[3]s);`, v.Rank, r.function, v.Name)
		}
	}
	return calls
}

// scope goes through a file, a namespace or a class.
func (r *recorder) scope(scope *outline.Statement) {
	var fields strings.Builder
	inClass := scope != r.File && !isANamespace(r.Outline, scope)
	for _, s := range scope.Body {
		r.function = ""
		var variables []outline.Variable
		has := func(words ...string) bool { return r.Find(s.From, s.To, words...) < s.To }
		switch above := s.Sibling(-1); {
		case has("constexpr", "operator", "typedef", "enum"), inClass && s.Kind == outline.Simple && has("static"): // no call may go there
		case s.Kind == outline.Function:
			r.function = s.Name
			r.enter(s, inClass && !has("static", "friend"))
		case s.Kind == outline.Class:
			r.scope(s)
		case s.Kind == outline.Simple && above != nil && above.Kind == outline.Class && !isANamespace(r.Outline, above):
			if !r.At(above.From).Is("typedef") {
				variables = r.Declarators(s.Head) // struct Cell { ... } cells[30][30];
			}
		case s.Kind == outline.Simple:
			variables = r.Declared(s.Head)
		}
		if !inClass {
			r.after(s.To-1, r.watches(variables))
			continue
		}
		for _, v := range variables {
			fmt.Fprintf(&fields, `f4b::field("%s", %[1]s);`, v.Name)
		}
	}
	if inClass && r.detail == linesAndValues {
		r.before(scope.To-1, fmt.Sprintf(" public: void f4b_fields() const { %s } ", &fields))
	}
}

// enter records a function or a lambda.
func (r *recorder) enter(f *outline.Statement, isMethod bool) {
	calls := fmt.Sprintf(` f4b::Call f4b_call("%s");`, r.function)
	if isMethod && r.detail == linesAndValues {
		calls += ` F4B_WATCH0(":this", *this);`
	}
	for _, p := range f.Parameters {
		if v := r.Declared(p.Span); len(v) == 1 && v[0].Rank == 0 { // an array has lost its size
			calls += r.watches(v)
		}
	}
	r.after(f.Braces.From, calls)
	r.block(f, true)
}

// block records the statements of a body. A switch may not jump past a watch.
func (r *recorder) block(s *outline.Statement, watching bool) {
	for _, inner := range s.Body {
		r.statement(inner, watching)
	}
}

// body records what a loop or an if governs, in new braces that start with some calls.
func (r *recorder) body(s *outline.Statement, first string) {
	body := s.Braces
	if body.Len() == 0 && len(s.Body) > 0 {
		body = s.Body[0].Span
	}
	r.before(body.From, "{"+first)
	r.block(s, s.Braces.Len() > 0)
	r.after(body.To-1, "}")
}

func (r *recorder) statement(s *outline.Statement, watching bool) {
	stepAt := func(i int) string { return fmt.Sprintf("f4b::step(%d, %d)", r.At(i).Line, i) }
	step, first, test := stepAt(s.From), r.At(s.From), r.Find(s.Head.From, s.Head.To, ";")
	switch {
	case first.Is("switch"):
		r.before(s.From, step+";")
		r.block(s, false)
	case s.Kind == outline.Other:
		r.block(s, true)
	case s.Kind == outline.Directive, s.Kind == outline.Class, first.Is(";"), s.Sibling(-1) != nil && s.Sibling(-1).Kind == outline.Class:
	case s.Kind == outline.If:
		r.before(s.From, step+";")
		if r.body(s, ""); s.Else != nil {
			r.body(s.Else, "")
		}
	case first.Is("do"):
		r.body(s, step+";")
		r.before(s.Head.From, stepAt(s.Head.From)+",")
	case first.Is("while") && r.Declared(s.Head) == nil:
		r.after(s.Head.From-1, step+",")
		r.body(s, "")
	case first.Is("for") && test < s.Head.To:
		if r.after(test, step+","); r.At(test + 1).Is(";") {
			r.after(test, "true")
		}
		r.body(s, r.watches(r.Declared(outline.Span{From: s.Head.From, To: test})))
	case s.Kind != outline.Simple: // a macro from a header, such as FOR(i, n), reads as a function
		r.before(s.From, step+";")
		r.body(s, r.watches(r.loopVariables(s))+step+";")
	default:
		r.before(s.From, step+";")
		outer := r.function
		for _, lambda := range s.Lambdas {
			r.function = fmt.Sprint(outer, "#", r.At(lambda.Head.From).Line)
			r.enter(lambda, false)
		}
		if r.function = outer; watching {
			r.after(s.To-1, r.watches(r.Declared(s.Head)))
		}
	}
}

// loopVariables returns those of "for (char c : row)", or of a macro such as "#define FOR(i, n) for (int i = ...)".
func (r *recorder) loopVariables(loop *outline.Statement) []outline.Variable {
	if r.At(loop.From).Is("for") {
		return r.Declared(loop.Head)
	}
	for _, macro := range r.File.Body {
		if macro.Kind == outline.Directive && r.At(loop.From).Is(macro.Name) {
			declared := r.Declared(r.Inside(r.Find(macro.From, macro.To, "for") + 1))
			if len(declared) > 0 && r.At(macro.Head.From+1).Is(declared[0].Name) {
				return []outline.Variable{{Name: r.At(loop.Head.From).Text}}
			}
		}
	}
	return nil
}
