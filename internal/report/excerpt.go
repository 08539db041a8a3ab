package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/render"
)

// A literal may stand on ten lines. They are all quoted, so the rows between and below them have to go.
const mostSpacedLines, mostUnderlined = 4, 2

// excerpt quotes a finding's lines in their order, and marks its gaps. A line or a gap by itself comes with its neighbours.
func (s *sheet) excerpt(code []render.Line, f Finding, tokens []Token) {
	shown := slices.Clone(f.Lines)
	if len(f.Lines) == 1 && f.Gaps == nil && f.CrashLine == 0 {
		shown = around(code, f.Lines[0])
	}
	for _, gap := range f.Gaps {
		shown = append(shown, slices.DeleteFunc(around(code, gap.After), func(line int) bool { return line < gap.After })...)
	}
	shown = slices.DeleteFunc(append(shown, f.CrashLine), func(line int) bool { return line < 1 || line > len(code) })
	slices.Sort(shown)
	if shown = slices.Compact(shown); len(shown) == 0 {
		return
	}
	width := 0
	for _, i := range shown {
		width = max(width, len(strconv.Itoa(code[i-1].Number)))
	}

	var lines []string
	part := ""
	for n, i := range shown {
		line := code[i-1]
		if line.Part != part {
			lines, part = append(lines, render.Printable(line.Part)), line.Part
		} else if n > 0 && i != shown[n-1]+1 && len(shown) <= mostSpacedLines {
			lines = append(lines, fmt.Sprintf("%*s :", width, ""))
		}
		var token Token
		if at := slices.IndexFunc(tokens, func(t Token) bool { return t.Line == i }); at >= 0 && (len(tokens) <= mostUnderlined || at == 0) {
			token = tokens[at]
		}
		text, underline := fitted(line.Text, token, s.Width-width-len(" > "))
		if slices.Contains(f.Lines, i) {
			lines = append(lines, s.Bold(fmt.Sprintf("%*d > %s", width, line.Number, text)))
		} else {
			lines = append(lines, fmt.Sprintf("%*d | %s", width, line.Number, text))
		}
		if underline != "" {
			lines = append(lines, fmt.Sprintf("%*s | %s", width, "", s.Bold(underline)))
		}
		if at := slices.IndexFunc(f.Gaps, func(gap Gap) bool { return gap.After == i }); at >= 0 {
			lines = append(lines, s.Bold(fmt.Sprintf("%*s + %s(%s)", width, "", strings.ReplaceAll(f.Gaps[at].Indent, "\t", "    "), f.Gaps[at].Text)))
		}
	}
	s.goOn(strings.Join(lines, "\n"))
}

// around returns a line, and its neighbours unless they are blank or in another cell.
func around(code []render.Line, line int) (lines []int) {
	if line > len(code) {
		return nil
	}
	for i := max(1, line-1); i <= min(line+1, len(code)); i++ {
		if i == line || code[i-1].Part == code[line-1].Part && strings.TrimSpace(code[i-1].Text) != "" {
			lines = append(lines, i)
		}
	}
	return lines
}

const ellipsis = "…"

// fitted returns a line of code for a terminal, and the marks to put under a token of it. The terminal may
// wrap a long line, unless it has a token: that is cut to the width, so that the marks stay in their place.
func fitted(line string, token Token, width int) (text, underline string) {
	plain := func(code string) string { return render.Printable(strings.ReplaceAll(code, "\t", "    ")) }
	if token.Text == "" {
		return clip(plain(strings.TrimRight(line, " \t"))), ""
	}
	before, marked := []rune(plain(token.Before)), plain(token.Text)
	after := []rune(plain(strings.TrimRight(line[len(token.Before)+len(token.Text):], " \t")))
	head, tail := "", ""
	whole := func() string { return head + string(before) + marked + string(after) + tail }
	before, after = before[max(0, len(before)-longestLine):], after[:min(len(after), longestLine)]
	for render.Columns(whole()) > width && len(before)+len(after) > 0 {
		if len(after) > len(before) {
			after, tail = after[:len(after)-1], ellipsis
		} else {
			before, head = before[1:], ellipsis
		}
	}
	return whole(), strings.Repeat(" ", render.Columns(head+string(before))) + strings.Repeat("^", render.Columns(marked))
}
