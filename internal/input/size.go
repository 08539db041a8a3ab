package input

import "strconv"

// A size is m and n as the text states them. Either may be missing.
type size struct {
	m, n       int
	hasM, hasN bool
	at         place
}

func (s size) check(rows, cols int) error {
	wrongM, wrongN := s.hasM && s.m != rows, s.hasN && s.n != cols
	switch {
	case !wrongM && !wrongN:
		return nil
	case max(s.m, s.n) > maxSide:
		return s.tooLarge()
	case s.m == cols && s.n == rows:
		return s.at.errorf("m and n look swapped: m is the number of rows (%d) and n the blocks in a row (%d)", rows, cols)
	case wrongM:
		return s.at.errorf("m is %d, but the board has %s", s.m, plural(rows, "row"))
	}
	return s.at.errorf("n is %d, but the rows have %s", s.n, plural(cols, "block"))
}

func (s size) tooLarge() error {
	return s.at.errorf("this size is over the limit of 4,096 a side")
}

type number struct {
	value int
	at    place
}

func newNumber(ln line, t token) number {
	value, _ := strconv.ParseInt(ln.text[t.start:t.end], 10, 32) // too large comes back as the largest
	return number{int(value), ln.at(t.start)}
}

// A run is the last three of some numbers that have only separators between them.
type run struct {
	last  [3]number // the latest at the end
	count int
}

func (r *run) add(n number) {
	if r.count >= 2 && r.last[1].at.num == r.last[2].at.num && n.at.num != r.last[2].at.num {
		r.count = 0 // the line before was complete
	}
	r.last = [3]number{r.last[1], r.last[2], n}
	r.count++
}

// pair returns two neighbours as a size: the latest, or back one from them.
func (r *run) pair(back int) size {
	if r.count < 2+back {
		return size{}
	}
	m, n := r.last[1-back], r.last[2-back]
	return size{m.value, n.value, true, true, m.at}
}

// oneLine reports whether the last three share a line.
func (r *run) oneLine() bool { return r.count >= 3 && r.last[0].at.num == r.last[2].at.num }

// sizeOf returns the pair that goes with some rows. Of three numbers on a
// line, either end may be the expected answer.
func (r *run) sizeOf(rows *rowSet) size {
	if first := r.pair(1); r.oneLine() && first.check(len(rows.rows), rows.width()) == nil {
		return first
	}
	return r.pair(0)
}

// loneSize returns the size that stands on lines of its own.
func (l *lists) loneSize() size {
	switch numbers := &l.sizeLines; {
	case numbers.oneLine() && numbers.count > 3: // column headings
		return size{}
	case numbers.oneLine(): // with the expected answer
		return numbers.pair(1)
	default:
		return numbers.pair(0)
	}
}

// gridSize returns the size stated for a grid that starts now, and forgets it.
func (l *lists) gridSize() size {
	stated := l.kept
	for _, s := range [...]size{l.names.take(l.r.lines.last.num), l.loneSize()} {
		if s.at.known() {
			stated = s
		}
	}
	l.forgetSizes()
	return stated
}

func (l *lists) forgetSizes() { l.kept, l.names.found, l.sizeLines.count = size{}, size{}, 0 }

// keepSize takes back the size of what proved to be a title.
func (l *lists) keepSize(s size) { l.kept = s }
