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
	paragraphs := t.roundsOf(s)
	if s.Program != nil {
		paragraphs = t.framesOf(s)
	}
	for paragraph := range paragraphs {
		if _, err := fmt.Fprint(out, paragraph); err != nil {
			return err
		}
	}
	return out.Flush()
}

func paragraph(lines ...string) string { return strings.Join(lines, "\n") + "\n\n" }

// roundsOf has each round as its marked and its fallen board.
func (t Terminal) roundsOf(s Subject) iter.Seq[string] {
	const arrow = "  ->  "
	return func(yield func(string) bool) {
		rows, cols := s.Size()
		width := t.boardWidth(rows, cols)
		if s.Rounds == 0 && !yield(paragraph(t.board(s.first().Frame)...)) {
			return
		}
		for r := range s.rounds() {
			left, right := t.board(r.marked.Frame), t.board(r.fallen.Frame)
			boards := paragraph(left...) + paragraph(right...)
			if 2*width+len(arrow) <= t.Width {
				between := make([]string, len(left))
				between[len(left)-1-rows/2] = arrow
				boards = paragraph(sideBySide(sideBySide(left, width, between), width+len(arrow), right)...)
			}
			if !yield(paragraph(t.caption(r.marked.Words)) + boards) {
				return
			}
		}
		yield(t.caption(s.End()) + "\n")
	}
}

// framesOf has every frame of a program.
func (t Terminal) framesOf(s Subject) iter.Seq[string] {
	return func(yield func(string) bool) {
		screen := t.ScreenFor(s)
		text := paragraph(append([]string{t.Bold(Printable(s.Program.Title))}, screen.Legend()...)...)
		for still := range s.Stills() {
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
	Subject
	gutter int // the room for pointers at rows
	legend []legendItem
}

// ScreenFor returns the screen for a subject.
func (t Terminal) ScreenFor(s Subject) Screen {
	screen := Screen{Terminal: t, Subject: s}
	if s.Program == nil {
		return screen
	}
	screen.legend = legendOf(s.Locale, s.Program.Run)
	for _, f := range s.Program.Frames {
		for _, p := range pointersOf(f, frame.Row) {
			screen.gutter = max(screen.gutter, Columns(rowPointerText(p)))
		}
	}
	return screen
}

// Lines returns a still for playing in place. What varies in length comes last, so that the board stays still.
func (s Screen) Lines(still Still) []string {
	if s.Program == nil {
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
	if s.Program == nil {
		return nil
	}
	const gap = "   "
	rows, cols := s.Size()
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
	return max(s.boardWidth(rows, cols)+s.gutter, axisWidth(rows)+1+Columns(titleOf(s.Locale, f.Panel))) + gapBetweenBoards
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
	return sideBySide(lines, s.firstPanelWidth(f), s.panel(frame.Frame{Panel: f.Beside, AsLists: f.AsLists}))
}

// panel returns a frame's own board, under its title.
func (s Screen) panel(f frame.Frame) []string {
	if f.Title == nil {
		return s.board(f)
	}
	return append([]string{strings.Repeat(" ", axisWidth(len(f.Board))+1) + titleOf(s.Locale, f.Panel)}, s.board(f)...)
}

func titleOf(l words.Locale, p frame.Panel) string {
	if p.Title == nil {
		return ""
	}
	return Printable(p.Title.In(l))
}
