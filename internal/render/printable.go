package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// Printable escapes whatever a terminal could take as a command.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// Columns returns the room that text takes on a terminal.
func Columns(text string) int { return uniseg.StringWidth(text) }

// Wrap breaks text into lines for a terminal, between words.
func Wrap(text string, width int) []string {
	return wrap(text, func(line string) bool { return Columns(line) <= width })
}

func wrap(text string, fits func(line string) bool) []string {
	pieces := strings.Split(text, " ")
	lines := pieces[:1:1]
	for _, word := range pieces[1:] {
		if longer := lines[len(lines)-1] + " " + word; fits(longer) {
			lines[len(lines)-1] = longer
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// Shortened returns text with at most so many characters.
func Shortened(text string, most int) string {
	if chars := []rune(text); len(chars) > most {
		return string(chars[:most-1]) + "…"
	}
	return text
}

// Caret returns a line cut around a place, and a caret under that place.
func Caret(textBefore, textAfter string) string {
	if textBefore+textAfter == "" {
		return ""
	}
	const reach = 32 // characters on each side of the caret
	before, after := []rune(textBefore), []rune(textAfter)
	if len(before) > reach {
		before = append([]rune("…"), before[len(before)-reach:]...)
	}
	if len(after) > reach {
		after = append(after[:reach], '…')
	}
	shown := func(text []rune) string { return Printable(strings.ReplaceAll(string(text), "\t", " ")) }
	return fmt.Sprintf("    %s%s\n    %*s^\n", shown(before), shown(after), Columns(shown(before)), "")
}
