package source

import (
	"strings"

	"friends4block/internal/lazy"
)

// WithUnixLines ends every line as Unix does. No language minds which way they end.
var WithUnixLines = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace

// noBreakSpaces are those with which blogs keep code's indentation.
var noBreakSpaces = strings.NewReplacer("\u00a0", " ", "\u2007", " ", "\u202f", " ")

// Other spaces may be a solution's marker, so they are changed only in a line's margins.
var (
	margin       = lazy.Regexp(`(?m)^[\pZ\t\x{200b}\x{feff}]+|[\pZ\t\x{200b}\x{feff}]+$`)
	unusualSpace = lazy.Regexp(`[^ \t]`)
	zeroWidth    = strings.NewReplacer("\u200b", "", "\ufeff", "")
)

// Plain gives code that was copied from a web page its spaces back.
func Plain(text string) string {
	if isASCII := !strings.ContainsFunc(text, func(r rune) bool { return r > '~' }); isASCII {
		return text
	}
	return margin().ReplaceAllStringFunc(noBreakSpaces.Replace(text), func(spaces string) string {
		return unusualSpace().ReplaceAllString(zeroWidth.Replace(spaces), " ")
	})
}

// HasOddSpaces reports a text that [Plain] would change.
func HasOddSpaces(text string) bool { return Plain(text) != text }
