package edit

import (
	"cmp"
	"fmt"
	"strings"

	"friends4block/internal/source/outline"
)

// The functions here make changes in the user's own style. Those that return a
// list return nil if the layout of the code does not allow the change.

// A style is how the user writes.
type style struct {
	indent      string // of one level
	semicolon   string
	plus, minus string // with their spaces
	braceAlone  bool   // an opening brace has its own line
}

func styleOf(c *code) style {
	var indents, semicolons, spaces []string
	var bracesAlone []bool
	for _, s := range c.statements {
		if len(s.Body) > 0 && c.StartsALine(s.Body[0].From) {
			indents = append(indents, strings.TrimPrefix(c.Indent(s.Body[0].From), c.Indent(s.From)))
		}
		if s.Kind == outline.Simple {
			semicolons = append(semicolons, c.Text(outline.Span{From: s.Head.To, To: s.To}))
		}
		if s.Braces.Len() > 0 {
			bracesAlone = append(bracesAlone, c.StartsALine(s.Braces.From))
		}
	}
	for _, i := range c.tokens {
		if c.At(i).Is("+", "-") && c.endsAValue(i-1) && !c.StartsALine(i) {
			spaces = append(spaces, c.Code[c.At(i-1).End:c.At(i).Start])
		}
	}
	space := commonest(spaces, " ")
	return style{
		indent: cmp.Or(commonest(indents, ""), "    "), semicolon: commonest(semicolons, ""), braceAlone: commonest(bracesAlone, false),
		plus: space + "+" + space, minus: space + "-" + space,
	}
}

func commonest[T comparable](items []T, otherwise T) T {
	return append(commonestFirst(items), otherwise)[0]
}

func (c *code) replace(s outline.Span, text string) Change {
	return Change{Start: c.Start(s), End: c.End(s), New: text}
}

func insert(at int, text string) Change { return Change{Start: at, End: at, New: text} }

// narrowed replaces a span, but leaves alone the tokens at either end that stay the same, and the spaces among them.
func (c *code) narrowed(old outline.Span, text string) Change {
	change, tokens, from, to := c.replace(old, ""), c.Split(text), 0, len(text)
	for old.Len() > 0 && len(tokens) > 0 && c.At(old.From).Text == tokens[0].Text {
		change.Start, from = c.At(old.From).End, tokens[0].End
		old.From, tokens = old.From+1, tokens[1:]
	}
	for old.Len() > 0 && len(tokens) > 0 && c.At(old.To-1).Text == tokens[len(tokens)-1].Text {
		change.End, to = c.At(old.To-1).Start, tokens[len(tokens)-1].Start
		old.To, tokens = old.To-1, tokens[:len(tokens)-1]
	}
	change.New = text[from:to]
	return change
}

// statement ends a simple statement.
func (c *code) statement(format string, args ...any) string {
	return fmt.Sprintf(format, args...) + c.style.semicolon
}

// ifHead returns the head of an if statement.
func (c *code) ifHead(condition string) string {
	if c.Indented {
		return "if " + condition + ":"
	}
	return "if (" + condition + ")"
}

// unindented returns some statements as if they were not indented.
func (c *code) unindented(s outline.Span) string {
	return strings.ReplaceAll(c.Text(s), "\n"+c.Indent(s.From), "\n")
}

func indented(text, indent string) string { return strings.ReplaceAll(text, "\n", "\n"+indent) }

// hasItsLines reports that nothing else stands on a span's lines.
func (c *code) hasItsLines(s outline.Span) bool { return c.StartsALine(s.From) && c.StartsALine(s.To) }

// lineEnd returns the end of a span's last line, after any comment.
func (c *code) lineEnd(s outline.Span) int {
	end := c.End(s)
	return end + strings.IndexByte(c.Code[end:]+"\n", '\n')
}

// isInABlock is false of an else, and of a function within an expression.
func isInABlock(s *outline.Statement) bool { return s.Sibling(0) == s }

// lacksBraces reports a body of one statement that needs braces to take another.
func (c *code) lacksBraces(s *outline.Statement) bool { return !c.Indented && s.Braces.Len() == 0 }

