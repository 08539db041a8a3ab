package input

import (
	"slices"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/words"
)

const (
	maxDepth = 64
	// maxTokens is enough for the most rows, each with a wrapper and a comma.
	maxTokens = 6 * maxSide
)

// lists is the state of the brackets.
type lists struct {
	open         []bracket // the first stands for the line itself
	cellsInLists int
	beside       []number // that have had only commas and wrappers after them
	afterWord    bool
	afterList    bool   // the numbers in beside follow a board
	names        []byte // of sides, waiting for their numbers
	assigning    bool
}

// A bracket is one that is open, and what has come since.
type bracket struct {
	candidate  // the evidence so far
	tokens     []token
	isCall     bool // a word touches it
	isAssigned bool // to its name, which is then no mere label
	isCode     bool // it holds something that no list of rows does
	holdsBoard bool
	isResult   bool // it is what f4b's own JSON says of a board
}

// inList reports that the next line goes on with a list, and is no row by itself.
func (l *lists) inList() bool {
	if len(l.open) < 2 {
		return false
	}
	b := &l.open[len(l.open)-1]
	return !b.isCode && (len(b.tokens) == 0 || b.tokens[len(b.tokens)-1].kind != wordToken || b.at.text[b.at.offset] == '[' && b.startsLine)
}

// scan reads a line that may have brackets:
//
//	list = open item {[","] item} [","] close
//	item = {wrapper} (string | word | number | list) {wrapper}
//
// A list of cells is a row, and a list of rows a board.
func (r *recogniser) scan(ln line) {
	if len(r.open) < 2 && ln.column == 0 || r.open == nil {
		r.open = append(r.open[:0], bracket{candidate: candidate{at: ln.at(0)}})
		r.beside, r.afterList, r.names = nil, false, nil
	}
	for at := 0; at < len(ln.text); {
		if c := ln.text[at]; c == ' ' || c == '\t' {
			at++
			continue
		}
		var t token
		t, at = nextToken(ln, at)
		r.seeSizes(t)
		switch top := &r.open[len(r.open)-1]; {
		case t.kind == openToken && len(r.open) > maxDepth:
			r.emit(candidate{kind: refusal, flaw: &flaw{t.at, words.TooDeep.With(maxDepth)}})
			return
		case t.kind == openToken:
			r.open = append(r.open, r.opened(t, top))
		case t.kind == closeToken && len(r.open) > 1:
			r.close(t)
		case t.kind == closeToken && top.holdsBoard && slices.ContainsFunc(top.tokens[max(0, len(top.tokens)-2):], isCapitals):
			r.emit(candidate{kind: refusal, flaw: &flaw{t.at, words.ClosedEarly}})
		default:
			r.add(t)
		}
	}
	if !ln.more && len(r.open) == 1 {
		r.endLine()
	} else if !ln.more && !r.inList() {
		r.emit(candidate{kind: textCandidate, at: ln.at(0)})
	}
}

func (r *recogniser) opened(t token, parent *bracket) bracket {
	b := bracket{candidate: candidate{kind: listCandidate, at: t.at, inCall: parent.inCall}, isResult: parent.isResult}
	if spare := r.open[len(r.open):cap(r.open)]; len(spare) > 0 {
		b.tokens = spare[0].tokens[:0]
	}
	b.startsLine = t.at.column == 0 && t.at.offset < 200 && strings.Trim(t.at.text[:t.at.offset], separators+quotes+openers) == ""
	b.isCode = t.text == "{" && strings.HasSuffix(strings.TrimRight(t.at.text[:t.at.offset], " "), ")")
	if !r.afterList {
		b.numbers = r.beside
	}
	if n := len(parent.tokens); n > 0 && t.at.offset > 0 && parent.tokens[n-1].kind == wordToken && isLetter(t.at.text[t.at.offset-1]) || t.at.offset > 0 && t.at.text[t.at.offset-1] == '_' {
		b.isCall = true
		b.inCall = b.inCall || n > 0 && strings.HasSuffix(parent.tokens[n-1].text, "solution")
	}
	// Its name is the word before the nearest = or :, or else its wrapper's.
	b.name = parent.name
	for i := len(parent.tokens) - 1; i > 0 && i > len(parent.tokens)-8 && parent.tokens[i].kind != commaToken; i-- {
		if before := parent.tokens[i-1]; parent.tokens[i].kind == signToken && strings.Contains("=:", parent.tokens[i].text) && before.kind != signToken {
			b.name, b.isKey = before.text, before.kind == stringToken
			b.isAssigned = b.isKey || parent.tokens[i].text == "="
			b.isResult = b.isResult || before.kind == stringToken && slices.Contains([]string{"steps", "trace", "solution"}, b.name)
			break
		}
	}
	return b
}

