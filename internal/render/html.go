package render

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"friends4block"
	"friends4block/internal/words"
)

var (
	//go:embed page/page.html
	pageHTML string
	//go:embed page/page.css
	pageCSS string
	//go:embed page/page.js
	pageJS string
)

// A pageFrame is what changes on the way to a frame. Blocks go by their number
// in reading order at the start. page.js has the same type.
type pageFrame struct {
	Title  string   `json:"title"`
	Text   string   `json:"text"`
	Total  int      `json:"total"`
	Marked []int    `json:"marked,omitempty"`
	Moves  [][2]int `json:"moves,omitempty"` // a block and its new row
}

func pageFrames(c Cascade) []pageFrame {
	numbers := map[friends4block.Cell]int{}
	for b := range (Frame{Board: c.Start}).blocks {
		numbers[b.Cell] = len(numbers)
	}
	frames := []pageFrame{{Title: c.start().Title, Text: c.start().Text}}
	for r := range c.rounds() {
		marked := pageFrame{Title: r.marked.Title, Text: r.marked.Text, Total: r.total}
		for _, cell := range r.Removed {
			marked.Marked = append(marked.Marked, numbers[cell])
		}
		fallen := pageFrame{Title: r.fallen.Title, Text: r.fallen.Text, Total: r.total}
		var landed []friends4block.Cell
		for b, row := range r.landings {
			if row != b.Row {
				fallen.Moves = append(fallen.Moves, [2]int{numbers[b.Cell], row})
				landed = append(landed, friends4block.Cell{Row: row, Column: b.Column})
			}
		}
		for i, cell := range landed {
			numbers[cell] = fallen.Moves[i][0]
		}
		frames = append(frames, marked, fallen)
	}
	return frames
}

func pageColors() string {
	css := fmt.Sprintf(":root{--paper:%v;--ink:%v;--muted:%v;--slot:%v;--lit:%v;--font:%s}\n", paper, ink, muted, slot, lit, fontFamily)
	for kind := byte('A'); kind <= 'Z'; kind++ {
		css += fmt.Sprintf(".%c{--kind:%v}", kind, kindShades[kind])
	}
	return css + "\n"
}

// HTML writes a page that plays the cascade and needs no other file.
func HTML(w io.Writer, c Cascade) error {
	page, err := template.New("page").Parse(pageHTML)
	if err != nil {
		return err
	}
	rows, cols := c.Size()
	axis := func(n int) []string {
		labels := make([]string, n)
		for i := range labels {
			if labelled(i, n) {
				labels[i] = fmt.Sprint(i)
			}
		}
		return labels
	}
	labels := map[string]string{}
	for name, phrase := range map[string]words.Phrase{
		"title": words.Title, "play": words.Play, "pause": words.Pause, "back": words.Back, "forward": words.Forward,
		"position": words.Position, "speed": words.Speed, "removed": words.Removed, "keys": words.PageKeys, "needScript": words.NeedScript,
	} {
		labels[name] = c.Locale.Say(phrase)
	}
	return page.Execute(w, map[string]any{
		"Cascade": c, "Say": labels, "End": c.end(), "Board": c.Locale.Say(words.StartText, rows, cols),
		"Rows": axis(rows), "Columns": axis(cols),
		"Style": template.CSS(pageColors() + pageCSS), "Script": template.JS(pageJS),
		"Data": map[string]any{"start": c.Start, "frames": pageFrames(c)},
	})
}
