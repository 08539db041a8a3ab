package render

import (
	"fmt"
	"slices"
	"strings"

	"friends4block"
	"friends4block/internal/board"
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
	const gap = "     "
	rows, cols := len(panels[0].Rows), len(panels[0].Rows[0])
	window := func(size, most, centre int) (from, to int) {
		from = max(0, min(centre-most/2, size-most))
		return from, min(size, from+most)
	}
	top, bottom := window(rows, mostRows, around.Row)
	left, right := window(cols, max(2, ((t.Width-axisWidth(rows)+len(gap))/len(panels)-len(gap))/3), around.Column)
	cropped = bottom-top < rows || right-left < cols

	heading := []string{strings.Repeat(" ", axisWidth(rows)+1)}
	if left > 0 || cols > 6 {
		heading = append(heading, heading[0][1:])
	}
	lines = heading
	for r := top; r < bottom; r++ {
		lines = append(lines, t.styled("2", fmt.Sprintf("%*d ", axisWidth(rows)-1, r)))
	}
	for _, p := range panels {
		width := max(3*(right-left), Columns(p.Title)+1) + len(gap)
		lines[0] += p.Title + strings.Repeat(" ", width-Columns(p.Title))
		for i := 1; i < len(lines); i++ {
			for c := left; c < right; c++ {
				if i < len(heading) {
					lines[i] += t.styled("2", fmt.Sprintf("%2d ", c))
				} else {
					lines[i] += t.cell(p, friends4block.Cell{Row: top + i - len(heading), Column: c})
				}
			}
			lines[i] += strings.Repeat(" ", width-3*(right-left))
		}
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines, cropped
}

func (t Terminal) cell(p Panel, at friends4block.Cell) string {
	content := frame.Content{Marked: slices.Contains(p.Picked, at)}
	if kind := p.Rows[at.Row][at.Column]; kind != board.Empty {
		content.Kind = kind
	}
	return t.content(content, signOf(content), 3)
}

// Bold makes text stand out, where there is colour.
func (t Terminal) Bold(text string) string { return t.styled("1", text) }
