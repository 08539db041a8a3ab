package input

import (
	"slices"
	"strings"
	"unicode"

	"friends4block/internal/words"
)

// commonWords stand alone in titles, headings, debug prints and code, and are
// made of blocks only by chance.
var commonWords = strings.Fields(`
	AFTER ANSWER BEFORE BLOCK BOARD BREAK CASE CLEARED CONTINUE DATA DEBUG DONE DOWN DROP ELSE END EOF EXAMPLE
	EXPECTED FAIL FALL FALLEN FALSE FINAL FRIENDS GRID INIT INPUT KAKAO LEFT MARKED MN NO NONE OK OUTPUT PASS PROBLEM
	PUZZLE REMOVE REMOVED RESULT RETURN RIGHT ROUND SAMPLE START STEP TEST TRUE UP YES`)

func isCommonWord(word string) bool {
	if len(word) > len("CONTINUE") {
		return false
	}
	_, found := slices.BinarySearch(commonWords, strings.ToUpper(word))
	return found
}

func allCommonWords(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return r.apart || !isCommonWord(r.cells) })
}

func isCapitalised(r row) bool {
	return r.hasLower() && isLetter(r.cells[0]) && r.cells[0] < 'a' && r.cells[1:] == strings.ToLower(r.cells[1:])
}

// isWord reports a row that is written more like a word than its fellow is.
func isWord(r, fellow row) bool {
	small := r.hasLower() && r.cells[1:] == strings.ToLower(r.cells[1:])
	switch {
	case r.apart || isCommonWord(r.cells):
		return !r.apart
	case fellow.hasLower():
		return isCapitalised(r) && isLetter(fellow.cells[0]) && fellow.cells == strings.ToLower(fellow.cells)
	}
	return small && (fellow.hasLetters() || fellow.cells == "")
}

func mostlyCapitals(rows []row) bool {
	balance := 0
	for _, r := range rows {
		if r.hasLower() {
			balance--
		} else if r.hasLetters() || r.markers == nil && r.flaw == nil {
			balance++
		}
	}
	return balance > 0
}

// widths returns that of most rows, or of the first, and how many have it.
func widths(rows []row) (usual, count int) {
	counts := map[int]int{}
	for _, r := range rows {
		counts[len(r.cells)]++
	}
	for _, r := range rows {
		if counts[len(r.cells)] > count {
			usual, count = len(r.cells), counts[len(r.cells)]
		}
	}
	return usual, count
}

func sameWidth(rows []row) bool {
	return !slices.ContainsFunc(rows, func(r row) bool { return len(r.cells) != len(rows[0].cells) })
}

// mostlyOneWidth allows for a slip.
func mostlyOneWidth(rows []row) bool {
	_, count := widths(rows)
	return 2*count > len(rows)
}

// hasFewKinds tells blocks from words, which seldom repeat their letters as much.
func hasFewKinds(rows []row) bool {
	var seen [256]bool
	kinds, cells := 0, 0
	for _, r := range rows {
		for _, c := range []byte(r.cells) {
			if cells++; !seen[c] {
				seen[c], kinds = true, kinds+1
			}
		}
	}
	return 2*kinds <= cells
}

// kindsAreAmong reports that the rows near row i have every letter of r.
func kindsAreAmong(r row, rows []row, i int) bool {
	var near strings.Builder
	for j := max(0, i-30); j < min(len(rows), i+30); j++ {
		if j != i {
			near.WriteString(rows[j].cells)
		}
	}
	return strings.Trim(strings.ToUpper(r.cells), strings.ToUpper(near.String())+".") == ""
}

// A sketch counts what a line is made of, leaving out separators, quotes and brackets.
type sketch struct {
	chars        int
	upper, lower int  // empty cells count as both, and so do emoji and keys typed as Hangul
	prose        bool // has syllables, ideographs or a common word
	words        []string
}

const layout = separators + quotes + openers + closers

