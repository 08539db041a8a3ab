package input

import (
	"strings"
	"unicode/utf8"

	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

// refuseIfASlipTouches is for a grid of one row, which is no title if a row with a slip is above it or below.
func (r *reader) refuseIfASlipTouches(below span) {
	g := &r.grid
	for _, ln := range []span{g.above, below} {
		if g.letters == upperCase && !g.rows[0].amidText && ln.exists() && r.rowOfLine(ln).flaw != nil {
			r.fail(r.doubtOfNeighbour(ln))
		}
	}
}

// doubtOfNeighbour asks whether a line that touches the grid could be a row of it. A title as wide as the rows gets a note.
func (r *reader) doubtOfNeighbour(ln span) *flaw {
	if !ln.exists() {
		return nil
	}
	g, read := &r.grid, r.rowOfLine(ln)
	isAsWide := len(read.cells) == g.width()
	isAWordInTheOtherCase := read.layout == together && read.letters != noLetters && read.letters&g.letters == noLetters
	switch {
	case read.flaw == nil && isAsWide && isAWordInTheOtherCase:
		if read.letters == lowerCase { // a word in capitals gets a note wherever it is
			r.note(ln.line.number, words.ReadAsTitle)
		}
	case read.flaw == nil && read.isRule():
	case read.flaw == nil && isAsWide, mayBeARow(ln.String(), g.letters, g.width()):
		return whyNoRow(read)
	}
	return nil
}

// whyNoRow gives a line's flaw as a row, unless it has words, of which that would tell nothing.
func whyNoRow(read row) *flaw {
	if read.flaw == nil || read.flaw.cause == words.NotOneCell {
		return &flaw{read.span, words.TitleOrRow}
	}
	return read.flaw
}

var (
	// A word is in Hangul, or has a letter that is not in the rows' case. The lone letters of
	// Hangul are none: a row has those if it was typed with the wrong keyboard.
	wordBesideCapitals = lazy.Regexp(`[A-Za-z]*[a-z][A-Za-z]*|[가-힣\x{FFFD}]+`)
	wordBesideSmall    = lazy.Regexp(`[A-Za-z]*[A-Z][A-Za-z]*|[가-힣\x{FFFD}]+`)
	longMarker         = lazy.Regexp(`-\d|` + noValue)
	betweenCells       = lazy.Regexp("[\\s,;|\"'`()\\[\\]{}=~]")
	capitalOrPicture   = lazy.Regexp(`[A-Z\p{So}]`)
	rowNumber          = lazy.Regexp(`^\d*`)
)

// withoutWords returns what could be cells in a line, a character for each.
func withoutWords(text string, rows traits) (cells string, hadWords bool) {
	word := wordBesideCapitals()
	if rows == lowerCase {
		word = wordBesideSmall()
	}
	text = longMarker().ReplaceAllString(text, "0")
	return betweenCells().ReplaceAllString(word.ReplaceAllString(text, ""), ""), word.MatchString(text)
}

func mayBeARow(text string, rows traits, width int) bool {
	cells, hadWords := withoutWords(text, rows)
	length, letters := utf8.RuneCountInString(cells), utf8.RuneCountInString(lettersOf(cells))
	if letters == 0 {
		return !hadWords && length == width
	}
	return letters >= width-1 || width-1 <= length && length <= width+1
}

// doubtOfTwoLines finds a board of which no line is a row: two lines of one length, with no words.
func (r *reader) doubtOfTwoLines(upper, lower span) *flaw {
	if !capitalOrPicture().MatchString(upper.String()) || !capitalOrPicture().MatchString(lower.String()) {
		return nil
	}
	a, aHadWords := withoutWords(upper.String(), upperCase)
	b, bHadWords := withoutWords(lower.String(), upperCase)
	numberA, numberB := rowNumber().FindString(a), rowNumber().FindString(b)
	switch {
	case aHadWords || bHadWords || len(a) != len(b) || strings.Contains(upper.String(), "="):
		return nil
	case numberA != numberB && len(numberA) == len(numberB):
		return &flaw{upper.trim(padding), words.Numbered}
	case r.rowOf(upper).layout == apart && lettersOf(a) == a && len(r.rowOf(upper).cells) < len(a):
		return &flaw{upper, words.SideBySide}
	}
	return whyNoRow(r.rowOf(upper))
}

// headings finds a spreadsheet's A, B, C. With spaces between them, two letters are too few to tell.
func (g *grid) headings() *flaw {
	first := &g.rows[0]
	runsFromA := first.layout == apart && strings.HasPrefix(alphabet, first.cells)
	if runsFromA && (g.width() > 2 || strings.ContainsAny(first.String(), separators)) {
		return &flaw{first.span, words.Headings}
	}
	return nil
}

// ruleInside finds a line of signs with blocks above and below it.
func (g *grid) ruleInside() *flaw {
	var rule *row
	hasBlocksAbove := false
	for i := range g.rows {
		isRule := g.rows[i].isRule() && g.rows[i].layout != listed
		if isRule && hasBlocksAbove {
			rule = &g.rows[i]
		} else if rule != nil {
			return &flaw{rule.span, words.RuleOrRow}
		}
		hasBlocksAbove = hasBlocksAbove || !isRule
	}
	return nil
}

// shiftedRow finds rows that start at different places, where what is before them may be empty cells.
func (g *grid) shiftedRow() *flaw {
	for i := 1; i < len(g.rows); i++ {
		upper, lower := &g.rows[i-1], &g.rows[i]
		if upper.from == lower.from || upper.layout == listed || upper.amidText {
			continue
		}
		areAsLong := len(upper.line.text) == len(lower.line.text) // so one has the blanks at its end
		at := strings.IndexAny(upper.String(), separators)
		hasABlankCell := at >= 0 && isAmong(upper.String()[at], upper.before()+lower.before())
		if areAsLong || hasABlankCell {
			return &flaw{lower.wholeLine(), words.BlankCell}
		}
	}
	return nil
}

// doubtOfParting compares a grid with the last, if that is as wide and at most one line is between them.
func (r *reader) doubtOfParting() *flaw {
	g, last := &r.grid, &r.grid.last
	first := &g.rows[0]
	if last.rows == 0 || len(last.lastRow.cells) != g.width() || last.lastRow.amidText {
		return nil
	}
	linesBetween := first.line.number - last.lastRow.line.number - 1
	isAlike := last.lastRow.letters == first.letters && last.lastRow.layout == first.layout
	if hasItsOwnLabel := first.amidText && len(g.rows) > 1; hasItsOwnLabel || linesBetween > 1 {
		return nil
	}
	switch {
	case last.size != nil:
		if isAlike && linesBetween == 0 {
			return last.size.disagreement(last.rows+len(g.rows), g.width())
		}
	case last.rows > 1 && len(g.rows) > 1 && linesBetween == 0:
		return &flaw{first.span, words.WrittenOtherwise}
	case !isAlike:
	case last.rows == 1:
		return &flaw{last.lastRow.span, words.LoneRow}
	case len(g.rows) == 1:
		return &flaw{first.span, words.LoneRow}
	case last.byBlank:
		r.note(first.line.number-1, words.Parted)
	}
	return nil
}
