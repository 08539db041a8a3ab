package trace

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"friends4block/internal/board"
	"friends4block/internal/frame"
)

// The functions here read the board as a solution holds it.

// markers tell the values that a solution leaves in empty cells from those with which it marks blocks.
type markers struct {
	layout
	kinds string
	// lasting are the values that are still on the board when a round is over. Those
	// that were no small letter or negative of a kind on that board are plain too.
	lasting, plain map[string]bool
}

// markersOf looks at the boards between the rounds, of the run and of the sample.
func markersOf(seen, onSample reading) markers {
	m := markers{layout: seen.layout, kinds: kindsOf(seen.rows), lasting: map[string]bool{}, plain: map[string]bool{}}
	for _, s := range []reading{seen, onSample} {
		if s.run == nil || s.layout != seen.layout {
			continue
		}
		ends, own := s.rounds[1:], markers{layout: s.layout, kinds: kindsOf(s.rows)}
		if len(ends) == 0 && s.Ending == Returned {
			ends = []sighting{s.last}
		}
		for _, end := range ends {
			value := s.valueAt(s.name, end.step).value()
			for _, at := range cellsWhere(end.rows, func(r, c int) bool { return end.rows[r][c] == board.Empty }) {
				held := s.held(value, len(s.rows), len(s.rows[0]), at.Row, at.Column)
				m.lasting[m.text(held)] = true
				if own.markedKind(held) == 0 {
					m.plain[m.text(held)] = true
				}
			}
		}
	}
	return m
}

func kindsOf(rows []string) string {
	return string(slices.Compact(slices.Sorted(slices.Values([]byte(strings.Join(rows, ""))))))
}

// read returns the board in a value. A mark such as -1 does not say what it has marked, so that comes from the board before.
func (m markers) read(value any, before frame.Board) frame.Board {
	rows, cols := before.Size()
	return before.Map(func(at frame.Cell, was frame.Content) frame.Content {
		return m.content(m.held(value, rows, cols, at.Row, at.Column), was)
	})
}

func (m markers) content(held any, was frame.Content) frame.Content {
	if code, ok := held.(float64); ok && strings.ContainsRune(m.kinds, rune(int(code)-m.shift)) {
		return frame.Content{Kind: byte(int(code) - m.shift)}
	}
	text, kind := m.text(held), m.markedKind(held)
	isNegative := strings.HasPrefix(text, "-")
	if isNegative && m.shift < 0 && kind != was.Kind { // where A is 1, -1 may be any block's mark
		kind = 0
	}
	switch {
	case text == "" || m.isAMarker(text):
	case kind != 0 && isNegative: // -65
		return frame.Content{Kind: kind, Marked: true, Held: "-" + string(kind)}
	case kind != 0: // 'a'
		return frame.Content{Kind: kind, Marked: true, Held: text}
	case was.Kind != 0 && len(m.lasting) > 0: // a '*' over a block, which the fall will take away
		return frame.Content{Kind: was.Kind, Marked: true, Held: text}
	}
	return frame.Content{Held: text}
}

// isAMarker reports a value that stands for an empty cell. A marked letter that outlasts
// a round does so only if the solution has no other marker. Otherwise it is a mark that was missed.
func (m markers) isAMarker(text string) bool {
	return m.plain[text] || m.lasting[text] && len(m.plain) == 0
}

// markedKind returns the kind that a value is the small letter or the negative of, or 0.
func (m markers) markedKind(held any) byte {
	code, isNumber := held.(float64)
	for _, kind := range []byte(m.kinds) {
		if isNumber && m.isMarked(int(code)-m.shift, kind) {
			return kind
		}
	}
	return 0
}

// text returns a value as its cell shows it. Nothing, a space and an empty string show as nothing.
func (m markers) text(held any) string {
	switch held := held.(type) {
	case float64:
		holdsCharacters := m.shift >= 0
		switch char := rune(held); {
		case holdsCharacters && char == ' ':
			return ""
		case holdsCharacters && unicode.IsGraphic(char):
			return string(char)
		}
		return strconv.Itoa(int(held))
	case []any: // a longer string, as its codes
		const mostShown = 20
		var text strings.Builder
		for _, code := range held[:min(len(held), mostShown)] {
			text.WriteString(m.text(code))
		}
		return text.String()
	}
	return ""
}
