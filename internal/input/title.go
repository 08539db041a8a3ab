package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// commonWords stand alone in titles, table headings and code, and are made of
// blocks only by chance.
var commonWords = func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(`
		ANSWER BLOCK BOARD CASE DATA EXAMPLE EXPECTED FRIENDS GRID INPUT KAKAO MN OUTPUT PROBLEM
		PUZZLE RESULT SAMPLE TEST BREAK CONTINUE DONE ELSE END EOF PASS RETURN
		DOWN FAIL FALSE LEFT NO OK RIGHT TRUE UP YES`) {
		set[word] = true
	}
	return set
}()

func isCommonWord(word string) bool {
	return len(word) <= len("CONTINUE") && commonWords[strings.ToUpper(word)]
}

func allCommonWords(words []string) bool {
	return !slices.ContainsFunc(words, func(w string) bool { return !isCommonWord(w) })
}

// isWordLike reports cells that may as well be a word, or an ellipsis.
func isWordLike(cells string) bool {
	lowerTail := hasLower(cells) && strings.ToLower(cells[1:]) == cells[1:]
	return lowerTail || isCommonWord(cells) || cells == "..."
}

// wordStandsOut reports a lone word amid rows of its width, with no stated
// size to say whether it is one of them.
func (g *grid) wordStandsOut() bool {
	if g.stated.m == len(g.rows) || len(g.rows) < 2 || g.odd.known() || g.words == 0 {
		return false
	}
	word, _ := parseRow(g.word.line)
	if len(word.cells) < 4 || word.spread {
		return false
	}
	capitalised := hasLower(word.cells) && hasUpper(word.cells[:1])
	onTop := g.word.num == g.first.num
	return onTop && isCommonWord(word.cells) ||
		g.words == 1 && g.lower == 1 && (onTop || capitalised) ||
		onTop && capitalised && len(g.rows) > 2 && g.lower == len(g.rows) && !hasUpper(g.last.cells)
}

func hasUpper(text string) bool { return strings.ToLower(text) != text }

func titleOrRow(at place) error {
	return at.errorf("this line could be a title or a row: start a title with #, or state the size above the board")
}

// An aside is a line that is no row, with the blank lines between it and a grid.
type aside struct {
	line
	blanks int
}

func (a aside) known() bool { return a.num != 0 }

// passOver sets a line aside, once sure that it is not a mistyped row.
func (r *reader) passOver(ln line) error {
	next := aside{ln, r.blanks}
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

func (a aside) mistypedAbove(g *grid) error {
	if a.known() && g.stated.m != len(g.rows) && a.mayBeRowOf(g) {
		return a.fault(g.width())
	}
	return nil
}

func (a aside) mistypedBelow(g *grid) error {
	if len(g.rows) > 0 && !g.complete() && !g.isJustWords() && a.mayBeRowOf(g) {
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
		case strings.ContainsRune(" "+delimiters+quotes+openers+closers, r):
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

// mayBeRowOf reports whether the line could be a row of g with a slip in it.
func (a aside) mayBeRowOf(g *grid) bool {
	text, width := strings.TrimSpace(a.text), g.width()
	if strings.Trim(text, "0123456789 \t,x") == "" { // a size, or an answer
		return width > 2 && len(text) == width && !strings.ContainsAny(text, " \t,x") && a.blanks <= g.gap
	}
	if text[0] == '#' {
		return len(text) == width
	}
	if strings.ContainsAny(text, "=") && !strings.ContainsAny(text, quotes) && len(text) != width ||
		strings.Count(text, "/") > 1 || isList(text) {
		return false
	}
	s := a.sketch()
	inCase, otherCase := s.upper, s.lower
	if 2*g.lower > len(g.rows) {
		inCase, otherCase = s.lower, s.upper
	}
	common := slices.ContainsFunc(s.words, isCommonWord)
	nearWidth := max(s.chars-width, width-s.chars) <= 1
	touching := a.blanks <= g.gap
	oneWord := !strings.ContainsAny(text, " \t")
	switch {
	case common && len(s.words) == 1:
		return false
	case badCell(text) < 0 && otherCase <= strings.Count(text, "."):
		return touching || nearWidth // a row in all but width
	case badCell(text) < 0: // a word in another case
		return touching && nearWidth && g.hasKinds(text)
	case strings.HasSuffix(text, ":") && s.chars != width:
		return false
	case nearWidth && 2*inCase >= s.chars && (inCase > otherCase || otherCase == s.chars) && !s.prose && !common:
		return true
	case s.chars == width && (oneWord || g.top.spread) && !s.prose:
		return touching && strings.Trim(text, "-=_~") != "" && !(hasLower(text) && !isCell(text[len(text)-1]))
	}
	// A whole row, with something else on its line.
	return touching && g.lower == 0 && width > 1 && slices.ContainsFunc(s.words, func(word string) bool {
		return len(word) == width && !hasLower(word) && !isCommonWord(word)
	})
}

// isList reports a line that the list scanner will answer for.
func isList(text string) bool {
	open := strings.IndexAny(text, openers)
	return open >= 0 && strings.Count(text[open:], ",") > 0 && strings.Count(text, `"`)+strings.Count(text, "'") >= 4 &&
		!strings.ContainsAny(text[:open+1], quotes) && open > 0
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
	const allowed = " " + delimiters + quotes + openers + closers
	for i := range len(a.text) {
		if !isCell(a.text[i]) && !isOneOf(a.text[i], allowed) {
			return a.at(i).notABlock()
		}
	}
	start := len(a.text) - len(strings.TrimLeft(a.text, allowed))
	return a.at(start + max(0, badCell(a.text[start:]))).errorf("this row's blocks are neither all together nor all apart")
}
