package input

import (
	"slices"
	"strings"

	"friends4block/internal/words"
)

// A result is a board or a fault, and how sure it is to be meant as a board.
type result struct {
	strength  strength
	rows      []string
	line      int
	fault     *flaw
	notes     []note
	ifSkipped note
}

// What is not strong counts only if the input holds nothing stronger.
type strength int

const (
	none strength = iota
	faint
	weak
	strong
)

type note struct {
	line int
	text words.Text
}

// An assembler is the one place that decides what the candidates amount to.
type assembler struct {
	results []result
	grid    grid
	sizes
	waiting  *candidate // a list whose size may yet follow
	markers  []string   // that have had their note
	nonBlank int
	lone     *result // a word, which is a board if it is all there is
}

func (a *assembler) refuse(f *flaw, s strength) {
	a.results = append(a.results, result{strength: s, fault: f})
}

func (a *assembler) assemble(c *candidate) {
	if c.kind != blankCandidate && c.kind != fenceCandidate {
		a.nonBlank++
	}
	switch c.kind {
	case rowCandidate:
		a.release()
		a.addRow(c.rows[0])
	case cleanCandidate:
		a.release()
		a.addClean(c)
	case blankCandidate:
		a.grid.blanks++
		a.release()
	case textCandidate:
		a.passOver(c.at)
		if a.waiting != nil && c.at.num > a.waiting.rows[len(a.waiting.rows)-1].at.num+nameReach {
			a.release()
		}
	case numbersCandidate:
		a.takeNumbers(c)
	case namedSize:
		a.takeNamed(c)
	case joinedCandidate:
		a.takeJoined(c)
	case listCandidate:
		a.takeList(c)
	case lineEnd: // only a list with a name waits for "m = 4" on the next lines
		if c := a.waiting; c != nil && (c.name == "" || c.isKey || len(c.numbers) >= 2 || c.follows) {
			a.release()
		}
	case refusal:
		a.release()
		a.refuse(c.flaw, strong)
	default:
		a.release()
		a.endGrid()
		a.grid = grid{}
		if c.isLast {
			a.finish()
		}
	}
}

func (a *assembler) finish() {
	a.dropNamed()
	if s := sizeOfLines(a.lines); s.m > 0 && s.n > 0 && (s.last == s.at.num && len(a.lines) == 2 || s.last > s.at.num && max(s.m, s.n) <= 100) { // else digits, or answers
		a.refuse(&flaw{s.at, words.NothingAfterSize}, strong)
	} else if len(a.lines) > 1 {
		a.refuse(&flaw{a.lines[0].at, words.Digits}, faint)
	}
	if a.lone != nil && a.nonBlank == 1 {
		a.results = append(a.results, *a.lone)
	}
}

// rules say how sure a candidate is to be a board. The first that applies decides.
type rules []struct {
	name     string
	applies  func(c *candidate, s size) bool
	strength strength
}

func (all rules) judge(c *candidate, s size) strength {
	for _, rule := range all {
		if rule.applies(c, s) {
			return rule.strength
		}
	}
	return none
}

var listRules = rules{
	{"has no letter or dot", func(c *candidate, _ size) bool {
		return !slices.ContainsFunc(c.rows, func(r row) bool { return r.hasLetters() || r.markers == nil && r.flaw == nil })
	}, faint},
	{"is unquoted small words", func(c *candidate, s size) bool {
		return !c.quoted && !s.fits(c.rows) && (len(c.rows) < 2 && !c.startsLine || !mostlyCapitals(c.rows) && (len(c.rows) < 2 || !mostlyOneWidth(c.rows) || len(c.rows) < 4 && !sameWidth(c.rows)))
	}, none},
	{"has a size beside it", func(c *candidate, _ size) bool { return len(c.numbers) >= 2 }, strong},
	{"is common words", func(c *candidate, s size) bool {
		return allCommonWords(c.rows) && !s.fits(c.rows)
	}, none},
	{"is named board, or given to solution", func(c *candidate, _ size) bool {
		return strings.Contains(strings.ToLower(c.name), "board") || c.inCall && c.quoted
	}, strong},
	{"fits a size stated near it", func(c *candidate, s size) bool { return s.fits(c.rows) }, strong},
	{"starts its line", func(c *candidate, _ size) bool {
		return c.startsLine && (c.name == "" || !c.rows[0].hasLower()) && (mostlyCapitals(c.rows) || c.quoted || sameWidth(c.rows))
	}, strong},
	{"has few kinds", func(c *candidate, _ size) bool {
		return len(c.rows) > 1 && hasFewKinds(c.rows) && (mostlyCapitals(c.rows) || sameWidth(c.rows))
	}, strong},
	{"is in capitals", func(c *candidate, _ size) bool { return mostlyCapitals(c.rows) }, weak},
}

func (a *assembler) takeList(c *candidate) {
	a.checkBelow(c.at, true)
	a.endGrid()
	a.releaseFor(c)
	waiting := *c
	a.waiting, a.grid = &waiting, grid{}
	if len(c.numbers) < 2 {
		if c.name != "" && !c.startsLine && !sizeOfLines(a.lines).fits(c.rows) && len(a.lines) > 1 && a.lines[0].at.num != a.lines[1].at.num {
			a.lines = nil // answers that were printed, since code would name its size
		}
		a.stated = a.claim(c.at.num)
	} else {
		a.stated, a.lines, a.named = sizeBeside(c.numbers, c.rows), nil, size{}
	}
}