// after adds a statement after another, in the same block.
func (c *code) after(s *outline.Statement, text string) []Change {
	if c.hasItsLines(s.Span) {
		return c.inBlockOf(s, insert(c.lineEnd(s.Span), indented("\n"+text, c.Indent(s.From))))
	}
	return c.inLineOf(s, insert(c.End(s.Span), c.separator(s.To-1)+text))
}

// before adds a statement before another, in the same block.
func (c *code) before(s *outline.Statement, text string) []Change {
	if c.StartsALine(s.From) {
		return c.inBlockOf(s, insert(c.Start(s.Span), indented(text+"\n", c.Indent(s.From))))
	}
	return c.inLineOf(s, insert(c.Start(s.Span), strings.TrimSuffix(text, ";")+"; "))
}

// atEndOf adds a statement to the end of a body.
func (c *code) atEndOf(s *outline.Statement, text string) []Change {
	if len(s.Body) == 0 {
		return nil
	}
	return c.after(s.Body[len(s.Body)-1], text)
}

// atStartOf adds a statement to the start of a body.
func (c *code) atStartOf(s *outline.Statement, text string) []Change {
	if len(s.Body) == 0 {
		return nil
	}
	return c.before(s.Body[0], text)
}

// separator goes between a token and a statement on the same line.
func (c *code) separator(last int) string {
	if c.At(last).Is(";", "}") {
		return " "
	}
	return "; "
}

func (c *code) inLineOf(s *outline.Statement, addition Change) []Change {
	if strings.Contains(addition.New, "\n") {
		return nil
	}
	return c.inBlockOf(s, addition)
}

// inBlockOf returns an addition beside a statement, with braces around both if they need them.
func (c *code) inBlockOf(s *outline.Statement, addition Change) []Change {
	switch {
	case !isInABlock(s) || s.Parent.Kind == outline.Class:
		return nil
	case !c.lacksBraces(s.Parent):
		return []Change{addition}
	}
	opening, closing := c.braces(s.Span, c.Indent(s.Parent.From))
	return []Change{insert(c.At(s.From-1).End, opening), addition, closing}
}

// braces returns the text that opens a block around a span, and the change that closes it.
func (c *code) braces(s outline.Span, indent string) (opening string, closing Change) {
	if !c.hasItsLines(s) {
		return " {", insert(c.End(s), " }")
	}
	opening = " {"
	if c.style.braceAlone {
		opening = "\n" + indent + "{"
	}
	return opening, insert(c.lineEnd(s), "\n"+indent+"}")
}

// remove deletes a block's statements from one to another.
func (c *code) remove(from, to *outline.Statement) []Change {
	s := outline.Span{From: from.From, To: to.To}
	isWholeBody := from.Sibling(-1) == nil && to.Sibling(1) == nil
	switch {
	case !isInABlock(from):
		return nil
	case isWholeBody && c.Indented:
		return []Change{c.replace(s, "pass")}
	case isWholeBody && c.lacksBraces(from.Parent):
		return []Change{c.replace(s, "{}")}
	case c.hasItsLines(s):
		// With the line end before them, so that something may still be added after them.
		return []Change{{Start: max(0, c.LineStart(s.From)-1), End: c.lineEnd(s)}}
	case !c.StartsALine(s.From) && !c.At(s.From-1).Is(":"):
		return []Change{{Start: c.At(s.From - 1).End, End: c.End(s)}}
	case to.Sibling(1) != nil:
		return []Change{{Start: c.Start(s), End: c.Start(to.Sibling(1).Span)}}
	}
	return []Change{c.replace(s, "")}
}

// wrap makes a statement the body of a new head.
func (c *code) wrap(s *outline.Statement, head string) []Change {
	if !isInABlock(s) || c.Indented && !c.hasItsLines(s.Span) {
		return nil
	}
	start, indent := c.Start(s.Span), c.Indent(s.From)
	if !c.hasItsLines(s.Span) {
		return []Change{insert(start, head+" ")}
	}
	var changes []Change
	for i := s.From + 1; i < s.To; i++ {
		if c.StartsALine(i) {
			changes = append(changes, insert(c.At(i).Start, c.style.indent))
		}
	}
	if !c.Indented {
		opening, closing := c.braces(s.Span, indent)
		head, changes = head+opening, append(changes, closing)
	}
	return append(changes, insert(start, head+"\n"+indent+c.style.indent))
}
