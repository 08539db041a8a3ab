package outline

import (
	"iter"
	"slices"
)

// A Signature has the parts of a function that come before its body.
type Signature struct {
	Returns    Span   // all that stands before its name: its type, and any modifiers
	Qualifier  string // Game, in "int Game::play()"
	Parameters []Parameter
}

// A Parameter is one of a function's. Python's self is none.
type Parameter struct {
	Span
	Name       string // empty for a pattern
	HasDefault bool
	TakesAll   bool // as *args and ...rest do
}

// Takes reports a function that can be called with so many arguments.
func (s *Signature) Takes(arguments int) bool {
	needed := slices.IndexFunc(s.Parameters, func(p Parameter) bool { return p.HasDefault || p.TakesAll })
	if needed < 0 {
		return len(s.Parameters) == arguments
	}
	takesAll := slices.ContainsFunc(s.Parameters, func(p Parameter) bool { return p.TakesAll })
	return needed <= arguments && (takesAll || arguments <= len(s.Parameters))
}

// Mentions reports a span that has one of some tokens.
func (o *Outline) Mentions(s Span, texts ...string) bool {
	for i := s.From; i < s.To; i++ {
		if o.At(i).Is(texts...) {
			return true
		}
	}
	return false
}

func (o *Outline) signatureOf(head Span) *Signature {
	s := &Signature{}
	for from := head.From; from < head.To; {
		to := from
		for to < head.To && !o.At(to).Is(",") {
			to = max(o.At(to).Close+1, o.AfterTypes(to))
		}
		if p := o.parameter(Span{from, min(to, head.To)}); p.Name != "self" || !o.Indented {
			s.Parameters = append(s.Parameters, p)
		}
		from = to + 1
	}
	return s
}

// parameter reads "type name[]" or "name: type", and then any default.
func (o *Outline) parameter(s Span) Parameter {
	p := Parameter{Span: s, HasDefault: o.Find(s.From, s.To, "=") < s.To, TakesAll: o.At(s.From).Is("*", "**", "...")}
	for i, end := s.From, o.Find(s.From, s.To, ":", "="); i < end; i = o.At(i).Close + 1 {
		if o.At(i).IsName() {
			p.Name = o.At(i).Text
		}
	}
	return p
}

// assignedSignature returns that of the function in "f = (a) => ...", "f = function (a)" or "f = lambda a:", or nil.
func (o *Outline) assignedSignature(s Span) *Signature {
	value := o.Find(s.From, s.To, "=") + 1
	switch {
	case value > s.To:
	case o.At(value).Is("lambda"):
		return o.signatureOf(Span{value + 1, o.Find(value, s.To, ":")})
	case o.At(value).Is("function", "async") || o.Find(value, s.To, "=>") < s.To:
		if open := o.Find(value, s.To, "(", "=>"); o.At(open).Is("(") {
			return o.signatureOf(o.Inside(open))
		}
		return o.signatureOf(One(value))
	}
	return nil
}

// Functions yields the statements that give a function a name, wherever they are.
func (o *Outline) Functions() iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		for s := range o.File.All() {
			if s.Signature != nil && s.Name != "" && !yield(s) {
				return
			}
		}
	}
}

// CalledAs returns the name that runs a statement's function or macro, or "". A constructor goes by that of its class.
func (s *Statement) CalledAs() string {
	switch {
	case s.Kind == Function && (s.Name == "__init__" || s.Name == "constructor"):
		return s.Parent.Name
	case s.Signature != nil, s.Kind == Directive:
		return s.Name
	}
	return ""
}

// IsLocal reports a statement within a function.
func (s *Statement) IsLocal() bool {
	return s.Parent != nil && (s.Parent.Kind == Function || s.Parent.IsLocal())
}

// printers are the names with which a statement that prints starts, in any of the languages.
var printers = []string{"print", "pprint", "println", "printf", "puts", "putchar", "cout", "console", "stdout", "Print", "Println", "Printf"}

// Prints reports a simple statement that prints.
func (o *Outline) Prints(s *Statement) bool {
	return s.Kind == Simple && o.Mentions(Span{s.From, o.Find(s.From, s.Head.To, "(", "[", "{", "<<", "=")}, printers...)
}
