package render

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"math"
	"slices"
	"strconv"

	"golang.org/x/image/font"
)

const (
	// pngMark is a text chunk, by which [Wrote] knows a picture.
	pngMark = "tEXtSoftware\x00f4b"
	// density is pixels to each of the screen's, unless that would pass mostPixels.
	density    = 2
	mostPixels = 100e6
)

// PNG writes the sheet that [SVG] does, sharp on a dense screen.
func PNG(w io.Writer, c Cascade) error {
	s := c.wholeSheet()
	_, err := w.Write(newPNGPen(c, s).picture(s))
	return err
}

type pngPen struct {
	*brush
	on    *image.Paletted
	tray  *image.Paletted // the empty board and its axes, with the cells' corner at the origin
	faces map[int]font.Face
}

func newPNGPen(c Cascade, s sheet) *pngPen {
	rows, cols := c.Size()
	fits := sheetCell * math.Sqrt(mostPixels/float64(s.width)/float64(s.height))
	p := &pngPen{brush: newBrush(min(density*shownCell(cols), int(fits))), faces: map[int]font.Face{}}

	cells := image.Rect(0, 0, cols*p.cell, rows*p.cell)
	board := cells.Inset(-p.scaled(sheetPad))
	tray := filled(image.Rectangle{board.Min.Sub(image.Pt(1, 1).Mul(p.scaled(sheetAxis))), board.Max}, paper)
	roundRect(tray, board, float64(p.scaled(12)), ink)
	axis := p.sized(min(15, 11*sheetCell/shownCell(cols)))
	for row := range rows {
		write(tray, axis, muted, strconv.Itoa(row), -p.scaled(10), row*p.cell+p.scaled(20), 1)
		for col := range cols {
			p.face(tray, image.Pt(col, row).Mul(p.cell), 0, slot)
		}
	}
	for col := range cols {
		write(tray, axis, muted, strconv.Itoa(col), col*p.cell+p.cell/2, -p.scaled(12), 0.5)
	}
	p.tray = p.paletted(tray)
	return p
}

func (p *pngPen) scaled(units int) int { return units * p.cell / sheetCell }

func (p *pngPen) sized(units int) font.Face {
	if p.faces[units] == nil {
		p.faces[units] = typeface(max(1, p.scaled(units)))
	}
	return p.faces[units]
}

func (p *pngPen) text(x, baseline, size int, strong bool, text string) {
	face, color := p.sized(size), muted
	if strong {
		color = ink
	}
	picture := filled(image.Rect(0, -p.scaled(size), font.MeasureString(face, text).Ceil()+1, p.scaled(size)/3), paper)
	write(picture, face, color, text, 0, 0, 0)
	stamp(p.on, p.paletted(picture), image.Pt(p.scaled(x), p.scaled(baseline)))
}

func (p *pngPen) still(x, y int, f Frame) {
	corner := image.Pt(p.scaled(x), p.scaled(y))
	stamp(p.on, p.tray, corner)
	for b := range f.blocks {
		stamp(p.on, p.sprite(b), corner.Add(image.Pt(b.Column, b.Row).Mul(p.cell)))
	}
}

func (p *pngPen) picture(s sheet) []byte {
	opaque := slices.Clone(p.palette)
	opaque[0] = paper.rgba() // which is what a new picture is filled with
	p.on = image.NewPaletted(image.Rect(0, 0, p.scaled(s.width), p.scaled(s.height)), opaque)
	s.draw(p)
	var out bytes.Buffer
	png.Encode(&out, p.on) // to memory, and it is not empty

	const header = 33 // the signature and the IHDR chunk
	mark := append(binary.BigEndian.AppendUint32(nil, uint32(len(pngMark)-len("tEXt"))), pngMark...)
	return slices.Insert(out.Bytes(), header, binary.BigEndian.AppendUint32(mark, crc32.ChecksumIEEE([]byte(pngMark)))...)
}
