package input

import (
	"strings"
	"unicode"

	"friends4block/internal/board"
)

// A line is text without its markup. A very long one comes in pieces: then column
// counts the characters before this piece, and goesOn says that another follows.
type line struct {
	text           string
	number, column int
	goesOn         bool
	traits         traits
}

// A span is a part of a line, so it knows its place.
type span struct {
	line     *line
	from, to int
}

func (s span) String() string       { return s.line.text[s.from:s.to] }
func (s span) before() string       { return s.line.text[:s.from] }
func (s span) exists() bool         { return s.line != nil }
func (s span) isEmpty() bool        { return s.from == s.to }
func (s span) first(bytes int) span { return span{s.line, s.from, s.from + bytes} }
func (s span) after(bytes int) span { return span{s.line, s.from + bytes, s.to} }
func (s span) wholeLine() span      { return span{s.line, 0, len(s.line.text)} }

func (s span) trim(chars string) span {
	if s.line.traits&notCells == 0 { // the line has nothing but cells
		return s
	}
	for !s.isEmpty() && isAmong(s.line.text[s.from], chars) {
		s.from++
	}
	for !s.isEmpty() && isAmong(s.line.text[s.to-1], chars) {
		s.to--
	}
	return s
}

// split cuts at each separator, and trims the parts. It stops once they are too many for any board.
func (s span) split(separator, trimmed string) (parts []span) {
	for text := range strings.SplitSeq(s.String(), separator) {
		if len(parts) <= maxSide {
			parts, s.from = append(parts, s.first(len(text)).trim(trimmed)), s.from+len(text)+len(separator)
		}
	}
	return parts
}

const (
	alphabet   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits     = "0123456789"
	spaces     = " \t"
	quotes     = "\"'`"
	separators = ",;|\t" // of cells, beside the space
	padding    = " " + separators + quotes
)

func isAmong(c byte, chars string) bool { return strings.IndexByte(chars, c) >= 0 }

// lettersOf counts a byte that is not UTF-8 too: it is part of a word in another encoding.
func lettersOf(text string) string {
	isOther := func(r rune) bool { return !unicode.IsLetter(r) && r != unicode.ReplacementChar }
	return strings.Join(strings.FieldsFunc(text, isOther), "")
}

// The traits of a text are those of all its bytes. For a row, that is the case of its letters.
type traits uint8

const (
	upperCase traits = 1 << iota
	lowerCase
	onlyFirstIsUpper // as in "Board"
	notCells
	mayBeMarkup

	noLetters   traits = 0
	mixedCase          = upperCase | lowerCase
	capitalised        = mixedCase | onlyFirstIsUpper
)

var traitsOfByte = func() (of [256]traits) {
	for c := range rune(len(of)) {
		switch {
		case 'A' <= c && c <= 'Z':
			of[c] = upperCase
		case 'a' <= c && c <= 'z':
			of[c] = lowerCase
		case c < ' ' && c != '\t', c > '~', strings.ContainsRune(`<&\`, c):
			of[c] = notCells | mayBeMarkup
		case c != board.Empty:
			of[c] = notCells
		}
	}
	return of
}()

// traitsOf sees every byte of the input, so it takes four at a time.
func traitsOf(text string) (all traits) {
	of := &traitsOfByte
	for ; len(text) >= 4; text = text[4:] {
		all |= of[text[0]] | of[text[1]] | of[text[2]] | of[text[3]]
	}
	for _, c := range []byte(text) {
		all |= of[c]
	}
	return all
}
