package input

import (
	"cmp"
	"slices"

	"friends4block/internal/words"
)

// A grid is rows that touch, or that all have one blank line between them.
type grid struct {
	rows         []row
	size         *size // the stated one, if the grid is as wide as that
	letters      traits
	doubleSpaced bool
	above        span // the last line of text, if at most one blank line has followed it
	aboveIsApart bool
	// These have come since the last row.
	blanks  int
	comment span

	// held is a line of words that is a board, unless rows or another such line touch it.
	held *candidate
	last ended
}

// An ended grid is kept in mind, since the next may be a part of it.
type ended struct {
	lastRow row
	rows    int
	size    *size
	byBlank bool
}

func (g *grid) lastRow() *row { return &g.rows[len(g.rows)-1] }

func (g *grid) width() int {
	if len(g.rows) == 0 {
		return 0
	}
	return len(g.rows[0].cells)
}

// isRule reports a line such as "-----", which is a row only if it is as wide as the rows beside it.
func (r *row) isRule() bool { return r.letters == noLetters && r.marker.exists() }

// takes reports whether a row is written as the grid's others are.
func (g *grid) takes(next *row) bool {
	last := g.lastRow()
	hasANewLabel := next.label != "" && (next.label != last.label || g.numbersStartOver(next))
	caseTellsNothing := next.isRule() || g.letters == noLetters && last.isRule() || next.letters == mixedCase || g.letters == mixedCase
	switch {
	case hasANewLabel, next.layout != last.layout:
		return false
	case caseTellsNothing:
		return len(next.cells) == len(last.cells)
	case next.letters == capitalised:
		return len(next.cells) == len(last.cells) && g.letters == capitalised
	}
	return next.letters == g.letters || next.letters == noLetters || g.letters == noLetters
}

// numbersStartOver reports "row 0:" after "row 0:" and "row 1:".
func (g *grid) numbersStartOver(next *row) bool {
	return next.before() == g.rows[0].before() && next.before() != g.lastRow().before()
}

func (r *reader) addRow(next *row) {
	g := &r.grid
	if g.held != nil && !g.held.mayBeWords {
		r.fail(&flaw{g.held.rows[0].span, words.TitleOrRow})
	}
	if len(g.rows) > 0 {
		r.makeWayFor(next)
	}
	if len(g.rows) == 0 {
		r.startGrid(next)
	}
	g.rows, g.blanks, g.comment = append(g.rows, *next), 0, span{}
	if next.letters != noLetters && g.letters != mixedCase {
		g.letters = next.letters
	}
	if g.size.fits(len(g.rows), g.width()) || len(g.rows) > maxSide {
		r.endGrid(span{})
	}
}

func (r *reader) startGrid(first *row) {
	if first.amidText {
		r.grid.above = span{}
	}
	if stated := r.sizeFor(first.span); stated != nil && stated.n == len(first.cells) {
		r.grid.size = stated
	}
}

// makeWayFor ends the grid, unless the next row is one of it.
func (r *reader) makeWayFor(next *row) {
	g := &r.grid
	switch isTaken := g.takes(next); {
	case !isTaken && (next.amidText || g.blanks > 0 || g.comment.exists()):
		r.endGrid(span{})
	case !isTaken:
		above := g.lastRow().wholeLine()
		r.endGrid(next.wholeLine())
		g.above = above
	case g.size != nil: // then blank lines and comments mean nothing
	case g.comment.exists() && len(next.cells) == g.width() && g.blanks == 0:
		r.fail(&flaw{g.comment, words.CommentInGrid})
	case g.comment.exists():
		r.endGrid(span{})
	case g.blanks == 1:
		g.doubleSpaced = true
	case g.doubleSpaced: // so the last row was the first of a grid of its own
		first := *g.lastRow()
		g.rows = g.rows[:len(g.rows)-1]
		r.endGrid(span{})
		r.addRow(&first)
	}
}

func (r *reader) blankLine() {
	g := &r.grid
	g.blanks, r.blankLines = g.blanks+1, r.blankLines+1
	above := g.above
	mayBeDoubleSpacing := g.blanks == 1 && (len(g.rows) == 1 || g.doubleSpaced)
	switch {
	case len(g.rows) == 0 && g.blanks == 1:
		r.endGrid(span{})
		g.above, g.aboveIsApart, g.blanks = above, true, 1
	case !mayBeDoubleSpacing && g.size == nil:
		r.endGrid(span{})
	}
}

func (r *reader) commentLine(comment span) {
	r.readCommentedLists(comment)
	if g := &r.grid; len(g.rows) == 0 {
		r.endGrid(span{})
	} else if g.lastRow().line != comment.line {
		g.comment = comment
	}
}

// textLine ends the grid with a line that is no row.
func (r *reader) textLine(ln span) {
	g := &r.grid
	if len(g.rows) == 0 && g.above.exists() && !g.aboveIsApart {
		r.fail(r.doubtOfTwoLines(g.above, ln))
	}
	r.endGrid(ln)
	g.above = ln
}

// endGrid offers the rows so far. The line below them is given if it could be a row with a slip.
func (r *reader) endGrid(below span) {
	g := &r.grid
	if g.held != nil {
		r.offer(*g.held)
	}
	if g.aboveIsApart && !g.doubleSpaced {
		g.above = span{}
	}
	if g.blanks > 0 && !g.doubleSpaced || g.comment.exists() {
		below = span{}
	}
	c := candidate{rows: g.rows, size: g.size}
	if !c.size.fits(len(g.rows), g.width()) {
		c.size = nil
	}
	if c.size != nil || slices.ContainsFunc(g.rows, func(r row) bool { return !r.isRule() }) {
		mayBeTwoTitles := g.doubleSpaced && len(g.rows) == 2
		c.isUnsure = g.lastRow().amidText || mayBeTwoTitles
		if c.size == nil {
			c.mayBeWords = g.letters == capitalised
			if len(g.rows) == 1 {
				r.refuseIfASlipTouches(below)
			} else {
				c.doubt = cmp.Or(r.doubtOfNeighbour(g.above), r.doubtOfNeighbour(below), g.headings(), g.ruleInside(), g.shiftedRow())
			}
			if c.doubt == nil {
				r.fail(r.doubtOfParting())
			}
		}
		r.offer(c)
		if isWords := c.mayBeWords || len(g.rows) == 1 && g.letters != upperCase; !isWords {
			g.last = ended{*g.lastRow(), len(g.rows), c.size, g.blanks > 0}
		}
	}
	*g = grid{rows: g.rows[:0], last: g.last}
}
