package input

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"friends4block/internal/fixture"
	"friends4block/internal/gen"
	"friends4block/internal/words"
)

// A scribe writes text as untidily as people do: boards in any form, amid other lines, with slips.
type scribe struct{ gen.Source }

func (s scribe) oneOf(choices ...string) string { return choices[s.Between(0, len(choices)-1)] }

func (s scribe) otherLine() string {
	return s.oneOf("", "", "", "Example 1", "Board", "BOARD", "after", "Round 2:", "예제 입력", "hello", "NO", "# note", "#", "// x", "/* a", "b */",
		"<!-- c -->", "```", "```py", "-----", "=====", "...", "14", "0", "000", "0 1 2 3", "3 3", "2x3", "m = 3", "n = 3", "m, n = 2, 3", "size: 3 3",
		">>> for r in b:", "... pass", "> ", "| m | n |", "|--|--|", "<td>", "x = f(a[i], (1, 2))", "if (a) {", "}", "[", "]", "[(0, 1), (1, 0)]",
		"DIRS = ['NE', 'SW']", "Input/Output", "AB CD", "A0B", "ㅁㅠㅊ", "🟥🟥🟦", `board = """`, "0 [A][A]  ->  0  .  .")
}

func (s scribe) board() string {
	m, n := s.Between(1, 4), s.Between(1, 5)
	rows := s.Random(m, n, s.oneOf("AB", "ABC", "AB.", gen.Alphabet))
	marker, quote := s.oneOf(".", ".", "-", "#", "0", " ", "None"), s.oneOf("", `"`, `"`, "'", `\"`)
	small, isList, cellsApart := s.Between(0, 4) == 0, s.Between(0, 1) == 0, s.Between(0, 2) == 0
	between := s.oneOf(" ", ", ", ",", "\t", " | ")
	for i, row := range rows {
		if small {
			row = strings.ToLower(row)
		}
		switch cells := strings.Split(row, ""); {
		case cellsApart && isList:
			row = "[" + join(cells, quote, quote, ", ") + "]"
		case cellsApart:
			row = strings.Join(cells, between)
		case isList:
			row = quote + row + quote
		}
		rows[i] = strings.ReplaceAll(row, ".", marker)
	}
	form := s.oneOf("@", "@", "@", "M N\n@", "M N\n@", "M\nN\n@", "N M\n@", "M N @", "before: @", "  @", "# @", "@\n7")
	text := strings.Join(rows, s.oneOf("\n", "\n", "\n", "\n\n", "\n> ", "\n- ", "/", " / ", " ", ", ", ",\n"))
	if isList {
		form = s.oneOf("@", "[@]", "[@]", "M, N, [@], 7", "board = [@]", "x = [@]\nm = M\nn = N", "solution(M, N, {@});", "solution([@], N, M)",
			"f(@)", "(@)", `{"board": [@], "m": M, "n": N}`, `{"steps": [@]}`, "// M, N, [@]", "solution(m=M, board=[@], n=N)", "K = [@]")
		text = strings.Join(rows, s.oneOf(", ", ", ", ",\n ", "\n", " "))
	}
	return strings.NewReplacer("@", text, "M", fmt.Sprint(m), "N", fmt.Sprint(n)).Replace(form)
}

// text returns a text, and the marker to read it with.
func (s scribe) text() (text, empty string) {
	var lines []string
	for range s.Between(1, 2) {
		for range s.Between(0, 2) {
			lines = append(lines, s.otherLine())
		}
		lines = append(lines, s.board())
	}
	for range s.Between(0, 1) {
		lines = append(lines, s.otherLine())
	}
	chars := strings.Split(strings.Join(lines, "\n")+"\n", "")
	for range max(0, s.Between(-2, 2)) {
		at := s.Between(0, len(chars)-1)
		chars[at] = s.oneOf("", chars[at]) + s.oneOf(strings.Split("Aa0 \n\t.,;:/#*-=\"'[](){}가”", "")...)
	}
	text = strings.ReplaceAll(strings.Join(chars, ""), "\n", s.oneOf("\n", "\n", "\r\n"))
	return text, s.oneOf(append(slices.Repeat([]string{""}, 9), "0", " ", "A")...)
}

// The reader's rules are many, and each was made for some real input. This shows
// what else a change to one of them does.
func TestGeneratedTexts(t *testing.T) {
	const keptOfAMessage = 44 // characters: its place, and enough to tell which it is
	s := scribe{gen.New(1)}
	var out strings.Builder
	for range 2000 {
		text, empty := s.text()
		fmt.Fprintf(&out, "%q %q", text, empty)
		tell := func(what string, message any) { fmt.Fprintf(&out, "\t%s%.*s", what, keptOfAMessage, message) }
		note := func(n words.Text) { tell("note ", n) }
		err := Read(Source{Name: "-", Reader: strings.NewReader(text), Empty: empty, Note: note}, func(b Board) error {
			tell(fmt.Sprint(b.Line, ": "), strings.Join(b.Rows, "/"))
			return nil
		})
		if err != nil {
			tell("error ", err)
		}
		out.WriteString("\n")
	}
	fixture.Golden(t, "generated.txt", out.String())
}
