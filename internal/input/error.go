package input

import (
	"strings"
	"unicode/utf8"

	"friends4block/internal/words"
)

// An Error is a fault in the text.
type Error struct {
	Name         string
	Line, Column int // from 1, or 0 for the text as a whole
	Cause        words.Text
	// Before and After are the line on either side of the fault. They may be
	// long, and hold any character.
	Before, After string
}

// In words the error.
func (e *Error) In(l words.Locale) string {
	if e.Line == 0 {
		return l.Say(words.Placed, e.Name, e.Cause)
	}
	return l.Say(words.Placed, words.AtColumn.With(e.Name, e.Line, e.Column), e.Cause)
}

func (e *Error) Error() string { return e.In(words.English) }

// A flaw is an error that may never be told, since most text is no board at all.
type flaw struct {
	at    span
	cause words.Text
}

// fail ends the reading, if there is a flaw.
func (r *reader) fail(f *flaw) {
	if f == nil || r.err != nil {
		return
	}
	ln := f.at.line
	before, after := ln.text[:f.at.from], ln.text[f.at.from:]
	column := ln.column + utf8.RuneCountInString(before) + 1
	r.err = &Error{r.Name, ln.number, column, advised(f.cause, hasOtherBytes(ln.text)), before, after}
}

// hasOtherBytes reports bytes that were not UTF-8, or the zeros of UTF-16.
func hasOtherBytes(text string) bool { return strings.ContainsAny(text, "\x00\uFFFD") }

func advised(cause words.Text, hasOtherBytes bool) words.Text {
	if hasOtherBytes {
		return words.MayNotBeUTF8.With(cause)
	}
	return cause
}
