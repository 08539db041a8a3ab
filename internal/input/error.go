package input

import (
	"fmt"
	"unicode/utf8"
)

// An Error is a fault in the text.
type Error struct {
	Name         string
	Line, Column int // from 1, or 0 for the text as a whole
	Cause        string
	// Before and After are the line on either side of the fault. They may be
	// long, and hold any character.
	Before, After string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.Name, e.Cause)
	}
	return fmt.Sprintf("%s, line %d, column %d: %s", e.Name, e.Line, e.Column, e.Cause)
}

// A place is a byte of a line.
type place struct {
	line
	offset int
}

func (ln line) at(offset int) place { return place{ln, offset} }

func (p place) errorf(format string, args ...any) error {
	before, after := p.text[:p.offset], p.text[p.offset:]
	return &Error{
		Line:   p.num,
		Column: p.column + utf8.RuneCountInString(before) + 1,
		Cause:  fmt.Sprintf(format, args...),
		Before: before,
		After:  after,
	}
}

func (p place) notABlock() error {
	char, _ := utf8.DecodeRuneInString(p.text[p.offset:])
	return p.errorf("%q is not a block: use A to Z, or . for an empty cell", char)
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
