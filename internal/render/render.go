// Package render draws frames: as text, JSON, SVG, PNG, GIF, a post or a page.
// They are those of the rule itself, or those of a [Program].
package render

import (
	"iter"
	"time"

	"friends4block/internal/cascade"
	"friends4block/internal/frame"
	"friends4block/internal/lesson"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

const (
	// MaxSide is the largest side that is drawn. JSON has no limit.
	MaxSide = 100
	// MaxPictureCells limits rows × columns × rounds in the pictures of a cascade, which
	// hold the whole board once for each round.
	MaxPictureCells = 1_000_000
	// MaxPictureFrames limits the frames in the pictures of a program.
	MaxPictureFrames = 1000
)

// A Subject is something to draw: a board's cascade, and the language to show it in.
// On paper, the rule has a strip for each round, and a program a card for each frame.
type Subject struct {
	cascade.Cascade
	Locale  words.Locale
	Program *Program // that plays the board, or nil for the rule itself
	// AllSteps gives a post or a GIF every frame of a program, and not only the key ones.
	AllSteps bool

	isLeftOut []bool // for each of the program's frames, if only the key ones are shown
	// inFewWords puts a lesson's gists in the place of its captions, which would take a GIF over a minute to show.
	inFewWords bool
}

// A Program is an algorithm or a solution, with its frames on a board.
type Program struct {
	*frame.Run
	Title  string
	Code   *source.File
	Ending Caption // of the last frame
	Notes  []string

	lesson   *lesson.Lesson  // nil for a solution
	language lesson.Language // of a lesson's code
}

func (s Subject) title() Caption {
	if s.Program != nil {
		return Caption{s.Program.Title, s.Program.Ending.Text}
	}
	return s.End()
}

func (s Subject) notes() []string {
	switch {
	case s.Settled:
		return []string{s.Locale.Say(words.SettledFirst)}
	case s.Program != nil:
		return s.Program.Notes
	}
	return nil
}

// A Caption is a heading and a few words more.
type Caption struct{ Title, Text string }

func (c Caption) String() string { return c.Title + ": " + c.Text }

// A Still is a frame in words.
type Still struct {
	frame.Frame
	Words Caption
	// Name tells it from the others of its round, in a link. The last of a round needs none.
	Name string
	// Beat is how long it stays, when the stills are played.
	Beat time.Duration
	// These lines are empty if the frame has nothing for them.
	code, numbers, list string
}

// Stills yields the subject's frames, with their captions.
func (s Subject) Stills() iter.Seq[Still] {
	if s.Program != nil {
		return s.stillsOfProgram
	}
	return s.stillsOfRule
}

func startOf(l words.Locale, b frame.Board) Caption {
	rows, cols := b.Size()
	return Caption{l.Say(words.Start), l.Say(words.StartText, rows, cols)}
}

// A Line is one of a solution's, as the user sees it.
type Line struct {
	Part   string `json:"part,omitempty"` // its cell or its file, if there are several
	Number int    `json:"number"`
	Text   string `json:"text"`
}

// Lines returns those of a file, which may be nil.
func Lines(l words.Locale, f *source.File) (lines []Line) {
	if f == nil {
		return nil
	}
	for i, text := range f.Lines() {
		place := f.Place(i + 1)
		line := Line{place.File, place.Line, text}
		if place.Cell > 0 {
			line.Part = l.Say(words.Cell, place.Cell)
		}
		lines = append(lines, line)
	}
	return lines
}
