package render

import (
	"fmt"
	"strings"

	"friends4block/internal/lazy"
)

// Markdown is a text that is being written, in which users' words stay words.
type Markdown struct{ text []byte }

// Add adds a paragraph that is Markdown already, unless it is empty.
func (m *Markdown) Add(markdown string) {
	switch {
	case markdown == "":
	case m.text == nil:
		m.text = []byte(markdown + "\n")
	default:
		m.text = fmt.Appendf(m.text, "\n%s\n", markdown)
	}
}

func (m *Markdown) String() string { return string(m.text) }

// Len returns the bytes so far.
func (m *Markdown) Len() int { return len(m.text) }

// Sealed returns the text as a file that [Wrote] knows.
func (m *Markdown) Sealed() []byte { return sealed(m.text) }

var (
	markdownSigns = lazy.Regexp("[\\\\`*_~<>\\[\\]&|$#!]")
	// At the start of a line, these make a list or a rule.
	listSign = lazy.Regexp(`^(\d*)([-+=.)])`)
	// GitHub makes a link, a mention or an emoji of these, even if they are escaped. It does not if a comment parts them.
	startOfALink = lazy.Regexp(`(@|:|(?i)\bwww)([\w/+.-])`)
	backticks    = lazy.Regexp("`+")
)

// Escaped keeps a name or a message of the user's from being read as Markdown or HTML.
func Escaped(text string) string {
	text = markdownSigns().ReplaceAllString(onOneLine(text), `\$0`)
	text = listSign().ReplaceAllString(text, `$1\$2`)
	return startOfALink().ReplaceAllString(text, "$1<!-- -->$2")
}

// Quoted returns some code for within a line.
func Quoted(code string) string {
	code = onOneLine(code)
	ticks := moreTicksThan(code, 1)
	if strings.Contains(code, "`") {
		code = " " + code + " "
	}
	return ticks + code + ticks
}

// Fenced returns some code as a block.
func Fenced(code, language string) string {
	ticks := moreTicksThan(code, 3)
	return ticks + language + "\n" + Printable(code) + "\n" + ticks
}

// moreTicksThan returns enough backticks to enclose some code.
func moreTicksThan(code string, atLeast int) string {
	for _, run := range backticks().FindAllString(code, -1) {
		atLeast = max(atLeast, len(run)+1)
	}
	return strings.Repeat("`", atLeast)
}

func onOneLine(text string) string { return Printable(strings.Join(strings.Fields(text), " ")) }
