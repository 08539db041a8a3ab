package input

import "strings"

// A frame is a pair of brackets, or a line outside all brackets, whose items
// may turn out to be the rows of a board or the cells of a row.
type frame struct {
	bracket byte // 0 for the line
	at      place
	// announced is set if the frame starts its line or is assigned to "board".
	announced bool
	before    run  // numbers just before the bracket
	inherited bool // they are before an enclosing call

	numbers run // inside, and still in reach of the next list
	quoted  rowSet
	bare    rowSet
	stray   place // the first item that is not a row, if others are quoted
	gap     place // a number after a row, which no row may follow
	code    bool  // cannot be a list
	notBare bool  // cannot be a list of bare rows
	commas  int

	// The item being read.
	item       place
	itemQuoted bool
	itemWords  bool
}

func (f *frame) addWord(ln line, t token) error {
	f.addDecoration(ln.at(t.start))
	if f.notBare || f.code {
		return nil
	}
	f.followGap(&f.bare)
	if len(f.bare.rows) == maxSide && f.bare.valid < maxSide/2 { // prose, not a board over the limit
		f.notBare = true
		return nil
	}
	return f.bare.addText(ln, t.start, t.end)
}

// addDecoration takes what may stand around a quoted row, as in list("AB").
func (f *frame) addDecoration(at place) {
	if !f.itemWords && !f.itemQuoted {
		f.item = at
	}
	f.itemWords = true
}

// nextQuoted returns the set that a quoted row goes to, or nil in code.
func (f *frame) nextQuoted() *rowSet {
	if f.itemQuoted && f.itemWords { // as in "yes" if ok else "no"
		f.code = true
	}
	f.itemQuoted, f.notBare = true, true
	if f.code {
		return nil
	}
	if f.numbers.count == 1 && len(f.quoted.rows) == 0 && f.bracket != 0 && !f.stray.known() {
		f.stray = f.numbers.last[2].at // half a size is none
	}
	f.followGap(&f.quoted)
	return &f.quoted
}

func (f *frame) addNumber(n number) {
	if f.itemWords || f.itemQuoted && f.bracket != 0 {
		f.numbers.count = 0
		f.itemWords = f.itemWords && f.bracket != 0
	}
	if len(f.quoted.rows)+f.bare.valid > 0 && !f.gap.known() {
		f.gap = n.at
	}
	f.numbers.add(n)
}

func (f *frame) followGap(rows *rowSet) {
	if f.gap.known() && len(rows.rows) > 0 && rows.fault == nil {
		rows.fault = f.gap.notABlock()
	}
}

func (f *frame) endItem() {
	if f.itemWords && !f.itemQuoted && !f.stray.known() {
		f.stray = f.item
	}
	if f.itemWords && len(f.quoted.rows) == 0 && f.notBare {
		f.numbers.count = 0 // they were not the last arguments before a list
	}
	f.itemQuoted, f.itemWords = false, false
}

// rows returns what the frame holds, or nil if it is not a list.
func (f *frame) rows() *rowSet {
	f.endItem()
	rows := &f.quoted
	if len(rows.rows) == 0 && !f.notBare && f.bracket != '(' {
		rows = &f.bare
	} else if f.stray.known() && rows.fault == nil {
		rows.fault = f.stray.errorf("this item of the list is not a row")
	}
	if f.code || len(rows.rows) == 0 {
		return nil
	}
	if f.gap.known() && f.bracket != 0 && f.bracket != '(' && rows.fault == nil {
		rows.fault = f.gap.notABlock()
	}
	return rows
}

// isRow reports whether rows are one row: its cells, or the row in a wrapper.
func isRow(rows *rowSet) bool {
	width, count := rows.alike()
	return len(rows.rows) == 1 || width == 1 && 2*count > len(rows.rows)
}

// stated returns the size given by the numbers that lead up to rows.
func (f *frame) stated(rows *rowSet) size {
	if f.numbers.count >= 2 && !f.gap.known() {
		return f.numbers.sizeOf(rows)
	}
	return f.before.sizeOf(rows)
}

// isBoard weighs the evidence that rows are meant as a board. The less the
// surroundings say so, the more the rows must look like one.
func (f *frame) isBoard(rows *rowSet) bool {
	count, bare := len(rows.rows), rows == &f.bare
	sized := !f.inherited && f.stated(rows).at.known()
	announced := f.announced && f.bracket != 0
	upper, valid := 2*rows.lower < count, 2*rows.valid > count
	width, alike := rows.alike()
	even := count > 1 && 2*alike > count
	switch {
	case sized && rows.valid > 0 && rows.check(f.stated(rows)) == nil:
		return true
	case bare && (rows.valid == 0 || allCommonWords(rows.rows)):
		return false
	case bare && f.bracket == 0: // words on a line
		return even && valid && !f.gap.known() && (sized || upper && count > 2)
	case bare && !upper: // most likely variables
		return (sized || announced) && f.commas > 0 && width > 1 && rows.check(size{}) == nil
	case sized, announced && (!bare || even || f.commas > 0 || rows.fault == nil):
		return rows.valid > 0 || upper
	case isRow(rows) || allCommonWords(rows.rows) || !upper && !rows.hasFewKinds():
		return false
	case f.bracket == '(' || f.bracket == 0: // most likely arguments
		return even && valid && !f.stray.known() && (upper || count > 2)
	}
	return 2*rows.valid >= count && (even && (upper || rows.fault == nil) || upper && !bare)
}

// asRow joins a frame's cells into one row of its parent.
func (f *frame) asRow(rows *rowSet, parent *frame) error {
	to := &parent.bare
	if rows == &f.bare {
		parent.addDecoration(f.at)
		if parent.notBare || f.commas == 0 && rows.lower > 0 { // an index, as in a[i]
			parent.notBare = true
			return nil
		}
	} else if to = parent.nextQuoted(); to == nil {
		return nil
	}
	if to.fault == nil {
		to.fault = rows.check(size{})
	}
	err := to.add(strings.Join(rows.rows, ""), rows.first)
	if rows.lower > 0 {
		to.lower++
	}
	if 2*rows.valid <= len(rows.rows) {
		to.valid--
	}
	return err
}
