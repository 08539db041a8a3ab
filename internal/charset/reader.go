package charset

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const (
	// Most input is a few lines. What fills the first buffer gets a large one, whose
	// end seldom cuts a board in two.
	firstBufferSize, bufferSize = 4 << 10, 256 << 10
	// utf16Sample is how much of a stream shows whether it is UTF-16 without a mark.
	utf16Sample = 512

	utf8Mark = "\ufeff"
)

// A Reader decodes a stream as [Decode] does a file, but gives each line as soon
// as it has come, and cannot take it back. So it keeps to an encoding until a line
// cannot be in it, and reads that line and the rest in the next of byteEncodings.
type Reader struct {
	src      *bufio.Reader
	possible []encoding.Encoding // nil before the first line
}

// NewReader returns a Reader, which does not read until it is asked to.
func NewReader(r io.Reader) *Reader { return &Reader{src: buffered(r)} }

func buffered(r io.Reader) *bufio.Reader {
	return bufio.NewReaderSize(&endsOnce{Reader: r}, firstBufferSize)
}

// ReadLines returns the whole lines that have come, with their ends, and waits only
// if there is none. A very long line comes in parts. With an error there is no text.
func (r *Reader) ReadLines() (string, error) {
	if r.possible == nil {
		r.possible = byteEncodings
		if e := r.utf16(); e != nil {
			r.src = buffered(e.NewDecoder().Reader(r.src))
		} else if start, _ := r.peekLines(); bytes.HasPrefix(start, []byte(utf8Mark)) {
			r.src.Discard(len(utf8Mark))
		}
	}
	lines, err := r.peekLines()
	if len(lines) == 0 {
		return "", err
	}
	text := r.decode(lines)
	r.src.Discard(len(lines)) // they are in the buffer
	return text, nil
}

// utf16 returns the UTF-16 that the stream is in, or nil. It waits for more than
// the first line only if that has a zero.
func (r *Reader) utf16() encoding.Encoding {
	start, _ := r.peekLines() // an error comes again
	if hasUTF16Mark(start) {
		return utf16Of(start)
	}
	// After an empty first line, the zero of its line end is yet to come.
	start, _ = r.src.Peek(max(len(firstLine(start)), 2))
	if bytes.IndexByte(start, 0) < 0 {
		return nil
	}
	start, _ = r.src.Peek(utf16Sample)
	return utf16Of(start)
}

// peekLines returns a part of a line only at the end of the text, or of the buffer.
func (r *Reader) peekLines() ([]byte, error) {
	for searched := 0; ; {
		text, err := r.src.Peek(max(r.src.Buffered(), searched+1))
		if len(text) == firstBufferSize && r.src.Size() < bufferSize {
			r.src = bufio.NewReaderSize(r.src, bufferSize)
			continue
		}
		if end := bytes.LastIndexAny(text[searched:], "\r\n"); end >= 0 {
			return text[:searched+end+1], nil
		}
		if err == bufio.ErrBufferFull {
			return text[:endOfCharacter(text)], nil
		}
		if err != nil {
			return text, err
		}
		searched = len(text)
	}
}

func firstLine(text []byte) []byte {
	if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
		return text[:end+1]
	}
	return text
}

// endOfCharacter returns a late place to cut at: after a space or a comma, which
// are no part of another character in any of the encodings, or else as UTF-8 allows.
func endOfCharacter(text []byte) int {
	if at := bytes.LastIndexAny(text, " ,"); at >= 0 {
		return at + 1
	}
	end := len(text) - 1
	for end > len(text)-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return end
}

// decode goes line by line where it must, so that it makes no difference how many came together.
func (r *Reader) decode(lines []byte) string {
	if r.possible[0] == unicode.UTF8 && utf8.Valid(lines) {
		return string(lines)
	}
	var decoded []byte
	for len(lines) > 0 {
		line := firstLine(lines)
		r.possible = possibleFor(line, r.possible)
		text, _ := r.possible[0].NewDecoder().Bytes(line) // it replaces, and never fails
		decoded, lines = append(decoded, text...), lines[len(line):]
	}
	return string(decoded)
}

// endsOnce repeats a reader's first error. A terminal would wait for more after its end of input.
type endsOnce struct {
	io.Reader
	err error
}

func (r *endsOnce) Read(p []byte) (n int, _ error) {
	if r.err == nil {
		n, r.err = r.Reader.Read(p)
	}
	return n, r.err
}
