package render

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"maps"
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

const fontFamily = "system-ui, -apple-system, 'Segoe UI', 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif"

// SVG writes a subject as one sheet.
func SVG(w io.Writer, subject Subject) error {
	s := subject.sheet()
	body := svgPen{new(bytes.Buffer), new(bytes.Buffer), map[frame.Content]int{}}
	s.draw(body)

	out, shown := new(bytes.Buffer), shownCell(s.cols)
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" role="img" lang="%s" font-family="%s">`+"\n",
		s.width*shown/sheetCell, s.height*shown/sheetCell, s.width, s.height, subject.Locale, fontFamily)
	fmt.Fprintf(out, "<title>%s</title>\n<defs>\n", html.EscapeString(subject.Locale.Say(words.Title)+". "+Printable(subject.title().String())))
	svgTray(out, s)
	fmt.Fprintf(out, "%s</defs>\n"+`<rect width="%d" height="%d" rx="12" fill="%v"/>`+"\n%s</svg>\n", body.markers, s.width, s.height, paper, body.out)
	_, err := w.Write(sealed(out.Bytes()))
	return err
}

// An svgPen draws each different content once, as a marker, and then puts those on the points of an
// unseen line. With an element for each block, a browser takes many seconds over a deep cascade.
type svgPen struct {
	out, markers *bytes.Buffer
	ids          map[frame.Content]int
}

const svgFace = `<rect x="1" y="1" width="30" height="30" rx="7" fill="%v"/>`

func (p svgPen) idOf(c frame.Content) int {
	if id, isDrawn := p.ids[c]; isDrawn {
		return id
	}
	p.ids[c] = len(p.ids)
	face, letter := shadesOf(c)
	fmt.Fprintf(p.markers, `<marker id="c%d" markerWidth="32" markerHeight="32" overflow="visible">`+svgFace, p.ids[c], face)
	if c.Marked {
		fmt.Fprintf(p.markers, `<rect x="3.5" y="3.5" width="25" height="25" rx="5" fill="%v"/>`, lit)
	}
	size := labelSize(c, 17)
	fmt.Fprintf(p.markers, `<text x="16" y="%d" font-size="%d" font-weight="700" text-anchor="middle" fill="%v">%s</text>`,
		16+size*3/8, size, letter, html.EscapeString(c.Label()))
	drawFlag(svgPen{out: p.markers}, c.Flag)
	fmt.Fprintln(p.markers, "</marker>")
	return p.ids[c]
}

func (p svgPen) text(x, baseline, size int, strong bool, text string) {
	style := fmt.Sprintf(`fill="%v"`, muted)
	if strong {
		style = fmt.Sprintf(`font-weight="700" fill="%v"`, ink)
	}
	fmt.Fprintf(p.out, `<text x="%d" y="%d" font-size="%d" %s>%s</text>`+"\n", x, baseline, size, style, html.EscapeString(text))
}

func (p svgPen) board(x, y int, b frame.Board) {
	fmt.Fprintf(p.out, `<g transform="translate(%d %d)">`+"\n"+`<use href="#board"/>`+"\n", x, y)
	marked := b.Where(func(c frame.Content) bool { return c.Marked })
	p.cells(b, b.Where(func(c frame.Content) bool { return !c.Marked && c != frame.Content{} }))
	if rows, cols := b.Size(); marked != nil && rows*cols > 12*12 { // without a veil, the marked blocks get lost
		fmt.Fprintf(p.out, `<rect width="%d" height="%d" fill="%v" opacity=".22"/>`+"\n", cols*sheetCell, rows*sheetCell, ink)
	}
	p.cells(b, marked)
	fmt.Fprintln(p.out, "</g>")
}

const svgMarkers = `<polyline fill="none" marker-mid="url(#c%d)" points="0,-1%s 0,-1"/>` + "\n"

func (p svgPen) cells(b frame.Board, cells []frame.Cell) {
	points := map[int][]byte{}
	for _, at := range cells {
		id := p.idOf(b.At(at))
		points[id] = fmt.Appendf(points[id], " %d,%d", at.Column*sheetCell, at.Row*sheetCell)
	}
	for _, id := range slices.Sorted(maps.Keys(points)) {
		fmt.Fprintf(p.out, svgMarkers, id, points[id])
	}
}

func (p svgPen) content(x, y int, c frame.Content) {
	fmt.Fprintf(p.out, svgMarkers, p.idOf(c), fmt.Sprintf(" %d,%d", x, y))
}

func (b box) svg() string {
	return fmt.Sprintf(`<rect x="%.1f" y="%.1f" width="%.1f" height="%.1f" rx="%g"`, b.x, b.y, b.width, b.height, b.radius)
}

func (s stroke) svg() string {
	attributes := fmt.Sprintf(`stroke="%v" stroke-width="%.1f"`, s.shade, s.width)
	if s.dashed {
		attributes += ` stroke-dasharray="4"`
	}
	return attributes
}

func (p svgPen) fill(b box, s shade) { fmt.Fprintf(p.out, `%s fill="%v"/>`+"\n", b.svg(), s) }

func (p svgPen) outline(b box, s stroke) {
	fmt.Fprintf(p.out, `%s fill="none" %s/>`+"\n", b.svg(), s.svg())
}

func (p svgPen) line(from, to point, s stroke) {
	fmt.Fprintf(p.out, `<path d="M%.1f %.1fL%.1f %.1f" stroke-linecap="round" %s/>`+"\n", from.x, from.y, to.x, to.y, s.svg())
}

// svgTray defines the empty board, with its axes.
func svgTray(out io.Writer, s sheet) {
	fmt.Fprintf(out, `<pattern id="slots" width="32" height="32" patternUnits="userSpaceOnUse">`+svgFace+"</pattern>\n", slot)
	fmt.Fprintf(out, `<g id="board" font-size="%d" fill="%v">`, min(17, 11*sheetCell/shownCell(s.cols)), muted)
	fmt.Fprintf(out, `<rect x="%d" y="%[1]d" width="%d" height="%d" rx="12" fill="%v"/>`,
		-sheetPad, s.cols*sheetCell+2*sheetPad, s.rows*sheetCell+2*sheetPad, ink)
	fmt.Fprintf(out, `<rect width="%d" height="%d" fill="url(#slots)"/>`, s.cols*sheetCell, s.rows*sheetCell)
	for col := range s.cols {
		fmt.Fprintf(out, `<text x="%d" y="-12" text-anchor="middle">%d</text>`, col*sheetCell+sheetCell/2, col)
	}
	for row := range s.rows {
		fmt.Fprintf(out, `<text x="-12" y="%d" text-anchor="end">%d</text>`, row*sheetCell+20, rowNumber(row, s.rows, s.asLists))
	}
	fmt.Fprintln(out, "</g>")
}
