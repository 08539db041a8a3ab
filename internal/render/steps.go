package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/frame"
	"friends4block/internal/lesson"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// Steps are the frames of a program, with all that is needed to show them.
type Steps struct {
	*frame.Run
	Cascade Cascade // of the same board
	Title   string
	Code    *source.File // nil for an algorithm
	Ending  Caption      // of the last frame
	Notes   []string
}

// PlayedBy returns the steps of an algorithm on a cascade's board, or the cascade itself if none is named.
func (c Cascade) PlayedBy(algorithm string) Subject {
	l, isNamed := lesson.Named(algorithm)
	if !isNamed {
		return c
	}
	run := l.Play(c.Start)
	ending := Caption{c.End().Title, run.Frames[len(run.Frames)-1].Caption.In(c.Locale)}
	return Steps{Run: run, Cascade: c, Title: c.Locale.Say(l.Title), Ending: ending, Notes: c.about().notes}
}

func (s Steps) size() (rows, cols int) { return s.Cascade.Size() }

func (s Steps) about() about {
	a := about{
		locale: s.Cascade.Locale, title: Caption{s.Title, s.Ending.Text}, notes: s.Notes,
		answer: s.Cascade.Removed, beat: slowBeat, run: s.Run, code: s.Code,
	}
	if s.Code != nil {
		a.beat = quickBeat
	}
	return a
}

func (s Steps) checkPictures() error {
	if steps := len(s.Frames) - 1; steps > MaxPictureFrames {
		return words.TooManyFrames.With(steps, MaxPictureFrames)
	}
	return nil
}

func (s Steps) stills(yield func(Still) bool) {
	var code []string
	if s.Code != nil {
		code = s.Code.Lines()
	}
	step, last := 0, len(s.Frames)-1
	for i, f := range s.Frames {
		step++
		if i > 0 && f.Round != s.Frames[i-1].Round {
			step = 1
		}
		still := Still{Frame: f, numbers: numbersOf(f), list: s.listOf(f)}
		switch i {
		case 0:
			still.Words = startOf(s.Cascade.Locale, f.Board)
		case last:
			still.Words = s.Ending
		default:
			still.Words = Caption{s.Cascade.Locale.Say(words.RoundAndStep, f.Round, step), f.Caption.In(s.Cascade.Locale)}
		}
		if i < last && s.Frames[i+1].Round == f.Round {
			still.Name = strconv.Itoa(step)
		}
		if 0 < f.Line && f.Line <= len(code) {
			still.Words.Title = s.Cascade.Locale.Say(words.StepAndLine, still.Words.Title, s.Code.Place(f.Line))
			still.code = oneLine(code[f.Line-1])
		}
		if !yield(still) {
			return
		}
	}
}

// oneLine makes a user's text fit for a caption.
func oneLine(text string) string {
	const longest = 160
	return shortened(Printable(strings.Join(strings.Fields(text), " ")), longest)
}

func numbersOf(f frame.Frame) string {
	var all []string
	for _, v := range f.Values {
		all = append(all, fmt.Sprintf("%s = %d", v.Name, v.Number))
	}
	return strings.Join(all, ", ")
}

// listOf shows both ends of a long list, since that is where cells come and go.
func (s Steps) listOf(f frame.Frame) string {
	const atEachEnd = 4
	if f.List == nil {
		return ""
	}
	all := f.List.Items
	if len(all) == 0 {
		return s.Cascade.Locale.Say(words.EmptyList, f.List.Name)
	}
	var shown []string
	for i, item := range all {
		if i < atEachEnd || i >= len(all)-atEachEnd {
			shown = append(shown, fmt.Sprintf("(%d,%d)", item[0], item[1]))
		} else if i == atEachEnd {
			shown = append(shown, "…")
		}
	}
	return s.Cascade.Locale.Say(words.ListOf, f.List.Name, len(all), strings.Join(shown, " "))
}

// A sign is a way in which a cell stands out. The values are those of page/panes.js.
type sign string

const (
	noSign       sign = ""
	squareSign   sign = "square"
	markedSign   sign = "marked"
	flaggedSign  sign = "flagged"
	leftOverSign sign = "leftOver"
	readSign     sign = "read"
	writtenSign  sign = "written"
	wrongSign    sign = "wrong"
)

// A legendItem says what a sign means.
type legendItem struct {
	Sign sign   `json:"sign"`
	Text string `json:"text"`
}

// legendOf has the signs that a run uses.
func legendOf(l words.Locale, run *frame.Run) (legend []legendItem) {
	add := func(s sign, meaning words.Text, isIn func(frame.Frame) bool) {
		if slices.ContainsFunc(run.Frames, isIn) {
			legend = append(legend, legendItem{s, meaning.In(l)})
		}
	}
	inACell := func(s sign) func(frame.Frame) bool {
		return func(f frame.Frame) bool {
			return f.Board.Where(func(c frame.Content) bool { return hasSign(c, s) }) != nil
		}
	}
	add(squareSign, words.KeySquare, func(f frame.Frame) bool { return f.Squares != nil })
	add(markedSign, words.KeyMarked, inACell(markedSign))
	if run.FlagsName != "" {
		add(flaggedSign, words.KeyFlagged.With(run.FlagsName), inACell(flaggedSign))
		add(leftOverSign, words.KeyLeftOver.With(run.FlagsName), inACell(leftOverSign))
	}
	add(readSign, words.KeyRead, func(f frame.Frame) bool { return f.Read != nil })
	add(writtenSign, words.KeyWritten, func(f frame.Frame) bool { return f.Written != nil })
	add(wrongSign, words.KeyWrong, func(f frame.Frame) bool { return f.Wrong != nil })
	return legend
}

func hasSign(c frame.Content, s sign) bool {
	switch s {
	case flaggedSign:
		return c.Flag == frame.Flagged
	case leftOverSign:
		return c.Flag == frame.LeftOver
	}
	return s == markedSign && c.Marked
}

// A pointer is the names of the values that stand for one row or column.
type pointer struct {
	At    int      `json:"at"`
	Names []string `json:"names"`
}

// pointersOf returns a frame's pointers on an axis. One may be just off the board, as before a crash.
func pointersOf(f frame.Frame, axis frame.Axis) (pointers []pointer) {
	const longestName = 6
	size, cols := f.Board.Size()
	if axis == frame.Column {
		size = cols
	}
	for _, v := range f.Values {
		if v.PointsAt != axis || v.At < -1 || v.At > size {
			continue
		}
		i := slices.IndexFunc(pointers, func(p pointer) bool { return p.At == v.At })
		if i < 0 {
			i, pointers = len(pointers), append(pointers, pointer{At: v.At})
		}
		pointers[i].Names = append(pointers[i].Names, shortened(v.Name, longestName))
	}
	return pointers
}

// longestRowPointer returns the characters of the longest name that points at a row.
func longestRowPointer(run *frame.Run) (longest int) {
	for _, f := range run.Frames {
		for _, p := range pointersOf(f, frame.Row) {
			for _, name := range p.Names {
				longest = max(longest, Columns(name))
			}
		}
	}
	return longest
}
