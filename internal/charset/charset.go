// Package charset turns what editors save and programs print into UTF-8: boards,
// solutions and their output alike.
package charset

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
)

// ErrBinary is for data that is no text.
var ErrBinary = errors.New("binary data")

// Reader turns UTF-16 into UTF-8 and passes anything else on. It decides by the
// first line, so that it never waits for more than it was sent.
func Reader(r io.Reader) (io.Reader, error) {
	const most = 512
	buffered := bufio.NewReaderSize(r, most)
	var head []byte
	for len(head) < most && (len(head) < 2 || !bytes.ContainsAny(head[len(head)-1:], "\r\n")) {
		var err error
		if head, err = buffered.Peek(len(head) + 1); err == io.EOF {
			break
		} else if err != nil {
			return nil, err
		}
	}
	if order, ok := utf16Order(head); ok {
		return utf16.UTF16(order, utf16.IgnoreBOM).NewDecoder().Reader(buffered), nil
	}
	// NUL alone may be what C++ or Java printed for an empty cell.
	if bytes.IndexByte(head, 0) >= 0 && bytes.ContainsFunc(head, func(r rune) bool { return r == utf8.RuneError || 0 < r && r < '\t' }) {
		return nil, ErrBinary
	}
	return buffered, nil
}

// utf16Order goes by the BOM, or else by the zero half of ASCII characters.
func utf16Order(head []byte) (utf16.Endianness, bool) {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch least := max(1, len(head)/5); {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), zeros[1] >= least && zeros[1] > 3*zeros[0] && (len(head)%2 == 1 || head[len(head)-1] != '\n'):
		return utf16.LittleEndian, true
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), zeros[0] >= least && zeros[0] > 3*zeros[1] && len(head)%2 == 0 && head[len(head)-2] == 0:
		return utf16.BigEndian, true
	}
	return utf16.LittleEndian, false
}

// Decode returns a whole file as UTF-8, without a BOM.
func Decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		data, _ = utf16.UTF16(order, utf16.IgnoreBOM).NewDecoder().Bytes(data) // replaces, never fails
	}
	return strings.TrimPrefix(FromLegacy(data), "\ufeff")
}

// FromLegacy reads what is not UTF-8 as CP949, or failing that as Windows-1252.
func FromLegacy(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(text)
	if bytes.ContainsRune(decoded, utf8.RuneError) {
		decoded, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	return string(decoded)
}

// Plain undoes what editors and web pages do to ASCII.
func Plain(raw []byte) string {
	text := FromLegacy(raw)
	if utf8.RuneCountInString(text) == len(text) && strings.IndexByte(text, '\x1a') < 0 {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\x1a': // DOS's end of file
			return ' '
		case r < utf8.RuneSelf:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r): // the BOM, zero widths and the like
			return -1
		case strings.ContainsRune("‘’‚′", r):
			return '\''
		case strings.ContainsRune("“”„″", r):
			return '"'
		case width.LookupRune(r).Kind() == width.EastAsianFullwidth:
			return width.LookupRune(r).Folded()
		}
		return r
	}, text)
}

// ReadFile returns the start of a file, in whatever encoding it has, as UTF-8.
func ReadFile(path string, most int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, most))
	return Decode(data), err
}
