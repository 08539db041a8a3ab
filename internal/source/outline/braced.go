package outline

import "friends4block/internal/source/token"

// A bracedReader reads the languages whose blocks have braces.
type bracedReader struct {
	*Outline
	loopMacros map[string]bool // as after "#define FOR(i, n) for (...)"
}

func readBraced(o *Outline) []*Statement {
	r := bracedReader{o, map[string]bool{}}
	return r.block(o.File.Span)
}

func (r bracedReader) block(within Span) (block []*Statement) {
	for from := within.From; from < within.To; {
		s := r.statement(from, within.To)
		block, from = append(block, s), s.To
	}
	return block
}

// statement reads the one that starts at from. It has at least that token.
func (r bracedReader) statement(from, limit int) *Statement {
	s := &Statement{Span: One(from), Kind: Other}
	first, second := r.At(from), r.At(from+1)
	hasHead := second.Is("(") && second.Close < limit
	switch {
	case first.Is("#") && r.StartsALine(from) && !r.OptionalSemicolons:
		r.directive(s, limit)
	case first.Is("{"):
		r.body(s, from, limit)
	case first.Is("if") && hasHead:
		r.headed(s, If, limit)
		r.otherwise(s, limit)
	case first.Is("while") && hasHead:
		r.headed(s, While, limit)
	case (first.Is("for") || r.loopMacros[first.Text]) && hasHead:
		r.headed(s, For, limit)
	case first.Is("switch", "catch", "synchronized", "try") && hasHead:
		r.headed(s, Other, limit)
	case first.Is("try", "catch", "finally"):
		r.body(s, from+1, limit)
	case first.Is("do"):
		r.doWhile(s, limit)
	case first.Is("case"), first.IsName() && second.Is(":"): // a label
		s.To = min(r.Find(from, limit, ":", "->")+1, limit)
	default:
		r.simpleOrDefinition(s, limit)
	}
	return s
}

func (r bracedReader) directive(s *Statement, limit int) {
	start := r.Start(s.Span)
	end := start + token.LineWithContinuations(r.Code[start:])
	for s.To < limit && r.At(s.To).Start < end {
		s.To++
	}
	s.Kind = Directive
	if r.At(s.From + 1).Is("define") {
		s.Name, s.Head = r.At(s.From+2).Text, Span{min(s.From+3, s.To), s.To}
		r.loopMacros[s.Name] = r.Find(s.From, s.To, "for") < s.To
	}
}

// headed reads "keyword (head) body".
func (r bracedReader) headed(s *Statement, kind Kind, limit int) {
	s.Kind, s.Head = kind, r.Inside(s.From+1)
	s.Lambdas = r.lambdas(s.Head)
	r.body(s, s.Head.To+1, limit)
}

// body reads a block in braces, or else one statement.
func (r bracedReader) body(s *Statement, from, limit int) {
	switch open := r.At(from); {
	case from >= limit:
		s.To = limit
	case open.Is("{"):
		s.Braces, s.Body, s.To = Span{from, open.Close + 1}, r.block(r.Inside(from)), open.Close+1
	default:
		only := r.statement(from, limit)
		s.Body, s.To = []*Statement{only}, only.To
	}
}

func (r bracedReader) otherwise(s *Statement, limit int) {
	if s.To < limit && r.At(s.To).Is("else") {
		s.Else = &Statement{Span: One(s.To), Kind: Else}
		r.body(s.Else, s.To+1, limit)
		s.To = s.Else.To
	}
}

func (r bracedReader) doWhile(s *Statement, limit int) {
	r.body(s, s.From+1, limit)
	if s.To+1 < limit && r.At(s.To).Is("while") {
		s.Kind, s.Head = While, r.Inside(s.To+1)
		s.To = min(s.Head.To+1, limit)
	}
	if s.To < limit && r.At(s.To).Is(";") {
		s.To++
	}
}

// simpleOrDefinition reads to the end of the statement, unless the body of a function or a class comes first.
func (r bracedReader) simpleOrDefinition(s *Statement, limit int) {
	end := s.From
	for end < limit && !r.At(end).Is(";") {
		if r.At(end).Is("{") && r.definition(s, end) {
			r.body(s, end, limit)
			return
		}
		end = r.At(end).Close + 1
		if r.endsWithItsLine(end) {
			break
		}
	}
	s.Kind, s.Head, s.To = Simple, Span{s.From, end}, end
	if end < limit && r.At(end).Is(";") {
		s.To++
	}
	s.Lambdas = r.lambdas(s.Head)
	if assigns := r.Find(s.From, end, "="); assigns < end {
		s.Name = r.At(assigns - 1).Text
	}
}

// endsWithItsLine reports that a statement without a semicolon is over before a token.
func (r bracedReader) endsWithItsLine(next int) bool {
	startsAnew := r.At(next).IsName() || r.At(next).Is("++", "--", "#")
	return r.OptionalSemicolons && r.StartsALine(next) && r.At(next-1).EndsAValue() && startsAnew
}

// definition fills in a function or a class, if a brace opens the body of one.
func (r bracedReader) definition(s *Statement, brace int) bool {
	if isInAValue := r.Find(s.From, brace, "=", "=>", "return", "new") < brace; isInAValue {
		return false
	}
	open := r.Find(s.From, brace, "(")
	for r.At(open-2).Is("@") && open < brace { // those are an annotation's brackets
		open = r.Find(r.At(open).Close+1, brace, "(")
	}
	keyword := r.Find(s.From, open, "class", "struct", "namespace", "interface", "enum", "record", "object")
	switch {
	case keyword < open && r.At(keyword+1).IsName() && !r.At(keyword-1).Is("<"): // not "template <class T>"
		s.Kind, s.Name = Class, r.At(keyword+1).Text
	case open < brace:
		s.Kind, s.Name, s.Head = Function, r.At(open-1).Text, r.Inside(open)
	default:
		return false
	}
	return true
}

// lambdas finds the bodies of functions within an expression.
func (r bracedReader) lambdas(within Span) (all []*Statement) {
	for i := within.From; i < within.To; i++ {
		if r.At(i).Is("{") && r.At(i-1).Is(")", "=>", "->") {
			lambda := &Statement{Span: One(i), Kind: Function}
			r.body(lambda, i, within.To)
			all, i = append(all, lambda), lambda.To-1
		}
	}
	return all
}
