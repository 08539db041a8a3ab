package input

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"friends4block/internal/lazy"
)

// plainBytes are printable ASCII, but for what starts a tag or an entity.
var plainBytes = func() *byteSet {
	set := setOf("\t")
	for c := ' '; c <= '~'; c++ {
		set[c] = !startsMarkup[c]
	}
	return set
}()

// plain undoes what editors and web pages do to ASCII.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\x1a': // DOS's end of file
			return ' '
		case r < utf8.RuneSelf:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r): // the BOM, zero widths and the like
			return -1
		case strings.ContainsRune("‘’‚′", r):
			return '\''
		case strings.ContainsRune("“”„″", r):
			return '"'
		case width.LookupRune(r).Kind() == width.EastAsianFullwidth:
			return width.LookupRune(r).Folded()
		}
		return r
	}, text)
}

var (
	terminalColor = lazy.Regexp("\x1b\\[[0-9;]*m")
	htmlTag       = lazy.Regexp(`</?(t[dhr]|table|tbody|thead|pre|code|span|div|p|br|li)( [^<>]*)?/?>`)
	startsMarkup  = setOf("\x1b<&")
)

// removeMarkup takes out a terminal's colours, and HTML.
func (ln *line) removeMarkup() {
	if !startsMarkup.occursIn(ln.text) {
		return
	}
	ln.text = terminalColor().ReplaceAllString(ln.text, "")
	if bare := htmlTag().ReplaceAllString(ln.text, "\t"); bare != ln.text {
		ln.text = strings.Join(strings.Fields(bare), " ")
		if ln.text == "" {
			ln.kind = ignored
		}
	}
	ln.text = plain(html.UnescapeString(ln.text))
}
