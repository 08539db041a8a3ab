package render

import (
	"bufio"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// A Terminal says how text will be shown.
type Terminal struct {
	Width int
	Color bool
}

// Text writes all of a subject.
func (t Terminal) Text(w io.Writer, s Subject) error {
	out := bufio.NewWriter(w)
	for paragraph := range s.paragraphs(t) {
		if _, err := fmt.Fprint(out, paragraph); err != nil {
			return err
		}
	}
	return out.Flush()
}

func paragraph(lines ...string) string { return strings.Join(lines, "\n") + "\n\n" }

// paragraphs has each round as its marked and its fallen board.
func (c Cascade) paragraphs(t Terminal) iter.Seq[string] {
	const arrow = "  ->  "
	return func(yield func(string) bool) {
		rows, cols := c.Size()
		width := t.boardWidth(rows, cols)
		if c.Rounds == 0 && !yield(paragraph(t.board(c.first().Frame)...)) {
			return
		}
		for r := range c.rounds() {
			left, right := t.board(r.marked.Frame), t.board(r.fallen.Frame)
			boards := paragraph(left...) + paragraph(right...)
			if 2*width+len(arrow) <= t.Width {
				for i := range left {
					gap := strings.Repeat(" ", width-shownWidth(left[i])+len(arrow))
					if i == len(left)-1-rows/2 {
						gap = gap[len(arrow):] + arrow
					}
					left[i] += gap + right[i]
				}
				boards = paragraph(left...)
			}
			if !yield(paragraph(t.caption(r.marked.Words)) + boards) {
				return
			}
		}
		yield(t.caption(c.End()) + "\n")
	}
}

// paragraphs has every frame.
func (s Steps) paragraphs(t Terminal) iter.Seq[string] {
	return func(yield func(string) bool) {
		screen := t.ScreenFor(s)
		text := paragraph(append([]string{t.Bold(Printable(s.Title))}, screen.Legend()...)...)
		for still := range s.stills {
			if !yield(text) {
				return
			}
			text = paragraph(screen.heading(still)...) + paragraph(screen.boards(still.Frame)...)
			if still.Wrong != nil && !screen.fitsTwo(still.Frame) {
				text += paragraph(screen.panel(frame.Frame{Panel: still.Beside})...)
			}
			if still.list != "" {
				text += paragraph(Wrap(still.list, t.Width)...)
			}
		}
		yield(strings.TrimSuffix(text, "\n"))
	}
}

func (t Terminal) caption(c Caption) string {
	c.Title = t.Bold(c.Title)
	return c.String()
}

// A Screen draws the stills of one subject, each with its boards in the same place.
type Screen struct {
	Terminal
	about
	gutter int // the room for pointers at rows
	legend []legendItem
}

// ScreenFor returns the screen for a subject.
func (t Terminal) ScreenFor(s Subject) Screen {
	screen := Screen{Terminal: t, about: s.about()}
	if screen.run == nil {
		return screen
	}
	screen.legend = legendOf(screen.locale, screen.run)
	for _, f := range screen.run.Frames {
		for _, p := range pointersOf(f, frame.Row) {
			screen.gutter = max(screen.gutter, Columns(rowPointerText(p)))
		}
	}
	return screen
}

// Lines returns a still for playing in place. What varies in length comes last, so that the board stays still.
func (s Screen) Lines(still Still) []string {
	if s.run == nil {
		return append([]string{s.caption(still.Words)}, s.board(still.Frame)...)
	}
	heading := s.heading(still)
	lines := slices.Concat(heading[:1], s.boards(still.Frame), heading[1:])
	if still.list != "" {
		lines = append(lines, Wrap(still.list, s.Width)...)
	}
	return lines
}

// Fits reports whether a still's board is no wider than the terminal.
func (s Screen) Fits(still Still) bool { return s.boardWidth(still.Board.Size()) <= s.Width }

// Legend returns what the signs around a cell mean.
func (s Screen) Legend() (lines []string) {
	if s.run == nil {
		return nil
	}
	const gap = "   "
	rows, cols := s.run.Frames[0].Board.Size()
	for _, item := range s.legend {
		if item.Sign == squareSign { // a terminal has no room for outlines
			continue
		}
		text := s.content(frame.Content{Kind: 'A', Marked: item.Sign == markedSign}, item.Sign, s.cellWidth(rows, cols)) + " " + item.Text
		if last := len(lines) - 1; last >= 0 && shownWidth(lines[last]+gap+text) <= s.Width {
			lines[last] += gap + text
		} else {
			lines = append(lines, text)
		}
	}
	return lines
}

// heading returns the title, and then the line of code, its numbers and the caption.
func (s Screen) heading(still Still) []string {
	const indent = "    "
	lines := []string{s.Bold(Printable(still.Words.Title))}
	if still.code != "" {
		for i, part := range Wrap(still.code, s.Width-len(indent)) {
			lines = append(lines, s.Bold([]string{"  > ", indent}[min(i, 1)]+part))
		}
	}
	if still.numbers != "" {
		lines = append(lines, indent+still.numbers)
	}
	return append(lines, Wrap(Printable(still.Words.Text), s.Width)...)
}

const gapBetweenBoards = 3

// firstPanelWidth is where the second panel starts.
func (s Screen) firstPanelWidth(f frame.Frame) int {
	rows, cols := f.Board.Size()
	return max(s.boardWidth(rows, cols)+s.gutter, axisWidth(rows)+1+Columns(titleOf(s.locale, f.Panel))) + gapBetweenBoards
}

func (s Screen) fitsTwo(f frame.Frame) bool {
	return s.firstPanelWidth(f)+s.boardWidth(f.Board.Size()) <= s.Width
}

// boards returns a frame's board, and the one beside it if there is room.
func (s Screen) boards(f frame.Frame) []string {
	lines := s.panel(f)
	if f.Beside.Board == nil || !s.fitsTwo(f) {
		return lines
	}
	width := s.firstPanelWidth(f)
	for i, line := range s.panel(frame.Frame{Panel: f.Beside, AsLists: f.AsLists}) {
		lines[i] += strings.Repeat(" ", max(1, width-shownWidth(lines[i]))) + line
	}
	return lines
}

// panel returns a frame's own board, under its title.
func (s Screen) panel(f frame.Frame) []string {
	if f.Title == nil {
		return s.board(f)
	}
	return append([]string{strings.Repeat(" ", axisWidth(len(f.Board))+1) + titleOf(s.locale, f.Panel)}, s.board(f)...)
}

func titleOf(l words.Locale, p frame.Panel) string {
	if p.Title == nil {
		return ""
	}
	return Printable(p.Title.In(l))
}
