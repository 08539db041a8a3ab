package outline

// An indentedReader reads Python.
type indentedReader struct {
	*Outline
	next int // token
}

var indentedKinds = map[string]Kind{
	"if": If, "elif": If, "else": Else, "while": While, "for": For, "def": Function, "class": Class,
	"try": Other, "except": Other, "finally": Other, "with": Other,
}

func readIndented(o *Outline) []*Statement {
	r := &indentedReader{Outline: o}
	return r.block(-1)
}

// block reads the lines that are indented further than some width.
func (r *indentedReader) block(outerWidth int) (block []*Statement) {
	for r.next < len(r.List) && len(r.Indent(r.next)) > outerWidth {
		end := r.endOfLine()
		if s := r.compound(end); s != nil {
			block = append(block, s)
		} else {
			block = append(block, r.simple(end)...)
		}
	}
	return block
}

// endOfLine goes on past a line end that is in brackets, or after a backslash.
func (r *indentedReader) endOfLine() int {
	end := r.At(r.next).Close + 1
	for end < len(r.List) && (!r.StartsALine(end) || r.At(end-1).Is(`\`)) {
		end = r.At(end).Close + 1
	}
	return end
}

// simple reads the statements on the rest of a line.
func (r *indentedReader) simple(end int) (all []*Statement) {
	for _, span := range r.Cut(Span{r.next, end}, ";") {
		if span.Len() == 0 {
			continue
		}
		s := &Statement{Span: span, Head: span}
		if r.At(span.From + 1).Is("=") {
			s.Name, s.Signature = r.At(span.From).Text, r.assignedSignature(span)
		}
		all = append(all, s)
	}
	r.next = end
	return all
}

// compound reads "keyword head: body", or returns nil if the line is none such.
func (r *indentedReader) compound(end int) *Statement {
	from := r.next
	kind, isKeyword := indentedKinds[r.At(from).Text]
	colon := r.Find(from, end, ":")
	if !isKeyword || colon == end {
		return nil
	}
	s := &Statement{Kind: kind, Head: Span{from + 1, colon}}
	if kind == Function || kind == Class {
		s.Name, s.Head = r.At(from+1).Text, Span{}
	}
	if kind == Function {
		s.Head = r.Inside(from + 2)
		s.Signature = r.signatureOf(s.Head)
	}
	r.next = colon + 1
	if r.next < end {
		s.Body = r.simple(end)
	} else {
		s.Body = r.block(len(r.Indent(from)))
	}
	if kind == If && r.At(r.next).Is("elif", "else") && r.Indent(r.next) == r.Indent(from) {
		s.Else = r.compound(r.endOfLine())
	}
	s.Span = Span{from, r.next}
	return s
}
