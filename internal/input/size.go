package input

import (
	"strconv"
	"strings"

	"friends4block/internal/words"
)

// A size is an m and an n that the text states.
type size struct {
	at   span
	m, n int
	form sizeForm
}

type sizeForm uint8

const (
	sideBySide sizeForm = iota // "4 5": a board has to follow
	onTwoLines                 // "4" and "5", which may as well be two answers
	byName                     // "m = 4" and "n = 5", above a board or below it
)

// sizeReach is how many lines may lie between a board and a size on two lines, or by name.
const sizeReach = 3

// sizes is what is known of sizes that have not met their board yet.
type sizes struct {
	next    *size
	number  span            // the last line that was one number
	named   map[string]span // the last value given to m, and to n
	unsized *size           // the shape and the end of the last board, if it had no size
}

// numberOf returns 0 for anything but a positive number.
func numberOf(s span) int {
	if !s.exists() || s.isEmpty() || !isAmong(s.String()[0], digits[1:]) {
		return 0
	}
	if n, err := strconv.Atoi(s.String()); err == nil {
		return n
	}
	return 0
}

func sizeOf(m, n span, form sizeForm) *size { return &size{m, numberOf(m), numberOf(n), form} }

func (s *size) fits(rows, cols int) bool { return s != nil && s.m == rows && s.n == cols }

func (s *size) disagreement(rows, cols int) *flaw {
	switch {
	case s == nil || s.fits(rows, cols):
		return nil
	case s.fits(cols, rows):
		return &flaw{s.at, words.Swapped.With(rows, cols)}
	case s.m != rows:
		return &flaw{s.at, words.WrongM.With(s.m, words.Rows.Of(rows))}
	}
	return &flaw{s.at, words.WrongN.With(s.n, words.Blocks.Of(cols))}
}

func areNear(a, b span) bool {
	return max(a.line.number-b.line.number, b.line.number-a.line.number) <= sizeReach+1
}

// leadingNumbers cuts up to two numbers off the start of a span.
func leadingNumbers(s span, between string) (m, n, rest span) {
	var numbers [2]span
	s = s.trim(padding)
	for i := range numbers {
		length := 0
		for length < s.to-s.from && isAmong(s.String()[length], digits) {
			length++
		}
		if numberOf(s.first(length)) > 0 {
			numbers[i], s = s.first(length), s.after(length).trim(between)
		}
	}
	return numbers[0], numbers[1], s
}

// readSize reports whether a line is one number, or a size, which its answer may follow.
func (r *reader) readSize(ln span) bool {
	if ln.line.traits&notCells == 0 {
		return false
	}
	m, n, rest := leadingNumbers(ln, padding+"xX*×")
	switch above := r.sizes.number; {
	case n.exists() && strings.Trim(rest.String(), digits) == "":
		r.stateSize(sizeOf(m, n, sideBySide))
	case m.exists() && rest.isEmpty():
		r.textLine(ln)
		if above.exists() && above.line.number == ln.line.number-1 {
			r.stateSize(sizeOf(above, m, onTwoLines))
		}
		r.sizes.number = m
	default:
		return false
	}
	return true
}

// nameNumber takes "m = 4" or `"n": 5`.
func (r *reader) nameNumber(name string, value span) {
	if name != "m" && name != "n" {
		return
	}
	if r.sizes.named == nil {
		r.sizes.named = map[string]span{}
	}
	r.sizes.named[name] = value
	if m, n := r.sizes.named["m"], r.sizes.named["n"]; m.exists() && n.exists() && areNear(m, n) {
		r.stateSize(sizeOf(m, n, byName))
		clear(r.sizes.named)
	}
}

// stateSize keeps a size for the next board, unless it is that of the last.
func (r *reader) stateSize(stated *size) {
	r.endGrid(span{})
	r.dropSize()
	last := r.sizes.unsized
	if stated.form == byName && last != nil && areNear(last.at, stated.at) && stated.fits(last.m, last.n) {
		r.sizes.unsized = nil
	} else {
		r.sizes.next = stated
	}
}

// dropSize gives up on a size that no board has taken.
func (r *reader) dropSize() {
	unused, last := r.sizes.next, r.sizes.unsized
	r.sizes.next = nil
	switch {
	case unused == nil:
	case unused.form == sideBySide:
		r.fail(&flaw{unused.at, words.NothingAfterSize})
	case unused.form == byName && last != nil && areNear(last.at, unused.at):
		r.fail(unused.disagreement(last.m, last.n))
	}
}

// sizeFor returns the stated size of a board that starts somewhere, or nil.
func (r *reader) sizeFor(start span) *size {
	if s := r.sizes.next; s != nil && s.form != sideBySide && !areNear(s.at, start) {
		r.dropSize()
	}
	return r.sizes.next
}
