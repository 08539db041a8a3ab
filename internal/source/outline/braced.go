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
	if second.Is("constexpr") && first.Is("if") {
		second = r.At(from + 2)
	}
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
	case r.loopMacros[first.Text]:
		s.Kind = While
		r.body(s, from+1, limit)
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
		last := r.At(r.openingOf(s.To-1) - 1) // the word before its last brackets
		r.loopMacros[s.Name] = (last.Is("for", "while") || r.loopMacros[last.Text]) && !r.Mentions(s.Span, "do")
	}
}

// headed reads "keyword (head) body".
func (r bracedReader) headed(s *Statement, kind Kind, limit int) {
	s.Kind, s.Head = kind, r.Inside(r.Find(s.From, limit, "("))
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
	start := r.annotations(s, limit)
	end := start
	for end < limit && !r.At(end).Is(";") {
		if r.opensABody(start, end) && r.definition(s, start, end) {
			r.body(s, end, limit)
			return
		}
		end = r.At(end).Close + 1
		if r.endsWithItsLine(end) {
			break
		}
	}
	s.Kind, s.Head, s.To = Simple, Span{start, end}, end
	if end < limit && r.At(end).Is(";") {
		s.To++
	}
	s.Lambdas = r.lambdas(s.Head)
	assigns := r.Find(start, end, "=")
	if isKotlins := r.Find(start, assigns, "fun") < assigns; isKotlins && r.definition(s, start, assigns) { // fun f() = ...
		return
	}
	if assigns < end {
		s.Name, s.Signature = r.At(r.Find(start, assigns, ":")-1).Text, r.assignedSignature(s.Head)
	}
}

// annotations reads those at the start of a statement, such as @org.junit.Test(timeout = 1), and returns the token after them.
func (r bracedReader) annotations(s *Statement, limit int) int {
	i := s.From
	for i < limit && r.At(i).Is("@") && !r.At(i+1).Is("interface") {
		const signAndName = 2 // tokens
		end := i + signAndName
		for r.At(end).Is(".") {
			end += signAndName
		}
		if r.At(end).Is("(") {
			end = r.At(end).Close + 1
		}
		s.Annotations, i = append(s.Annotations, Span{i, min(end, limit)}), min(end, limit)
	}
	return i
}

// endsWithItsLine reports that a statement without a semicolon is over before a token.
func (r bracedReader) endsWithItsLine(next int) bool {
	startsAnew := r.At(next).IsName() || r.At(next).Is("++", "--", "#", "@")
	endsAnImport := r.At(next-1).Is("*") && r.At(next-2).Is(".")
	return r.OptionalSemicolons && r.StartsALine(next) && (r.At(next-1).EndsAValue() || endsAnImport) && startsAnew
}

// opensABody reports a brace that is in no value, nor gives one to a field, as the first in "Board() : cells{} {" does.
func (r bracedReader) opensABody(start, brace int) bool {
	if !r.At(brace).Is("{") {
		return false
	}
	value := r.Find(start, brace, "=", "=>", "return", "new")
	isInAValue := value < brace && !r.At(value-1).Is("operator")
	fields := r.Find(r.Find(start, brace, "("), brace, ":")
	return !isInAValue && (r.OptionalSemicolons || fields == brace || r.At(brace-1).Is(")", "}"))
}

// definition fills in a function or a class, if that is what stands in [start, end).
func (r bracedReader) definition(s *Statement, start, end int) bool {
	open := r.Find(start, end, "(")
	keyword := r.Find(start, open, "class", "struct", "namespace", "interface", "enum", "record", "object")
	switch name := r.At(keyword + 1); {
	case keyword < open && (name.IsName() || name.Is("{")) && !r.At(keyword-1).Is("<"): // not "template <class T>"
		s.Kind = Class
		if name.IsName() {
			s.Name = name.Text
		}
	case open < end:
		s.Kind, s.Name, s.Head = Function, r.At(open-1).Text, r.Inside(open)
		s.Signature = r.signatureOf(s.Head)
		s.Returns = Span{start, open - 1}
		if r.At(open - 2).Is("::") {
			s.Qualifier, s.Returns.To = r.At(open-3).Text, open-3
		}
	default:
		return false
	}
	return true
}

// lambdas finds the bodies of functions within an expression.
func (r bracedReader) lambdas(within Span) (all []*Statement) {
	for i := within.From; i < within.To; i++ {
		if head, isOne := r.headOfALambda(i, within.From); isOne {
			lambda := &Statement{Span: One(i), Kind: Function, Head: head, Signature: r.signatureOf(head)}
			r.body(lambda, i, within.To)
			all, i = append(all, lambda), lambda.To-1
		}
	}
	return all
}

// headOfALambda returns the parameters, if a token opens the body of one.
func (r bracedReader) headOfALambda(brace, from int) (head Span, isOne bool) {
	if !r.At(brace).Is("{") {
		return head, false
	}
	last := brace - 1
	if r.At(last-1).Is("->") && !r.OptionalSemicolons { // C++'s [&](int y) -> bool {
		last--
	}
	hasASign := r.At(last).Is("=>", "->", "mutable")
	if hasASign {
		last--
	}
	switch open := r.openingOf(last); {
	case r.At(last).Is(")") && open >= from:
		return r.Inside(open), true
	case r.At(last).Is("]") && r.At(open-1).Is("=", "(", ",", "return") && !r.OptionalSemicolons: // [&] {
		return Span{brace, brace}, true
	}
	return One(last), hasASign
}

// openingOf returns the partner of a closing bracket, or else the token itself.
func (o *Outline) openingOf(closing int) int {
	for open := closing - 1; open >= 0 && o.At(closing).Is(")", "]"); open-- {
		if o.At(open).Close == closing {
			return open
		}
	}
	return closing
}
