package input

import (
	"strconv"
	"strings"
)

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

// nameReach is how many lines away from a board "m = 4" still speaks of it.
const nameReach = 3

// names follows assignments to m and n, as in "m = 4" and "m, n = 4, 5".
type names struct {
	found     size
	line      int    // of the latest
	waiting   []byte // 'm' or 'n', for the numbers to come
	assigning bool
}

func (n *names) see(ln line, t token) {
	switch t.kind {
	case commaToken:
	case wordToken:
		name := sideName(ln.text[t.start:t.end])
		if n.assigning || name == 0 {
			n.reset()
		}
		if name != 0 {
			n.waiting = append(n.waiting[max(0, len(n.waiting)-1):], name)
		}
	case assignToken:
		if n.assigning && ln.text[max(0, t.start-1)] != ':' { // == is no assignment, but := is
			n.reset()
		}
		n.assigning = len(n.waiting) > 0
	case numberToken:
		if n.assigning && len(n.waiting) > 0 {
			n.set(n.waiting[0], newNumber(ln, t))
			n.waiting = n.waiting[1:]
		}
	default:
		n.reset()
	}
}

func (n *names) reset() { n.waiting, n.assigning = n.waiting[:0], false }

func (n *names) set(name byte, to number) {
	if to.value == 0 { // a counter, not a size
		return
	}
	if to.at.num-n.line > nameReach || !n.found.at.known() {
		n.found = size{at: to.at}
	}
	if n.line = to.at.num; name == 'm' {
		n.found.m, n.found.hasM = to.value, true
	} else {
		n.found.n, n.found.hasN = to.value, true
	}
}

// take returns the size named near a line, and forgets it.
func (n *names) take(line int) size {
	found := n.found
	if n.found = (size{}); line-n.line > nameReach {
		return size{}
	}
	return found
}

func sideName(word string) byte {
	switch strings.TrimRight(word, "0123456789") {
	case "m", "M", "rows", "height":
		return 'm'
	case "n", "N", "cols", "columns", "width":
		return 'n'
	}
	return 0
}
