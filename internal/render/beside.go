package render

import (
	"slices"

	"friends4block"
	"friends4block/internal/frame"
)

// A Panel is a board under a title, with some cells picked out.
type Panel struct {
	Title  string               `json:"title"`
	Rows   []string             `json:"rows"`
	Picked []friends4block.Cell `json:"picked"`
}

// Beside draws boards of one size side by side. If they do not fit the width or
// mostRows, it draws the part around a cell, and cropped is true.
func (t Terminal) Beside(panels []Panel, around friends4block.Cell, mostRows int) (lines []string, cropped bool) {
	const gap, cellWidth = 5, 3
	const fewColumns = 6 // can be counted without their numbers
	rows, cols := len(panels[0].Rows), len(panels[0].Rows[0])
	mostCols := max(2, ((t.Width-axisWidth(rows)+gap)/len(panels)-gap)/cellWidth)
	w := window{cellWidth: cellWidth}
	w.top, w.bottom = span(rows, mostRows, around.Row)
	w.left, w.right = span(cols, mostCols, around.Column)

	column := axisWidth(rows)
	for _, p := range panels {
		f := frame.Frame{Panel: frame.Panel{Board: frame.BoardOf(p.Rows).Marking(p.Picked)}}
		if lines == nil {
			lines = append([]string{""}, t.rowAxis(f, w)...)
		}
		lines = sideBySide(lines, column, append([]string{" " + p.Title}, t.cells(f, w)...))
		column += max(cellWidth*(w.right-w.left), Columns(p.Title)+1) + gap
	}
	if w.left == 0 && cols <= fewColumns {
		lines = slices.Delete(lines, 1, 2)
	}
	return lines, w.bottom-w.top < rows || w.right-w.left < cols
}

// span returns at most so many of an axis's places, around one of them.
func span(size, most, centre int) (from, to int) {
	from = max(0, min(centre-most/2, size-most))
	return from, min(size, from+most)
}

// Bold makes text stand out, where there is colour.
func (t Terminal) Bold(text string) string { return t.styled("1", text) }
