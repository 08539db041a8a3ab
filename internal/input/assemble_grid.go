package input

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"friends4block/internal/words"
)

// A grid is rows on lines that follow one another, with any titles among them.
type grid struct {
	rows     []row
	stated   size
	answered int // how many rows have gone out as a board, because its size was reached
	spacing  int // blank lines between its rows
	blanks   int // since the last line

	above         place // the text before it
	aboveBlanks   int
	aboveHasSense bool // it is a board of its own
	parting       int  // the blank line after a grid that this may be the rest of
	partedWidth   int
}

func (a *assembler) cellsInRows() int {
	if len(a.grid.rows) == 0 {
		return 0
	}
	return len(a.grid.rows) * len(a.grid.rows[0].cells)
}

func (a *assembler) addClean(c *candidate) {
	g, first := &a.grid, c.at.num+min(1, len(c.at.text))
	cleanRow := func(i int) row { return row{cells: c.clean[i], at: place{text: c.clean[i], num: first + i}} }
	// The fast path: a size and all its rows, right after another such board.
	s, text := size{len(c.clean), len(c.clean[0]), c.at, c.at.num}, make([]byte, 0, 12)
	text = strconv.AppendInt(append(strconv.AppendInt(text, int64(s.m), 10), ' '), int64(s.n), 10)
	if g.answered > 0 && len(g.rows) == 1 && string(text) == c.at.text && s.m <= maxSide {
		a.results = append(a.results, result{strength: strong, rows: c.clean, line: first})
		g.rows[0], g.stated, g.answered, g.blanks, g.spacing = cleanRow(s.m-1), s, s.m, 0, 0
		return
	}
	if c.numbers = parseNumbers(line{text: c.at.text, num: c.at.num}, c.at.text); c.numbers != nil {
		a.takeNumbers(c)
	}
	for i := range c.clean {
		a.nonBlank++
		a.addRow(cleanRow(i))
	}
}

func (a *assembler) addRow(r row) {
	g := &a.grid
	switch n := len(g.rows); {
	case n == 0:
	case r.label && !g.rows[n-1].label && (g.answered > 0 || g.stated.m <= n), g.answered > 0 && (g.blanks > 0 || isWord(r, g.rows[n-1])):
		a.endGrid()
	case g.blanks > 0 && n < g.stated.m, g.blanks == g.spacing:
	case n == 1 && g.blanks > 0 && isWord(g.rows[0], r): // a title
		g.rows, g.above, g.aboveBlanks = g.rows[:0], g.rows[0].at, g.blanks
	case n == 1:
		g.spacing = g.blanks
	case g.blanks == 0: // the row before is this one's fellow
		last := g.rows[n-1]
		g.rows, g.blanks = g.rows[:n-1], g.spacing
		a.endGrid()
		g.rows, g.parting = append(g.rows, last), last.at.num-1
	default:
		a.endGrid()
	}
	if len(g.rows) == 0 {
		g.stated, g.aboveBlanks = cmp.Or(a.claim(r.at.num), g.stated), max(g.blanks, g.aboveBlanks)
	}
	g.rows, g.blanks = append(g.rows, r), 0

	// A pipe waits for its answer, so a board that has reached its size goes out.
	if n := len(g.rows) - g.stated.m; g.answered == 0 && g.stated.m > 0 && n >= 0 && n < 3 &&
		!slices.ContainsFunc(g.rows[n:], func(r row) bool { return len(r.cells) != g.stated.n || r.hasLower() != g.rows[n].hasLower() }) &&
		!slices.ContainsFunc(g.rows[:n], func(title row) bool { return len(title.cells) == g.stated.n || !isWord(title, r) }) {
		a.results = append(a.results, a.board(g.rows[n:], g.stated, strong))
		g.rows, g.answered = append(g.rows[:0], r), g.stated.m
	}
	if len(g.rows) > maxSide+1 {
		if mostlyOneWidth(g.rows) { // and not a long list of words
			a.refuse(&flaw{r.at, words.TooManyRows}, strong)
		}
		a.endGrid()
	}
}

