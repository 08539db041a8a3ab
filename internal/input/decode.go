package input

import (
	"io"
	"strings"
	"unicode/utf8"

	"friends4block/internal/charset"
	"friends4block/internal/words"
)

// A line is text, without its encoding or markup.
type line struct {
	kind   lineKind
	text   string
	num    int
	column int      // characters before text, if the line is cut into pieces
	more   bool     // another piece follows
	run    []string // of a runOfCapitals
}

type lineKind int

const (
	ordinary lineKind = iota
	ignored           // it was all comment or decoration, so it does not even part two rows
	fence             // of Markdown, or a prompt: nothing goes on across it
	// runOfCapitals stands for several lines of capitals, of one width. They have
	// nothing to decode, so they are taken in one piece.
	runOfCapitals
	endOfText
)

// pieceSize is the longest line that is read whole. The widest row fits.
const pieceSize = 64 << 10

// A decoder cuts text into lines, which share its memory.
type decoder struct {
	src    *charset.Reader
	unread string
	err    error    // of the last read
	offset int64    // bytes used
	spare  []string // for the rows of the next runs, so that each needs no allocation of its own

	num, column int  // where the last line or piece ended
	more        bool // it was a piece, and its line goes on
	afterCR     bool
	sawControl  bool
}

func newDecoder(r io.Reader) *decoder { return &decoder{src: charset.NewReader(r)} }

func (d *decoder) use(n int) string {
	used := d.unread[:n]
	d.unread, d.offset = d.unread[n:], d.offset+int64(n)
	return used
}

func (d *decoder) fill() {
	var lines string
	lines, d.err = d.src.ReadLines()
	d.unread += lines
}

// next gives a line, or if it may, a run of them. It reads only if it must.
func (d *decoder) next(ln *line, mayBeARun bool) error {
	*ln = line{num: d.num + 1}
	if d.more {
		ln.num, ln.column = d.num, d.column
	}
	d.skipLineEnd()
	if mayBeARun && !d.more {
		ln.run = d.takeRun()
	}
	if ln.run != nil {
		ln.kind, d.num = runOfCapitals, d.num+len(ln.run)
		return nil
	}

	var found bool
	ln.text, ln.more, found = d.cut()
	switch {
	case !found && d.err == io.EOF:
		ln.kind = endOfText
		return nil
	case !found:
		return d.err
	}
	needsDecoding := !plainBytes.isAllOf(ln.text)
	if needsDecoding {
		if d.showsBinary(ln.text) {
			return &Error{Cause: words.Binary}
		}
		ln.text = plain(ln.text)
	}
	d.num, d.more = ln.num, ln.more
	if ln.more {
		d.column = ln.column + utf8.RuneCountInString(ln.text)
	}
	if needsDecoding {
		ln.removeMarkup()
	}
	return nil
}

// showsBinary takes each line in turn. NUL may be what C++ or Java printed for an
// empty cell, but not in data that has had other control characters too.
func (d *decoder) showsBinary(text string) bool {
	d.sawControl = d.sawControl || strings.ContainsFunc(text, isNeverTyped)
	return d.sawControl && strings.Contains(text, "\x00")
}

func isNeverTyped(r rune) bool {
	return r == utf8.RuneError || r < ' ' && !strings.ContainsRune("\x00\t\v\f\x1b", r)
}

// skipLineEnd takes the rest of CR LF, or of the CR CR LF that a text mode makes of it.
func (d *decoder) skipLineEnd() {
	if !d.afterCR {
		return
	}
	d.afterCR = false
	for d.err == nil && (d.unread == "" || d.unread == "\r") {
		d.fill()
	}
	for _, rest := range []string{"\n", "\r\n"} {
		if strings.HasPrefix(d.unread, rest) {
			d.use(len(rest))
			return
		}
	}
}

// Unicode has two line ends of its own, which word processors write.
const lineSeparator, paragraphSeparator = "\u2028", "\u2029"

var startsALineEnd = setOf("\n\r" + lineSeparator[:1])

// findLineEnd returns where the first line end is, and its length, which is 0 if there is none.
func findLineEnd(text string) (at, length int) {
	for at = startsALineEnd.until(text); at < len(text); at += 1 + startsALineEnd.until(text[at+1:]) {
		switch rest := text[at:]; {
		case rest[0] == '\n', rest[0] == '\r':
			return at, 1
		case strings.HasPrefix(rest, lineSeparator), strings.HasPrefix(rest, paragraphSeparator):
			return at, len(lineSeparator)
		}
	}
	return at, 0
}

// cut returns the next line, or a piece of one that has more to come.
func (d *decoder) cut() (text string, more, found bool) {
	for ; ; d.fill() {
		window := d.unread[:min(len(d.unread), pieceSize)]
		end, length := findLineEnd(window)
		switch {
		case length > 0:
			d.afterCR = window[end] == '\r'
			return d.use(end + length)[:end], false, true
		case len(window) == pieceSize:
			return d.use(endOfPiece(window)), true, true
		case d.err == io.EOF && (window != "" || d.more):
			return d.use(len(window)), false, true
		case d.err != nil:
			return "", false, false
		}
	}
}

// endOfPiece cuts a long line where it is least likely to be within a row, and never within a character.
func endOfPiece(window string) int {
	for _, separators := range []string{",;", "/", " \t"} {
		if at := strings.LastIndexAny(window, separators); at >= 0 {
			return at + 1
		}
	}
	return len(strings.ToValidUTF8(window, ""))
}
