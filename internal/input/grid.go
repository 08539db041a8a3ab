package input

import (
	"cmp"
	"slices"
	"strings"
)

// A grid is a board in the making, a line to a row.
type grid struct {
	rowSet
	stated        size
	above, remark aside
	top           row
	last          row
	gap           int   // blank lines between rows: a paste may be double-spaced
	word          place // the first row that reads like a word
	words         int
	answered      bool // sent on early, since it had all the stated rows
}

// parted is a grid that ended for no better reason than a blank or odd line.
type parted struct{ width, line int }

func (g *grid) complete() bool { return g.stated.m > 0 && len(g.rows) >= g.stated.m }

func (r *reader) takeRow(next row) error {
	g := &r.grid
	if len(g.rows) == 0 {
		return r.startGrid(next)
	}
	wanted := g.stated.m > len(g.rows)
	switch otherWidth := len(next.cells) != g.width(); {
	case otherWidth && len(g.rows) == 1 && g.words == 1:
		// A title, which ending the grid turns into an aside.
	case otherWidth && isWordLike(next.cells):
		if err := (aside{line: next.at.line, blanks: r.blanks}).mistypedBelow(g); err != nil {
			return err
		}
	case wanted, len(g.rows) == 1 && !g.complete():
		if len(g.rows) == 1 {
			g.gap = r.blanks
		}
		return g.addRow(next)
	case r.blanks == 0 && g.gap > 0 && !g.complete():
		return r.undoGap(next)
	case r.blanks <= g.gap:
		return g.addRow(next)
	}
	if err := r.endGrid(); err != nil {
		return err
	}
	return r.startGrid(next)
}

// undoGap handles rows that looked double-spaced until two came together: the
// first of these two starts a grid of its own.
func (r *reader) undoGap(next row) error {
	g := &r.grid
	top, gap := g.last, g.gap
	g.rows, g.last.at.num = g.rows[:len(g.rows)-1], top.at.num-gap-1
	if g.oddAt == len(g.rows) {
		g.odd = place{}
	}
	if hasLower(top.cells) {
		g.lower--
	}
	if isWordLike(top.cells) {
		g.words--
	}
	if err := r.endGrid(); err != nil {
		return err
	}
	r.blanks = gap
	if err := r.startGrid(top); err != nil {
		return err
	}
	r.blanks = 0
	return r.takeRow(next)
}

func (r *reader) startGrid(top row) error {
	stated := r.lists.gridSize()
	r.above.blanks, r.remark.blanks = r.blanks, r.blanks
	r.grid = grid{stated: stated, above: r.above, remark: r.remark, top: top}
	r.grid.rows = make([]string, 0, min(cmp.Or(stated.m, 8), maxSide))
	if r.parted.width == len(top.cells) && !stated.at.known() && (r.blanks == 0 || !r.above.known()) {
		r.note(r.parted.line, "read as the end of a board; delete this line if the rows below it belong to the same one")
	}
	r.parted = parted{}
	return r.grid.addRow(top)
}

func (g *grid) addRow(next row) error {
	if next.skipped != 0 || next.indent != g.top.indent {
		at := next.at.line.at(cmp.Or(next.skipped, next.at.offset))
		return at.errorf("the table has a blank cell by this one: write . for an empty cell")
	}
	if isWordLike(next.cells) {
		if g.words++; g.words == 1 {
			g.word = next.at
		}
	}
	g.last = next
	return g.add(next.cells, next.at)
}

// answerEarly sends on a grid that has its stated rows. It stays open, so that
// a row too many is still an error.
func (r *reader) answerEarly() error {
	if g := &r.grid; g.complete() && !g.answered {
		g.answered = true
		return r.emitGrid(g)
	}
	return nil
}

func (r *reader) endGrid() error {
	g := &r.grid
	if len(g.rows) == 0 {
		return nil
	}
	defer func() { *g = grid{} }()
	if g.isJustWords() {
		lone := g.rowSet
		r.lastResort, r.above = &lone, aside{line: g.top.at.line}
		r.lists.keepSize(g.stated)
		return nil
	}
	r.parted = parted{g.width(), g.last.at.num + 1}
	if g.answered {
		return g.check(g.stated)
	}
	return r.emitGrid(g)
}

// isJustWords tells a title, or a few lines of code, from a board.
func (g *grid) isJustWords() bool {
	if g.words != len(g.rows) || g.stated.m == len(g.rows) {
		return false
	}
	headings := g.lower == 2 && slices.Equal(g.rows, []string{"M", "N"})
	return len(g.rows) == 1 || headings || g.above.known() && allCommonWords(g.rows)
}

func (r *reader) emitGrid(g *grid) error {
	if err := cmp.Or(g.above.mistypedAbove(g), g.remark.mistypedAbove(g)); err != nil {
		return err
	}
	if g.wordStandsOut() {
		return titleOrRow(g.word)
	}
	if len(g.rows) == 1 && g.top.bracketed && g.top.spread && g.stated.m != 1 {
		g.rows = strings.Split(g.rows[0], "") // ["A", "B"] alone is a list of rows
	} else if len(g.rows) == 1 && !g.stated.at.known() && r.nonBlank > 1 && !g.top.bracketed {
		r.note(g.first.num, "read as a board of one row; start it with # if it is a title")
	}
	return r.emit(&g.rowSet, g.stated)
}