func (r *recogniser) add(t token) {
	b := &r.open[len(r.open)-1]
	if t.kind == signToken && strings.Contains("=:", t.text) && !strings.Contains(t.at.text[max(0, t.at.offset-1):min(len(t.at.text), t.at.offset+2)], "::") || t.text == ";" && t.kind == commaToken {
		b.isCode = true
	}
	if (t.kind == stringToken || t.kind == wordToken) && len(t.text) <= maxSide {
		r.cellsInLists += len(t.text)
	}
	if len(b.tokens) == maxTokens {
		if !b.isCode && !b.holdsBoard && len(r.open) > 1 && slices.ContainsFunc(b.tokens[:9], func(t token) bool { return t.row != nil || isCapitals(t) }) {
			r.emit(candidate{kind: refusal, flaw: &flaw{b.at, words.TooManyRows}})
		}
		b.tokens, b.isCode, r.cellsInLists = b.tokens[:0], true, 0
	}
	b.tokens = append(b.tokens, t)
}

func (r *recogniser) close(end token) {
	b := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	parent := &r.open[len(r.open)-1]
	var items []token
	if !b.isCode && !b.holdsBoard {
		items = b.items(end)
	}
	switch {
	case len(b.tokens) == 0 && !b.holdsBoard: // String[], or .toCharArray()
		return
	case b.isCode || b.holdsBoard || b.isResult:
		parent.holdsBoard = parent.holdsBoard || b.holdsBoard
	case b.isCall && len(items) == 1 && (items[0].kind == stringToken || items[0].kind == rowToken): // list("AA")
		r.add(items[0])
		return
	default:
		if row := cellsOf(items, r.empty); row != nil && b.isArguments(row) {
			break
		} else if row != nil {
			row.at = b.at
			if b.rows = append(b.rows, *row); !b.isWholeBoard(row) {
				r.beside = nil
				r.add(token{kind: rowToken, at: b.at, row: row})
				return
			}
		} else {
			b.readRows(items, r.empty)
		}
		if b.rows != nil {
			r.emit(b.candidate)
			parent.holdsBoard, r.cellsInLists = true, 0
			r.beside, r.afterList, r.afterWord = nil, true, false
			return
		}
	}
	r.endTrailing()
	if !b.holdsBoard {
		r.add(token{kind: signToken, text: "…", at: b.at})
	}
}

// isArguments tells swap(i, j), a[i] and (1) from a row of cells.
func (b *bracket) isArguments(r *row) bool {
	return !b.quoted && (b.isCall || !b.startsLine && len(b.numbers) < 2 && (len(r.cells) < 2 && r.markers != nil || b.at.text[b.at.offset] == '(' && (r.hasLower() || !r.hasLetters()) && len(r.cells) < 3))
}

// isWholeBoard reports a list that is a board although it has one row, or one
// column: the size beside it says so, or it is assigned to board.
func (b *bracket) isWholeBoard(only *row) bool {
	if n := len(b.numbers); n >= 2 {
		m, cols := b.numbers[n-2].value, b.numbers[n-1].value
		return min(m, cols) == 1 && m*cols == len(only.cells)
	}
	return b.isAssigned && b.name == "board" && only.flaw == nil && only.markers == nil
}

// endLine gives the rows of a line that is nothing else, but for a label.
func (r *recogniser) endLine() {
	r.endTrailing()
	b := &r.open[0]
	first := slices.IndexFunc(b.tokens, func(t token) bool { return t.row != nil })
	isOther := func(t token) bool { return t.row == nil && t.kind != commaToken }
	switch r.cellsInLists = 0; {
	case b.holdsBoard:
		r.emit(candidate{kind: lineEnd})
	case first < 0 || slices.ContainsFunc(b.tokens[first:], isOther) || !slices.ContainsFunc(b.tokens, func(t token) bool { return t.row != nil && t.row.flaw == nil || t.row != nil && t.row.hasLetters() }):
		r.emit(candidate{kind: textCandidate, at: b.at})
	default:
		for i, t := range b.tokens {
			if t.row != nil {
				t.row.label = i == first && slices.ContainsFunc(b.tokens[:first], isOther)
				r.emit(candidate{kind: rowCandidate, at: b.at, rows: []row{*t.row}})
			}
		}
	}
}

// abandon gives up on the open brackets, which is an error if rows wait in them.
func (r *recogniser) abandon() {
	for i := 1; i < len(r.open); i++ {
		if b := r.open[i]; !b.isCode && !b.isResult && slices.ContainsFunc(b.tokens, func(t token) bool {
			return t.row != nil && t.row.hasLetters() || isCapitals(t)
		}) {
			r.emit(candidate{kind: refusal, flaw: &flaw{b.at, words.NeverClosed}})
		}
	}
	if len(r.open) > 1 {
		r.emit(candidate{kind: textCandidate, at: r.open[0].at})
	}
	r.open, r.cellsInLists = r.open[:0:0], 0
}

