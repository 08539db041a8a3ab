package input

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a piece of a line with brackets, or a row whose bracket has closed.
type token struct {
	kind tokenKind
	text string // of a string, without its quotes
	at   place
	row  *row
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
func isCapitals(t token) bool {
	return t.text != "" && allCapitals([]byte(t.text)) && !isCommonWord(t.text)
}

// unquote returns the string that starts a text and its length with quotes, or 0.
// One that holds a list is none, so that the list is seen. Quotes may be escaped
// or doubled, as they are within such a string.
func unquote(text string) (body string, size int) {
	quote := text[:1]
	if text[0] == '\\' {
		quote = text[:2]
	} else if len(text) > 2 && text[1] == text[0] && isCell(text[2]) {
		quote = text[:2]
	}
	end := strings.Index(text[len(quote):min(len(text), 4*maxSide)], quote)
	if end < 0 {
		return "", 0
	}
	if body = text[len(quote):][:end]; strings.ContainsAny(body, "[{") && (len(body) > 1 || strings.HasPrefix(text[2*len(quote)+1:], quote)) {
		return "", 0
	}
	return body, end + 2*len(quote)
}

// nextToken reads at an offset that is no space, and returns the offset after the token.
func nextToken(ln line, at int) (token, int) {
	text := ln.text[at:]
	t := token{text: text[:1], at: ln.at(at)}
	inWord := func(r rune) bool { return !strings.ContainsRune(" \t,;=:\\<>"+quotes+openers+closers, r) }
	switch c := text[0]; {
	case c == ',' || c == ';' || c == '|':
		t.kind = commaToken
	case strings.IndexByte(openers, c) >= 0:
		t.kind = openToken
	case strings.IndexByte(closers, c) >= 0:
		t.kind = closeToken
	case strings.IndexByte(quotes, c) >= 0 || strings.HasPrefix(text, `\"`):
		if body, size := unquote(text); size > 0 {
			return token{kind: stringToken, text: body, at: ln.at(at + (size-len(body))/2)}, at + size
		}
	case inWord(rune(c)):
		t.kind, t.text = wordToken, text[:len(text)-len(strings.TrimLeftFunc(text, inWord))]
		if !strings.ContainsFunc(strings.TrimPrefix(t.text, "-"), func(r rune) bool { return !unicode.IsDigit(r) }) && t.text != "-" {
			t.kind = numberToken
		}
	default:
		_, size := utf8.DecodeRuneInString(text)
		t.text = text[:size]
	}
	return t, at + len(t.text)
}
