// Package token cuts code into words and signs.
package token

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

// A Token is a word, a literal or a sign. A comment is none.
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

// IsNumber reports a literal that starts with a digit.
func (t Token) IsNumber() bool { return t.Text != "" && '0' <= t.Text[0] && t.Text[0] <= '9' }

// IsQuoted reports a string or a character.
func (t Token) IsQuoted() bool { return t.Text != "" && isQuote(t.Text[0]) }

func isQuote(c byte) bool { return c == '"' || c == '\'' || c == '`' }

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

// AfterIndexes returns where the likes of "name[r][c]" ends, given where its name is.
func (l List) AfterIndexes(name int) int {
	after := name + 1
	for l.At(after).Is("[") {
		after = l[after].Close + 1
	}
	return after
}