// passOver takes a line that is no row, once sure that it is not a mistyped one.
func (a *assembler) passOver(text place) {
	g := &a.grid
	above, touching := g.above, g.blanks == 0 && len(g.rows) == 0 && g.above.num > 0 && !g.aboveHasSense
	if len(g.rows) == 0 || g.answered == 0 {
		if looksLikeARow(text.text) {
			// Two together are a grid with no good row to compare them with.
			if a.refuse(whyNoRow(text, 0), faint); touching && len([]rune(above.text)) == len([]rune(text.text)) && looksLikeARow(above.text) {
				a.refuse(whyNoRow(above, 0), strong)
			}
		}
		a.checkBelow(text, false)
	}
	a.endGrid()
	if touching && len(above.text) == len(text.text) && strings.Trim(above.text, "0 ") == "" { // of several such, the first is the one to blame
		text = above
	}
	*g = grid{rows: g.rows, stated: g.stated, above: text}
}

// checkBelow refuses a line under a grid that may be its next row.
func (a *assembler) checkBelow(text place, hasSense bool) {
	g := &a.grid
	if n := len(g.rows); n > 0 && g.answered == 0 && (n > 1 || !isWord(g.rows[0], row{}) || hasSense || isOneSlipFrom(text.text, g.rows[0])) &&
		mayBeARow(text.text, g.rows[n-1], g.blanks <= g.spacing || n == 1 && g.blanks == 1, hasSense) {
		a.refuse(whyNoRow(text, len(g.rows[n-1].cells)), strong)
	}
}

// endGrid cuts the grid at its titles, and makes a board of each part.
func (a *assembler) endGrid() {
	g := &a.grid
	if len(g.rows) == 0 {
		return
	}
	next := grid{rows: g.rows[:0], blanks: g.blanks}
	if g.answered > 0 {
		if len(g.rows) > 1 {
			a.refuse(&flaw{g.stated.at, words.WrongM.With(g.stated.m, words.Rows.Of(g.answered+len(g.rows)-1))}, strong)
		}
		*g = next
		return
	}
	var notes []note
	start, titled, used := 0, false, false
	for i := 0; i <= len(g.rows); i++ {
		role := title
		if i < len(g.rows) {
			role = g.roleOf(i, start, titled)
		}
		switch role {
		case aRow:
			continue
		case unclear:
			a.refuse(&flaw{g.rows[i].at, words.TitleOrRow}, strong)
		}
		if i > start && a.part(g.rows[start:i], notes, start == 0) {
			notes, used, g.stated = nil, true, size{}
			g.parting, g.partedWidth = 0, len(g.rows[i-1].cells)
			if i == len(g.rows) && g.blanks > 0 || i < len(g.rows) && !g.rows[i].hasLetters() {
				g.parting = g.rows[i-1].at.num + 1
			}
		}
		if start, titled = i+1, true; role == titleOfItsWidth {
			notes = append(notes, note{g.rows[i].at.num, words.ReadAsTitle})
		}
	}
	if next.parting, next.partedWidth = g.parting, g.partedWidth; !used {
		next.stated, next.parting = g.stated, 0
	}
	*g = next
}

type role int

const (
	aRow role = iota
	title
	titleOfItsWidth
	unclear
)

