package trace

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"friends4block/internal/board"
	"friends4block/internal/frame"
)

// The functions here read the board as a solution holds it, and choose the variable to show.

// markers tell the values that a solution leaves in empty cells from those with which it marks blocks.
type markers struct {
	layout
	kinds string
	// lasting are the values that are still on the board when a round is over.
	lasting map[string]bool
	// hasPlainMarker says that one of those is no marked letter. If none is, the marks are themselves the marker.
	hasPlainMarker bool
}

// markersOf looks at the boards between the rounds, of the run and of the sample.
func markersOf(seen, onSample reading) markers {
	m := markers{layout: seen.layout, kinds: kindsOf(seen.rows), lasting: map[string]bool{}}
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
				m.hasPlainMarker = m.hasPlainMarker || own.markedKind(held) == 0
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
	switch isLasting := m.lasting[text]; {
	case kind != 0 && (m.hasPlainMarker || !isLasting):
		if isNegative {
			text = "-" + string(kind)
		}
		return frame.Content{Kind: kind, Marked: true, Held: text}
	case text != "" && !isLasting && len(m.lasting) > 0 && was.Kind != 0:
		return frame.Content{Kind: was.Kind, Marked: true, Held: text}
	}
	return frame.Content{Held: text}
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
		const mostShown = 3
		var text strings.Builder
		for _, code := range held[:min(len(held), mostShown)] {
			text.WriteString(m.text(code))
		}
		return text.String()
	}
	return ""
}

// followATurn keeps the board upright if a solution turns it on its side for a while, as zip(*board) does.
func (p *replay) followATurn(value any) {
	changesIn := func(l layout) int {
		turned := p.markers
		turned.layout = l
		return len(turned.read(value, p.board).Differing(p.board))
	}
	changes := changesIn(p.markers.layout)
	if changes <= 2 { // no more than a swap
		return
	}
	if p.markers.layout != p.layout {
		if changesIn(p.layout) < changes {
			p.markers.layout = p.layout
		}
		return
	}
	turned := p.layout
	turned.byColumns, turned.fromEnd = !turned.byColumns, false
	for _, turned.bottomFirst = range []bool{false, true} {
		for _, turned.rightFirst = range []bool{false, true} {
			if changesIn(turned) == 0 {
				p.markers.layout = turned
				return
			}
		}
	}
}

// changesToOtherBoards returns, by step, the variables that change and are large enough to be a copy of the board.
func (p *replay) changesToOtherBoards() map[int][]string {
	changing := map[int][]string{}
	for _, name := range p.names {
		for _, c := range p.variables[name][min(1, len(p.variables[name])):] {
			if name != p.name && strings.HasPrefix(c.text, "[") && len(c.text) > len(p.rows)*len(p.rows[0]) {
				changing[c.step] = append(changing[c.step], name)
			}
		}
	}
	return changing
}

// boardThatChanged returns the variable to show from a step on, or "" if the one in view stands as it is.
// Many solutions mark or drop blocks in a copy, so we follow one that was the same as the board in view.
func (p *replay) boardThatChanged(step int, others []string) string {
	if p.changesAt(p.name, step) {
		return p.name
	}
	inView := p.valueAt(p.shown, step-1)
	for _, name := range others {
		was, now := p.valueAt(name, step-1), p.valueAt(name, step)
		if was.text == inView.text && p.isAnEdit(was, now) {
			return name
		}
	}
	if p.changesAt(p.shown, step) { // the copy is now something else
		return p.name
	}
	return ""
}

// isAnEdit reports a change to a square or to one column at most, as against a variable's getting a new value.
func (p *replay) isAnEdit(was, now *change) bool {
	changed := Differing(p.layout.read(was.value(), p.rows), p.layout.read(now.value(), p.rows))
	inOtherColumn := func(at frame.Cell) bool { return at.Column != changed[0].Column }
	isSmall := len(changed) <= cellsOfASquare || !slices.ContainsFunc(changed, inOtherColumn)
	return isSmall && lengthOf(was.value()) == lengthOf(now.value())
}
