package render

import (
	"strings"
	"unicode/utf8"

	"friends4block/internal/frame"
)

// Pictures are laid out in units of which a cell is sheetCell wide, and drawn by a pen, as an SVG or in pixels.
const (
	sheetCell = 32
	sheetPad  = 6  // of the board around its cells
	sheetAxis = 22 // room for the numbers
)

// shownCell is a cell's size on the screen, in pixels.
func shownCell(cols int) int { return max(14, min(sheetCell, 400/cols)) }

// textSize is in units, and comes to the same size on the screen for any board.
func textSize(cols int) int { return 14 * sheetCell / shownCell(cols) }

// A sheet is a picture that is laid out.
type sheet struct {
	width, height int
	rows, cols    int // of its boards
	asLists       bool
	draw          func(pen)
}

// A pen draws in one format.
type pen interface {
	text(x, baseline, size int, strong bool, text string)
	board(x, y int, b frame.Board) // at the corner of its cells, with its axes
	content(x, y int, c frame.Content)
	shapes
}

type shapes interface {
	fill(b box, s shade)
	outline(b box, s stroke)
	line(from, to point, s stroke)
}

type point struct{ x, y float64 }

func pointAt(x, y int) point { return point{float64(x), float64(y)} }

func (p point) plus(x, y float64) point { return point{p.x + x, p.y + y} }

// A box is a rectangle with round corners.
type box struct {
	point
	width, height, radius float64
}

type stroke struct {
	shade
	width  float64
	dashed bool
}

// boxAround returns the box of a cell, or of a square if side is 2, drawn in by some units.
func boxAround(corner point, at frame.Cell, side int, inset float64) box {
	size := float64(side*sheetCell) - 2*inset
	return box{corner.plus(float64(at.Column*sheetCell)+inset, float64(at.Row*sheetCell)+inset), size, size, 6.5}
}

// shadesOf returns the colours of a cell and of its label.
func shadesOf(c frame.Content) (face, label shade) {
	if c.Kind == 0 {
		return slot, faint
	}
	return kindShades[c.Kind], ink
}

// labelSize makes a letter's size smaller for a longer label, or a marker.
func labelSize(c frame.Content, letter int) int {
	switch length := utf8.RuneCountInString(c.Label()); {
	case length > 2:
		return letter * 2 / 3
	case length > 1 || c.Kind == 0:
		return letter * 5 / 6
	}
	return letter
}

// drawFlag draws on the cell at the origin: a dot in its corner, and stripes too if it is left over.
func drawFlag(p shapes, flag frame.Flag) {
	dot := touchRing
	switch flag {
	case frame.NoFlag:
		return
	case frame.LeftOver:
		dot = leftOver
		for _, along := range []float64{12, 19} {
			p.line(point{3, along}, point{along, 3}, stroke{shade: leftOver, width: 2.5})
			p.line(point{29, sheetCell - along}, point{sheetCell - along, 29}, stroke{shade: leftOver, width: 2.5})
		}
	}
	disc := func(radius float64, s shade) {
		p.fill(box{point{24 - radius, 8 - radius}, 2 * radius, 2 * radius, radius}, s)
	}
	disc(4.6, lit)
	disc(3.4, dot)
}

var squareStroke = stroke{shade: squareLine, width: 2.2}

func drawSquares(p shapes, corner point, squares []frame.Cell) {
	for _, at := range squares {
		// Neighbours are drawn in by different amounts, so that both show where they overlap.
		inset := 0.6 + 2.9*float64((at.Row+at.Column)%2)
		p.outline(boxAround(corner, at, 2, inset), squareStroke)
	}
}

var rings = map[sign]stroke{readSign: {touchRing, 2.4, true}, writtenSign: {touchRing, 2.4, false}}

func drawRings(p shapes, corner point, cells []frame.Cell, s sign) {
	for _, at := range cells {
		p.outline(boxAround(corner, at, 1, 2.6), stroke{shade: ink, width: 4}) // so that it shows on a block of any colour
		p.outline(boxAround(corner, at, 1, 2), rings[s])
	}
}

// drawCrosses marks wrong cells, in a shape that is like no ring even without colour. The middle is left out, for the letter.
func drawCrosses(p shapes, corner point, cells []frame.Cell) {
	const half, near, far = sheetCell / 2, 7.5, 13
	for _, at := range cells {
		middle := corner.plus(float64(at.Column*sheetCell+half), float64(at.Row*sheetCell+half))
		for _, s := range []stroke{{shade: ink, width: 6}, {shade: wrongCross, width: 3.2}} {
			for _, way := range []point{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
				p.line(middle.plus(near*way.x, near*way.y), middle.plus(far*way.x, far*way.y), s)
			}
		}
	}
}

// drawFrame draws a frame's own board, with the corner of its cells at x and y. Pointers are lettered at a size.
func drawFrame(p pen, x, y, size int, f frame.Frame) {
	corner := pointAt(x, y)
	p.board(x, y, f.Board)
	if f.AsLists {
		drawLists(p, corner, f.Board)
	}
	drawRings(p, corner, f.Read, readSign)
	drawRings(p, corner, f.Written, writtenSign)
	drawSquares(p, corner, f.Squares) // or the rings of its four cells would hide it
	drawCrosses(p, corner, f.Wrong)

	rows, cols := f.Board.Size()
	right, bottom := x+cols*sheetCell+sheetPad, y+rows*sheetCell+sheetPad
	arm := float64(size) / 3
	chevron := stroke{shade: touchRing, width: float64(size) / 5}
	for _, pointer := range pointersOf(f, frame.Row) {
		middle := y + pointer.At*sheetCell + sheetCell/2
		for i, name := range pointer.Names {
			p.text(right+size*6/7, middle+(2*i-len(pointer.Names)+1)*size/2+size/3, size, true, name)
		}
		tip := pointAt(right+size/4, middle)
		p.line(tip, tip.plus(arm, -arm), chevron)
		p.line(tip, tip.plus(arm, arm), chevron)
	}
	for _, pointer := range pointersOf(f, frame.Column) {
		middle, names := x+pointer.At*sheetCell+sheetCell/2, strings.Join(pointer.Names, ",")
		p.text(middle-textWidth(names, size)/2, bottom+size*7/4, size, true, names)
		tip := pointAt(middle, bottom+size/4)
		p.line(tip, tip.plus(-arm, arm), chevron)
		p.line(tip, tip.plus(arm, arm), chevron)
	}
}

// drawLists cuts the board into its columns, each only as high as its list is long.
func drawLists(p shapes, corner point, b frame.Board) {
	rows, cols := b.Size()
	bottom := float64(rows * sheetCell)
	const past = sheetPad + 1
	p.fill(box{corner.plus(-past, -past), past, bottom + 2*past, 0}, paper)
	p.fill(box{corner.plus(float64(cols*sheetCell)-1, -past), past + 1, bottom + 2*past, 0}, paper)
	for col := range cols {
		left, unused := corner.plus(float64(col*sheetCell), 0), float64((rows-b.Height(col))*sheetCell)
		p.fill(box{left.plus(-1, -past), sheetCell + 2, unused + past, 0}, paper)
		p.fill(box{left.plus(-1, -past), 2, bottom + 2*past, 0}, paper)
	}
}

// textWidth errs on the wide side, since the reader's font is not known.
func textWidth(text string, size int) (width int) {
	for _, r := range text {
		width += size * 58
		if isWide := r >= 'ㄱ'; isWide { // as Hangul is, and most that follows it
			width += size * 42
		}
	}
	return width / 100
}
