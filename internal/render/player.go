package render

import (
	"friends4block"
	"friends4block/internal/words"
)

// A Player is a cascade as page/player.js takes it.
type Player struct {
	Start  []string    `json:"start"`
	Frames []pageFrame `json:"frames"`
	Note   string      `json:"note,omitempty"`
}

// NewPlayer works out every frame.
func NewPlayer(c Cascade) *Player {
	p := &Player{Start: c.Start, Frames: pageFrames(c)}
	if c.Settled {
		p.Note = c.Locale.Say(words.SettledFirst)
	}
	return p
}

// A pageFrame is what changes on the way to a frame. Blocks go by their number
// in reading order at the start. page/player.js has the same type.
type pageFrame struct {
	Title   string   `json:"title"`
	Text    string   `json:"text"`
	Total   int      `json:"total"`
	Marked  []int    `json:"marked,omitempty"`
	Squares [][2]int `json:"squares,omitempty"` // the top left cell of each
	Moves   [][2]int `json:"moves,omitempty"`   // a block and its new row
}

func pageFrames(c Cascade) []pageFrame {
	numbers := map[friends4block.Cell]int{}
	for b := range (Frame{Board: c.Start}).blocks {
		numbers[b.Cell] = len(numbers)
	}
	frames := []pageFrame{{Title: c.start().Title, Text: c.start().Text}}
	for r := range c.rounds() {
		marked := pageFrame{Title: r.marked.Title, Text: r.marked.Text, Total: r.total, Squares: r.Squares()}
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
