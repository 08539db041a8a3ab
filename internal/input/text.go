package input

import (
	"bufio"
	"bytes"
	"html"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/width"

	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

const (
	// A line longer than pieceSize is cut after its lists, so that a batch on one line is never held whole.
	pieceSize = 64 << 10
	// longestPiece has room for the largest board on one line.
	longestPiece = maxIdle + maxSide*maxSide
)

type textState struct {
	idleBytes         int // since the last board
	lines, blankLines int
	hasOtherBytes     bool
	afterPrompt       bool
	commentStart      span // of a block comment that is open
}

// readText reads no further than the lines that it is at, so that a pipe is answered board by board.
func (r *reader) readText() {
	in := transform.NewReader(bufio.NewReaderSize(r.Reader, pieceSize), encodings.BOMOverride(transform.Nop))
	buffer, next := make([]byte, pieceSize), line{number: 1}
	var unread []byte
	for err := error(nil); err == nil && r.err == nil; {
		var n int
		n, err = in.Read(buffer)
		unread = append(unread, buffer[:n]...)
		end := bytes.LastIndexByte(buffer[:n], '\n')
		if end < 0 && n > 0 && len(unread) > pieceSize {
			end = bytes.LastIndexAny(buffer[:n-1], "]}\r") // a CR at the very end may have a LF to come
		}
		switch {
		case err == io.EOF:
			r.readLines(string(unread), &next, false)
		case err != nil:
			r.err = err
		case end >= 0:
			end += len(unread) - n + 1
			r.readLines(string(unread[:end]), &next, unread[end-1] == ']' || unread[end-1] == '}')
			unread = append(unread[:0], unread[end:]...)
		case len(unread) > longestPiece:
			r.fail(&flaw{span{line: &next}, words.LineTooLong.With(longestPiece >> 20)})
		}
	}
	if r.commentStart.exists() {
		r.fail(&flaw{r.commentStart, words.CommentNeverClosed})
	}
}

// unixLines takes the CR CR LF that a text mode makes of CR LF for one line end too.
var unixLines = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

func (r *reader) readLines(text string, next *line, lastGoesOn bool) {
	if strings.Contains(text, "\r") {
		text = unixLines.Replace(text)
	}
	lines := make([]line, strings.Count(text, "\n")+1) // one allocation for all
	for text := range strings.Lines(text) {
		r.idleBytes += len(text)
		text, isWhole := strings.CutSuffix(text, "\n")
		ln := &lines[0]
		ln.text, ln.number, ln.column, ln.goesOn, ln.traits = text, next.number, next.column, lastGoesOn && !isWhole, traitsOf(text)
		lines = lines[1:]
		if isWhole {
			next.number, next.column = next.number+1, 0
		} else {
			next.column += utf8.RuneCountInString(text)
		}
		r.undress(ln)
		if r.keepToTheLimit(span{line: ln}); r.err != nil {
			return
		}
	}
}

var (
	// NUL may be what C++ or Java has printed for an empty cell, but not beside other control characters.
	binaryData = lazy.Regexp(`\x00.*[\x01-\x08\x0e-\x1a]|[\x01-\x08\x0e-\x1a].*\x00`)
	colour     = lazy.Regexp(`\x1b\[[0-9;]*m`)
	// Tags that end a cell, a line and a paragraph, and then any.
	cellEnd      = lazy.Regexp(`(?i)</t[dh]>`)
	lineEnd      = lazy.Regexp(`(?i)<br ?/?>|</tr>|</li>`)
	paragraphEnd = lazy.Regexp(`(?i)</(p|pre|div|table|[uo]l|h\d)>`)
	htmlTag      = lazy.Regexp(`</?(b|i|(?i:t[dhr]|table|tbody|thead|pre|code|span|div|p|br|li|[uo]l|h\d|strong|em|font))( [^<>]*)?/?>`)
	escapes      = strings.NewReplacer(`\"`, `"`, "\u2028", "\n", "\u2029", "\n")
)

// undress reads a line without what terminals, editors and web pages add. HTML can make it several lines, or none.
func (r *reader) undress(ln *line) {
	if ln.traits&mayBeMarkup == 0 {
		r.readWithoutMargin(ln)
		return
	}
	r.hasOtherBytes = r.hasOtherBytes || hasOtherBytes(ln.text)
	if strings.Contains(ln.text, "\x00") && binaryData().MatchString(ln.text) {
		r.fail(&flaw{span{line: &line{number: ln.number}}, words.Binary})
	}
	text := colour().ReplaceAllString(ln.text, "")
	hasTags := htmlTag().MatchString(text)
	if hasTags {
		text = lineEnd().ReplaceAllString(cellEnd().ReplaceAllString(text, "\t"), "\n")
		text = htmlTag().ReplaceAllString(paragraphEnd().ReplaceAllString(text, "\n\f\n"), "") // \f will be a blank line
	}
	for part := range strings.SplitSeq(escapes.Replace(html.UnescapeString(text)), "\n") {
		if wasOnlyTags := hasTags && strings.Trim(part, spaces) == ""; !wasOnlyTags {
			part = strings.Map(plain, part)
			r.readWithoutMargin(&line{part, ln.number, ln.column, ln.goesOn, traitsOf(part)})
		}
	}
}

func plain(r rune) rune {
	const endOfFileInDOS = '\x1a'
	switch {
	case unicode.IsSpace(r) && r != '\t', r == endOfFileInDOS:
		return ' '
	case unicode.Is(unicode.Cf, r): // zero widths and the like
		return -1
	case strings.ContainsRune("‘’‚′", r):
		return '\''
	case strings.ContainsRune("“”„″", r):
		return '"'
	case width.LookupRune(r).Kind() == width.EastAsianFullwidth:
		return width.LookupRune(r).Folded()
	}
	return r
}

var (
	quotation    = lazy.Regexp(`^(> ?)+`)
	continuation = lazy.Regexp(`^\.\.\.( |$)`)
	// underHeader is the line that Markdown wants under a table's first row.
	underHeader = lazy.Regexp(`^(\| ?:?-+:? ?)+\|\s*$`)
	// A fence, a table's frame and Excel's "sep=;" count as blank lines.
	asGoodAsBlank = lazy.Regexp("^[\\s\"]*((```|~~~)[ a-z+`~]*|\\+[-=][-=+]*\\+|[┌├└][─┬┼┴]*[┐┤┘]|sep=.)[\\s\"]*$")
)

// readWithoutMargin skips the > of a quotation, and Python's prompts.
func (r *reader) readWithoutMargin(ln *line) {
	s, followsPrompt := span{ln, 0, len(ln.text)}, r.afterPrompt
	r.afterPrompt = strings.HasPrefix(ln.text, ">>>") || followsPrompt && continuation().MatchString(ln.text)
	if strings.HasPrefix(ln.text, ">") {
		s = s.after(len(quotation().FindString(ln.text)))
	} else if r.afterPrompt {
		s = s.after(len("..."))
	}
	isNoRowOfMarkers := strings.HasPrefix(s.String(), "|") && (strings.Contains(s.String(), "--") || strings.Contains(s.String(), ":"))
	if isNoRowOfMarkers && underHeader().MatchString(s.String()) {
		return
	}
	r.lines++
	r.readLine(s)
}

// isBlank includes a spreadsheet's empty row.
func isBlank(ln span) bool {
	return ln.trim(padding).isEmpty() || asGoodAsBlank().MatchString(ln.String())
}

// A line that starts with ## is a heading, and parts two boards as any title does.
var comments = lazy.Regexp(`^\s*(#[^#]|#$|//|/\*|<!--)|\s(#[^#,\]]|//|/\*|<!--)`)

// cutComment parts a line from the comment at its start or its end.
func (r *reader) cutComment(ln span) (code, comment span) {
	code, comment = ln.first(0), ln
	if !r.commentStart.exists() {
		text := ln.String()
		if !strings.ContainsAny(text, "#<") && !strings.Contains(text, "//") && !strings.Contains(text, "/*") {
			return ln, span{}
		}
		at := comments().FindStringIndex(text)
		if at == nil || strings.Count(text[:at[0]], `"`)%2 == 1 {
			return ln, span{}
		}
		code, comment = ln.first(at[0]), ln.after(at[0]).trim(spaces)
		if !strings.HasPrefix(comment.String(), "/*") && !strings.HasPrefix(comment.String(), "<!--") {
			return code, comment
		}
		r.commentStart = comment
	}
	closer := map[byte]string{'/': "*/", '<': "-->"}[r.commentStart.String()[0]]
	if _, after, isClosed := strings.Cut(comment.String(), closer); isClosed {
		r.commentStart = span{}
		if after = strings.TrimSpace(after); after != "" { // the comment is within the line, and is blanked
			text, length := ln.line.text, strings.Index(comment.String(), closer)+len(closer)
			ln.line.text = text[:comment.from] + strings.Repeat(" ", length) + text[comment.from+length:]
			return ln, comment.first(0)
		}
	}
	return code, comment
}
