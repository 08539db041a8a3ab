package render

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/frame"
	"friends4block/internal/lazy"
)

// cellWidth is 3, which has room for brackets around a block, or else 2.
func (t Terminal) cellWidth(rows, cols int) int {
	if axisWidth(rows)+3*cols <= t.Width {
		return 3
	}
	return 2
}

func axisWidth(rows int) int { return len(strconv.Itoa(rows-1)) + 1 }

func (t Terminal) boardWidth(rows, cols int) int {
	return axisWidth(rows) + cols*t.cellWidth(rows, cols)
}

// rowNumber returns what the axis calls a row. A list counts from the bottom.
func rowNumber(row, rows int, asLists bool) int {
	if asLists {
		return rows - 1 - row
	}
	return row
}

// board returns the lines of a frame's board, with its axes and pointers.
func (t Terminal) board(f frame.Frame) []string {
	rows, cols := f.Board.Size()
	width := t.cellWidth(rows, cols)
	heading := strings.Repeat(" ", axisWidth(rows))
	for c := range cols {
		if width == 3 || c < 10 || c%2 == 0 && c > 10 { // narrow cells would run numbers together
			heading += fmt.Sprintf("%2d ", c)[:width]
		} else {
			heading += "  "
		}
	}
	lines := []string{t.styled("2", strings.TrimRight(heading, " "))}

	signs, pointers := signsOf(f), pointersOf(f, frame.Row)
	var plain ['Z' + 1]string // by kind: nearly every cell is one of these
	for r, row := range f.Board {
		var line strings.Builder
		line.WriteString(t.styled("2", fmt.Sprintf("%*d ", axisWidth(rows)-1, rowNumber(r, rows, f.AsLists))))
		for c, content := range row {
			s := signs[frame.Cell{Row: r, Column: c}]
			switch isPlain := s == noSign && content == (frame.Content{Kind: content.Kind}); {
			case !isPlain:
				line.WriteString(t.content(content, cmp.Or(s, signOf(content)), width))
			case f.AsLists && content.Kind == 0: // past the end of its list
				line.WriteString(strings.Repeat(" ", width))
			default:
				if plain[content.Kind] == "" {
					plain[content.Kind] = t.content(content, noSign, width)
				}
				line.WriteString(plain[content.Kind])
			}
		}
		if i := slices.IndexFunc(pointers, func(p pointer) bool { return p.At == r }); i >= 0 {
			line.WriteString(t.Bold(rowPointerText(pointers[i])))
		}
		lines = append(lines, strings.TrimRight(line.String(), " "))
	}
	for _, p := range pointersOf(f, frame.Column) {
		if p.At >= 0 {
			lines = append(lines, strings.Repeat(" ", axisWidth(rows)+p.At*width+1)+t.Bold("^ "+strings.Join(p.Names, ", ")))
		}
	}
	return lines
}

func rowPointerText(p pointer) string { return " < " + strings.Join(p.Names, ", ") }

// A cell has room for one sign. What it holds comes before its being read or written, and its being wrong before all.

func signOf(c frame.Content) sign {
	for _, s := range []sign{leftOverSign, markedSign, flaggedSign} {
		if hasSign(c, s) {
			return s
		}
	}
	return noSign
}

func signsOf(f frame.Frame) map[frame.Cell]sign {
	signs := map[frame.Cell]sign{}
	for i, cells := range [][]frame.Cell{f.Read, f.Written} {
		for _, at := range cells {
			if content := f.Board.At(at); !content.Marked && content.Flag != frame.LeftOver {
				signs[at] = []sign{readSign, writtenSign}[i]
			}
		}
	}
	for _, at := range f.Wrong {
		signs[at] = wrongSign
	}
	return signs
}

var brackets = map[sign]string{
	noSign: "  ", markedSign: "[]", flaggedSign: "::", leftOverSign: "!!", readSign: "()", writtenSign: "<>", wrongSign: "??",
}

// content returns one cell.
func (t Terminal) content(c frame.Content, s sign, width int) string {
	label := cmp.Or(c.Label(), ".")
	if Columns(label) != len(label) { // it would put the row out of line
		label = "?"
	}
	text := []byte{brackets[s][0], label[0], brackets[s][1]}
	switch {
	case len(label) > 1: // such as -A, which is a sign in itself
		text = []byte(label + " ")
	case s == markedSign && width < 3 && t.Color:
		text[0] = '*'
	case s == markedSign && width < 3: // between two letters, a star could belong to either
		text[0], text[1] = ' ', '*'
	}
	switch cell := string(text[:width]); {
	case c.Marked:
		return t.styled(fmt.Sprintf("1;38;5;16;48;5;%d", lit.xterm()), cell)
	case c.Kind != 0:
		return t.styled(fmt.Sprintf("38;5;16;48;5;%d", kindShades[c.Kind].xterm()), cell)
	case s == noSign:
		return t.styled("2", cell)
	default:
		return cell
	}
}

func (t Terminal) styled(style, text string) string {
	if !t.Color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[m"
}

var styles = lazy.Regexp("\x1b\\[[0-9;]*m")

// shownWidth is the room that a line takes, without its styles.
func shownWidth(line string) int { return Columns(styles().ReplaceAllString(line, "")) }
