package input

import (
	"slices"
	"strings"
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
