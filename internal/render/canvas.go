package render

import (
	_ "embed"
	"image"
	"image/color"
	"image/draw"
	"math"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

//go:embed font/captions.otf
var fontFile []byte

// The canvas's measures, in pixels.
const (
	canvasMargin  = 20
	canvasHeading = 76
	canvasAxis    = 20
	canvasPad     = 8
)

// A canvas paints frames in a GIF's 256 colours. Matching colours is slow, so
// it is done once for each kind of block, and frames are made of copies.
type canvas struct {
	*image.Paletted
	blank       *image.Paletted // the empty board
	board       image.Rectangle
	cell        int
	sprites     map[block]*image.Paletted
	title, text font.Face
	letter      font.Face
	indexes     map[color.RGBA]uint8
}

func newCanvas(c Cascade) (*canvas, error) {
	rows, cols := c.Size()
	v := &canvas{
		cell:    max(13, min(56, 720/max(rows, cols))),
		sprites: map[block]*image.Paletted{},
		indexes: map[color.RGBA]uint8{},
	}
	typeface, err := opentype.Parse(fontFile)
	if err != nil {
		return nil, err
	}
	var axis font.Face
	for face, size := range map[*font.Face]int{&v.title: 22, &v.text: 15, &axis: 11, &v.letter: max(10, v.cell*5/9)} {
		if *face, err = opentype.NewFace(typeface, &opentype.FaceOptions{Size: float64(size), DPI: 72}); err != nil {
			return nil, err
		}
	}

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
	v.Paletted = image.NewPaletted(picture.Rect, gifPalette())
	v.blank = v.paletted(picture)
	return v, nil
}

// gifPalette has the blends that smooth each edge. Colour 0 is transparent.
func gifPalette() color.Palette {
	palette := color.Palette{color.RGBA{}, slot.rgba(), lit.rgba()}
	blend := func(from, to shade, steps int) {
		for i := range steps {
			palette = append(palette, mix(from.rgba(), to.rgba(), float64(i)/float64(steps)))
		}
	}
	blend(ink, slot, 3)
	blend(paper, ink, 24)
	blend(lit, ink, 8)
	blend(muted, paper, 8)
	for kind := byte('A'); kind <= 'Z'; kind++ {
		blend(kindShades[kind], ink, 6)
		palette = append(palette, mix(kindShades[kind].rgba(), lit.rgba(), 0.5))
	}
	return palette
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
	key := block{kind: b.kind, marked: b.marked}
	sprite := v.sprites[key]
	if sprite == nil {
		picture := filled(image.Rect(0, 0, v.cell, v.cell), ink)
		v.face(picture, image.Point{}, 0, kindShades[b.kind])
		if b.marked {
			v.face(picture, image.Point{}, max(1, v.cell/12), lit)
		}
		write(picture, v.letter, ink, string(b.kind), v.cell/2, v.cell/2+max(4, v.cell*5/24), 0.5)
		sprite = v.paletted(picture)
		v.sprites[key] = sprite
	}
	area := sprite.Rect.Add(v.board.Min).Add(image.Pt(b.Column*v.cell, int((float64(b.Row)+drop)*float64(v.cell))))
	for y := range v.cell {
		copy(line(v.Paletted, area, area.Min.Y+y), line(sprite, sprite.Rect, y))
	}
}

// face paints a cell's rounded square, drawn in by some pixels.
func (v *canvas) face(on *image.RGBA, corner image.Point, inset int, s shade) {
	area := image.Rectangle{corner, corner.Add(image.Pt(v.cell, v.cell))}.Inset(inset + v.cell/28)
	if v.cell < 28 {
		area.Max = area.Max.Sub(image.Pt(1, 1))
	}
	roundRect(on, area, float64(v.cell)*0.22-float64(inset)*0.7, s)
}

func (v *canvas) paletted(picture *image.RGBA) *image.Paletted {
	out := image.NewPaletted(picture.Rect, v.Palette)
	var last color.RGBA
	var index uint8
	for i := range out.Pix {
		pixel := color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 0xff}
		if pixel != last {
			if last, index = pixel, v.indexes[pixel]; index == 0 {
				index = uint8(1 + v.Palette[1:].Index(pixel))
				v.indexes[pixel] = index
			}
		}
		out.Pix[i] = index
	}
	return out
}

func filled(area image.Rectangle, s shade) *image.RGBA {
	picture := image.NewRGBA(area)
	draw.Draw(picture, area, image.NewUniform(s.rgba()), image.Point{}, draw.Src)
	return picture
}

func roundRect(on *image.RGBA, area image.Rectangle, radius float64, s shade) {
	// beyond is how far a pixel's centre lies past the straight part of a side.
	beyond := func(at, low, high int) float64 {
		return max(0, radius-0.5-float64(min(at-low, high-1-at)))
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			cover := radius + 0.5 - math.Hypot(beyond(x, area.Min.X, area.Max.X), beyond(y, area.Min.Y, area.Max.Y))
			on.SetRGBA(x, y, mix(on.RGBAAt(x, y), s.rgba(), max(0, min(1, cover))))
		}
	}
}

// write draws text on baseline y. An anchor of 0 starts it at x, 1 ends it there.
func write(on *image.RGBA, face font.Face, s shade, text string, x, y int, anchor float64) {
	d := font.Drawer{Dst: on, Src: image.NewUniform(s.rgba()), Face: face, Dot: fixed.P(x, y)}
	d.Dot.X -= fixed.Int26_6(anchor * float64(d.MeasureString(text)))
	d.DrawString(text)
}
