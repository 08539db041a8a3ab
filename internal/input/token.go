package input

import "strings"

// A token is a piece of a line that may hold a list.
type token struct {
	span // without its quotes
	kind tokenKind
}

type tokenKind uint8

const (
	unquoted tokenKind = iota
	quoted
	opening
	closing
	comma
	naming
)

var punctuation = map[byte]tokenKind{
	'(': opening, '[': opening, '{': opening, ')': closing, ']': closing, '}': closing,
	',': comma, ';': comma, '=': naming, ':': naming,
}

const endsAWord = padding + "()[]{}=:"

// nextToken cuts the first token off a span. At its end, the token does not exist.
func nextToken(s span) (_ token, rest span) {
	for ; !s.isEmpty(); s = s.after(1) {
		text := s.String()
		length, kind := 1, punctuation[text[0]]
		switch {
		case strings.HasPrefix(text, "::"):
			length, kind = len("::"), unquoted
		case kind != unquoted, isBlankCell(s):
		case isAmong(text[0], spaces+"|"):
			continue
		case isAmong(text[0], quotes):
			if content, rest, ok := cutString(s); ok {
				return token{content, quoted}, rest
			}
			continue
		default:
			if length = strings.IndexAny(text, endsAWord); length < 0 {
				length = len(text)
			}
		}
		return token{s.first(length), kind}, s.after(length)
	}
	return token{}, s
}

// isBlankCell reports a space in the place of a cell, as Java prints one: [ , A,  ]
func isBlankCell(s span) bool {
	before, text := s.line.text[:s.from], s.String()
	endsHere := strings.HasPrefix(text, " ,") || strings.HasPrefix(text, " ]")
	return endsHere && (strings.HasSuffix(before, "[") || strings.HasSuffix(before, ", "))
}

// cutString takes text in quotes, which a spreadsheet may have doubled. Quotes around a list make no string.
func cutString(s span) (content, rest span, ok bool) {
	text := s.String()
	quote := text[:1]
	if isDoubled := len(text) > 2 && text[1] == text[0] && !isAmong(text[2], endsAWord); isDoubled {
		quote = text[:2]
	}
	s = s.after(len(quote))
	length := strings.Index(s.String(), quote)
	if length < 0 || strings.ContainsAny(s.String()[:length], "[]{}") {
		return s, s, false
	}
	return s.first(length), s.after(length + len(quote)), true
}
