package render

import (
	"bytes"
	"image"
	"image/gif"
	"io"
)

// GIF writes the cascade as a looping animation.
func GIF(w io.Writer, c Cascade) error {
	canvas := newCanvas(c)
	// Delays are in hundredths of a second. A long cascade goes faster, and
	// jumps instead of sliding, to keep the file small.
	rows, cols := c.Size()
	hold, slides := max(12, min(110, 2000/max(1, c.Rounds))), 0
	if c.Rounds <= 30 && c.Rounds*rows*cols <= 30*30*30 {
		slides = 5
	}
	var film film
	shoot := func(delay int) { film.add(canvas.Paletted, delay) }

	canvas.frame(Frame{Board: c.Start, Caption: c.start()})
	shoot(120)
	for r := range c.rounds() {
		canvas.frame(Frame{r.Before, r.Removed, r.marked})
		shoot(hold)
		for i := range slides {
			canvas.clearBoard()
			progress := float64(i*i) / float64(slides*slides) // as things fall
			for b, row := range r.landings {
				canvas.block(b, float64(row-b.Row)*progress)
			}
			if i == 0 {
				shoot(hold / 4)
			} else {
				shoot(4)
			}
		}
		if r.total < c.Removed {
			r.fallen = r.marked // a second caption would go by too fast to read
		}
		canvas.frame(Frame{Board: r.After, Caption: r.fallen})
		shoot(hold / 2)
	}
	film.Delay[len(film.Delay)-1] = 300
	return gif.EncodeAll(w, &film.GIF)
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
