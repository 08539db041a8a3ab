package render

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"friends4block/internal/words"
)

// The sheet's measures, in user units.
const (
	svgCell = 32
	svgPad  = 6  // of the board around its cells
	svgAxis = 22 // room for the numbers
)

// SVG writes one sheet with each round marked, and then the board at the end.
func SVG(w io.Writer, c Cascade) error {
	var panels []Frame
	last := c.Start
	for r := range c.rounds() {
		panels, last = append(panels, Frame{r.Before, r.Removed, r.marked}), r.After
	}
	panels = append(panels, Frame{Board: last, Caption: c.end()})

	rows, cols := c.Size()
	text := 14 * svgCell / shownCell(cols) // the same size on the screen for any board
	heading, margin := text*7/2+svgAxis, 2*text
	panelWidth, panelHeight := svgAxis+cols*svgCell+2*svgPad, heading+rows*svgCell+2*svgPad
	for _, p := range panels {
		panelWidth = max(panelWidth, svgAxis+textWidth(p.Caption.Text, text))
	}
	panelWidth, panelHeight = panelWidth+margin, panelHeight+margin
	// Three abreast suit a blog's column; a long cascade makes a square sheet.
	abreast := min(len(panels), max(3, int(math.Ceil(math.Sqrt(float64(len(panels)*panelHeight)/float64(panelWidth))))))
	width, height := margin+abreast*panelWidth, margin+(len(panels)+abreast-1)/abreast*panelHeight

	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" role="img" lang="%s" font-family="%s">`+"\n",
		width*shownCell(cols)/svgCell, height*shownCell(cols)/svgCell, width, height, c.Locale, fontFamily)
	fmt.Fprintf(out, "<title>%s</title>\n", html.EscapeString(c.Locale.Say(words.Title)+". "+c.end().String()))
	svgDefs(out, c)
	fmt.Fprintf(out, `<rect width="%d" height="%d" rx="12" fill="%v"/>`+"\n", width, height, paper)
	for i, p := range panels {
		fmt.Fprintf(out, `<g transform="translate(%d %d)">`+"\n",
			margin+i%abreast*panelWidth+svgAxis+svgPad, margin+i/abreast*panelHeight+heading+svgPad)
		fmt.Fprintf(out, `<text x="%d" y="%d" font-size="%d" font-weight="700" fill="%v">%s</text>`+"\n",
			-svgPad, text-heading, text*4/3, ink, html.EscapeString(p.Caption.Title))
		fmt.Fprintf(out, `<text x="%d" y="%d" font-size="%d" fill="%v">%s</text>`+"\n",
			-svgPad, text*5/2-heading, text, muted, html.EscapeString(p.Caption.Text))
		fmt.Fprintln(out, `<use href="#board"/>`)
		svgBlocks(out, p, false)
		if p.Marked != nil && rows*cols > 12*12 { // without a veil, the marked blocks get lost
			fmt.Fprintf(out, `<rect width="%d" height="%d" fill="%v" opacity=".22"/>`+"\n", cols*svgCell, rows*svgCell, ink)
		}
		svgBlocks(out, p, true)
		fmt.Fprintln(out, "</g>")
	}
	fmt.Fprintln(out, "</svg>")
	return out.Flush()
}

// shownCell is a cell's size on the screen, in pixels.
func shownCell(cols int) int { return max(14, min(svgCell, 400/cols)) }

const fontFamily = "system-ui, -apple-system, 'Segoe UI', 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif"

// textWidth errs on the wide side, since the reader's font is not known.
func textWidth(text string, size int) (width int) {
	for _, r := range text {
		if width += size * 58; r >= '가' {
			width += size * 42
		}
	}
	return width / 100
}

// svgBlocks draws blocks as the markers of one unseen line for each kind. With
// an element for each block, a browser takes many seconds over a deep cascade.
func svgBlocks(out io.Writer, f Frame, marked bool) {
	points := map[byte][]byte{}
	for b := range f.blocks {
		if b.marked == marked {
			points[b.kind] = fmt.Appendf(points[b.kind], " %d,%d", b.Column*svgCell, b.Row*svgCell)
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(points)) {
		fmt.Fprintf(out, `<polyline fill="none" marker-mid="url(#%s)" points="0,-1%s 0,-1"/>`+"\n", svgID(kind, marked), points[kind])
	}
}

func svgID(kind byte, marked bool) string {
	if marked {
		return string(kind) + "-lit"
	}
	return string(kind)
}

// svgDefs draws the empty board and each kind of block once.
func svgDefs(out io.Writer, c Cascade) {
	rows, cols := c.Size()
	const face = `<rect x="1" y="1" width="30" height="30" rx="7" fill="%v"/>`
	fmt.Fprintf(out, "<defs>\n"+`<pattern id="slots" width="32" height="32" patternUnits="userSpaceOnUse">`+face+"</pattern>\n", slot)
	fmt.Fprintf(out, `<g id="board" font-size="%d" fill="%v">`, min(17, 11*svgCell/shownCell(cols)), muted)
	fmt.Fprintf(out, `<rect x="%d" y="%[1]d" width="%d" height="%d" rx="12" fill="%v"/>`,
		-svgPad, cols*svgCell+2*svgPad, rows*svgCell+2*svgPad, ink)
	fmt.Fprintf(out, `<rect width="%d" height="%d" fill="url(#slots)"/>`, cols*svgCell, rows*svgCell)
	for col := range cols {
		fmt.Fprintf(out, `<text x="%d" y="-12" text-anchor="middle">%d</text>`, col*svgCell+svgCell/2, col)
	}
	for row := range rows {
		fmt.Fprintf(out, `<text x="-12" y="%d" text-anchor="end">%d</text>`, row*svgCell+20, row)
	}
	fmt.Fprintln(out, "</g>")

	const marker = `<marker id="%s" markerWidth="32" markerHeight="32" overflow="visible">`
	cells := strings.Join(c.Start, "")
	for kind := byte('A'); kind <= 'Z'; kind++ {
		if strings.IndexByte(cells, kind) < 0 {
			continue
		}
		letter := fmt.Sprintf(`<text x="16" y="22" font-size="17" font-weight="700" text-anchor="middle" fill="%v">%c</text>`, ink, kind)
		fmt.Fprintf(out, marker+face+"%s</marker>\n", svgID(kind, false), kindShades[kind], letter)
		fmt.Fprintf(out, marker+face+`<rect x="3.5" y="3.5" width="25" height="25" rx="5" fill="%v"/>%s</marker>`+"\n",
			svgID(kind, true), kindShades[kind], lit, letter)
	}
	fmt.Fprintln(out, "</defs>")
}
