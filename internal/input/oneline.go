package input

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

// fewestRowsAmidText is how many words in capitals make a board, and not a title.
const fewestRowsAmidText = 3

var answerAfter = lazy.Regexp(`[\s,|]\d+$`)

// readOneLine reports whether a line is a whole board:
//
//	line = [label] [m n] rows [answer]
//	rows = row "/" row ... | row "," row ... | row " " row ...
func (r *reader) readOneLine(ln span) bool {
	if strings.ContainsAny(ln.String(), "()[]{}") || strings.Contains(ln.String(), "://") {
		return false
	}
	var c candidate
	name, rest := cutLabel(ln)
	rest = rest.trim(padding)
	if m, n, afterThem := leadingNumbers(rest, padding); n.exists() {
		c.size, rest = sizeOf(m, n, sideBySide), afterThem
	}
	const longestAnswer = 10
	rest.to -= len(answerAfter().FindString(rest.String()[max(0, rest.to-rest.from-longestAnswer):]))
	separator := " "
	for _, stronger := range separators + "/" {
		if strings.ContainsRune(rest.trim(padding).String(), stronger) {
			separator = string(stronger)
		}
	}
	for _, part := range slices.DeleteFunc(rest.split(separator, padding), span.isEmpty) {
		c.rows = append(c.rows, r.rowOf(part))
	}

	letters := lettersIn(c.rows)
	width, alike := commonestWidth(c.rows)
	isMostlyAlike := 2*alike > len(c.rows) || 2*alike == len(c.rows) && separator == "/"
	hasARow := slices.ContainsFunc(c.rows, func(r row) bool { return r.flaw == nil && !r.isRule() && len(r.cells) == width })
	if len(c.rows) < 2 || !hasARow || !isMostlyAlike || name != "" && letters&lowerCase != 0 {
		return false
	}
	isBoard := c.badCell() == nil && c.badShape() == nil
	above := r.grid.above
	switch {
	case c.size != nil || r.sizeFor(ln).fits(len(c.rows), width):
		r.endGrid(span{})
		r.offer(c)
	case width == 1: // as in I/O
		return false
	case separator == "/" && (isBoard || letters == upperCase || letters == lowerCase):
		if above.exists() && !r.grid.aboveIsApart && endsInASlash(above) && !endsInASlash(ln) {
			r.fail(&flaw{ln, words.Wrapped})
		}
		r.endGrid(ln)
		r.offer(c)
		r.grid.above = ln
	case separator == "/":
		return false
	case letters == upperCase:
		if held := r.grid.held; held != nil && len(held.rows[0].cells) == width {
			r.fail(cmp.Or(r.doubtOfTwoLines(above, ln), &flaw{ln, words.Wrapped}))
		}
		r.textLine(ln)
		c.mayBeWords = len(c.rows) < fewestRowsAmidText
		r.grid.held = &c
	case isBoard:
		r.textLine(ln)
		c.mayBeWords = true
		r.offer(c)
	default:
		return false
	}
	return true
}

func endsInASlash(ln span) bool { return strings.HasSuffix(ln.trim(spaces).String(), "/") }
