package render

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// A Terminal says how text will be shown.
type Terminal struct {
	Width int
	Color bool
}

// Text writes each round as its marked and its fallen board.
func (t Terminal) Text(w io.Writer, c Cascade) error {
	out := bufio.NewWriter(w)
	rows, cols := c.Size()
	const arrow = "  ->  "
	width := t.boardWidth(rows, cols)
	if c.Rounds == 0 {
		fmt.Fprintf(out, "%s\n\n", strings.Join(t.Board(Frame{Board: c.Start}), "\n"))
	}
	for r := range c.rounds() {
		left, right := t.Board(Frame{Board: r.Before, Marked: r.Removed}), t.Board(Frame{Board: r.After})
		fmt.Fprintf(out, "%s\n\n", t.Caption(r.marked))
		if 2*width+len(arrow) > t.Width {
			fmt.Fprintf(out, "%s\n\n%s\n", strings.Join(left, "\n"), strings.Join(right, "\n"))
		} else {
			for i := range left {
				gap := strings.Repeat(" ", width-shownWidth(left[i])+len(arrow))
				if i == len(left)-1-rows/2 {
					gap = gap[len(arrow):] + arrow
				}
				fmt.Fprintln(out, left[i]+gap+right[i])
			}
		}
		if _, err := fmt.Fprintln(out); err != nil {
			return err
		}
	}
	fmt.Fprintln(out, t.Caption(c.end()))
	return out.Flush()
}

// Caption returns a caption as one line.
func (t Terminal) Caption(c Caption) string {
	c.Title = t.styled("1", c.Title)
	return c.String()
}

// Fits reports whether a board is no wider than the terminal.
func (t Terminal) Fits(board []string) bool {
	return t.boardWidth(len(board), len(board[0])) <= t.Width
}

// cellWidth is 3, which has room for brackets around a marked block, or else 2.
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

// Board returns the lines of a frame's board, with its axes.
func (t Terminal) Board(f Frame) []string {
	rows, cols := len(f.Board), len(f.Board[0])
	width := t.cellWidth(rows, cols)
	cells := make([]string, rows*cols)
	for i, blank := 0, t.styled("2", " . "[:width]); i < len(cells); i++ {
		cells[i] = blank
	}
	for b := range f.blocks {
		cells[b.Row*cols+b.Column] = t.block(b, width)
	}

	heading := strings.Repeat(" ", axisWidth(rows))
	for c := range cols {
		if width == 3 || c < 10 || c%2 == 0 && c > 10 { // narrow cells would run numbers together
			heading += fmt.Sprintf("%2d ", c)[:width]
		} else {
			heading += "  "
		}
	}
	lines := []string{t.styled("2", strings.TrimRight(heading, " "))}
	for r := range rows {
		label := t.styled("2", fmt.Sprintf("%*d ", axisWidth(rows)-1, r))
		lines = append(lines, strings.TrimRight(label+strings.Join(cells[r*cols:][:cols], ""), " "))
	}
	return lines
}

func (t Terminal) block(b block, width int) string {
	text, background, weight := []byte{' ', b.kind, ' '}, kindShades[b.kind], ""
	if b.marked {
		background, weight = lit, "1;"
		switch {
		case width == 3:
			text[0], text[2] = '[', ']'
		case t.Color:
			text[0] = '*'
		default: // between two letters, a star could belong to either
			text[1] = '*'
		}
	}
	if !t.Color {
		return string(text[:width])
	}
	return t.styled(fmt.Sprintf("%s38;5;16;48;5;%d", weight, background.xterm()), string(text[:width]))
}

func (t Terminal) styled(style, text string) string {
	if !t.Color {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[m"
}

// shownWidth is the length of a board's line without its styles.
func shownWidth(line string) int {
	width := len(line)
	for _, styled := range strings.Split(line, "\x1b")[1:] {
		width -= strings.IndexByte(styled, 'm') + len("\x1bm")
	}
	return width
}
