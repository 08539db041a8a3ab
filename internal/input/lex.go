package input

import "strings"

const (
	openers = "[{("
	closers = "]})"
)

type tokenKind uint8

const (
	wordToken   tokenKind = iota // a name, an operator or a bare row
	spaceToken                   // only in the table of first bytes
	quotedToken                  // without its quotes
	numberToken
	openToken
	closeToken
	commaToken  // , ; |
	assignToken // = :
	endToken    // of the line, or of all but a comment
	blockCommentToken
)

// startsToken gives the kind of token that each byte starts. Bytes that start
// anything but a word also end one.
var startsToken = func() (table [256]tokenKind) {
	for kind, set := range map[tokenKind]string{
		spaceToken: " \t", quotedToken: quotes, openToken: openers, closeToken: closers,
		commaToken: ",;|", assignToken: "=:",
	} {
		for _, c := range []byte(set) {
			table[c] = kind
		}
	}
	return table
}()

// A token is text[start:end], and the next one starts at or after next.
type token struct {
	kind             tokenKind
	start, end, next int
}

// lex reads the token at or after offset i. It knows no one language, only
// what their list literals have in common.
func lex(text string, i int) token {
	for i < len(text) && startsToken[text[i]] == spaceToken {
		i++
	}
	if i == len(text) {
		return token{endToken, i, i, i}
	}
	switch kind := startsToken[text[i]]; {
	case kind == quotedToken, text[i] == '\\' && i+1 < len(text) && isOneOf(text[i+1], quotes):
		return lexQuoted(text, i)
	case strings.HasPrefix(text[i:], "::"):
		return token{wordToken, i, i + 2, i + 2}
	case kind != wordToken:
		return token{kind, i, i + 1, i + 1}
	case startsComment(text[i:]):
		return token{endToken, i, i, i}
	case strings.HasPrefix(text[i:], "/*"):
		return token{blockCommentToken, i, i + 2, i + 2}
	}
	end := i + 1
	for end < len(text) && startsToken[text[end]] == wordToken {
		end++
	}
	word := text[i:end]
	digits := len(word) - len(strings.TrimLeft(word, "0123456789"))
	if digits == len(word) {
		return token{numberToken, i, end, end}
	}
	if after := strings.TrimLeft(word[digits:], "x×"); digits > 0 && isNumber(after) { // 4x5
		return token{numberToken, i, i + digits, end - len(after)}
	}
	return token{wordToken, i, end, end}
}

// lexQuoted takes quotes that are doubled, as in CSV, or escaped. A quote that
// runs into a bracket is a mere word, so a list inside a string is still seen.
func lexQuoted(text string, i int) token {
	start := i + 1
	for start < len(text) && (text[start] == text[start-1] || text[start-1] == '\\') {
		start++
	}
	quote := text[i:start]
	if len(quote) == 2 && quote[0] == quote[1] && (start == len(text) || startsToken[text[start]] != wordToken) {
		return token{quotedToken, i + 1, i + 1, start}
	}
	end := start
	for ; end < len(text) && !strings.HasPrefix(text[end:], quote); end++ {
		if kind := startsToken[text[end]]; kind == openToken || kind == closeToken {
			return token{wordToken, i, start, start}
		}
	}
	if end == len(text) {
		return token{wordToken, i, start, start}
	}
	t := token{quotedToken, start, end, end + len(quote)}
	if rest := strings.TrimLeft(text[t.next:], " "); rest != "" && startsToken[rest[0]] == assignToken {
		t.kind = wordToken // a key
	}
	return t
}

func isDigit(c byte) bool { return c-'0' < 10 }

func isNumber(text string) bool {
	for i := range len(text) {
		if !isDigit(text[i]) {
			return false
		}
	}
	return text != ""
}
