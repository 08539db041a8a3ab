// Package token cuts C++, Java and Kotlin into words and signs.
package token

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Token is a word, a literal or a sign. Comments and preprocessor lines are none.
type Token struct {
	Text       string
	Start, End int
	Line       int
	Close      int // the token that closes this bracket, or this token itself
}

// IsName reports an identifier or a keyword.
func (t Token) IsName() bool {
	first, _ := utf8.DecodeRuneInString(t.Text)
	return t.Text != "" && (unicode.IsLetter(first) || first == '_' || first == '$')
}

// Is reports one of some texts.
func (t Token) Is(texts ...string) bool { return slices.Contains(texts, t.Text) }

// A List is the tokens of a text.
type List []Token

// At returns an empty token beyond either end.
func (l List) At(i int) Token {
	if i < 0 || i >= len(l) {
		return Token{Close: i}
	}
	return l[i]
}

// Find returns the first of some texts in [from, to) outside any brackets, or to.
func (l List) Find(from, to int, texts ...string) int {
	for from < to && !l[from].Is(texts...) {
		from = l[from].Close + 1
	}
	return min(from, to)
}

// Names returns the words in [from, to).
func (l List) Names(from, to int) (names []string) {
	for _, t := range l[from:to] {
		if t.IsName() {
			names = append(names, t.Text)
		}
	}
	return names
}

// Split never fails: what is not code gives tokens that match nothing.
func Split(text string) (tokens List) {
	var open []int
	for at, line := 0, 1; at < len(text); {
		size, skipped := measure(text[at:])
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
func measure(text string) (size int, skipped bool) {
	through := func(from int, end string) int {
		if i := strings.Index(text[from:], end); i >= 0 {
			return from + i + len(end)
		}
		return len(text)
	}
	starts := func(prefix string) bool { return strings.HasPrefix(text, prefix) }
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$' }
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case unicode.IsSpace(first):
		return size, true
	case starts("/*"):
		return through(2, "*/"), true
	case starts("//"):
		return through(0, "\n"), true
	case first == '#':
		size = through(0, "\n")
		for size < len(text) && strings.HasSuffix(text[:size], "\\\n") {
			size = through(size, "\n")
		}
		return size, true
	case starts(`"""`):
		return through(3, `"""`), false
	case starts(`R"(`):
		return through(3, `)"`), false
	case first == '"' || first == '\'' || first == '`':
		for ; size < len(text) && text[size] != text[0] && text[size] != '\n'; size++ {
			if text[size] == '\\' {
				size++
			}
		}
		return min(size+1, len(text)), false
	case inWord(first):
		isNumber := unicode.IsDigit(first) // it may be written 1'000
		rest := strings.TrimLeftFunc(text, func(r rune) bool { return inWord(r) || isNumber && r == '\'' })
		return len(text) - len(rest), false
	case slices.ContainsFunc([]string{"::", "->", "<<", "==", "!=", "<=", "&&", "||"}, starts):
		return 2, false
	}
	return size, false
}