// items drops the wrappers between each two commas. Where there is nothing
// between them, as when Java prints a space, that is an item too.
func (b *bracket) items(end token) (items []token) {
	commas := slices.ContainsFunc(b.tokens, func(t token) bool { return t.kind == commaToken })
	start, items := 0, make([]token, 0, len(b.tokens)/2+1)
	for i, t := range append(b.tokens, end) {
		if t.kind != commaToken && i < len(b.tokens) {
			continue
		}
		part := b.tokens[start:i]
		start = i + 1
		switch isWrapper := func(t token) bool { return t.kind != stringToken && t.kind != rowToken }; {
		case slices.ContainsFunc(part, func(t token) bool { return !isWrapper(t) }):
			items, b.quoted = append(items, slices.DeleteFunc(part, isWrapper)...), true
		case len(part) == 0 && commas && (t.kind == commaToken || strings.HasSuffix(t.at.text[:t.at.offset], ",  ")):
			items = append(items, token{kind: stringToken, text: " ", at: t.at})
		case len(part) > 1 && commas && part[0].at.num == part[len(part)-1].at.num: // one flawed item
			last := part[len(part)-1]
			items = append(items, token{kind: wordToken, text: last.at.text[min(part[0].at.offset, last.at.offset):min(len(last.at.text), last.at.offset+len(last.text))], at: part[0].at})
		default:
			items = append(items, part...)
		}
	}
	return items
}

// cellsOf returns the row that a list of cells is, or nil if most items are no cells.
func cellsOf(items []token, empty string) *row {
	if len(items) == 1 && items[0].kind == stringToken && len(items[0].text) > 1 { // ["AAB"]
		if r := packedRow(items[0].text, items[0].at, empty); !r.hasLower() {
			return &r
		}
	}
	r, cells, others := &row{apart: true}, make([]byte, 0, len(items)), 0
	for _, t := range items {
		switch text := t.text; {
		case t.kind == rowToken:
			return nil
		case text == empty && empty != "":
			cells = append(cells, board.Empty)
		case len(text) == 1 && isCell(text[0]):
			cells = append(cells, text[0])
		case t.kind != stringToken && isNothing(text), text == `\x00` || text == `\u0000` || text == `\0`,
			!strings.ContainsFunc(text, func(c rune) bool { return c > '~' || c < ' ' && c > 0 || isLetter(byte(c)) }) && (len(text) < 2 || strings.Trim(text, signs+".") != ""):
			cells = append(cells, r.mark(text, t.at))
		default:
			if others++; r.flaw == nil && len(text) > 1 && isLetter(text[0]) {
				r.flaw = &flaw{t.at, words.NotOneCell}
			} else if r.flaw == nil {
				r.flaw = t.at.notABlock()
			}
			cells = append(cells, board.Empty)
		}
	}
	r.cells = string(cells)
	if len(items) == 0 || 2*others > len(items) || others > 0 && !r.hasLetters() {
		return nil
	}
	if len(r.markers) > 1 && r.flaw == nil && !r.hasLetters() {
		r.flaw = &flaw{r.markers[1].at, words.Digits}
	}
	return r
}

// readRows sets the bracket's rows, if at least half of its items are rows.
func (b *bracket) readRows(items []token, empty string) {
	for b.isCall && len(items) > 2 && items[0].kind == numberToken { // solution(4, 5, "CCBDE", ...)
		b.numbers, items = append(b.numbers, newNumber(items[0].text, items[0].at)), items[1:]
	}
	good, letters := 0, false
	for _, t := range items {
		var r row
		switch {
		case t.row != nil:
			r = *t.row
		case t.kind != stringToken && b.quoted:
			r = row{cells: t.text, at: t.at, flaw: &flaw{t.at, words.NotARow}}
		case t.text == "":
			r = row{at: t.at, flaw: &flaw{t.at, words.EmptyRow}}
		case len(t.text) > 2 && isSpread(t.text) && t.text[0] != ' ' && t.kind == stringToken && empty != " ":
			r = parseRow(place{t.at.text[:t.at.offset+len(t.text)], t.at.num, t.at.column, t.at.offset}, empty)
		}
		if r.cells == "" && r.flaw == nil {
			r = packedRow(t.text, t.at, empty)
		}
		if r.flaw == nil || t.row != nil || r.hasLetters() && !r.hasLower() && t.kind != numberToken {
			good++
		}
		letters = letters || r.hasLetters() || r.flaw == nil && r.markers == nil
		b.rows = append(b.rows, r)
	}
	if 2*good < len(items) || !letters && !b.startsLine || !b.quoted && b.isCall && b.rows[0].hasLower() {
		b.rows = nil
	}
}
