// Package outline describes code as nested statements, each with its stretch of the
// text, in the same way for every language.
//
// It reads only as far as brackets, keywords and indentation show, and never fails.
// A misreading does no harm: an edit or a recorder that rests on one does not compile.
package outline

import (
	"iter"
	"slices"
	"strings"

	"friends4block/internal/source"
	"friends4block/internal/source/token"
)

// A Syntax is how a language sets out its statements.
type Syntax struct {
	token.Lexer
	Indented           bool // indentation makes a block, and not braces
	OptionalSemicolons bool
	Generics           bool // "<" may open a list of types
	// IndexFromEnd has the brackets and the methods in which a negative index counts from the end.
	IndexFromEnd []string
}

// Signs are the operators of several characters that most languages share.
var Signs = strings.Fields("=== !== ... == != <= >= && || ++ -- += -= *= /= %= |= &= ^= << -> => :: ?? :=")

// A Span is the tokens in [From, To).
type Span struct{ From, To int }

// Len returns the number of tokens.
func (s Span) Len() int { return s.To - s.From }

// Holds reports whether a token is in the span.
func (s Span) Holds(i int) bool { return s.From <= i && i < s.To }

// One returns the span of a single token.
func One(i int) Span { return Span{i, i + 1} }

// A Kind is what sort a statement is of.
type Kind int

// The kinds.
const (
	Simple Kind = iota // an expression, a declaration or a jump
	If
	Else
	While
	For
	Function
	Class     // or a namespace, or the whole file
	Directive // of the preprocessor
	Other     // try, switch, a label, a bare block
)

// A Statement is one of the code's, with all that it holds.
type Statement struct {
	Span
	Kind   Kind
	Name   string // of a function or a class, or the variable that a function is given to
	Head   Span   // a condition, what is in a for loop's brackets, or parameters; of a simple statement, all but its ";"
	Body   []*Statement
	Braces Span       // of the body, if it has them
	Else   *Statement // of an If
	// Signature is that of a Function, or of the function that a Simple statement gives to a variable.
	*Signature
	Annotations []Span
	// Lambdas are the functions with a body of statements that stand in its expressions.
	Lambdas []*Statement
	Parent  *Statement
}

// IsLoop reports a While or a For.
func (s *Statement) IsLoop() bool { return s.Kind == While || s.Kind == For }

// All yields a statement and all within it, the outer ones first.
func (s *Statement) All() iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) { s.walk(yield) }
}

func (s *Statement) walk(yield func(*Statement) bool) bool {
	if !yield(s) {
		return false
	}
	for _, child := range s.children() {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

func (s *Statement) children() []*Statement {
	children := slices.Concat(s.Lambdas, s.Body)
	if s.Else != nil {
		children = append(children, s.Else)
	}
	return children
}

// Around yields the statements that hold this one, the innermost first.
func (s *Statement) Around() iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		for outer := s.Parent; outer != nil && yield(outer); outer = outer.Parent {
		}
	}
}

// Loops returns those around a statement within its function, the innermost first.
func (s *Statement) Loops() (loops []*Statement) {
	for outer := range s.Around() {
		if outer.Kind == Function {
			break
		}
		if outer.IsLoop() {
			loops = append(loops, outer)
		}
	}
	return loops
}

// Sibling returns the statement some places after this one in its block, or nil.
func (s *Statement) Sibling(offset int) *Statement {
	if s.Parent == nil {
		return nil
	}
	block := s.Parent.Body
	if i := slices.Index(block, s); i >= 0 && 0 <= i+offset && i+offset < len(block) {
		return block[i+offset]
	}
	return nil
}

// An Outline is a text, as tokens and as statements.
type Outline struct {
	Syntax
	token.List
	Code string
	File *Statement
	// Owners has the innermost statement of each token.
	Owners []*Statement
}

// Of outlines a text whose lines end as on Unix.
func Of(text string, syntax Syntax) *Outline {
	o := &Outline{Syntax: syntax, List: syntax.Split(text), Code: text}
	o.File = &Statement{Span: Span{0, len(o.List)}, Kind: Class}
	if syntax.Indented {
		o.File.Body = readIndented(o)
	} else {
		o.File.Body = readBraced(o)
	}
	o.Owners = make([]*Statement, len(o.List))
	for s := range o.File.All() {
		for _, child := range s.children() {
			child.Parent = s
		}
		for i := s.From; i < s.To; i++ {
			o.Owners[i] = s
		}
	}
	return o
}

// Start returns the offset in the text at which a span starts.
func (o *Outline) Start(s Span) int { return o.At(s.From).Start }

// End returns the offset at which a span ends.
func (o *Outline) End(s Span) int { return o.At(s.To - 1).End }

// Text returns a span as it is written.
func (o *Outline) Text(s Span) string {
	if s.Len() <= 0 {
		return ""
	}
	return o.Code[o.Start(s):o.End(s)]
}

// Same reports two spans that differ in spaces at most.
func (o *Outline) Same(a, b Span) bool {
	return slices.EqualFunc(o.List[a.From:a.To], o.List[b.From:b.To], func(x, y token.Token) bool { return x.Text == y.Text })
}

// Inside returns what stands between a bracket and its partner.
func (o *Outline) Inside(open int) Span { return Span{open + 1, max(open+1, o.At(open).Close)} }

// Cut splits a span at each of some tokens that stands outside any brackets.
func (o *Outline) Cut(s Span, separators ...string) (parts []Span) {
	for from := s.From; from <= s.To; {
		to := o.Find(from, s.To, separators...)
		parts, from = append(parts, Span{from, to}), to+1
	}
	return parts
}

// Indent returns the spaces that start a token's line.
func (o *Outline) Indent(i int) string {
	line := o.Code[o.LineStart(i):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// LineStart returns the offset at which a token's line starts.
func (o *Outline) LineStart(i int) int {
	return strings.LastIndexByte(o.Code[:o.At(i).Start], '\n') + 1
}

// StartsALine reports the first token of a line.
func (o *Outline) StartsALine(i int) bool {
	return i <= 0 || i >= len(o.List) || strings.Contains(o.Code[o.At(i-1).End:o.At(i).Start], "\n")
}

// WithEachPass returns a text with braces in which every pass of a loop starts with a statement.
func (o *Outline) WithEachPass(statement string) string {
	var edits source.Edits
	for s := range o.File.All() {
		switch {
		case s.IsLoop() && s.Braces.Len() > 0:
			edits.Insert(o.At(s.Braces.From).End, statement)
		case s.IsLoop() && len(s.Body) > 0:
			edits.Insert(o.Start(s.Body[0].Span), "{"+statement)
			edits.Insert(o.End(s.Body[0].Span), "}")
		}
	}
	return edits.Apply(o.Code)
}
