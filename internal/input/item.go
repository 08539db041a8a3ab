package input

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"friends4block/internal/words"
)

// An item of a list is a token, prose, or a list of cells.
type item struct {
	token
	isProse bool
	row     *row
}

// isAWord reports a token that may be code: it has no quotes, and a letter that is no capital.
func (t token) isAWord() bool {
	isNoCapital := func(r rune) bool { return unicode.IsLower(r) || r >= utf8.RuneSelf }
	return t.kind == unquoted && strings.ContainsFunc(t.String(), isNoCapital) && !markerInAList().MatchString(t.String())
}

func (it item) hasBlocks() bool {
	if it.row != nil {
		return it.row.letters != noLetters
	}
	return !it.isProse && !it.isAWord() && lettersOf(it.String()) != ""
}

func (r *reader) isCell(it item) bool {
	const longestMarker = len("undefined")
	text := it.String()
	isOfDigits := it.kind == quoted && strings.Trim(text, digits) == "" && len(text) > 1
	isAMarker := len(text) <= longestMarker && !isOfDigits && (text == r.Empty || markerInAList().MatchString(text))
	return it.row == nil && (len(text) == 1 || isAMarker)
}

func (r *reader) rowOfItem(it item) row {
	if it.row != nil {
		return *it.row
	}
	if text := it.String(); r.Empty != " " && text != strings.TrimSpace(text) {
		return r.rowTogether(it.span) // a space in the quotes may be an empty cell
	}
	return r.rowOf(it.span)
}

// contentOf says what a list that has just closed comes to: a board, one item of the list around it, or nothing.
func (r *reader) contentOf(l *list) (*candidate, *item) {
	var cells, rows []*item
	wordsAreRows := l.bracket.String() == "[" && (l.standsAlone || l.isNamed) // elsewhere they are code
	for i, it := range l.items {
		switch {
		case it.isProse || it.isAWord() && !wordsAreRows:
		case r.isCell(it):
			cells = append(cells, &l.items[i])
		default:
			rows = append(rows, &l.items[i])
		}
	}
	count := len(l.items)
	isACall := l.bracket.String() == "(" && lettersOf(l.lead) != ""
	isMostlyCells := count > 1 && 2*len(cells) > count
	isOneQuotedCell := count == 1 && len(cells) == 1 && cells[0].kind == quoted
	switch {
	case count == 0:
	case (len(cells) == count || len(rows) == count) && r.hasItsSize(l): // which tells one column from one row
		return r.boardOf(l), nil
	case len(rows) == 1 && (count == 1 || isACall): // list("AAB"), or array([...], dtype="<U1")
		return nil, rows[0]
	case len(cells) == 1 && count == 1 && isACall && !cells[0].isEmpty(): // np.str_("A"), but not split("")
		return nil, cells[0]
	case isMostlyCells, isOneQuotedCell && !isACall:
		return nil, r.listOfCells(l)
	case len(rows) > 0 && 2*len(rows) >= count:
		return r.boardOf(l), nil
	}
	return nil, nil
}

func (r *reader) hasItsSize(l *list) bool {
	rows, cols := len(l.items), len(r.rowOfItem(l.items[0]).cells)
	return (l.size.fits(rows, cols) || r.sizes.next.fits(rows, cols)) && slices.ContainsFunc(l.items, item.hasBlocks)
}

func (r *reader) listOfCells(l *list) *item {
	cells := make([]span, len(l.items))
	for i, it := range l.items {
		cells[i] = it.span
	}
	read := r.rowOfCells(l.bracket, cells, listed)
	if at := slices.IndexFunc(l.items, func(it item) bool { return it.isProse || it.row != nil }); at >= 0 {
		read.flaw = &flaw{l.items[at].span, words.NotOneCell}
	}
	return &item{token: token{span: l.bracket}, row: &read}
}

// boardOf takes each item for a row. It returns nil for a list without blocks, such as one of coordinates.
func (r *reader) boardOf(l *list) *candidate {
	holdsListsOfCells := l.items[0].row != nil
	isSure := l.size != nil || l.standsAlone || l.isNamed || holdsListsOfCells
	c := &candidate{rows: make([]row, len(l.items)), size: l.size, isUnsure: !isSure || l.inComment, inComment: l.inComment}
	hasQuotes := slices.ContainsFunc(l.items, func(it item) bool { return it.kind == quoted })
	isOnlyDots := true
	for i, it := range l.items {
		c.rows[i] = r.rowOfItem(it)
		if it.isProse || hasQuotes && it.kind == unquoted && it.row == nil {
			c.rows[i].flaw = &flaw{it.span, words.NotARow}
		}
		isOnlyDots = isOnlyDots && c.rows[i].flaw == nil && !c.rows[i].marker.exists()
	}
	if !isOnlyDots && !slices.ContainsFunc(l.items, item.hasBlocks) {
		return nil
	}
	return c
}

// addListedRow gives the grid a row in brackets that is in no other list.
func (r *reader) addListedRow(it item, l *list) (isARow bool) {
	read := r.rowOfItem(it)
	read.amidText = !l.standsAlone
	read.label = lettersOf(strings.TrimRightFunc(l.lead, unicode.IsLetter)) // without a wrapper's name
	if l.inComment {
		read.label = "#" + read.label
	}
	isOneItem := it.row == nil
	isATag := isOneItem && it.kind == unquoted && read.amidText // as [DEBUG] is
	isCode := read.amidText && read.letters&lowerCase != 0
	if isATag || isCode || isOneItem && (r.isCell(it) || read.flaw != nil) {
		return false
	}
	sharesItsLine := len(r.grid.rows) > 0 && r.grid.lastRow().line == read.line
	followsAComma := strings.HasSuffix(strings.TrimSpace(read.line.text[:l.bracket.from]), ",")
	if sharesItsLine && !read.amidText && !followsAComma {
		r.fail(&flaw{l.bracket, words.SideBySide})
	}
	r.addRow(&read)
	return true
}
