package render

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/frame"
	"friends4block/internal/lesson"
	"friends4block/internal/words"
)

// PlayedBy returns the subject as an algorithm plays it, or as it is if none is named. The language is that of the code shown.
func (s Subject) PlayedBy(algorithm string, language lesson.Language) Subject {
	l, isNamed := lesson.Named(algorithm)
	if !isNamed {
		return s
	}
	code := l.Code(language, s.Locale)
	run := l.Play(s.Start, code)
	ending := Caption{s.End().Title, run.Frames[len(run.Frames)-1].Caption.In(s.Locale)}
	s.Program = &Program{Run: run, Title: s.Locale.Say(l.Title), Code: code, Ending: ending, lesson: &l, language: language}
	return s
}

func (s Subject) stillsOfProgram(yield func(Still) bool) {
	code, reader := s.Program.Code.Lines(), reader{usualBeat: quickBeat}
	if s.Program.lesson != nil {
		reader.usualBeat = lessonBeat
	}
	step, last, roundsEnded := 0, len(s.Program.Frames)-1, 0
	for i, f := range s.Program.Frames {
		step++
		if i > 0 && f.Round != s.Program.Frames[i-1].Round {
			step = 1
		}
		if s.leavesOut(i) {
			continue
		}
		still := Still{Frame: f, numbers: numbersOf(f), list: s.listOf(f)}
		switch {
		case i == 0:
			still.Words = startOf(s.Locale, f.Board)
		case i == last:
			still.Words = s.Program.Ending
		case f.EndsRound:
			still.Words, roundsEnded = Caption{s.Locale.Say(words.EndOfRound, f.Round), f.Caption.In(s.Locale)}, f.Round
		case f.Round == roundsEnded:
			still.Words = Caption{s.Locale.Say(words.PastRound, f.Round), f.Caption.In(s.Locale)}
		default:
			still.Words = Caption{s.Locale.Say(words.RoundAndStep, f.Round, step), f.Caption.In(s.Locale)}
		}
		if s.inFewWords && f.Gist != (words.Phrase{}) {
			still.Words.Text = f.Gist.In(s.Locale)
		}
		if i < last && s.Program.Frames[i+1].Round == f.Round {
			still.Name = strconv.Itoa(step)
		}
		if 0 < f.Line && f.Line <= len(code) {
			still.code = oneLine(code[f.Line-1])
			if s.Program.lesson == nil { // its reader has the file in an editor
				still.Words.Title = s.Locale.Say(words.StepAndLine, still.Words.Title, s.Program.Code.Place(f.Line))
			}
		}
		still.Beat = reader.beatOf(still.Words.Text)
		if !yield(still) {
			return
		}
	}
}

// oneLine makes a user's text fit for a caption.
func oneLine(text string) string {
	const longest = 160
	return Shortened(onOneLine(text), longest)
}

func numbersOf(f frame.Frame) string {
	var all []string
	for _, v := range f.Values {
		all = append(all, fmt.Sprintf("%s = %d", v.Name, v.Number))
	}
	return strings.Join(all, ", ")
}

// listOf shows both ends of a long list, since that is where cells come and go.
func (s Subject) listOf(f frame.Frame) string {
	const atEachEnd = 4
	if f.List == nil {
		return ""
	}
	all := f.List.Items
	if len(all) == 0 {
		return s.Locale.Say(words.EmptyList, f.List.Name)
	}
	var shown []string
	for i, item := range all {
		if i < atEachEnd || i >= len(all)-atEachEnd {
			shown = append(shown, fmt.Sprintf("(%d,%d)", item[0], item[1]))
		} else if i == atEachEnd {
			shown = append(shown, "…")
		}
	}
	return s.Locale.Say(words.ListOf, f.List.Name, len(all), strings.Join(shown, " "))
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
		pointers[i].Names = append(pointers[i].Names, Shortened(v.Name, longestName))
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
