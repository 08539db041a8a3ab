package render

import (
	"bytes"
	"image"
	"image/gif"
	"io"

	"friends4block/internal/words"
)

// GIF writes a looping animation.
func GIF(w io.Writer, s Subject) error {
	var film film
	s.shoot(&film)
	film.Delay[len(film.Delay)-1] = max(film.Delay[len(film.Delay)-1], 300)
	return gif.EncodeAll(w, &film.GIF)
}

func (c Cascade) shoot(film *film) {
	canvas := newCanvas(c)
	// Delays are in hundredths of a second. A long cascade goes faster, and
	// jumps instead of sliding, to keep the file small.
	rows, cols := c.Size()
	hold, slides := max(12, min(110, 2000/max(1, c.Rounds))), 0
	if c.Rounds <= 30 && c.Rounds*rows*cols <= 30*30*30 {
		slides = 5
	}
	shoot := func(delay int) { film.add(canvas.Paletted, delay) }

	canvas.still(c.first())
	shoot(120)
	for r := range c.rounds() {
		canvas.still(r.marked)
		shoot(hold)
		for i := range slides {
			canvas.falling(r.fallen.Frame, float64(i*i)/float64(slides*slides)) // as things fall
			if i == 0 {
				shoot(hold / 4)
			} else {
				shoot(4)
			}
		}
		if r.fallen.Round < c.Rounds {
			r.fallen.Words = r.marked.Words // a second caption would go by too fast to read
		}
		canvas.still(r.fallen)
		shoot(hold / 2)
	}
}

func (s Steps) shoot(film *film) {
	stills := Stills(s)
	layout := s.newCards(stills, withCaptions)
	_, cols := s.size()
	pen := newPNGPen(layout.sheetOf(stills[:1]), shownCell(cols)*3/2)
	seen := map[words.Phrase]bool{}
	for i, still := range stills {
		// A sentence needs time to be read, but less when it comes again with other numbers.
		delay := s.about().beat
		if message, ok := still.Caption.(*words.Message); ok && s.Code == nil && !seen[message.Phrase] {
			seen[message.Phrase], delay = true, 2*delay
		}
		film.add(pen.paint(layout.sheetOf(stills[i:i+1])), int(delay.Milliseconds()/10))
	}
}

// A film stores of each picture only what changed.
type film struct {
	gif.GIF
	shown *image.Paletted
}

func (f *film) add(picture *image.Paletted, delay int) {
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
