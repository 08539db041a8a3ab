package input

import (
	"bytes"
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

// A decoder turns UTF-16 into UTF-8 and passes anything else on. It decides
// from its first read, so that it never waits for more than it was sent.
type decoder struct {
	src     io.Reader
	decided bool
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.decided {
		return d.src.Read(p)
	}
	d.decided = true
	head := make([]byte, 512)
	n, err := io.ReadAtLeast(d.src, head, 2)
	if head = head[:n]; err == io.EOF || err == io.ErrUnexpectedEOF {
		d.src = bytes.NewReader(head)
	} else if err != nil {
		return 0, err
	} else {
		d.src = io.MultiReader(bytes.NewReader(head), d.src)
	}
	if order, ok := utf16Order(head); ok {
		d.src = utf16.UTF16(order, utf16.IgnoreBOM).NewDecoder().Reader(d.src)
	} else if bytes.IndexByte(head, 0) >= 0 {
		return 0, &Error{Cause: "this is binary data, not text: save it as plain text or CSV"}
	}
	return d.src.Read(p)
}

// utf16Order goes by the BOM, or else by the zero half of ASCII characters.
func utf16Order(head []byte) (utf16.Endianness, bool) {
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch most := len(head) / 4; {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), zeros[1] > most && zeros[0] == 0:
		return utf16.LittleEndian, true
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), zeros[0] > most && zeros[1] == 0:
		return utf16.BigEndian, true
	}
	return utf16.LittleEndian, false
}

// Decode returns a whole file as UTF-8, without a BOM.
func Decode(data []byte) string {
	if order, ok := utf16Order(data); ok {
		data, _ = utf16.UTF16(order, utf16.IgnoreBOM).NewDecoder().Bytes(data) // replaces, never fails
	}
	return strings.TrimPrefix(fromLegacy(data), "\ufeff")
}

// fromLegacy reads what is not UTF-8 as CP949, or failing that as Windows-1252.
func fromLegacy(text []byte) string {
	if utf8.Valid(text) {
		return string(text)
	}
	decoded, _ := korean.EUCKR.NewDecoder().Bytes(text)
	if bytes.ContainsRune(decoded, utf8.RuneError) {
		decoded, _ = charmap.Windows1252.NewDecoder().Bytes(text)
	}
	return string(decoded)
}

// clean undoes what editors and web pages do to ASCII.
func clean(raw []byte) string {
	text := fromLegacy(raw)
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

// ReadText returns the start of a file, in whatever encoding it has, as UTF-8.
func ReadText(path string, most int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, most))
	return Decode(data), err
}
