package source

import (
	"io"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode returns a file's text without its byte order mark. Bytes that are not UTF-8, such as
// those of a comment in CP949, stay as they are, so that a diff applies to the file as it was saved.
func Decode(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // it replaces, and never fails
	return string(text)
}

// ReadBeside returns the text of a file that a solution may use. One that cannot be read is empty.
func ReadBeside(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	data, _ := io.ReadAll(io.LimitReader(file, MaxSize))
	return Decode(data)
}

// ForAParser is for one that takes only UTF-8. Each other byte becomes a letter of its own, so strings that differ still do.
func ForAParser(text string) string {
	const spareLetters = 0x100 // from U+0180 on, for the bytes from 0x80 on
	var out strings.Builder
	for at, r := range text {
		if _, size := utf8.DecodeRuneInString(text[at:]); r == utf8.RuneError && size == 1 {
			r = spareLetters + rune(text[at])
		}
		out.WriteRune(r)
	}
	return out.String()
}
