package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// layout is what may stand around and between the cells of a row.
const layout = " " + delimiters + quotes + openers + closers

// An aside is a line that is no row, with the blank lines between it and a grid.
type aside struct {
	line
	blanks   int
	ownSense bool // it is a comment or a board
}

// passOver sets a line aside, once sure that it is not a mistyped row.
func (r *reader) passOver(ln line) error {
	next := aside{line: ln, blanks: r.blanks}
	if err := next.mistypedBelow(&r.grid); err != nil {
		return err
	}
	if r.blanks == 0 && len(r.grid.rows) == 0 && r.above.num == ln.num-1 &&
		len(r.above.text) == len(ln.text) && next.rowLike() && r.above.rowLike() {
		return r.above.fault(0) // a grid with no good row to compare with
	}
	if err := r.endGrid(); err != nil {
		return err
	}
	if r.blanks > 0 {
		r.parted = parted{}
	}
	r.above = next
	return nil
}

// noteRemark takes a line with a sense of its own, which a slip can give a row.
func (r *reader) noteRemark(ln line) error {
	r.remark = aside{line: ln, blanks: r.blanks, ownSense: true}
	return r.remark.mistypedBelow(&r.grid)
}

func (a aside) mistypedAbove(g *grid) error {
	if a.known() && g.stated.m != len(g.rows) && a.mayBeRowOf(g) {
		return a.fault(g.width())
	}
	return nil
}

func (a aside) mistypedBelow(g *grid) error {
	if len(g.rows) > 0 && !g.complete() && a.mayBeRowOf(g) && (!g.isJustWords() || a.isOneSlipFrom(g)) {
		return a.fault(g.width())
	}
	return nil
}

// A sketch counts what a line is made of, leaving out separators and quotes.
type sketch struct {
	chars        int
	upper, lower int  // empty cells count as both, and so do keys typed as Hangul
	prose        bool // has syllables or ideographs
	words        []string
}

func (a aside) sketch() (s sketch) {
	text := withoutComment(a.text)
	s.words = strings.FieldsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || !isCell(byte(r)) })
	for _, r := range text {
		switch {
		case strings.ContainsRune(layout, r):
			continue
		case r == '.' || 'ㄱ' <= r && r <= 'ㅣ':
			s.upper++
			s.lower++
		case unicode.IsUpper(r):
			s.upper++
		case unicode.IsLower(r):
			s.lower++
		case unicode.IsLetter(r):
			s.prose = true
		}
		s.chars++
	}
	return s
}

// rowLike reports a line that looks like a row even with no grid beside it.
func (a aside) rowLike() bool {
	if strings.ContainsAny(a.text, openers+"=:") || strings.Trim(a.text, "0123456789 ") == "" {
		return false
	}
	s := a.sketch()
	return s.upper > s.lower && 2*s.upper >= s.chars && !s.prose && !slices.ContainsFunc(s.words, isCommonWord)
}

// isOneSlipFrom reports a line that is laid out as g's rows are, in their
// case, but for one character. That outweighs being a comment or a list.
func (a aside) isOneSlipFrom(g *grid) bool {
	text, model := []rune(strings.TrimSpace(a.text)), []rune(strings.TrimSpace(g.top.at.text))
	if len(text) != len(model) || len(text) < 2 || a.blanks > g.gap && len(g.rows) > 1 {
		return false
	}
	cells, slips := "ABCDEFGHIJKLMNOPQRSTUVWXYZ.", 0
	if g.inLowerCase() {
		cells = strings.ToLower(cells)
	}
	for i, r := range text {
		if r != model[i] && !(strings.ContainsRune(cells, r) && isCell(byte(model[i]))) {
			slips++
		}
	}
	return slips == 1 && !slices.ContainsFunc(a.sketch().words, isCommonWord)
}

func (g *grid) inLowerCase() bool { return 2*g.lower > len(g.rows) }

// mayBeRowOf reports whether the line could be a row of g, mistyped.
func (a aside) mayBeRowOf(g *grid) bool {
	text, width, touching := strings.TrimSpace(a.text), g.width(), a.blanks <= g.gap
	if strings.Trim(text, "0123456789 \t,x") == "" { // a size or an answer, unless as long as a row
		return touching && width > 2 && len(text) == width && isNumber(text)
	}
	if a.isOneSlipFrom(g) {
		return true
	}
	if a.ownSense || strings.Contains(text, "=") && !strings.ContainsAny(text, quotes) || hasList(text) {
		return false
	}
	s := a.sketch()
	inCase, otherCase := s.upper, s.lower
	if g.inLowerCase() {
		inCase, otherCase = s.lower, s.upper
	}
	common := slices.ContainsFunc(s.words, isCommonWord)
	nearWidth := max(s.chars-width, width-s.chars) <= 1
	switch {
	case common && len(s.words) == 1, strings.HasSuffix(text, ":") && s.chars != width:
		return false
	case badCell(text) < 0 && inCase == s.chars: // a row in all but width
		return touching || nearWidth
	case badCell(text) < 0: // a word in another case
		return touching && nearWidth && g.hasKinds(text)
	case nearWidth && 2*inCase >= s.chars && (inCase > otherCase || otherCase == s.chars) && !s.prose && !common:
		return true // mostly blocks
	case s.chars == width && (g.top.spread || !strings.ContainsAny(text, " \t")) && !s.prose:
		underline, numbered := strings.Trim(text, "-=_~") == "", hasLower(text) && !isCell(text[len(text)-1])
		return touching && !underline && !numbered
	}
	// A whole row, with something else on its line.
	return touching && g.lower == 0 && width > 1 && slices.ContainsFunc(s.words, func(word string) bool {
		return len(word) == width && !hasLower(word) && !isCommonWord(word)
	})
}

// hasList reports brackets around several items, which are the list scanner's to judge.
func hasList(text string) bool {
	open := strings.IndexAny(text, openers)
	return open >= 0 && strings.ContainsAny(text[open:], ",")
}

func (g *grid) hasKinds(word string) bool {
	return !strings.ContainsFunc(strings.ToUpper(word), func(kind rune) bool {
		return !slices.ContainsFunc(g.rows, func(row string) bool { return strings.ContainsRune(row, kind) })
	})
}

// fault says what is wrong with the line as a row of the given width.
func (a aside) fault(width int) error {
	if r, ok := parseRow(a.line); ok && len(r.cells) != width {
		return ragged(r.at, len(r.cells), width)
	} else if ok {
		return titleOrRow(r.at)
	}
	for i := range len(a.text) {
		if !isCell(a.text[i]) && !isOneOf(a.text[i], layout) {
			return a.at(i).notABlock()
		}
	}
	start := len(a.text) - len(strings.TrimLeft(a.text, layout))
	return a.at(start + max(0, badCell(a.text[start:]))).errorf("this row's blocks are neither all together nor all apart")
}
