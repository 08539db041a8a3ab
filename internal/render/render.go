// Package render shows a cascade: as text, JSON, SVG, GIF or a page. It draws
// what the steps say, and knows no rules.
package render

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/cascade"
	"friends4block/internal/words"
)

const (
	// MaxSide is the largest side that is drawn. JSON has no limit.
	MaxSide = 100
	// MaxPictureCells limits rows × columns × rounds in an SVG or a GIF, which
	// hold the whole board once for each round.
	MaxPictureCells = 1_000_000
)

// A Cascade is what there is to show, and the language to show it in.
type Cascade struct {
	cascade.Cascade
	Locale words.Locale
}

// A Caption is a heading and a few words more.
type Caption struct{ Title, Text string }

func (c Caption) String() string { return c.Title + ": " + c.Text }

// A round is a step with its words.
type round struct {
	cascade.Step
	total          int // removed so far
	marked, fallen Caption
}

func (c Cascade) rounds() iter.Seq[round] {
	return func(yield func(round) bool) {
		number, total := 0, 0
		for step := range c.Steps {
			number, total = number+1, total+len(step.Removed)
			title := c.Locale.Say(words.Round, number)
			marked := Caption{title, c.Locale.Say(words.RoundText, c.tally(step), total)}
			fallen := Caption{title, c.Locale.Say(words.FallText, total)}
			if number == c.Rounds {
				fallen = c.end()
			}
			if !yield(round{step, total, marked, fallen}) {
				return
			}
		}
	}
}

// tally says what a step removes, such as "7 R and 4 C".
func (c Cascade) tally(step cascade.Step) string {
	counts := map[byte]int{}
	for _, cell := range step.Removed {
		counts[step.Before[cell.Row][cell.Column]]++
	}
	const mostNamed = 4 // more would not fit over a picture
	if len(counts) > mostNamed {
		return c.Locale.Say(words.OfKinds, len(step.Removed), len(counts))
	}
	var items []string
	for _, kind := range slices.SortedFunc(maps.Keys(counts), func(a, b byte) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	}) {
		items = append(items, c.Locale.Say(words.OfKind, counts[kind], kind))
	}
	return c.Locale.List(items)
}

// start is the caption before the first round, if there is one.
func (c Cascade) start() Caption {
	if c.Rounds == 0 {
		return c.end()
	}
	rows, cols := c.Size()
	return Caption{c.Locale.Say(words.Start), c.Locale.Say(words.StartText, rows, cols)}
}

func (c Cascade) end() Caption {
	l := c.Locale
	if c.Rounds == 0 {
		return Caption{l.Say(words.Answer, 0), l.Say(words.NoSquare)}
	}
	return Caption{l.Say(words.Answer, c.Removed), l.Say(words.EndText, l.Count(c.Removed, words.Blocks), l.Count(c.Rounds, words.Rounds))}
}

// A Frame is the board at one moment.
type Frame struct {
	Board   []string
	Marked  []friends4block.Cell
	Caption Caption
}

// Frames returns the start, and then each round marked and fallen.
func (c Cascade) Frames() []Frame {
	frames := []Frame{{c.Start, nil, c.start()}}
	for r := range c.rounds() {
		frames = append(frames, Frame{r.Before, r.Removed, r.marked}, Frame{r.After, nil, r.fallen})
	}
	return frames
}

// A block is a cell of a frame that is not empty.
type block struct {
	friends4block.Cell
	kind   byte
	marked bool
}

// blocks yields a frame's blocks in reading order, the order of Marked.
func (f Frame) blocks(yield func(block) bool) {
	marked := f.Marked
	for r, row := range f.Board {
		for c, kind := range []byte(row) {
			b := block{Cell: friends4block.Cell{Row: r, Column: c}, kind: kind}
			b.marked = len(marked) > 0 && marked[0] == b.Cell
			if b.marked {
				marked = marked[1:]
			}
			if kind != board.Empty && !yield(b) {
				return
			}
		}
	}
}

// landings yields each block that outlasts the round, with its row afterwards:
// the nth left in a column is the nth of that column in After.
func (r round) landings(yield func(b block, row int) bool) {
	next := make([]int, len(r.After[0]))
	for b := range (Frame{Board: r.Before, Marked: r.Removed}).blocks {
		if b.marked {
			continue
		}
		row := next[b.Column]
		for r.After[row][b.Column] == board.Empty {
			row++
		}
		next[b.Column] = row + 1
		if !yield(b, row) {
			return
		}
	}
}

// labelled reports whether an axis of n places has room to number place i.
func labelled(i, n int) bool { return n <= 30 || i%5 == 0 }
