// Package render draws frames: as text, JSON, SVG, PNG, GIF, a post or a page.
// They are those of the rule itself, a [Cascade], or those of a program, its [Steps].
package render

import (
	"io"
	"iter"
	"slices"
	"time"

	"friends4block/internal/frame"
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

// A Subject is something to draw: a [Cascade], or [Steps]. One player serves
// both. On paper, a cascade has a row for each round, and a program a card for each frame.
type Subject interface {
	about() about
	stills(yield func(Still) bool)

	paragraphs(Terminal) iter.Seq[string]
	writeJSON(w io.Writer, more []Key) error
	checkPictures() error
	sheet() sheet
	shoot(*film)
	post(name string) []File
}

// about is what holds for all of a subject's frames.
type about struct {
	locale words.Locale
	title  Caption
	notes  []string
	answer int           // the right one
	beat   time.Duration // how long a frame stays, when they are played

	// The rest is for a program.
	run  *frame.Run
	code *source.File
}

// A caption of a whole sentence or two takes longer to read.
const quickBeat, slowBeat = 900 * time.Millisecond, 2200 * time.Millisecond

// A Caption is a heading and a few words more.
type Caption struct{ Title, Text string }

func (c Caption) String() string { return c.Title + ": " + c.Text }

// A Still is a frame in words.
type Still struct {
	frame.Frame
	Words Caption
	// Name tells it from the others of its round, in a link. The last of a round needs none.
	Name string
	// These lines are empty if the frame has nothing for them.
	code, numbers, list string
}

// Stills returns all of a subject's.
func Stills(s Subject) []Still { return slices.Collect(s.stills) }

// Beat returns how long each should stay.
func Beat(s Subject) time.Duration { return s.about().beat }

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
