package input

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"friends4block/internal/board"
	"friends4block/internal/words"
)

const (
	signs      = "-*_#\x00" // that mark an empty cell in a row of text
	separators = " \t,;|"
	quotes     = "\"'`"
	openers    = "[({"
	closers    = "])}"
)

func isLetter(c byte) bool { return 'A' <= c&^0x20 && c&^0x20 <= 'Z' }
func isCell(c byte) bool   { return isLetter(c) || c == board.Empty }
func isNoCell(c rune) bool { return c > unicode.MaxASCII || !isCell(byte(c)) }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }

// A row is one that has been read, or has a flaw. Without cells it is none.
type row struct {
	cells   string // as written, but with board.Empty for each marker
	at      place
	markers []marker // the different ones, up to two
	flaw    *flaw
	apart   bool // its cells stand one by one, so it is no word
	indent  int  // cells that a sheet has left blank before the first
	label   bool // text comes before it on its line
}

type marker struct {
	text string
	at   place
}

func (r *row) mark(text string, at place) byte {
	if len(r.markers) < 2 && !slices.ContainsFunc(r.markers, func(m marker) bool { return m.text == text }) {
		r.markers = append(r.markers, marker{text, at})
	}
	return board.Empty
}

func (r row) hasLetters() bool { return strings.ContainsFunc(r.cells, unicode.IsLetter) }
func (r row) hasLower() bool   { return strings.ToUpper(r.cells) != r.cells }

// isHeading reports "# A", which is Markdown as well as a row.
func (r row) isHeading() bool { return r.apart && len(r.cells) == 2 && r.at.text[r.at.offset] == '#' }

func isSeparator(r rune) bool { return strings.ContainsRune(separators+quotes, r) }

// isSpread reports text in which no two characters touch.
func isSpread(text string) bool {
	return !slices.ContainsFunc(strings.FieldsFunc(text, isSeparator), func(field string) bool { return len(field) > 1 })
}

// isNothing reports a language's word for no value.
func isNothing(word string) bool {
	return slices.Contains([]string{"None", "null", "undefined", "nil", "NaN", "nan", "False", "false", "True", "true"}, word)
}

// parseRow reads the rest of a line as
//
//	row    = packed | spread
//	packed = cell {cell}
//	spread = cell separator cell {separator cell}
//	cell   = letter | "." | sign | the user's marker
//
// with any quotes, and separators at either end.
func parseRow(at place, empty string) row {
	text := at.text[at.offset:]
	if empty == " " && strings.Trim(text, " .ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "" {
		return packedRow(text, at, empty)
	}
	start := len(text) - len(strings.TrimLeftFunc(text, isSeparator))
	body := strings.TrimRightFunc(text[start:], isSeparator)
	if !strings.ContainsFunc(body, isSeparator) && body != empty {
		if r := packedRow(body, at.plus(start), empty); r.flaw == nil {
			return r
		}
		return row{}
	}

	r := row{at: at.plus(start), apart: true}
	var cells []byte
	for i := 0; i < len(body); {
		field := body[i : len(body)-len(strings.TrimLeftFunc(body[i:], func(c rune) bool { return !isSeparator(c) }))]
		switch {
		case field == empty:
			cells = append(cells, board.Empty)
		case len(field) == 1 && isCell(field[0]):
			cells = append(cells, field[0])
		case len(field) == 1 && strings.Contains(signs, field), isNothing(field):
			cells = append(cells, r.mark(field, r.at.plus(i)))
		default:
			return row{}
		}
		i += len(field)
		gap := body[i : len(body)-len(strings.TrimLeftFunc(body[i:], isSeparator))]
		for _, separator := range ",;|\t" {
			if strings.ContainsRune(gap, separator) {
				r.indent = strings.Count(text[:start], string(separator))
			}
			if strings.Count(gap, string(separator)) > 1 && r.flaw == nil {
				r.flaw = &flaw{r.at.plus(i + len(gap)), words.BlankCell}
			}
		}
		i += len(gap)
	}
	r.cells = string(cells)
	return r
}

// packedRow gives a flaw for the first character that is no cell.
func packedRow(text string, at place, empty string) row {
	r := row{cells: text, at: at}
	if empty != "" {
		r.cells = strings.ReplaceAll(text, empty, string(board.Empty))
	}
	if !strings.ContainsFunc(r.cells, isNoCell) {
		return r
	}
	var cells []byte
	for i, c := range r.cells {
		if strings.ContainsRune(signs, c) {
			c = rune(r.mark(string(c), at.plus(i)))
		} else if isNoCell(c) {
			r.flaw, c = cmp.Or(r.flaw, at.plus(i).notABlock()), board.Empty
		}
		cells = append(cells, byte(c))
	}
	r.cells = string(cells)
	return r
}

// parseLabelled reads a row in capitals after a label, as in "출력 〉 AAB" or "before: A A B".
func parseLabelled(ln line, empty string) row {
	label := labelled().FindString(ln.text)
	if label == "" {
		return row{}
	}
	r := parseRow(ln.at(len(label)), empty)
	if r.label = true; len(r.cells) < 2 || r.hasLower() {
		return row{}
	}
	return r
}

// parseJoined reads several rows from one line:
//
//	joined = [number number] row "/" row {"/" row} | [number number] packed separator packed {separator packed}
//
// It returns the numbers apart, and a flaw in place of what is no row.
func parseJoined(ln line, empty string) (numbers []number, rows []row) {
	start := 0
	if sized := leadingSize().FindString(ln.text); sized != "" {
		numbers, start = parseNumbers(ln, sized), len(sized)
	}
	between, slashed := isSeparator, strings.Contains(ln.text, "/")
	if slashed {
		between = func(c rune) bool { return c == '/' }
	}
	for start < len(ln.text) {
		length := strings.IndexFunc(ln.text[start:], between)
		if length < 0 {
			length = len(ln.text) - start
		}
		field := ln.text[start : start+length]
		if bare := strings.TrimFunc(field, isSeparator); bare != "" {
			r := parseRow(place{ln.text[:start+length], ln.num, ln.column, start}, empty)
			if r.cells == "" {
				r = packedRow(bare, ln.at(start+strings.Index(field, bare)), empty)
			}
			r.at.text = ln.text
			rows = append(rows, r)
		}
		start += length + 1
	}
	return numbers, rows
}

var (
	labelledSize = lazy(`(?i)^\s*(size|input|크기|입력)\s*[:=]\s*\d+[\s,x×]+\d+\s*$`)
	// A label has something that no row has, or is a word and then a space.
	labelled    = lazy(`^(.*[^A-Z./,\s].*|\s*[A-Z]{3,})\s*(:\s|[>〉]\s|=\s*""")|^.*[a-z\p{Hangul}]\s*[:〉]`)
	leadingSize = lazy(`^\s*\d+[\s,x×]+\d+[\s,]+`)
	// The heading of explain's two boards, or a row of them.
	sideBySide = lazy(`^\s*\d+ +\[?[A-Z.*]\]?[ \[][][A-Z.* ]*(->|   \d+ +\[?[A-Z.])|^\s*\d+ [ A-Z.]*\[[A-Z.]\][][A-Z. ]*$`)
)
