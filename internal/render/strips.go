package render

import (
	"math"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// A strip is one round of a cascade as three pictures: marked, removed and fallen. A board
// without a square makes a strip of one.
type strip struct {
	caption Caption
	frames  []frame.Frame // each with a title
}

func (c Cascade) strips() (all []strip) {
	titled := func(title words.Phrase, b frame.Board) frame.Frame {
		return frame.Frame{Panel: frame.Panel{Title: title, Board: b}}
	}
	for r := range c.rounds() {
		marked := titled(words.Marked, r.marked.Board)
		marked.Squares = r.marked.Squares
		holes := r.marked.Board.Map(func(_ frame.Cell, content frame.Content) frame.Content {
			if content.Marked {
				return frame.Content{}
			}
			return content
		})
		all = append(all, strip{r.marked.Words, []frame.Frame{marked, titled(words.Gone, holes), titled(words.Fallen, r.fallen.Board)}})
	}
	if all == nil {
		return []strip{{c.End(), []frame.Frame{titled(words.Start, c.first().Board)}}}
	}
	return all
}

func (c Cascade) sheet() sheet {
	if c.Rounds == 0 {
		return c.sheetOf(c.strips(), Caption{})
	}
	return c.sheetOf(c.strips(), c.End())
}

// sheetOf lays strips out, above an ending that may be empty. A few go one
// under the other, to suit a blog's column; many make a square.
func (c Cascade) sheetOf(strips []strip, ending Caption) sheet {
	const fewStrips = 8
	rows, cols := c.Size()
	text := textSize(cols)
	margin, heading := 2*text, text*9/2+sheetAxis+sheetPad // the heading is above the cells
	frameWidth := sheetAxis + max(cols*sheetCell+2*sheetPad, 6*text) + text
	width := sheetAxis + textWidth(ending.String(), text*4/3)
	for _, strip := range strips {
		width = max(width, len(strip.frames)*frameWidth-text, sheetAxis+textWidth(strip.caption.Text, text))
	}
	width += margin
	height := heading + rows*sheetCell + sheetPad + margin
	across := 1
	if len(strips) > fewStrips {
		across = max(1, int(math.Round(math.Sqrt(float64(len(strips)*height)/float64(width)))))
	}

	s := sheet{width: margin + across*width, height: margin + (len(strips)+across-1)/across*height, rows: rows, cols: cols}
	if ending.Title != "" {
		s.height += text + margin
	}
	s.draw = func(p pen) {
		for i, strip := range strips {
			x, y := margin+i%across*width+sheetAxis, margin+i/across*height
			p.text(x, y+text, text*4/3, true, strip.caption.Title)
			p.text(x, y+text*5/2, text, false, strip.caption.Text)
			for j, f := range strip.frames {
				p.text(x+j*frameWidth, y+text*17/4, text, true, f.Title.In(c.Locale))
				drawFrame(p, x+j*frameWidth+sheetPad, y+heading, text, f)
			}
		}
		if ending.Title != "" {
			p.text(margin+sheetAxis, s.height-margin, text*4/3, true, ending.String())
		}
	}
	return s
}
