package render

import (
	"bytes"
	"image"
	"image/gif"
	"io"
	"slices"
	"time"

	"friends4block/internal/frame"
)

// GIF writes a looping animation.
func GIF(w io.Writer, s Subject) error {
	const atTheEnd = 3 * time.Second
	f := newFilm(s)
	if s.Program != nil {
		f.shootProgram(s)
	} else {
		f.shootRule(s)
	}
	last := len(f.Delay) - 1
	f.Delay[last] = max(f.Delay[last], int(atTheEnd/tick))
	return gif.EncodeAll(w, &f.GIF)
}

// tick is what a GIF counts its delays in.
const tick = 10 * time.Millisecond

func (f *film) shootProgram(s Subject) {
	for still := range s.Stills() {
		f.shoot(f.cardOf(still), still.Beat)
	}
}

// shootRule goes faster for a long cascade, whose blocks also jump instead of sliding, to keep the file small.
func (f *film) shootRule(s Subject) {
	const shortestHold, longestHold, allHolds = 120 * time.Millisecond, 1100 * time.Millisecond, 20 * time.Second
	const mostRoundsThatSlide, mostCellsThatSlide = 30, 30 * 30 * 30
	rows, cols := s.Size()
	hold := max(shortestHold, min(longestHold, allHolds/time.Duration(max(1, s.Rounds))))
	slides := s.Rounds <= mostRoundsThatSlide && s.Rounds*rows*cols <= mostCellsThatSlide

	f.shoot(f.cardOf(s.first()), longestHold)
	for r := range s.rounds() {
		f.shoot(f.cardOf(r.marked), hold)
		fallen := r.fallen
		fallen.Words = r.marked.Words // a second caption would go by too fast to read
		if slides {
			f.shoot(f.falling(fallen, 0), hold/4)
			for _, way := range []float64{0.04, 0.16, 0.36, 0.64} { // ever faster, as things fall
				f.shoot(f.falling(fallen, way), 4*tick)
			}
		}
		if fallen.Round == s.Rounds {
			fallen.Words = s.End()
		}
		f.shoot(f.cardOf(fallen), hold/2)
	}
}

func (f *film) cardOf(still Still) sheet { return f.layout.sheetOf([]Still{still}) }

// falling returns a card whose blocks have fallen part of the way, from 0 to 1.
func (f *film) falling(fallen Still, way float64) sheet {
	resting := fallen
	for _, fall := range fallen.Falls {
		resting.Board = resting.Board.With(fall.To, frame.Content{})
	}
	card := f.cardOf(resting)
	drawResting := card.draw
	card.draw = func(p pen) {
		drawResting(p)
		x, y := f.layout.firstCell()
		for _, fall := range fallen.Falls {
			row := float64(fall.From.Row) + way*float64(fall.To.Row-fall.From.Row)
			p.content(x+fall.To.Column*sheetCell, y+int(row*sheetCell), fallen.Board.At(fall.To))
		}
	}
	return card
}

// A film stores of each picture only what changed.
type film struct {
	gif.GIF
	layout cards
	pen    pngPen
	shown  *image.Paletted
}

func newFilm(s Subject) *film {
	const widestBoard = 1300 // pixels
	stills := slices.Collect(s.Stills())
	layout := s.newCards(stills, withCaptions)
	cell := min(shownCell(layout.cols)*3/2, widestBoard/max(layout.rows, layout.cols))
	return &film{layout: layout, pen: newPNGPen(layout.sheetOf(stills[:1]), cell)}
}

func (f *film) shoot(card sheet, lasts time.Duration) {
	picture, delay := f.pen.paint(card), int(lasts/tick)
	if f.shown == nil {
		f.shown = image.NewPaletted(picture.Rect, picture.Palette) // all transparent
		f.Config = image.Config{ColorModel: picture.Palette, Width: picture.Rect.Dx(), Height: picture.Rect.Dy()}
	}
	area := changed(f.shown, picture)
	if area.Empty() {
		f.Delay[len(f.Delay)-1] += delay
		return
	}
	patch := image.NewPaletted(area, picture.Palette)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		was, now, out := line(f.shown, area, y), line(picture, area, y), line(patch, area, y)
		for x, pixel := range now {
			if pixel != was[x] {
				out[x], was[x] = pixel, pixel
			}
		}
	}
	f.Image, f.Delay, f.Disposal = append(f.Image, patch), append(f.Delay, delay), append(f.Disposal, gif.DisposalNone)
}

// changed returns the bounds of the pixels in which two pictures differ.
func changed(a, b *image.Paletted) (area image.Rectangle) {
	for y := range a.Rect.Dy() {
		was, now := line(a, a.Rect, y), line(b, a.Rect, y)
		if bytes.Equal(was, now) {
			continue
		}
		left, right := 0, len(now)
		for was[left] == now[left] {
			left++
		}
		for was[right-1] == now[right-1] {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	return area
}

// line returns the pixels of row y within an area.
func line(p *image.Paletted, area image.Rectangle, y int) []uint8 {
	return p.Pix[p.PixOffset(area.Min.X, y):][:area.Dx()]
}
