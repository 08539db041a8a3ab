package token

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Lexer has what sets one language's tokens apart from another's.
type Lexer struct {
	Comments    []Marks
	LongStrings []Marks  // that may go on over several lines
	Signs       []string // of several characters, the longest first
	HasRegexps  bool     // between slashes
}

// Marks open and close a stretch of text.
type Marks struct{ Open, Close string }

// SlashComments are those of C and its heirs.
var SlashComments = []Marks{{"/*", "*/"}, {"//", "\n"}}

// Split never fails: what is not code gives tokens that match nothing.
func (l Lexer) Split(text string) (tokens List) {
	var open []int
	for at, line := 0, 1; at < len(text); {
		size, skipped := l.measure(text[at:], tokens.At(len(tokens)-1))
		t := Token{text[at : at+size], at, at + size, line, len(tokens)}
		at, line = t.End, line+strings.Count(t.Text, "\n")
		switch {
		case skipped:
			continue
		case t.Is("(", "[", "{"):
			open = append(open, len(tokens))
		case t.Is(")", "]", "}") && len(open) > 0:
			tokens[open[len(open)-1]].Close, open = len(tokens), open[:len(open)-1]
		}
		tokens = append(tokens, t)
	}
	return tokens
}

// measure returns the bytes of the first token, or of what is skipped before it.
func (l Lexer) measure(text string, previous Token) (size int, skipped bool) {
	if size := between(l.Comments, text); size > 0 {
		return size, true
	}
	if size := between(l.LongStrings, text); size > 0 {
		return size, false
	}
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case unicode.IsSpace(first):
		return size, true
	case isQuote(text[0]), first == '/' && l.HasRegexps && !previous.EndsAValue():
		return quoted(text), false
	case inWord(first):
		isNumber := unicode.IsDigit(first) // it may be written 1'000
		rest := strings.TrimLeftFunc(text, func(r rune) bool { return inWord(r) || isNumber && r == '\'' })
		return len(text) - len(rest), false
	}
	for _, sign := range l.Signs {
		if strings.HasPrefix(text, sign) {
			return len(sign), false
		}
	}
	return size, false
}

// EndsAValue reports a token after which an expression may be whole.
func (t Token) EndsAValue() bool {
	return t.IsName() || t.IsNumber() || t.IsQuoted() || t.Is(")", "]", "}", "++", "--")
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$' }

// between returns the size of the stretch that starts a text, or 0 if none does.
func between(marks []Marks, text string) int {
	for _, m := range marks {
		if strings.HasPrefix(text, m.Open) {
			return through(text, len(m.Open), m.Close)
		}
	}
	return 0
}

func through(text string, from int, end string) int {
	if i := strings.Index(text[from:], end); i >= 0 {
		return from + i + len(end)
	}
	return len(text)
}

// LineWithContinuations returns the size of a text's first line, which goes on past a backslash.
func LineWithContinuations(text string) int {
	size := through(text, 0, "\n")
	for size < len(text) && strings.HasSuffix(text[:size], "\\\n") {
		size = through(text, size, "\n")
	}
	return size
}

// quoted measures a literal that ends with its first character, or else with its line.
func quoted(text string) int {
	size := 1
	for ; size < len(text) && text[size] != text[0] && text[size] != '\n'; size++ {
		if text[size] == '\\' {
			size++
		}
	}
	return min(size+1, len(text))
}
