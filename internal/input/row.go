package input

import "strings"

const (
	quotes     = "\"'`"
	delimiters = ",;|\t" // each ends one cell of a table, unlike a space
)

func isCell(c byte) bool { return 'A' <= c&^0x20 && c&^0x20 <= 'Z' || c == '.' }

func isOneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

// badCell returns the offset of the first byte that is not a cell, or -1.
func badCell(text string) int {
	for i := range len(text) {
		if !isCell(text[i]) {
			return i
		}
	}
	return -1
}

// A row is the cells of one line of a grid.
type row struct {
	cells     string // in the case they were written in
	at        place
	spread    bool // cells are apart
	bracketed bool
	indent    int // delimiters before spread cells: columns of a table left blank
	skipped   int // offset of a blank table cell amid the others, or 0
}

// parseRow reads a line that is one row and nothing else.
func parseRow(ln line) (row, bool) {
	text := strings.TrimRight(withoutComment(ln.text), " \t")
	start := len(text) - len(strings.TrimLeft(text, " \t"))
	if rest := text[start:]; strings.HasPrefix(rest, "> ") || strings.HasPrefix(rest, "- ") {
		start += 2 // a quotation or a bullet
	} else if inner := strings.TrimSuffix(rest, ","); len(inner) > 2 && closes(inner[0], inner[len(inner)-1]) {
		r, ok := parseCells(ln, start+1, start+len(inner)-1)
		r.bracketed = true
		return r, ok
	} else {
		start = 0
	}
	return parseCells(ln, start, len(text))
}

func closes(open, close byte) bool {
	i := strings.IndexByte(openers, open)
	return i >= 0 && closers[i] == close
}

// parseCells reads cells that are either all adjacent or all apart.
func parseCells(ln line, start, end int) (r row, ok bool) {
	if text := ln.text[start:end]; badCell(text) < 0 {
		return row{cells: text, at: ln.at(start)}, text != ""
	}
	var cells []byte
	var delimiter byte // the one between cells
	adjacent, delimited, quoteMarks, quotedCells := false, 0, 0, 0
	for i := start; i < end; i++ {
		switch c := ln.text[i]; {
		case isCell(c):
			switch {
			case len(cells) == 0:
				r.at = ln.at(i)
			case isCell(ln.text[i-1]):
				adjacent = true
			case delimited > 1 && r.skipped == 0:
				r.skipped = i
				fallthrough
			default:
				r.spread = true
			}
			if i > start && isOneOf(ln.text[i-1], quotes) {
				quotedCells++
			}
			cells, delimited = append(cells, c), 0
		case isOneOf(c, delimiters):
			if delimited++; len(cells) == 1 {
				delimiter = c
			}
		case isOneOf(c, quotes):
			quoteMarks++
		case c != ' ':
			return row{}, false
		}
	}
	if r.spread && (adjacent || quoteMarks > 2 && quotedCells < len(cells)) { // several rows, then
		return row{}, false
	}
	if r.cells = string(cells); r.spread && delimiter != 0 {
		r.indent = strings.Count(ln.text[start:r.at.offset], string(delimiter))
	}
	return r, len(cells) > 0
}
