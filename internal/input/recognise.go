package input

import (
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/words"
)

// A candidate is something that may be part of a board, with the evidence for it.
type candidate struct {
	kind candidateKind
	at   place // its first line

	rows    []row
	clean   []string // of a cleanCandidate
	numbers []number // next to a list, or on a line of their own
	flaw    *flaw
	isLast  bool // the fence is the end of the text

	side    byte // of a namedSize: 'm' or 'n'
	follows bool // a size that goes with the list before it

	name       string // that a list is given
	isKey      bool   // the name is a key of JSON
	startsLine bool
	quoted     bool
	inCall     bool // of solution
}

type candidateKind int

const (
	textCandidate candidateKind = iota // no board, unless it is a mistyped row
	blankCandidate
	fenceCandidate
	rowCandidate
	cleanCandidate   // rows that need no reading
	joinedCandidate  // a board on one line
	listCandidate    // a board in brackets
	numbersCandidate // a line of them, or those after a list
	namedSize
	refusal
	lineEnd // of a line that held a list
)

type number struct {
	value int
	at    place
}

// A recogniser turns lines into candidates. Only brackets carry over from line to line.
type recogniser struct {
	empty      string
	candidates []candidate
	lists
	joined candidate // a board of one line that goes on in the next
	last   int       // line
}

func (r *recogniser) emit(c candidate) { r.candidates = append(r.candidates, c) }

func (r *recogniser) recognise(ln line) []candidate {
	if r.candidates = r.candidates[:0]; ln.num > r.last+1 && !r.inList() { // between two comments
		r.emit(candidate{kind: fenceCandidate})
	}
	r.last = ln.num + len(ln.rows)
	if ln.kind != cleanRows {
		r.take(ln)
	} else if r.inList() || r.joined.rows != nil {
		for i, text := range slices.DeleteFunc(append([]string{ln.text}, ln.rows...), isBlank) {
			r.take(line{text: text, num: ln.num + i})
		}
	} else {
		r.abandon()
		r.emit(candidate{kind: cleanCandidate, at: ln.at(0), clean: ln.rows})
	}
	return r.candidates
}

func (r *recogniser) take(ln line) {
	if r.joined.rows != nil && (ln.kind == ignored || ln.kind == ordinary && r.joinOn(ln)) {
		return
	} else if r.joined.rows != nil {
		r.endJoined()
	}
	switch {
	case ln.kind == endOfText, ln.kind == fence:
		r.abandon()
		r.emit(candidate{kind: fenceCandidate, isLast: ln.kind == endOfText})
	case ln.kind == ignored && (ln.more || ln.column == 0):
	case r.inList() || ln.column > 0 || !r.wholeLine(ln):
		r.scan(ln)
	}
}

// wholeLine reads what needs no brackets, and reports whether it did:
//
//	line = blank | numbers | row | label row | joined
func (r *recogniser) wholeLine(ln line) bool {
	c := candidate{at: ln.at(0), startsLine: true}
	if strings.Trim(ln.text, separators) == "" && (r.empty != " " || ln.text == "") {
		c.kind = blankCandidate
	} else if strings.Trim(ln.text, "0123456789x×"+separators) == "" && strings.ContainsAny(ln.text, "0123456789") &&
		!strings.HasPrefix(strings.TrimSpace(ln.text), "x") && !strings.Contains(ln.text, "xx") && (r.empty == "" || parseRow(ln.at(0), r.empty).cells == "") {
		c.kind, c.numbers = numbersCandidate, parseNumbers(ln, ln.text)
	} else if len(ln.text) < 30 && labelledSize().MatchString(ln.text) {
		c.kind, c.numbers = numbersCandidate, parseNumbers(ln, ln.text)
	} else if row := parseRow(ln.at(0), r.empty); row.cells != "" {
		c.kind, c.rows = rowCandidate, append(c.rows, row)
	} else if isDigit(strings.TrimSpace(ln.text + "x")[0]) && sideBySide().MatchString(ln.text) {
		c.kind, c.flaw = refusal, &flaw{ln.at(0), words.SideBySide}
	} else if strings.ContainsAny(ln.text, openers+closers) {
		return false
	} else if row := parseLabelled(ln, r.empty); row.cells != "" {
		c.kind, c.rows = rowCandidate, append(c.rows, row)
	} else if !r.joinOn(ln) {
		return false
	} else {
		return true
	}
	if c.kind == rowCandidate && !c.rows[0].hasLower() { // a bracket in prose may never close
		r.abandon()
	}
	r.emit(c)
	return true
}

// joinOn reads a board on one line, or more of one whose line ended in a comma or was cut.
func (r *recogniser) joinOn(ln line) bool {
	if strings.ContainsAny(ln.text, openers+"=:") && !strings.Contains(ln.text, "/") {
		return false
	}
	numbers, rows := parseJoined(ln, r.empty)
	flawed := 0
	for _, row := range rows {
		if row.flaw != nil {
			flawed++
		}
	}
	if 2*flawed > len(rows) || r.joined.rows == nil && len(rows) < 2 && (numbers == nil || numbers[0].value != 1) && !strings.HasSuffix(strings.TrimSpace(ln.text), "/") || len(rows) == 0 && ln.column == 0 {
		return false
	}
	if r.joined.rows == nil {
		r.joined = candidate{kind: joinedCandidate, at: ln.at(0), numbers: numbers, quoted: strings.ContainsAny(ln.text, `"'`)}
	}
	if r.joined.rows = append(r.joined.rows, rows...); ln.more || ln.column > 0 {
		r.cellsInLists += len(ln.text)
	}
	if len(r.joined.rows) > maxSide || !ln.more && !strings.HasSuffix(strings.TrimSpace(ln.text), ",") {
		r.endJoined()
	}
	return true
}

func (r *recogniser) endJoined() {
	r.emit(r.joined)
	r.joined, r.cellsInLists = candidate{}, 0
}

// parseNumbers reads those in the start of a line.
func parseNumbers(ln line, text string) (numbers []number) {
	for i := 0; i < len(text); i++ {
		if start := i; isDigit(text[i]) {
			for i < len(text) && isDigit(text[i]) {
				i++
			}
			numbers = append(numbers, newNumber(text[start:i], ln.at(start)))
		}
	}
	return numbers
}

func newNumber(digits string, at place) number {
	value, _ := strconv.ParseInt(digits, 10, 32) // too large comes back as the largest
	return number{int(value), at}
}
