package input

import (
	"bytes"
	"encoding/binary"
	"io"
	"strings"
	"unicode/utf8"

	"friends4block/internal/bitboard"
	"friends4block/internal/charset"
	"friends4block/internal/words"
)

// A line is text without its encoding, markup or comment.
type line struct {
	kind   lineKind
	text   string
	num    int
	column int      // characters before text, if the line is cut into pieces
	more   bool     // another piece follows
	rows   []string // of a cleanRows
}

type lineKind int

const (
	ordinary  lineKind = iota
	ignored            // it was all comment or decoration, so it does not even part two rows
	fence              // of Markdown, or a prompt: nothing goes on across it
	cleanRows          // lines of capitals of one width, under any numbers in text: the fast path
	endOfText
)

// pieceSize is the longest line that is read whole. The widest row fits.
const pieceSize = 64 << 10

// A decoder cuts bytes into lines.
type decoder struct {
	markup
	src     io.Reader
	buffer  []byte
	unread  []byte
	err     error // of the last read
	offset  int64 // bytes used
	last    line
	afterCR bool
}

func newDecoder(r io.Reader, empty string) (*decoder, error) {
	src, err := charset.Reader(r)
	if err == charset.ErrBinary {
		err = &Error{Cause: words.Binary}
	}
	return &decoder{markup: markup{empty: empty}, src: src, buffer: make([]byte, 4<<10)}, err
}

func (d *decoder) use(n int) []byte {
	used := d.unread[:n]
	d.unread, d.offset = d.unread[n:], d.offset+int64(n)
	return used
}

func (d *decoder) fill() {
	if d.offset+int64(len(d.unread)) >= int64(len(d.buffer)) && len(d.buffer) <= pieceSize { // most input is a few lines
		d.buffer = make([]byte, 4*len(d.buffer))
	}
	n := copy(d.buffer, d.unread)
	read, err := d.src.Read(d.buffer[n:])
	d.unread, d.err = d.buffer[:n+read], err
}

// next returns a line, and its comment if it has one. It reads only if it must.
func (d *decoder) next() (ln, comment line, _ error) {
	ln = line{num: d.last.num + 1}
	if d.last.more {
		ln.num, ln.column = d.last.num, d.last.column+utf8.RuneCountInString(d.last.text)
	}
	d.skipLineEnd()
	if ln.text, ln.rows = d.cleanRows(); ln.rows != nil {
		ln.kind, d.last = cleanRows, line{num: ln.num + min(1, len(ln.text)) + len(ln.rows) - 1}
		return ln, comment, nil
	}
	raw, more := d.cut()
	if raw == nil && d.err == io.EOF {
		return line{kind: endOfText, num: ln.num}, comment, nil
	} else if raw == nil {
		return ln, comment, d.err
	}
	ln.text, ln.more = charset.Plain(raw), more
	d.last = ln
	ln, comment = d.strip(ln)
	return ln, comment, nil
}

// skipLineEnd takes the rest of CR LF, or of the CR CR LF that a text mode makes of it.
func (d *decoder) skipLineEnd() {
	for ; d.afterCR && d.err == nil && (len(d.unread) == 0 || string(d.unread) == "\r"); d.fill() {
	}
	for _, rest := range []string{"\n", "\r\n"} {
		if d.afterCR && bytes.HasPrefix(d.unread, []byte(rest)) {
			d.use(len(rest))
			break
		}
	}
	d.afterCR = false
}

// cut returns the next line or piece of one, or nil at the end.
func (d *decoder) cut() (raw []byte, more bool) {
	for searched := 0; ; d.fill() {
		window := d.unread[:min(len(d.unread), pieceSize)]
		for end := max(0, searched-2); end < len(window); end++ { // a line end may have come in two reads
			if c := window[end]; c == '\n' || c == '\r' {
				d.afterCR = c == '\r'
				return d.use(end + 1)[:end], false
			} else if c == "\u2028"[0] && (bytes.HasPrefix(window[end:], []byte("\u2028")) || bytes.HasPrefix(window[end:], []byte("\u2029"))) {
				return d.use(end + 3)[:end], false
			}
		}
		if searched = len(window); searched == pieceSize {
			for _, separators := range []string{",;", "/", " \t"} {
				if end := bytes.LastIndexAny(window, separators); end >= 0 {
					return d.use(end + 1), true
				}
			}
			return d.use(pieceSize), true
		}
		if d.err == io.EOF && (len(window) > 0 || d.last.more) {
			return d.use(len(window)), false
		} else if d.err != nil {
			return nil, false
		}
	}
}

// cleanRows takes two or more lines of capitals straight from the buffer, and a line of numbers above them.
func (d *decoder) cleanRows() (numbers string, rows []string) {
	start := 0
	for start < min(len(d.unread), 12) && (isDigit(d.unread[start]) || start > 0 && (d.unread[start] == ' ' || d.unread[start] == '\r')) {
		start++
	}
	if start > 0 && start < len(d.unread) && d.unread[start] == '\n' && bytes.IndexByte(d.unread[:start-1], '\r') < 0 {
		start++
	} else {
		start = 0
	}
	text := d.unread[start:]
	width := bytes.IndexByte(text[:min(len(text), maxSide+2)], '\n')
	if width < 1 || d.last.more || d.closer != "" || d.empty != "" {
		return "", nil
	}
	stride, count := width+1, 0
	if text[width-1] == '\r' {
		width--
	}
	if count = countClean(text, width, stride); count < 2 {
		return "", nil
	}
	all, rows := string(d.use(start+count*stride)), make([]string, count) // they share one copy
	for i := range rows {
		rows[i] = all[start+i*stride:][:width]
	}
	d.afterPrompt = false
	return strings.TrimRight(all[:start], "\r\n"), rows
}

func countClean(text []byte, width, stride int) (count int) {
	for end := text[width]; width > 0 && len(text) >= stride && text[width] == end && text[stride-1] == '\n' && allCapitals(text[:width]); text = text[stride:] {
		count++
	}
	return count
}

func allCapitals(text []byte) bool {
	if len(text) < 8 {
		return !bytes.ContainsFunc(text, func(r rune) bool { return r < 'A' || r > 'Z' })
	}
	letters := bitboard.LetterBits(binary.LittleEndian.Uint64(text[len(text)-8:]))
	for ; len(text) > 8; text = text[8:] {
		letters &= bitboard.LetterBits(binary.LittleEndian.Uint64(text))
	}
	return letters == bitboard.AllLetters
}
