package input

import (
	"slices"
	"strings"
)

// isBlank includes a spreadsheet's empty row.
func isBlank(text string) bool {
	return strings.Trim(text, " "+delimiters+quotes) == "" || text == ">"
}

// isFence reports a Markdown code fence that has no board glued to it.
func isFence(text string) bool {
	language := strings.TrimLeft(text, "`~")
	return len(text)-len(language) >= 3 && !strings.ContainsAny(language, openers+"/") &&
		(language == "" || badCell(language) >= 0 || hasLower(language))
}

// comment reports a line that says nothing about the board and does not part
// two grids. For a block comment it returns where the body starts and what ends it.
func comment(ln line) (start int, end string, ok bool) {
	text := strings.TrimLeft(ln.text, " \t")
	start = len(ln.text) - len(text)
	switch {
	case strings.HasPrefix(text, "/*"):
		return start + 2, "*/", true
	case strings.HasPrefix(text, "<!--"):
		return start + 4, "-->", true
	case startsComment(text), strings.HasPrefix(text, "-- "),
		strings.HasPrefix(strings.TrimPrefix(text, `"`), "sep="): // Excel's hint
		return 0, "", true
	}
	tableRule := strings.Trim(text, "-=+|: ") == "" && strings.ContainsAny(text, "+|")
	return 0, "", tableRule
}

// startsComment tells a comment from a number, as in "Case #1", and from a
// spreadsheet's error.
func startsComment(text string) bool {
	rest, hash := strings.CutPrefix(text, "#")
	if !hash {
		return strings.HasPrefix(text, "//")
	}
	return rest == "" || !isDigit(rest[0]) && !slices.ContainsFunc(
		[]string{"N/A", "DIV/0!", "REF!", "VALUE!", "NAME?", "NUM!"}, func(e string) bool { return strings.HasPrefix(rest, e) })
}

func withoutComment(text string) string {
	for i := 1; i < len(text); i++ {
		if (text[i] == '#' || text[i] == '/') && isOneOf(text[i-1], " "+delimiters) && startsComment(text[i:]) {
			return text[:i]
		}
	}
	return text
}
