package input

import (
	"bytes"
	"io"
	"strings"
	"unicode/utf8"
)

// pieceSize holds the longest row in its wordiest form several times over.
const pieceSize = 128 << 10

// A line is a line of cleaned text, or a piece of one that is too long to hold.
type line struct {
	text   string
	num    int  // from 1
	column int  // characters in the earlier pieces
	more   bool // another piece follows
}

func (ln line) known() bool { return ln.num != 0 }

// from returns the line without its first bytes.
func (ln line) from(offset int) line {
	ln.column += utf8.RuneCountInString(ln.text[:offset])
	ln.text = ln.text[offset:]
	return ln
}

// lines splits a stream at any line end, in constant memory.
type lines struct {
	src     io.Reader
	buf     []byte
	unread  []byte // of buf
	err     error  // from src, once unread is used up
	offset  int64  // bytes used
	last    line
	afterCR bool // so an LF that comes next ends no line
}

func newLines(src io.Reader) *lines {
	return &lines{src: &decoder{src: src}, buf: make([]byte, pieceSize)}
}

func (l *lines) use(n int) []byte {
	used := l.unread[:n]
	l.unread = l.unread[n:]
	l.offset += int64(n)
	return used
}

// skipLF passes the second half of a CR LF.
func (l *lines) skipLF() {
	if l.afterCR && len(l.unread) > 0 {
		if l.afterCR = false; l.unread[0] == '\n' {
			l.use(1)
		}
	}
}

// lineEnd finds the end of the first unread line.
func (l *lines) lineEnd() (at, size int) {
	l.skipLF()
	for i, b := range l.unread {
		switch {
		case b == '\n' || b == '\r' || b == '\f' || b == '\v':
			return i, 1
		case b == 0xc2 || b == 0xe2:
			for _, end := range [...]string{"\u0085", "\u2028", "\u2029"} {
				if bytes.HasPrefix(l.unread[i:], []byte(end)) {
					return i, len(end)
				}
			}
		}
	}
	return len(l.unread), 0
}

// drained reports whether next would have to wait for the source.
func (l *lines) drained() bool {
	_, size := l.lineEnd()
	return size == 0 && l.err == nil
}

func (l *lines) next() (line, error) {
	at, size := l.lineEnd()
	for size == 0 && l.err == nil && len(l.unread) < len(l.buf) {
		kept := copy(l.buf, l.unread)
		n, err := l.src.Read(l.buf[kept:])
		l.unread, l.err = l.buf[:kept+n], err
		at, size = l.lineEnd()
	}
	ln := line{num: l.last.num + 1}
	if l.last.more {
		ln = l.last.from(len(l.last.text))
	}
	if size == 0 && l.err != nil && (l.err != io.EOF || at == 0 && !l.last.more) {
		return ln, l.err
	}
	if ln.more = size == 0 && l.err == nil; ln.more {
		at = pieceEnd(l.unread)
	}
	ln.text = clean(l.use(at))
	l.afterCR = string(l.use(size)) == "\r"
	l.last = ln

	if nul := strings.IndexByte(ln.text, 0); nul >= 0 {
		return ln, ln.at(nul).errorf("this is binary data, not text")
	}
	if at == pieceSize && !strings.ContainsAny(ln.text[len(ln.text)-1:], pieceEnds) {
		return ln, ln.at(0).errorf("this line is longer than any row: the limit is 4,096 blocks")
	}
	return ln, nil
}

const pieceEnds = "/,; \t[]{}()"

// pieceEnd finds a place to cut a long line that is not inside a row.
func pieceEnd(text []byte) int {
	from := len(text) * 3 / 4 // still more than any row
	for _, end := range [...]string{`",`, `',`, "/"} {
		if i := bytes.LastIndex(text[from:], []byte(end)); i >= 0 {
			return from + i + len(end)
		}
	}
	if i := bytes.LastIndexAny(text[from:], pieceEnds); i >= 0 {
		return from + i + 1
	}
	return len(text)
}

// skipRest drops the later pieces of a line, up to the idle limit.
func (l *lines) skipRest(ln line) (err error) {
	for start := l.offset; ln.more && err == nil && l.offset-start <= maxIdle; {
		ln, err = l.next()
	}
	return err
}
