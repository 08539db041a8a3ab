package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strconv"

	"golang.org/x/image/font"

	"friends4block/internal/frame"
)

const (
	// pngMark is a text chunk, by which [Wrote] knows a picture.
	pngMark = "tEXtSoftware\x00f4b"
	// density is pixels to each of the screen's, unless that would pass mostPixels.
	density    = 2
	mostPixels = 100e6
)

// PNG writes the sheet that [SVG] does, sharp on a dense screen.
func PNG(w io.Writer, s Subject) error {
	sheet := s.sheet()
	_, err := w.Write(densePen(sheet).png(sheet))
	return err
}

// A pngPen draws in pixels, for a PNG or a GIF.
type pngPen struct {
	*brush
	on     *image.Paletted
	origin image.Point     // of the units, on that
	tray   *image.Paletted // the empty board and its axes, with the cells' corner at (0, 0)
}

func densePen(s sheet) pngPen {
	fits := sheetCell * math.Sqrt(mostPixels/float64(s.width)/float64(s.height))
	return newPNGPen(s, min(density*shownCell(s.cols), int(fits)))
}

// newPNGPen returns one for sheets like s, with cells of so many pixels.
func newPNGPen(s sheet, cell int) pngPen {
	p := pngPen{brush: newBrush(cell)}
	cells := image.Rect(0, 0, s.cols*p.cell, s.rows*p.cell)
	board := cells.Inset(-p.scaled(sheetPad))
	tray := filled(image.Rectangle{board.Min.Sub(image.Pt(1, 1).Mul(p.scaled(sheetAxis))), board.Max}, paper)
	roundRect(tray, board, float64(p.scaled(12)), ink)
	axis := p.sized(p.scaled(min(15, 11*sheetCell/shownCell(s.cols))))
	for row := range s.rows {
		write(tray, axis, muted, strconv.Itoa(rowNumber(row, s.rows, s.asLists)), -p.scaled(10), row*p.cell+p.scaled(20), 1)
		for col := range s.cols {
			p.face(tray, image.Pt(col, row).Mul(p.cell), 0, slot)
		}
	}
	for col := range s.cols {
		write(tray, axis, muted, strconv.Itoa(col), col*p.cell+p.cell/2, -p.scaled(12), 0.5)
	}
	p.tray = p.paletted(tray)
	return p
}

func (p pngPen) scaled(units int) int { return units * p.cell / sheetCell }

func (p pngPen) pixel(x, y int) image.Point { return p.origin.Add(image.Pt(p.scaled(x), p.scaled(y))) }

func (p pngPen) text(x, baseline, size int, strong bool, text string) {
	face, color := p.sized(p.scaled(size)), muted
	if strong {
		color = ink
	}
	width := font.MeasureString(face, inFont(face, text)).Ceil() + 1
	picture := filled(image.Rect(0, -p.scaled(size)*9/10, width, p.scaled(size)*3/10), paper)
	write(picture, face, color, text, 0, 0, 0)
	stamp(p.on, p.paletted(picture), p.pixel(x, baseline))
}

func (p pngPen) board(x, y int, b frame.Board) {
	corner := p.pixel(x, y)
	stamp(p.on, p.tray, corner)
	for at, content := range b.All() {
		if content != (frame.Content{}) {
			stamp(p.on, p.sprite(content), corner.Add(image.Pt(at.Column, at.Row).Mul(p.cell)))
		}
	}
}

func (p pngPen) content(x, y int, c frame.Content) { stamp(p.on, p.sprite(c), p.pixel(x, y)) }

func (p pngPen) fill(b box, s shade) { p.cover(b, 0, s, b.distanceTo) }

func (p pngPen) outline(b box, s stroke) {
	const dash = 4.0
	p.cover(b, s.width, s.shade, func(at point) float64 {
		if inAGap := s.dashed && int((at.x-b.x+at.y-b.y+dash/2)/dash)%2 == 1; inAGap {
			return math.Inf(1)
		}
		return math.Abs(b.distanceTo(at)) - s.width/2
	})
}

func (p pngPen) line(from, to point, s stroke) {
	dx, dy := to.x-from.x, to.y-from.y
	bounds := box{point{min(from.x, to.x), min(from.y, to.y)}, math.Abs(dx), math.Abs(dy), 0}
	p.cover(bounds, s.width, s.shade, func(at point) float64 {
		along := max(0, min(1, ((at.x-from.x)*dx+(at.y-from.y)*dy)/(dx*dx+dy*dy)))
		return math.Hypot(at.x-from.x-along*dx, at.y-from.y-along*dy) - s.width/2
	})
}

// distanceTo returns how far a point is outside a box. It is negative inside.
func (b box) distanceTo(at point) float64 {
	x := math.Abs(at.x-b.x-b.width/2) - b.width/2 + b.radius
	y := math.Abs(at.y-b.y-b.height/2) - b.height/2 + b.radius
	if x > 0 && y > 0 {
		return math.Hypot(x, y) - b.radius
	}
	return max(x, y) - b.radius
}

// cover paints a shape that lies within some units of a box. Outside says how far a point is from it.
func (p pngPen) cover(near box, within float64, s shade, outside func(point) float64) {
	scale := float64(p.cell) / sheetCell
	inPixels := func(at point) image.Point { return image.Pt(int(at.x*scale), int(at.y*scale)) }
	area := image.Rectangle{inPixels(near.plus(-within, -within)), inPixels(near.plus(near.width+within, near.height+within))}
	area = area.Inset(-1).Add(p.origin).Intersect(p.on.Rect)
	solid := p.nearest(s.rgba())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			centre := point{(float64(x-p.origin.X) + 0.5) / scale, (float64(y-p.origin.Y) + 0.5) / scale}
			pixel := &p.on.Pix[p.on.PixOffset(x, y)]
			if share := 0.5 - outside(centre)*scale; share >= 1 {
				*pixel = solid
			} else if share > 0 {
				const levels = 4 // each new colour has to be matched
				*pixel = p.nearest(mix(p.palette[*pixel].(color.RGBA), s.rgba(), math.Round(share*levels)/levels))
			}
		}
	}
}

// paint returns a sheet as pixels.
func (p pngPen) paint(s sheet) *image.Paletted {
	width, height := p.scaled(s.width), p.scaled(s.height)
	blank := bytes.Repeat([]byte{p.nearest(paper.rgba())}, width*height)
	p.on = &image.Paletted{Pix: blank, Stride: width, Rect: image.Rect(0, 0, width, height), Palette: p.palette}
	s.draw(p)
	return p.on
}

func (p pngPen) png(s sheet) []byte {
	picture := p.paint(s)
	picture.Palette = slices.Clone(p.palette)
	picture.Palette[0] = paper.rgba() // no pixel is transparent
	var out bytes.Buffer
	png.Encode(&out, picture) // to memory, and it is not empty

	const header = 33 // the signature and the IHDR chunk
	mark := append(binary.BigEndian.AppendUint32(nil, uint32(len(pngMark)-len("tEXt"))), pngMark...)
	return slices.Insert(out.Bytes(), header, binary.BigEndian.AppendUint32(mark, crc32.ChecksumIEEE([]byte(pngMark)))...)
}
