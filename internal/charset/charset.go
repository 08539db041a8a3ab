// Package charset turns what editors save and programs print into UTF-8. Text goes
// through it once, where it comes in, and x/text does the decoding.
//
// Text is UTF-8, or what its byte order mark says. Three encodings without a mark
// are read too, because released versions read them: CP949, which Korean Windows
// writes, Windows-1252, and UTF-16. Add no other.
package charset

import (
	"bytes"
	"encoding/binary"
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// byteEncodings all write ASCII as it is. A text is in the first that can read all of it.
var byteEncodings = []encoding.Encoding{unicode.UTF8, korean.EUCKR, charmap.Windows1252}

// Decode returns a whole file as UTF-8, without a byte order mark.
func Decode(data []byte) string {
	e := utf16Of(data)
	if e == nil {
		e = possibleFor(data, byteEncodings)[0]
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(e.NewDecoder()), data) // it replaces, and never fails
	return strings.ToValidUTF8(string(text), string(utf8.RuneError))         // a mark is taken at its word
}

// ReadFile returns the start of a file as UTF-8.
func ReadFile(path string, most int64) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, most))
	return Decode(data), err
}

// possibleFor drops encodings from the start of a list, until one can read a text or is the last.
func possibleFor(text []byte, encodings []encoding.Encoding) []encoding.Encoding {
	for len(encodings) > 1 && !canRead(encodings[0], text) {
		encodings = encodings[1:]
	}
	return encodings
}

func canRead(e encoding.Encoding, text []byte) bool {
	if e == unicode.UTF8 {
		return utf8.Valid(text)
	}
	decoded, _ := e.NewDecoder().Bytes(text) // it replaces, and never fails
	return !bytes.ContainsRune(decoded, utf8.RuneError)
}

// utf16Of returns the UTF-16 that a text is in, or nil.
func utf16Of(text []byte) encoding.Encoding {
	switch {
	case hasUTF16Mark(text), isUnmarkedUTF16(text, binary.LittleEndian):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case isUnmarkedUTF16(text, binary.BigEndian):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return nil
}

func hasUTF16Mark(text []byte) bool {
	return bytes.HasPrefix(text, []byte{0xff, 0xfe}) || bytes.HasPrefix(text, []byte{0xfe, 0xff})
}

// isUnmarkedUTF16 goes by the zero half of each ASCII character. A board with NUL
// for its empty cells has zeros too, but not in most pairs of bytes and at every line end.
func isUnmarkedUTF16(text []byte, order binary.ByteOrder) bool {
	isASCII := func(c uint16) bool { return 0 < c && c < utf8.RuneSelf }
	oneCharacter, twoCharacters, lineEnds := 0, 0, 0
	for pairs := text; len(pairs) >= 2; pairs = pairs[2:] {
		unit := order.Uint16(pairs)
		if isASCII(unit) {
			oneCharacter++
		} else if isASCII(uint16(pairs[0])) && isASCII(uint16(pairs[1])) {
			twoCharacters++
		}
		if unit == '\n' {
			lineEnds++
		}
	}
	return oneCharacter > twoCharacters && lineEnds == bytes.Count(text, []byte("\n"))
}
