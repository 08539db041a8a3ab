package render

import (
	"math"
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// A strip is one round of a cascade as three pictures: marked, removed and fallen. A board
// without a square makes a strip of one.
type strip struct {
	caption Caption
	frames  []frame.Frame // each with a title
	prose   words.Text    // for a post
}

func (s Subject) strips() (all []strip) {
	for r := range s.rounds() {
		all = append(all, stripOf(r))
	}
	if all == nil {
		return []strip{{caption: s.End(), frames: []frame.Frame{titled(words.Start, s.first().Board)}}}
	}
	return all
}

func stripOf(r round) strip {
	marked := titled(words.Marked, r.marked.Board)
	marked.Squares = r.marked.Squares
	holes := r.marked.Board.Map(func(_ frame.Cell, content frame.Content) frame.Content {
		if content.Marked {
			return frame.Content{}
		}
		return content
	})
	prose := words.NextRemoves.With(r.tally, r.marked.Count)
	if r.marked.Round == 1 {
		prose = words.FirstRemoves.With(r.tally)
	}
	return strip{r.marked.Words, []frame.Frame{marked, titled(words.Gone, holes), titled(words.Fallen, r.fallen.Board)}, prose}
}

func titled(title words.Phrase, b frame.Board) frame.Frame {
	return frame.Frame{Panel: frame.Panel{Title: title, Board: b}}
}

func (s Subject) sheet() sheet {
	if s.Program != nil {
		stills := slices.Collect(s.Stills())
		return s.newCards(stills, withCaptions).sheetOf(stills)
	}
	if s.Rounds == 0 {
		return s.sheetOf(s.strips(), Caption{})
	}
	return s.sheetOf(s.strips(), s.End())
}

// sheetOf lays strips out, above an ending that may be empty. A few go one
// under the other, to suit a blog's column; many make a square.
func (s Subject) sheetOf(strips []strip, ending Caption) sheet {
	const fewStrips = 8
	rows, cols := s.Size()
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

	whole := sheet{width: margin + across*width, height: margin + (len(strips)+across-1)/across*height, rows: rows, cols: cols}
	if ending.Title != "" {
		whole.height += text + margin
	}
	whole.draw = func(p pen) {
		for i, strip := range strips {
			x, y := margin+i%across*width+sheetAxis, margin+i/across*height
			p.text(x, y+text, text*4/3, true, strip.caption.Title)
			p.text(x, y+text*5/2, text, false, strip.caption.Text)
			for j, f := range strip.frames {
				p.text(x+j*frameWidth, y+text*17/4, text, true, f.Title.In(s.Locale))
				drawFrame(p, x+j*frameWidth+sheetPad, y+heading, text, f)
			}
		}
		if ending.Title != "" {
			p.text(margin+sheetAxis, whole.height-margin, text*4/3, true, ending.String())
		}
	}
	return whole
}