func sketchOf(text string) (s sketch) {
	s.words = strings.FieldsFunc(text, isNoCell)
	s.prose = slices.ContainsFunc(s.words, isCommonWord)
	for _, r := range text {
		switch {
		case strings.ContainsRune(layout, r) || unicode.Is(unicode.Mn, r):
			continue
		case r == '.' || 'ㄱ' <= r && r <= 'ㅣ':
			s.upper++
			s.lower++
		case unicode.IsUpper(r) || isEmoji(r):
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

// looksLikeARow reports a line that does even with no grid beside it.
func looksLikeARow(text string) bool {
	if strings.ContainsAny(text, openers+"=:") || strings.Trim(text, "0123456789 ") == "" {
		return false
	}
	s := sketchOf(text)
	return s.upper > s.lower && 2*s.upper >= s.chars && !s.prose && s.chars > 1
}

// isOneSlipFrom reports a line that is laid out as a row is, but for one character.
func isOneSlipFrom(text string, r row) bool {
	mine, model := []rune(strings.TrimSpace(text)), []rune(strings.TrimSpace(r.at.text))
	if len(mine) != len(model) || len(mine) < 2 {
		return false
	}
	inCase, slips := unicode.IsUpper, 0
	if r.hasLower() {
		inCase = unicode.IsLower
	}
	isCell := func(c rune) bool { return c < unicode.MaxASCII && (inCase(c) || strings.ContainsRune(signs+".", c)) }
	for i, c := range mine {
		if c != model[i] && !(isCell(c) && isCell(model[i])) {
			slips++
		}
	}
	return slips == 1 && !slices.ContainsFunc(sketchOf(text).words, isCommonWord)
}

// mayBeARow reports text that could be a fellow of r, mistyped. HasSense says
// that it reads well as something else.
func mayBeARow(text string, r row, touching, hasSense bool) bool {
	text, width := strings.TrimSpace(text), len(r.cells)
	if strings.Trim(text, "0123456789x"+separators) == "" { // a size or an answer, unless it is as long as a row
		digits := sketchOf(text).chars
		return touching && digits == width && len(text) == len(strings.TrimSpace(r.at.text)) && (width > 2 || strings.Trim(text, "0 ") == "")
	}
	if isOneSlipFrom(text, r) && (touching || !hasSense) {
		return true
	}
	if label := labelled().FindString(text); label != "" && !hasSense && touching && len(label) < len(text) && mayBeARow(text[len(label):], r, false, false) {
		return true
	}
	if hasSense || strings.Contains(text, "=") && !strings.ContainsAny(text, quotes) {
		return false
	}
	s := sketchOf(text)
	inCase, otherCase := s.upper, s.lower
	if r.hasLower() {
		inCase, otherCase = s.lower, s.upper
	}
	switch nearWidth := width-1 <= s.chars && s.chars <= width+1; {
	case s.prose && len(s.words) < 2, strings.HasSuffix(text, ":") && s.chars != width:
		return false
	case nearWidth && 2*inCase >= s.chars && (inCase > otherCase || otherCase == s.chars) && !s.prose:
		return true // mostly blocks
	case s.chars == width && (r.apart || isSpread(text) || !strings.ContainsAny(text, " \t")) && !s.prose:
		isUnderline, isNumbered := strings.Trim(text, "-=_~") == "", otherCase > 0 && !isCell(text[len(text)-1])
		return touching && !isUnderline && !isNumbered
	}
	// A whole row, with something else on its line.
	return touching && !r.hasLower() && width > 1 && (slices.ContainsFunc(s.words, func(word string) bool {
		return len(word) == width && word == strings.ToUpper(word) && !isCommonWord(word)
	}) || r.apart && len(slices.DeleteFunc(s.words, func(word string) bool { return len(word) > 1 || word != strings.ToUpper(word) })) >= max(2, width-1))
}

// whyNoRow says what is wrong with a line as a row of some width.
func whyNoRow(text place, width int) *flaw {
	text.offset = 0
	if r := parseRow(text, ""); r.cells != "" && len(r.cells) != width {
		return &flaw{r.at, words.Ragged.With(words.Blocks.Of(len(r.cells)), width)}
	}
	if i := strings.IndexFunc(text.text, func(c rune) bool { return isNoCell(c) && !strings.ContainsRune(layout+signs, c) }); i >= 0 {
		return text.plus(i).notABlock()
	}
	if s := sketchOf(text.text); s.chars > width {
		return &flaw{text, words.RowAmidText}
	}
	start := len(text.text) - len(strings.TrimLeft(text.text, layout))
	return &flaw{text.plus(start + max(0, strings.IndexAny(text.text[start:], layout))), words.UnevenRow}
}