// roleOf tells a title from a row. The part that it would belong to starts at start.
func (g *grid) roleOf(i, start int, titled bool) role {
	r := g.rows[i]
	if len(g.rows) == 1 || len(g.rows) == g.stated.m && sameWidth(g.rows) || !r.label && !r.isHeading() && r.hasLetters() && (r.apart || !r.hasLower() && !isCommonWord(r.cells)) {
		return aRow
	}
	// It is compared with the nearest row that is surely one, or failing that with its neighbour.
	fellow := g.rows[i+1-2*(i/(len(g.rows)-1))]
	for _, j := range []int{i + 1, i - 1, i + 2, i - 2} {
		if j >= start && j < len(g.rows) && g.rows[j].hasLetters() && !isCommonWord(g.rows[j].cells) &&
			(!g.rows[j].hasLower() || j == i+1 && len(g.rows[j].cells) == len(r.cells)) {
			fellow = g.rows[j]
			break
		}
	}
	width, ofKinds := len(r.cells)-len(fellow.cells), r.hasLetters() && kindsAreAmong(r, g.rows, i)
	isRule := !r.hasLetters() && r.markers != nil && !r.apart
	for _, rule := range []struct {
		name    string
		applies bool
		role    role
	}{
		{"a label and a row of another width", r.label && (width < -1 || width > 1) && !ofKinds, title},
		{"a heading of one letter", r.isHeading() && width != 0, title},
		{"signs of another width", !r.hasLetters() && width != 0 && (r.markers != nil || r.cells == "..."), title},
		{"one line of a sign that no row has, after text or between rows", isRule && (i > 0 || g.above.num == r.at.num-1 && r.markers[0].text == "-" && strings.ContainsFunc(g.above.text, unicode.IsLetter)) &&
			len(r.cells) > 2 && !slices.ContainsFunc(g.rows, func(other row) bool { return other.at.num != r.at.num && other.markers != nil }), titleOfItsWidth},
		{"not a word", r.label || !isWord(r, fellow), aRow},
		{"a common word of another width", isCommonWord(r.cells) && width != 0, title},
		{"a common word above another", isCommonWord(r.cells) && i+1 < len(g.rows) && isCommonWord(g.rows[i+1].cells), title},
		{"a short word", len(r.cells) < 4 && width == 0, aRow},
		{"a common word in small letters, or after another title", isCommonWord(r.cells) && (titled || r.cells == strings.ToLower(r.cells) && !fellow.hasLower()), titleOfItsWidth},
		{"the board's kinds, in small letters", ofKinds && !isCapitalised(r) && !isCommonWord(r.cells) && -1 <= width && width <= 1, aRow},
		{"another width", width != 0, title},
	} {
		if rule.applies {
			return rule.role
		}
	}
	return unclear
}

// part adds the result for some rows of the grid, and reports whether they are surely a board.
func (a *assembler) part(rows []row, notes []note, isFirst bool) bool {
	g, first := &a.grid, rows[0]
	s := strong
	switch {
	case g.stated.fits(rows):
	case allCommonWords(rows), first.hasLower() && (len(rows) == 1 || len(first.cells) == 1), !mostlyCapitals(rows) && !first.apart && !mostlyOneWidth(rows):
		s = none
	case !slices.ContainsFunc(rows, row.hasLetters) && (len(rows) == 1 || first.markers != nil):
		s = faint
	case len(rows) > 1:
	case first.label || !first.apart && !hasFewKinds(rows) && len(first.cells) < 5:
		s = weak
	}
	res := a.board(rows, g.stated, s)
	if s == none || s == faint && len(rows) == 1 {
		if res.strength = strong; len(rows) == 1 && !isCommonWord(first.cells) {
			a.lone = &res
		}
		return false
	}
	if isFirst && g.above.num > 0 && (g.stated.at.num == 0 || res.fault != nil && g.stated.at.num == g.above.num) &&
		mayBeARow(g.above.text, first, g.aboveBlanks <= g.spacing, g.aboveHasSense) {
		a.refuse(whyNoRow(g.above, len(first.cells)), strong)
	}
	res.notes = append(notes, res.notes...)
	if len(rows) == 1 && g.stated.at.num == 0 && (a.nonBlank > 1) {
		res.notes, res.ifSkipped = append(res.notes, note{res.line, words.OneRow}), note{res.line, words.ReadAsTitle}
	}
	if g.parting > 0 && g.partedWidth == len(first.cells) && g.stated.at.num == 0 {
		res.notes = append(res.notes, note{g.parting, words.Parted})
	}
	if slices.ContainsFunc(rows, func(r row) bool {
		return !r.apart && len(r.at.text) == len(first.at.text) && r.at.offset != first.at.offset && strings.Trim(r.at.text+first.at.text, " ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
	}) {
		res.notes = append(res.notes, note{res.line, words.SpacesSkipped})
	}
	a.results = append(a.results, res)
	return s == strong
}
