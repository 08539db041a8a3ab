package input

import (
	"friends4block/internal/words"
)

// nameReach is how many lines away from a board "m = 4" still speaks of it.
const nameReach = 3

// A size is m and n as the text states them. A side that it does not state is -1.
type size struct {
	m, n int
	at   place // on line 0 if there is no size
	last int   // the line that it ends on
}

func pair(m, n number) size { return size{m.value, n.value, m.at, n.at.num} }

func (s size) fits(rows []row) bool { return s.at.num > 0 && s.check(rows) == nil }

func (s size) check(rows []row) *flaw {
	if s.at.num == 0 {
		return nil
	}
	m := len(rows)
	n, _ := widths(rows)
	var cause words.Text
	switch wrongM, wrongN := s.m >= 0 && s.m != m, s.n >= 0 && s.n != n; {
	case !wrongM && !wrongN:
		return nil
	case max(s.m, s.n) > maxSide:
		cause = words.SizeTooLarge
	case s.m == n && s.n == m:
		cause = words.Swapped.With(m, n)
	case wrongM:
		cause = words.WrongM.With(s.m, words.Rows.Of(m))
	default:
		cause = words.WrongN.With(s.n, words.Blocks.Of(n))
	}
	return &flaw{s.at, cause}
}

// sizeBeside takes the nearest two numbers. Of three, either end may be the expected answer.
func sizeBeside(numbers []number, rows []row) size {
	n := len(numbers)
	if n >= 3 && pair(numbers[n-3], numbers[n-2]).check(rows) == nil {
		return pair(numbers[n-3], numbers[n-2])
	} else if n >= 2 {
		return pair(numbers[n-2], numbers[n-1])
	}
	return size{}
}

// sizeOfLines takes two numbers, on a line or on two. A third on their line is the expected answer.
func sizeOfLines(numbers []number) size {
	n := len(numbers)
	if n >= 3 && numbers[n-3].at.num == numbers[n-1].at.num {
		return pair(numbers[n-3], numbers[n-2])
	}
	return sizeBeside(numbers[max(0, n-2):], nil)
}

// sizes are those that wait for their board.
type sizes struct {
	lines   []number // on lines of their own
	named   size
	stated  size  // of the waiting list
	unsized []row // the last list, if it was answered without a size
}

func (s *sizes) peek(line int) size {
	if stated := sizeOfLines(s.lines); stated.at.num > 0 || line-s.named.last > nameReach {
		return stated
	}
	return s.named
}

// claim returns the size for a board that starts on a line.
func (a *assembler) claim(line int) size {
	stated := a.peek(line)
	if stated != a.named {
		a.dropNamed()
	}
	a.lines, a.named, a.unsized = a.lines[:0], size{}, nil
	return stated
}

// dropNamed holds a size that no board has claimed to the list just before it.
func (a *assembler) dropNamed() {
	if n := len(a.unsized); n > 0 && a.named.at.num > 0 && a.named.at.num-a.unsized[n-1].at.num <= nameReach {
		if f := a.named.check(a.unsized); f != nil {
			a.refuse(f, strong)
		}
	}
	a.named = size{}
}

func (a *assembler) takeNamed(c *candidate) {
	s := &a.named
	if c.follows && a.waiting != nil {
		s, a.waiting.follows = &a.stated, true
	} else if c.at.num-s.last > nameReach {
		a.dropNamed()
	}
	if s.at.num == 0 {
		*s = size{m: -1, n: -1, at: c.at}
	}
	if s.last = c.at.num; c.side == 'm' {
		s.m = c.numbers[0].value
	} else {
		s.n = c.numbers[0].value
	}
}

func (a *assembler) takeNumbers(c *candidate) {
	if c.follows {
		if a.waiting != nil && a.stated.at.num == 0 {
			a.waiting.numbers, a.stated = c.numbers, sizeBeside(c.numbers, a.waiting.rows)
		}
		return
	}
	a.release()
	isHeading := len(c.numbers) > 3 || len(c.numbers) > 1 && c.numbers[0].value == 0
	for i, n := range c.numbers {
		isHeading = isHeading && n.value == c.numbers[0].value+i
	}
	if isHeading {
		a.endGrid()
		a.grid, a.lines = grid{}, nil
		return
	}
	a.passOver(c.at)
	if len(c.numbers) > 3 || c.numbers[0].value == 0 && len(c.numbers) != 2 {
		a.refuse(&flaw{c.numbers[0].at, words.Digits}, faint)
		a.lines = nil
		return
	}
	if n := len(a.lines); len(c.numbers) > 1 || n > 1 && a.lines[n-1].at.num == a.lines[n-2].at.num {
		a.lines = nil // that line was complete
	}
	a.lines = append(a.lines[max(0, len(a.lines)-1):], c.numbers...)
}
