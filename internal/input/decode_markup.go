package input

import (
	"html"
	"regexp"
	"strings"
	"sync"

	"friends4block/internal/charset"
)

// markup strips what stands around text. Where it can, it leaves spaces, so that columns stay.
type markup struct {
	empty       string
	closer      string // of the comment that is open
	afterPrompt bool
}

var (
	colors = lazy("\x1b\\[[0-9;]*m")
	tags   = lazy(`</?(t[dhr]|table|tbody|thead|pre|code|span|div|p|br|li)( [^<>]*)?/?>`)
	prompt = lazy(`^(>>>( |$)|In \[\d*\]: ?|Out\[\d+\]: ?|\$ |PS [^>]*> )`)
	// A quotation's sign, or a list's before something that is not one cell.
	bullet = lazy(`^\s*(> ?)*(- +([^\s,]{2,}\s*$|[\["']))?`)
	// The lines of a table: Markdown's, or console.table's with its heading.
	rule = lazy(`^\s*(\|(\s*:?-{2,}:?\s*\|)+|[┌├└+][-─┬┼┴+]+[┐┤┘+]|│\s*\(index\).*|sep=.)\s*$`)
	// A row of console.table, after its number.
	boxed = lazy(`^\s*│\s*\d+\s*│(.*)│\s*$`)
)

// lazy spares clean input the time to compile.
func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func blanked(text string, from, to int) string {
	return text[:from] + strings.Repeat(" ", to-from) + text[to:]
}

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

// strip returns a line's text and its comment apart.
func (m *markup) strip(ln line) (text, comment line) {
	if strings.Contains(ln.text, "\x1b") {
		ln.text = colors().ReplaceAllString(ln.text, "")
	}
	if strings.Contains(ln.text, "<") {
		if bare := tags().ReplaceAllString(ln.text, "\t"); bare != ln.text {
			if ln.text = strings.Join(strings.Fields(bare), " "); ln.text == "" {
				ln.kind = ignored
			}
		}
	}
	if strings.Contains(ln.text, "&") {
		ln.text = charset.Plain([]byte(html.UnescapeString(ln.text)))
	}
	if ln.column == 0 && m.closer == "" {
		ln = m.stripStart(ln)
	}
	return m.stripComments(ln)
}

func (m *markup) stripStart(ln line) line {
	bare := strings.TrimSpace(ln.text)
	typed := len(prompt().FindString(ln.text))
	if m.afterPrompt && (strings.HasPrefix(ln.text, "... ") && !isSpread(ln.text[3:]) || ln.text == "...") {
		typed = min(len(ln.text), len("... "))
	}
	// What follows a prompt's empty line is output, even if it starts with dots.
	if m.afterPrompt = typed > 0 && !isBlank(ln.text[typed:]) && strings.Contains(ln.text, ":") || typed == 4 && strings.HasSuffix(bare, ","); typed > 0 {
		if ln.text = blanked(ln.text, 0, typed); isBlank(ln.text) {
			ln.kind = fence
		}
		return ln
	}
	switch {
	case (strings.HasPrefix(bare, "```") || strings.HasPrefix(bare, "~~~")) && strings.ToLower(bare) == bare && !strings.ContainsAny(bare, "[,/"):
		ln.kind, ln.text = fence, ""
	case strings.ContainsAny(bare, "|+│─=") && rule().MatchString(bare):
		ln.kind, ln.text = ignored, ""
	case strings.HasPrefix(bare, "│") && boxed().MatchString(bare):
		ln.text = "[" + strings.ReplaceAll(boxed().FindStringSubmatch(bare)[1], "│", ",") + "]"
	case bare == ">", strings.HasPrefix(bare, "> "), strings.HasPrefix(bare, "- "):
		at := bullet().FindStringSubmatchIndex(ln.text)
		if end := at[1]; at[6] < 0 {
			ln.text = blanked(ln.text, 0, end)
		} else {
			ln.text = blanked(ln.text, 0, at[6])
		}
	}
	return ln
}

// stripComments takes out #, //, /* */ and <!-- -->, unless the signs are cells.
func (m *markup) stripComments(ln line) (_, comment line) {
	for at := 0; at < len(ln.text) || m.closer == "\n"; {
		from := at
		if m.closer == "" {
			var size int
			if from, size, m.closer = m.findComment(ln.text, at); size == 0 {
				break
			}
			at = from + size
		}
		end, to := len(ln.text), len(ln.text)
		if i := strings.Index(ln.text[at:], m.closer); i >= 0 {
			end, to, m.closer = at+i, at+i+len(m.closer), ""
		} else if m.closer == "\n" && !ln.more {
			m.closer = ""
		}
		comment = ln
		comment.text = strings.TrimPrefix(strings.TrimLeft(ln.text[at:end], " "), "* ")
		comment.text = strings.Repeat(" ", end-len(comment.text)) + comment.text
		if ln.text, at = blanked(ln.text, from, to), to; isBlank(ln.text) {
			ln.kind = ignored
		}
		if at == len(ln.text) {
			break
		}
	}
	return ln, comment
}

func (m *markup) findComment(text string, from int) (at, size int, closer string) {
	if !strings.ContainsAny(text[from:], "#/<") {
		return 0, 0, ""
	}
	for at = from; at < len(text); at++ {
		rest, apart := text[at:], at == 0 || !isCell(text[at-1]) && !strings.ContainsRune(signs+"/", rune(text[at-1]))
		switch {
		case rest[0] == '"' || rest[0] == '\'':
			_, size := unquote(rest)
			at += max(0, size-1)
		case !apart:
		case strings.HasPrefix(rest, "//"):
			return at, len(rest) - len(strings.TrimLeft(rest, "/")), "\n"
		case strings.HasPrefix(rest, "/*") && (at == 0 || len(rest) == 2 || !strings.ContainsAny(rest[2:3], "ABCDEFGHIJKLMNOPQRSTUVWXYZ")):
			return at, 2, "*/"
		case strings.HasPrefix(rest, "<!--"):
			return at, 4, "-->"
		case rest[0] == '#' && (at == 0 || text[at-1] == ' ' || text[at-1] == '\t'):
			after := strings.TrimLeft(rest, "#")
			r := parseRow(line{text: text}.at(0), m.empty)
			if len(r.cells) > 1 && !(r.apart && r.hasLower() && len(r.cells) < 4) || isSpread(after) && strings.ContainsAny(text[:at], ":〉[") {
				return 0, 0, ""
			}
			if after == "" || strings.ContainsAny(after[:1], " \t[(!") || strings.ContainsAny(after, "(=<") {
				return at, len(rest) - len(after), "\n"
			}
		}
	}
	return 0, 0, ""
}
