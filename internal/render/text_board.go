package render

import (
	"cmp"
	"fmt"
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

// A window is the part of a board that is drawn, and how wide its cells are.
type window struct{ top, bottom, left, right, cellWidth int }

// board returns the lines of a frame's whole board, with its axes and pointers.
func (t Terminal) board(f frame.Frame) []string {
	rows, cols := f.Board.Size()
	whole := window{bottom: rows, right: cols, cellWidth: t.cellWidth(rows, cols)}
	lines := sideBySide(t.rowAxis(f, whole), axisWidth(rows), t.cells(f, whole))
	for _, p := range pointersOf(f, frame.Row) {
		if 0 <= p.At && p.At < rows {
			lines[1+p.At] = padded(lines[1+p.At], t.boardWidth(rows, cols)) + t.Bold(rowPointerText(p))
		}
	}
	for _, p := range pointersOf(f, frame.Column) {
		if p.At >= 0 {
			lines = append(lines, strings.Repeat(" ", axisWidth(rows)+p.At*whole.cellWidth+1)+t.Bold("^ "+strings.Join(p.Names, ", ")))
		}
	}
	return lines
}

// rowAxis returns the rows' numbers, to go beside [Terminal.cells].
func (t Terminal) rowAxis(f frame.Frame, w window) []string {
	rows, lines := len(f.Board), []string{""}
	for r := w.top; r < w.bottom; r++ {
		lines = append(lines, t.styled("2", fmt.Sprintf("%*d ", axisWidth(rows)-1, rowNumber(r, rows, f.AsLists))))
	}
	return lines
}

// cells returns the columns' numbers, and then a line for each row.
func (t Terminal) cells(f frame.Frame, w window) []string {
	heading := ""
	for c := w.left; c < w.right; c++ {
		if w.cellWidth == 3 || c < 10 || c%2 == 0 && c > 10 { // narrow cells would run numbers together
			heading += fmt.Sprintf("%2d ", c)[:w.cellWidth]
		} else {
			heading += "  "
		}
	}
	lines := []string{t.styled("2", strings.TrimRight(heading, " "))}

	signs := signsOf(f)
	var plain ['Z' + 1]string // by kind: nearly every cell is one of these
	for r := w.top; r < w.bottom; r++ {
		var line strings.Builder
		for c := w.left; c < w.right; c++ {
			content := f.Board[r][c]
			s := signs[frame.Cell{Row: r, Column: c}]
			switch isPlain := s == noSign && content == (frame.Content{Kind: content.Kind}); {
			case !isPlain:
				line.WriteString(t.content(content, cmp.Or(s, signOf(content)), w.cellWidth))
			case f.AsLists && content.Kind == 0: // past the end of its list
				line.WriteString(strings.Repeat(" ", w.cellWidth))
			default:
				if plain[content.Kind] == "" {
					plain[content.Kind] = t.content(content, noSign, w.cellWidth)
				}
				line.WriteString(plain[content.Kind])
			}
		}
		lines = append(lines, line.String())
	}
	return lines
}

// sideBySide adds to each line another, which starts at a column.
func sideBySide(lines []string, column int, others []string) []string {
	for i, other := range others {
		lines[i] = strings.TrimRight(padded(lines[i], column)+other, " ")
	}
	return lines
}

func padded(line string, width int) string {
	return line + strings.Repeat(" ", max(0, width-shownWidth(line)))
}

func rowPointerText(p pointer) string { return " < " + strings.Join(p.Names, ", ") }

// A cell has room for one sign. Being wrong comes first, then being left over or marked, then being read or written, and last a flag.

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
