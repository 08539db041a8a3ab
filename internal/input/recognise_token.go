package input

import (
	"strings"
	"unicode"
)

// A token is a piece of a line with brackets, or a row whose bracket has closed.
type token struct {
	kind tokenKind
	text string // of a string, without its quotes
	at   place
	row  *row // of a rowToken
}

type tokenKind int

const (
	signToken tokenKind = iota
	wordToken           // anything unquoted that could be a row or a name
	numberToken
	stringToken
	commaToken
	openToken
	closeToken
	rowToken
)

// isCapitals reports a token that looks like a row or a cell.
func (t token) isCapitals() bool { return t.text != "" && allCapitals(t.text) && !isCommonWord(t.text) }

func (t *token) isSign(sign string) bool { return t.kind == signToken && t.text == sign }

// givesAName reports the sign between a name and its value.
func (t *token) givesAName() bool { return t.isSign("=") || t.isSign(":") }

// isKey reports a string with a colon after it.
func (t *token) isKey() bool {
	if t.kind != stringToken {
		return false
	}
	after := t.at.text[t.at.offset+len(t.text):]
	return strings.HasPrefix(strings.TrimLeft(after, quotes+` \`), ":")
}

// longestString has room for the widest row, with its cells apart.
const longestString = 4 * maxSide

var opensAList = setOf("[{")

// unquote returns the string that starts a text and its length with quotes, or 0.
// One that holds a list is none, so that the list is seen. Quotes may be escaped
// or doubled, as they are within such a string.
func unquote(text string) (body string, size int) {
	quote := text[:1]
	isDoubled := len(text) > 2 && text[1] == text[0] && cellBytes[text[2]]
	if text[0] == '\\' || isDoubled {
		quote = text[:2]
	}
	body, _, closed := strings.Cut(text[len(quote):min(len(text), longestString)], quote)
	if !closed {
		return "", 0
	}
	size = len(body) + 2*len(quote)
	// A lone bracket is a cell, unless the quote after it is doubled, as in "[""AA"", ...
	if opensAList.occursIn(body) && (len(body) > 1 || strings.HasPrefix(text[size:], quote)) {
		return "", 0
	}
	return body, size
}

var endsAWord = setOf(" \t,;=:\\<>" + quotes + openers + closers)

// nextToken reads at an offset that is no space, and returns the offset after the token.
func nextToken(ln *line, at int) (token, int) {
	text := ln.text[at:]
	t := token{kind: signToken, text: text[:1], at: ln.at(at)}
	switch c := text[0]; {
	case c == ',' || c == ';' || c == '|':
		t.kind = commaToken
	case openerBytes[c]:
		t.kind = openToken
	case closerBytes[c]:
		t.kind = closeToken
	case quoteBytes[c] || strings.HasPrefix(text, `\"`):
		if body, size := unquote(text); size > 0 {
			quote := (size - len(body)) / 2
			return token{kind: stringToken, text: body, at: ln.at(at + quote)}, at + size
		}
	case !endsAWord[c]:
		t.kind, t.text = wordToken, text[:endsAWord.until(text)]
		if isInteger(t.text) {
			t.kind = numberToken
		}
	}
	return t, at + len(t.text)
}

func isInteger(word string) bool {
	unsigned := strings.TrimPrefix(word, "-")
	return unsigned != "" && !strings.ContainsFunc(unsigned, func(r rune) bool { return !unicode.IsDigit(r) })
}
