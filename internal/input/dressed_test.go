package input

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/text/encoding/korean"

	"friends4block/internal/gen"
)

// A dresser writes boards as people might save them.
type dresser struct{ gen.Source }

func (d dresser) pick(choices ...string) string { return choices[d.Between(0, len(choices)-1)] }

func join(items []string, before, after, separator string) string {
	return before + strings.Join(items, after+separator+before) + after
}

// A style is the same for all the boards of a file.
type style struct {
	form, separator, quote, size, rowEnd string
	isSmall                              bool
}

func (d dresser) style() style {
	return style{
		form:      d.pick("grid", "grid", "grid", "line", "list", "cells", "printed"),
		separator: d.pick("", "", " ", "  ", ",", ", ", ";", "\t", " | "),
		quote:     d.pick("", "", "", `"`, "'"),
		size:      d.pick("", "", "", "%d %d\n", "%d\n%d\n", "%dx%d\n", "m = %d\nn = %d\n"),
		rowEnd:    d.pick("\n", "\n", "\n", " \n", "\n\n"),
		isSmall:   d.Between(0, 3) == 0,
	}
}

func (d dresser) board(board []string, s style) string {
	var text string
	if s.size != "" {
		text = fmt.Sprintf(s.size, len(board), len(board[0]))
	}
	rows := make([]string, len(board))
	for i, row := range board {
		if rows[i] = row; s.isSmall {
			rows[i] = strings.ToLower(row)
		}
		switch cells := strings.Split(rows[i], ""); {
		case s.form == "cells" || s.form == "printed":
			rows[i] = "[" + join(cells, s.quote, s.quote, ", ") + "]"
		case s.form == "grid" && s.separator != "":
			rows[i] = join(cells, s.quote, s.quote, s.separator)
		}
	}
	switch s.form {
	case "line":
		return text + strings.Join(rows, d.pick("/", " / ")) + "\n"
	case "list":
		return text + d.pick("", "board = ") + "[" + join(rows, s.quote, s.quote, d.pick(",", ", ", ",\n    ")) + "]\n"
	case "cells":
		return text + "[" + strings.Join(rows, d.pick(", ", ",\n ")) + "]\n"
	}
	return text + strings.Join(rows, s.rowEnd) + "\n"
}

func (d dresser) file(boards [][]string) string {
	s := d.style()
	var text string
	for i, board := range boards {
		width := len(board[0])
		title := d.pick("Board 1", "Example 2:", "예제 1", "입력", "## 예제", "# Board", "Input", "Test case", "board", "before", "[문제]", "// first", "----------")
		if s.isSmall && (title == "board" || title == "before") { // a word in the rows' own case is a row
			title = strings.ToUpper(title)
		}
		isASheet := s.form == "grid" && len(s.separator) == 1 && s.separator != " "
		if isASheet {
			title += strings.Repeat(s.separator, width-1)
		}
		above := d.pick("", "", title+"\n", title+"\n", title+"\n\n", "\n\n")
		if i > 0 && above == "" { // something has to part two boards
			above = strings.Repeat("\n", len(s.rowEnd))
		}
		if isASheet && s.size == "" && d.Between(0, 9) == 0 { // its headings
			above += join(strings.Split(alphabet[:width], ""), s.quote, s.quote, s.separator) + "\n"
		}
		text += above + d.board(board, s) + d.pick("", "", "", "\n", "Answer: 14\n", "정답 14\n", "\n끝\n", "Done.\n")
	}
	return text
}

func (d dresser) saved(text string) string {
	text = strings.ReplaceAll(d.pick(text, strings.TrimSuffix(text, "\n")), "\n", d.pick("\n", "\n", "\r\n", "\r"))
	switch encoding := d.pick("utf8", "utf8", "web", "cp949", "utf16le", "utf16be"); encoding {
	case "web":
		return "\ufeff" + strings.NewReplacer(" ", "\u00a0", `"`, "”", "'", "’").Replace(text)
	case "cp949":
		text, _ = korean.EUCKR.NewEncoder().String(text)
	case "utf16le", "utf16be":
		order := map[string]binary.ByteOrder{"utf16le": binary.LittleEndian, "utf16be": binary.BigEndian}[encoding]
		bytes, _ := binary.Append(nil, order, utf16.Encode([]rune(d.pick("\ufeff", "\ufeff", "\ufeff", "")+text)))
		return string(bytes)
	}
	return text
}

func TestDressedBoardsAreReadOrRefused(t *testing.T) {
	const files, leastRead = 10_000, 0.85
	d, read := dresser{gen.New(1)}, 0
	for range files {
		var want [][]string
		for range d.Between(1, 3) {
			want = append(want, d.Random(d.Between(3, 7), d.Between(2, 7), d.pick("AB", "ABC", "RMAFNTJC", gen.Alphabet)))
		}
		typed := d.file(want)
		text := d.saved(typed)
		got, _, err := boardsOf(text, "")
		if err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("%q\nsaved as %.40q\nread as %s\n   want %s", typed, text, got, want)
		} else if err == nil {
			read++
		}
	}
	if share := float64(read) / files; share < leastRead {
		t.Errorf("only %.2f of the files were read", share)
	}
}
