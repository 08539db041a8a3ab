package edit

import (
	"maps"
	"strings"
	"unicode"

	"friends4block/internal/lazy"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

// A pattern is code with holes. Spaces do not count.
//
//	$x   an operand: a name, a literal or a bracket, with any fields, indices and calls after it
//	$X   an expression: anything up to a comma, a semicolon or a closing bracket
//
// A hole that stands twice must be filled alike. No match goes beyond a simple statement, or the head of another.

// A match is where a pattern stands, and what fills its holes.
type match struct {
	outline.Span
	holes map[string]outline.Span
}

var hole = lazy.Regexp(`\$\pL+`)

// matches returns those that start in code that may be edited.
func (c *code) matches(pattern string) (all []match) {
	parts := c.Split(pattern)
	for _, i := range c.tokens {
		if m, ok := c.matchAt(parts, i, c.limitOf(i), nil); ok {
			m.From = i
			all = append(all, m)
		}
	}
	return all
}

func (c *code) limitOf(i int) int {
	s := c.Owners[i]
	if s.Kind == outline.Simple || s.Kind == outline.Directive {
		return s.To
	}
	return min(s.Head.To+1, s.To) // with the bracket or the colon
}

func (c *code) matchAt(parts token.List, i, limit int, holes map[string]outline.Span) (match, bool) {
	for ; len(parts) > 0 && !strings.HasPrefix(parts[0].Text, "$"); parts, i = parts[1:], i+1 {
		if i >= limit || c.At(i).Text != parts[0].Text {
			return match{}, false
		}
	}
	if len(parts) == 0 {
		return match{outline.Span{To: i}, holes}, true
	}
	name := parts[0].Text
	ends := c.endsOfOperand(i, limit)
	if unicode.IsUpper(rune(name[1])) {
		ends = c.endsOfExpression(i, limit)
	}
	if len(parts) == 1 && len(ends) > 1 { // the last hole takes all that it can
		ends = ends[len(ends)-1:]
	}
	for _, end := range ends {
		filling := outline.Span{From: i, To: end}
		if earlier, isFilled := holes[name]; isFilled && !c.Same(earlier, filling) {
			continue
		}
		more := map[string]outline.Span{name: filling}
		maps.Copy(more, holes)
		if m, ok := c.matchAt(parts[1:], end, limit, more); ok {
			return m, true
		}
	}
	return match{}, false
}

var memberSigns = []string{".", "->", "::"}

// endsOfOperand returns where an operand that starts at a token could end: a, a.b, a.b[i].
func (c *code) endsOfOperand(i, limit int) (ends []int) {
	t := c.At(i)
	followsAValue := c.endsAValue(i-1) && !c.StartsALine(i)
	isValue := c.isName(i) || t.IsNumber() || t.IsQuoted() || t.Is("(", "[") && !followsAValue
	if !isValue || c.At(i-1).Is(memberSigns...) {
		return nil
	}
	for end := t.Close + 1; end <= limit; {
		ends = append(ends, end)
		switch next := c.At(end); {
		case next.Is("(", "["):
			end = next.Close + 1
		case next.Is(memberSigns...) && c.At(end+1).IsName():
			end += 2
		default:
			return ends
		}
	}
	return ends
}

func (c *code) endsOfExpression(i, limit int) (ends []int) {
	for i < limit && !c.At(i).Is(",", ";", ")", "]", "}") {
		i = c.At(i).Close + 1
		ends = append(ends, i)
	}
	return ends
}

// filled returns a template with what fills the holes of a match.
func (c *code) filled(template string, m match) string {
	return hole().ReplaceAllStringFunc(template, func(name string) string { return c.Text(m.holes[name]) })
}