// releaseFor lets go of the waiting list. A size between two lists belongs to
// the second, unless it fits only the first.
func (a *assembler) releaseFor(next *candidate) {
	named := a.named
	if a.waiting == nil || len(next.numbers) >= 2 || named.check(a.waiting.rows) == nil && named.check(next.rows) != nil {
		a.release()
		return
	}
	a.named = size{}
	a.release()
	a.named = named
}

// release decides on the waiting list.
func (a *assembler) release() {
	c := a.waiting
	if c == nil {
		return
	}
	if a.waiting = nil; a.stated.at.num == 0 {
		a.stated, a.named = a.named, size{}
	}
	if only := c.rows[0]; len(c.rows) == 1 && only.apart && (a.stated.n == 1 || a.stated.at.num == 0 && c.name != "") { // ["A", "B"] is a column then
		c.rows = nil
		for _, cell := range strings.Split(only.cells, "") {
			only.cells = cell
			c.rows = append(c.rows, only)
		}
	}
	s := listRules.judge(c, a.stated)
	if res := a.board(c.rows, a.stated, s); s != none {
		if res.fault == nil && len(c.rows) > 1 && (s == faint && c.startsLine || c.quoted && c.name != strings.ToUpper(c.name)) {
			res.ifSkipped = note{res.line, words.ListSkipped}
		}
		a.results = append(a.results, res)
	}
	if s == strong && a.stated.at.num == 0 {
		a.unsized = c.rows
	}
	if s != strong && len(c.numbers) < 2 { // the size is still to be had
		a.named = a.stated
	}
}

// joinedRules are for a board on one line.
var joinedRules = rules{
	{"fits its size", func(c *candidate, s size) bool { return s.fits(c.rows) }, strong},
	{"has a common word", func(c *candidate, _ size) bool {
		return slices.ContainsFunc(c.rows, func(r row) bool { return isCommonWord(r.cells) })
	}, none},
	{"is in small letters, and ragged or capitalised", func(c *candidate, _ size) bool {
		return !mostlyCapitals(c.rows) && (!sameWidth(c.rows) || slices.ContainsFunc(c.rows, func(r row) bool { return isCapitalised(r) || r.flaw != nil }))
	}, none},
	{"has a size, slashes or quotes", func(c *candidate, _ size) bool {
		return c.numbers != nil || c.quoted || strings.Contains(c.at.text, "/")
	}, strong},
	{"is three rows or more in capitals", func(c *candidate, _ size) bool {
		return len(c.rows) > 2 && mostlyCapitals(c.rows) && len(c.rows[0].cells) > 1 && (sameWidth(c.rows) || hasFewKinds(c.rows))
	}, strong},
	{"is rows of one width", func(c *candidate, _ size) bool { return sameWidth(c.rows) }, faint},
}

func (a *assembler) takeJoined(c *candidate) {
	stated := sizeBeside(c.numbers, c.rows)
	if c.numbers == nil {
		stated = a.peek(c.at.num)
	}
	switch joinedRules.judge(c, stated) {
	case strong:
		a.release()
		a.checkBelow(c.at, len(c.rows) > 2 || !strings.Contains(c.at.text, " ") || strings.Contains(c.at.text, " / "))
		a.endGrid()
		a.claim(c.at.num)
		a.results, a.grid = append(a.results, a.board(c.rows, stated, strong)), grid{above: c.at, aboveHasSense: true}
		return
	case faint:
		a.lone = new(a.board(c.rows, stated, strong))
	}
	a.passOver(c.at)
}

// board checks rows against each other and against their size.
func (a *assembler) board(rows []row, stated size, s strength) result {
	res := result{strength: s, line: rows[0].at.num, rows: make([]string, len(rows))}
	width, _ := widths(rows)
	var first *marker
	for i, r := range rows {
		for _, m := range r.markers {
			if first == nil {
				first = &m
			} else if m.text != first.text && r.flaw == nil {
				r.flaw = &flaw{m.at, words.TwoMarkers.With(first.text, m.text)}
			}
		}
		switch res.rows[i] = strings.ToUpper(r.cells); {
		case r.flaw != nil:
			res.fault = r.flaw
		case r.indent != rows[0].indent && !r.label && !rows[0].label:
			res.fault = &flaw{r.at, words.BlankCell}
		case len(r.cells) > maxSide:
			res.fault = &flaw{r.at, words.RowTooLong}
		case i == maxSide:
			res.fault = &flaw{r.at, words.TooManyRows}
		case len(r.cells) != width:
			res.fault = &flaw{r.at, words.Ragged.With(words.Blocks.Of(len(r.cells)), width)}
		}
		if res.fault != nil {
			return res
		}
	}
	res.fault = stated.check(rows)
	if first != nil && !slices.Contains(a.markers, first.text) {
		if res.notes = []note{{first.at.num, words.MarkerRead.With(first.text)}}; s == strong && len(a.markers) < maxNotes {
			a.markers = append(a.markers, strings.Clone(first.text))
		}
	}
	return res
}
