package render

import (
	"image"
	"strconv"

	"golang.org/x/image/font"
)

// The canvas's measures, in pixels.
const (
	canvasMargin  = 20
	canvasHeading = 76
	canvasAxis    = 20
	canvasPad     = 8
)

// A canvas paints the frames of a GIF.
type canvas struct {
	*image.Paletted
	*brush
	blank       *image.Paletted // the empty board
	board       image.Rectangle
	title, text font.Face
}

func newCanvas(c Cascade) *canvas {
	rows, cols := c.Size()
	v := &canvas{brush: newBrush(max(13, min(56, 720/max(rows, cols))))}
	v.title, v.text = typeface(22), typeface(15)
	axis := typeface(11)

	const left, top = canvasMargin + canvasAxis + canvasPad, canvasHeading + canvasAxis + canvasPad
	v.board = image.Rect(left, top, left+cols*v.cell, top+rows*v.cell)
	width := max(cols*v.cell, font.MeasureString(v.text, c.end().Text).Ceil())
	for r := range c.rounds() {
		width = max(width, font.MeasureString(v.text, r.marked.Text).Ceil())
	}
	picture := filled(image.Rect(0, 0, 2*left+width-canvasAxis/2, v.board.Max.Y+canvasPad+canvasMargin*3/2), paper)
	roundRect(picture, v.board.Inset(-canvasPad), 14, ink)
	for row := range rows {
		for col := range cols {
			v.face(picture, v.board.Min.Add(image.Pt(col, row).Mul(v.cell)), 0, slot)
		}
		if labelled(row, rows) {
			write(picture, axis, muted, strconv.Itoa(row), left-canvasPad-6, top+row*v.cell+v.cell/2+4, 1)
		}
	}
	for col := range cols {
		if labelled(col, cols) {
			write(picture, axis, muted, strconv.Itoa(col), left+col*v.cell+v.cell/2, top-canvasPad-6, 0.5)
		}
	}
	v.Paletted = image.NewPaletted(picture.Rect, v.palette)
	v.blank = v.paletted(picture)
	return v
}

func (v *canvas) frame(f Frame) {
	copy(v.Pix, v.blank.Pix)
	heading := filled(image.Rect(0, 0, v.Rect.Dx(), canvasHeading), paper)
	write(heading, v.title, ink, f.Caption.Title, v.board.Min.X-canvasPad, 40, 0)
	write(heading, v.text, muted, f.Caption.Text, v.board.Min.X-canvasPad, 64, 0)
	copy(v.Pix, v.paletted(heading).Pix)
	for b := range f.blocks {
		v.block(b, 0)
	}
}

func (v *canvas) clearBoard() {
	below := v.PixOffset(0, canvasHeading)
	copy(v.Pix[below:], v.blank.Pix[below:])
}

// block paints a block that has dropped some way, counted in cells.
func (v *canvas) block(b block, drop float64) {
	stamp(v.Paletted, v.sprite(b), v.board.Min.Add(image.Pt(b.Column*v.cell, int((float64(b.Row)+drop)*float64(v.cell)))))
}
