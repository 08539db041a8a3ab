package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/render"
)

// excerpt quotes the lines that are lit, the most telling first. That one comes with the line above and the line below.
func (s *sheet) excerpt(code []render.Line, lit []int, tokens []Token) {
	lit = slices.DeleteFunc(slices.Clone(lit[:min(len(lit), mostPlaces)]), func(line int) bool { return line > len(code) })
	if len(lit) == 0 {
		return
	}
	shown := around(code, lit[0])
	for _, line := range lit[1:] {
		if !slices.Contains(shown, line) {
			shown = append(shown, line)
		}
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
		} else if n > 0 && i != shown[n-1]+1 {
			lines = append(lines, fmt.Sprintf("%*s :", width, ""))
		}
		var token Token
		if at := slices.IndexFunc(tokens, func(t Token) bool { return t.Line == i }); at >= 0 {
			token = tokens[at]
		}
		text, underline := fitted(line.Text, token, s.Width-width-len(" > "))
		if !slices.Contains(lit, i) {
			lines = append(lines, fmt.Sprintf("%*d | %s", width, line.Number, text))
			continue
		}
		lines = append(lines, s.Bold(fmt.Sprintf("%*d > %s", width, line.Number, text)))
		if underline != "" {
			lines = append(lines, fmt.Sprintf("%*s | %s", width, "", s.Bold(underline)))
		}
	}
	s.paragraphs = append(s.paragraphs, strings.Join(lines, "\n"))
}

// around returns a line, and its neighbours unless they are blank or in another cell.
func around(code []render.Line, line int) (lines []int) {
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
