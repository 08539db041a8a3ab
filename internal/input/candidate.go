package input

import (
	"cmp"
	"slices"

	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

// A candidate is rows that may be a board.
type candidate struct {
	rows  []row
	size  *size
	doubt *flaw // what a size would settle
	// An unsure one is a board only if the input has no sure one.
	isUnsure, inComment bool
	// What may be words is a board only if the input has no other line.
	mayBeWords bool
}

func lettersIn(rows []row) (letters traits) {
	for i := range rows {
		letters |= rows[i].letters
	}
	return letters
}

// offer answers a candidate, refuses it, skips it, or keeps it waiting.
func (r *reader) offer(c candidate) {
	rows, cols := len(c.rows), len(c.rows[0].cells)
	mayBeText := c.isUnsure || c.mayBeWords || rows == 1
	stated := r.sizeFor(c.rows[0].span)
	takesTheSize := stated != nil && !c.inComment && (!mayBeText || stated.fits(rows, cols))
	if takesTheSize {
		c.size, c.isUnsure, c.mayBeWords, r.sizes.next = stated, false, false, nil
	}
	if c.size != nil {
		r.sizes.unsized = nil
	} else if rows > 1 {
		r.sizes.unsized = &size{at: c.rows[rows-1].span, m: rows, n: cols}
	}
	c.mayBeWords = c.mayBeWords || rows == 1 && c.size == nil
	if isCode := c.isUnsure && lettersIn(c.rows)&lowerCase != 0 && c.flaw() != nil; isCode {
		return
	}
	isATitle := c.mayBeWords && !r.hasOnly(c) && !c.isWorthANote()
	switch {
	case !c.isUnsure && !c.mayBeWords:
		r.fail(c.flaw())
		for _, unsure := range r.waiting {
			r.skip(unsure)
		}
		r.hasSureBoard, r.waiting = true, nil
		r.answer(c)
	case r.hasSureBoard || isATitle:
		r.skip(c)
	default:
		c.rows = slices.Clone(c.rows) // the next grid will use their memory
		r.waiting = append(r.waiting, c)
	}
}

// hasOnly reports whether a candidate has every line so far that is not blank.
func (r *reader) hasOnly(c candidate) bool {
	isOnOneLine := c.rows[0].line == c.rows[len(c.rows)-1].line
	filled := r.lines - r.blankLines
	return filled == 1 || !isOnOneLine && filled == len(c.rows)
}

// isWorthANote leaves out what is plainly a title: words in small letters, or with a label.
func (c *candidate) isWorthANote() bool {
	return !c.mayBeWords || len(c.rows) == 1 && c.rows[0].letters == upperCase && !c.rows[0].amidText
}

func (r *reader) skip(c candidate) {
	if c.inComment {
		r.note(c.rows[0].line.number, words.InComment)
	} else if c.isWorthANote() {
		r.note(c.rows[0].line.number, words.NotRead)
	}
}

func (r *reader) answerWaiting() {
	for _, c := range r.waiting {
		if c.mayBeWords && !r.hasOnly(c) {
			r.skip(c)
		} else {
			r.fail(c.flaw())
			r.answer(c)
		}
	}
	r.waiting = nil
}

func (r *reader) answer(c candidate) {
	start := c.rows[0].line.number
	if len(c.rows) == 1 && c.size == nil {
		r.note(start, words.OneRow)
	}
	rows, hasMarker := make([]string, len(c.rows)), false
	for i := range c.rows {
		rows[i] = c.rows[i].cells
		if marker := &c.rows[i].marker; marker.exists() && !hasMarker {
			r.note(marker.line.number, words.MarkerRead.With(marker.String()))
			hasMarker = true
		}
	}
	if r.err != nil {
		return
	}
	r.boards, r.idleBytes = r.boards+1, 0
	r.err = r.found(Board{rows, r.Name, start})
}

// flaw returns the first reason why the rows are no board.
func (c *candidate) flaw() *flaw {
	rows, cols := len(c.rows), len(c.rows[0].cells)
	if f := cmp.Or(c.badCell(), c.badShape()); f != nil || c.size.fits(rows, cols) {
		return f
	}
	if c.size == nil && cols == 1 && rows > 1 {
		return &flaw{c.rows[0].span, words.OneColumn}
	}
	return cmp.Or(c.doubt, c.size.disagreement(rows, cols))
}

// inUTF16 is a line with a NUL after every character. Those are no empty cells.
var inUTF16 = lazy.Regexp(`^\x00?([^\x00]\x00){2,}[^\x00]?$`)

func (c *candidate) badCell() *flaw {
	var all row
	for i := range c.rows {
		if c.rows[i].flaw != nil {
			return c.rows[i].flaw
		} else if c.rows[i].marker.exists() {
			all.takeMarker(c.rows[i].marker)
		}
	}
	if bottom := c.rows[len(c.rows)-1]; bottom.marker.exists() && inUTF16().MatchString(bottom.line.text) {
		return notACell(bottom.marker)
	}
	return all.flaw
}

// badShape blames the first row that has not the commonest width.
func (c *candidate) badShape() *flaw {
	if len(c.rows) > maxSide {
		return &flaw{c.rows[maxSide].span, words.TooManyRows}
	}
	usual, _ := commonestWidth(c.rows)
	for i := range c.rows {
		if width := len(c.rows[i].cells); width > maxSide {
			return &flaw{c.rows[i].span, words.RowTooLong}
		} else if width != usual {
			cause := words.Ragged.With(words.Blocks.Of(width), usual)
			if isNoSlip := max(width-usual, usual-width) > 1; isNoSlip && c.rows[i].layout == together {
				cause = words.OrATitle.With(cause)
			}
			return &flaw{c.rows[i].span, cause}
		}
	}
	return nil
}

func commonestWidth(rows []row) (width, count int) {
	for i := 0; i < len(rows) && count <= len(rows)/2; i++ {
		alike := 0
		for j := range rows {
			if len(rows[j].cells) == len(rows[i].cells) {
				alike++
			}
		}
		if alike > count {
			width, count = len(rows[i].cells), alike
		}
	}
	return width, count
}
