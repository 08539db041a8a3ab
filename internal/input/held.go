package input

// A heldList is a finished board, waiting to see whether its size follows it.
type heldList struct {
	rowSet
	stated size
	depth  int
	line   int
}

// hold takes a finished board, with the size that came before it.
func (l *lists) hold(f *frame, rows *rowSet) error {
	if h := &l.held; h.rows != nil && !h.stated.at.known() && l.names.found.check(len(h.rows), h.width()) != nil {
		h.stated.at = h.first // the names are the new board's
	}
	l.top().numbers.count = 0 // used up
	if err := l.release(); err != nil {
		return err
	}
	stated, named := f.stated(rows), l.names.take(f.at.num)
	if !stated.at.known() {
		stated = named
	}
	l.held = heldList{*rows, stated, len(l.frames), l.r.lines.last.num}
	l.forgetSizes()
	l.r.parted = parted{}
	return nil
}

// release sends on the held board, with any size that has come after it.
func (l *lists) release() error {
	if l.held.rows == nil {
		return nil
	}
	h := l.held
	l.held = heldList{}
	if !h.stated.at.known() {
		h.stated = l.names.take(h.line)
	}
	// The frame around the list may just have closed, but is still in the array.
	if after := &l.frames[:h.depth][h.depth-1].numbers; !h.stated.at.known() && after.last[2].at.num == h.line {
		h.stated = after.sizeOf(&h.rowSet)
	}
	return l.r.emit(&h.rowSet, h.stated)
}

// answerEarly gives up waiting for a size, unless an object is still open.
func (l *lists) answerEarly() error {
	if l.open() && !l.held.stated.at.known() {
		return nil
	}
	return l.release()
}
