package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"friends4block/internal/frame"
)

func typeface(size int) font.Face {
	parsed, err := opentype.Parse(fontFile)
	if err != nil {
		panic(err) // the file is ours
	}
	face, _ := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(size), DPI: 72}) // never fails
	return face
}

// A brush paints in 256 colours, for a GIF or a PNG. Matching colours is slow, so
// it is done once for each kind of block, and pictures are made of copies.
type brush struct {
	cell    int
	palette color.Palette
	sprites map[frame.Content]*image.Paletted
	faces   map[int]font.Face
	indexes map[color.RGBA]uint8
}

func newBrush(cell int) *brush {
	return &brush{cell, blends(), map[frame.Content]*image.Paletted{}, map[int]font.Face{}, map[color.RGBA]uint8{}}
}

// sized returns the font at a size in pixels.
func (v *brush) sized(pixels int) font.Face {
	if v.faces[pixels] == nil {
		v.faces[pixels] = typeface(max(1, pixels))
	}
	return v.faces[pixels]
}

func (v *brush) sprite(c frame.Content) *image.Paletted {
	if v.sprites[c] != nil {
		return v.sprites[c]
	}
	picture := filled(image.Rect(0, 0, v.cell, v.cell), ink)
	face, letter := shadesOf(c)
	v.face(picture, image.Point{}, 0, face)
	if c.Marked {
		v.face(picture, image.Point{}, max(1, v.cell/12), lit)
	}
	size := labelSize(c, max(min(10, v.cell-1), v.cell*5/9))
	write(picture, v.sized(size), letter, c.Label(), v.cell/2, v.cell/2+(size*3+2)/8, 0.5)
	v.sprites[c] = v.paletted(picture)
	drawFlag(pngPen{brush: v, on: v.sprites[c]}, c.Flag)
	return v.sprites[c]
}

// stamp copies one picture onto another, with its origin at a point.
func stamp(on, picture *image.Paletted, at image.Point) {
	area := picture.Rect.Add(at).Intersect(on.Rect)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(line(on, area, y), line(picture, area.Sub(at), y-at.Y))
	}
}

// blends has the colours that smooth each edge. Colour 0 is transparent.
func blends() color.Palette {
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
	for _, line := range []shade{squareLine, wrongCross, touchRing, leftOver} {
		blend(line, ink, 3)
		blend(line, lit, 3)
	}
	for kind := byte('A'); kind <= 'Z'; kind++ {
		blend(kindShades[kind], ink, 6)
		palette = append(palette, mix(kindShades[kind].rgba(), lit.rgba(), 0.5))
	}
	return palette
}

// face paints a cell's rounded square, drawn in by some pixels.
func (v *brush) face(on *image.RGBA, corner image.Point, inset int, s shade) {
	area := image.Rectangle{corner, corner.Add(image.Pt(v.cell, v.cell))}.Inset(inset + v.cell/28)
	if v.cell < 28 {
		area.Max = area.Max.Sub(image.Pt(1, 1))
	}
	roundRect(on, area, float64(v.cell)*0.22-float64(inset)*0.7, s)
}

func (v *brush) paletted(picture *image.RGBA) *image.Paletted {
	out := image.NewPaletted(picture.Rect, v.palette)
	var last color.RGBA
	var index uint8
	for i := range out.Pix {
		pixel := color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], 0xff}
		if pixel != last {
			last, index = pixel, v.nearest(pixel)
		}
		out.Pix[i] = index
	}
	return out
}

func (v *brush) nearest(c color.RGBA) uint8 {
	if v.indexes[c] == 0 {
		v.indexes[c] = uint8(1 + v.palette[1:].Index(c))
	}
	return v.indexes[c]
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
	text = inFont(face, text)
	d := font.Drawer{Dst: on, Src: image.NewUniform(s.rgba()), Face: face, Dot: fixed.P(x, y)}
	d.Dot.X -= fixed.Int26_6(anchor * float64(d.MeasureString(text)))
	d.DrawString(text)
}

// inFont puts a question mark for each character that the font lacks.
func inFont(face font.Face, text string) string {
	return strings.Map(func(char rune) rune {
		if _, has := face.GlyphAdvance(char); !has {
			return '?'
		}
		return char
	}, text)
}
