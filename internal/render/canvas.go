package render

import (
	"image"
	"strconv"

	"golang.org/x/image/font"

	"friends4block/internal/frame"
)

// The canvas's measures, in pixels.
const (
	canvasMargin  = 20
	canvasHeading = 76
	canvasAxis    = 20
	canvasPad     = 8
)

// A canvas paints the frames of a cascade's GIF.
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
	width := max(cols*v.cell, font.MeasureString(v.text, c.End().Text).Ceil())
	for r := range c.rounds() {
		width = max(width, font.MeasureString(v.text, r.marked.Words.Text).Ceil())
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

func (v *canvas) still(s Still) {
	copy(v.Pix, v.blank.Pix)
	heading := filled(image.Rect(0, 0, v.Rect.Dx(), canvasHeading), paper)
	write(heading, v.title, ink, s.Words.Title, v.board.Min.X-canvasPad, 40, 0)
	write(heading, v.text, muted, s.Words.Text, v.board.Min.X-canvasPad, 64, 0)
	copy(v.Pix, v.paletted(heading).Pix)
	v.falling(s.Frame, 1)
	drawSquares(pngPen{brush: v.brush, on: v.Paletted, origin: v.board.Min}, point{}, s.Squares)
}

// falling paints the board with a frame's falls some way done, from 0 to 1.
func (v *canvas) falling(f frame.Frame, progress float64) {
	below := v.PixOffset(0, canvasHeading)
	copy(v.Pix[below:], v.blank.Pix[below:])
	toGo := map[frame.Cell]float64{}
	for _, fall := range f.Falls {
		toGo[fall.To] = float64(fall.To.Row-fall.FromRow) * (1 - progress)
	}
	for at, content := range f.Board.All() {
		if content.Kind != 0 {
			stamp(v.Paletted, v.sprite(content), v.board.Min.Add(image.Pt(at.Column*v.cell, int((float64(at.Row)-toGo[at])*float64(v.cell)))))
		}
	}
}

// labelled reports whether an axis of n places has room to number place i.
func labelled(i, n int) bool { return n <= 30 || i%5 == 0 }
