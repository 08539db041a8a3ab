package input

import (
	"slices"
	"strings"
	"unicode/utf8"

	"friends4block/internal/board"
	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

// A row is a reading of some text as cells. If it has a flaw, the text is no row.
type row struct {
	span
	cells    string // capitals, and board.Empty
	flaw     *flaw
	marker   span // the first cell that is taken for empty, though the user has not named it
	label    string
	layout   layout
	letters  traits
	amidText bool // a label or code stands before it
}

// A layout is how the cells of a row are written.
type layout uint8

const (
	together layout = iota
	apart
	listed // in brackets
)

const (
	emptyCell = string(board.Empty)
	signs     = "-*_#\x00" // may be a marker in any row
	noValue   = `None|null|undefined|nil|NULL|nan|NaN|\\x00|\\0|\\u0000`
)

var (
	markerInAList = lazy.Regexp(`^(-?\d+|[^\pL]?|` + noValue + `)$`)
	// A label has a word of two letters, or else it is a cell with a slip after it.
	label    = lazy.Regexp("^.*[\\pL\uFFFD]{2}[^:=〉]*[:=〉][\\s\"'`]")
	tableRow = lazy.Regexp(`^│ *\d+ *│`) // of console.table
)

// rowOfLine reads a row, which may follow a label or a table's index.
func (r *reader) rowOfLine(ln span) (whole row) {
	if whole = r.rowOf(ln); whole.flaw == nil || len(ln.String()) > bytesPerCell*maxSide {
		return whole
	}
	if index := tableRow().FindString(ln.String()); index != "" {
		cells := slices.DeleteFunc(ln.after(len(index)).split("│", spaces), span.isEmpty)
		for i := range cells {
			cells[i] = cells[i].trim(quotes)
		}
		if len(cells) == 1 {
			return r.rowTogether(cells[0])
		} else if len(cells) > 1 {
			return r.rowOfCells(ln, cells, listed)
		}
	}
	if name, rest := cutLabel(ln); name != "" {
		if labelled := r.rowOf(rest); labelled.flaw == nil && labelled.letters&lowerCase == 0 {
			labelled.label, labelled.amidText = name, true
			return labelled
		}
	}
	return whole
}

// cutLabel parts "before: AAB" or "출력 〉 AAB". The name has no numbers, so "row 1:" and "row 2:" are the same.
func cutLabel(ln span) (name string, rest span) {
	if text := ln.String(); !strings.ContainsAny(text, "[{") && (strings.ContainsAny(text, ":=") || strings.Contains(text, "〉")) {
		name = label().FindString(text)
	}
	return lettersOf(name), ln.after(len(name))
}

// rowOf reads cells that are together, or evenly apart.
func (r *reader) rowOf(s span) (asOneWord row) {
	if r.Empty == " " {
		return r.rowTogether(s)
	}
	s = s.trim(padding)
	if asOneWord = r.rowTogether(s); asOneWord.flaw == nil {
		return asOneWord
	}
	cells, spacing := cellsApart(s)
	if len(cells) < 2 {
		return asOneWord
	}
	asCells := r.rowOfCells(s, cells, apart)
	if spacing != nil {
		asCells.flaw = spacing
	}
	return asCells
}

func cellsApart(s span) (cells []span, spacing *flaw) {
	if at := strings.IndexAny(s.String(), separators); at >= 0 {
		cells = s.split(s.String()[at:at+1], padding)
		if blank := slices.IndexFunc(cells, span.isEmpty); blank >= 0 {
			return cells, &flaw{cells[blank], words.BlankCell}
		}
		return cells, nil
	}
	cells = slices.DeleteFunc(s.split(" ", quotes), span.isEmpty)
	for i := 2; i < len(cells); i++ {
		// Cells of several characters, such as -1, may be lined up by their ends.
		gapsDiffer := cells[i].from-cells[i-1].to != cells[1].from-cells[0].to
		if endsDiffer := cells[i].to-cells[i-1].to != cells[1].to-cells[0].to; gapsDiffer && endsDiffer {
			return cells, &flaw{cells[i], words.UnevenGaps}
		}
	}
	return cells, nil
}

func (r *reader) rowTogether(s span) (read row) {
	read.span, read.cells = s, s.String()
	if r.Empty != "" {
		read.cells = strings.ReplaceAll(read.cells, r.Empty, emptyCell)
	}
	all := s.line.traits
	if read.cells != s.line.text {
		all = traitsOf(read.cells)
	}
	read.letters = all & mixedCase
	if read.letters == mixedCase && !strings.ContainsAny(read.cells[1:], alphabet) {
		read.letters = capitalised
	}
	if s.isEmpty() {
		read.flaw = &flaw{s, words.EmptyRow}
	} else if all&notCells != 0 {
		r.findMarker(&read)
	}
	if read.flaw == nil && read.letters&lowerCase != 0 {
		read.cells = strings.ToUpper(read.cells)
	}
	return read
}

// findMarker looks at each character that is no cell.
func (r *reader) findMarker(read *row) {
	for rest := read.span; !rest.isEmpty() && read.flaw == nil; {
		text := rest.String()
		_, size := utf8.DecodeRuneInString(text)
		switch {
		case r.Empty != "" && strings.HasPrefix(text, r.Empty):
			size = len(r.Empty)
		case isAmong(text[0], signs):
			read.takeMarker(rest.first(1))
		case traitsOfByte[text[0]]&notCells != 0:
			read.flaw = notACell(rest.first(size))
		}
		rest = rest.after(size)
	}
	if read.marker.exists() {
		read.cells = strings.ReplaceAll(read.cells, read.marker.String(), emptyCell)
	}
}

func (r *reader) rowOfCells(whole span, cells []span, how layout) row {
	read, blocks := row{span: whole, layout: how}, make([]byte, len(cells))
	for i, cell := range cells {
		blocks[i] = board.Empty
		switch text := cell.String(); {
		case text == emptyCell || text == r.Empty && text != "":
		case len(text) == 1 && traitsOf(text)&mixedCase != 0:
			blocks[i] = text[0]
			read.letters |= traitsOf(text)
		case len(text) == 1 && isAmong(text[0], signs), how == listed && markerInAList().MatchString(text):
			read.takeMarker(cell)
		case read.flaw == nil:
			read.flaw = notACell(cell)
		}
	}
	read.cells = strings.ToUpper(string(blocks))
	return read
}

// takeMarker refuses a second one: then the first is as likely to be a slip.
func (r *row) takeMarker(cell span) {
	if !r.marker.exists() {
		r.marker = cell
	} else if r.flaw == nil && cell.String() != r.marker.String() {
		r.flaw = &flaw{cell, words.TwoMarkers.With(r.marker.String(), cell.String())}
	}
}

func notACell(s span) *flaw {
	text := s.String()
	switch char, size := utf8.DecodeRuneInString(text); {
	case strings.Contains(text, " "):
		return &flaw{s.after(strings.Index(text, " ")), words.Space}
	case size == len(text) && (char < ' ' || char > '~'):
		return &flaw{s, words.NotABlock.With(char)}
	case size == len(text):
		return &flaw{s, words.MayBeAMarker.With(words.NotABlock.With(char), text)}
	case markerInAList().MatchString(text):
		return &flaw{s, words.MayBeAMarker.With(words.NotABlock.With(text), text)}
	}
	return &flaw{s, words.NotOneCell}
}
