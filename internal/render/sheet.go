package render

import (
	"math"

	"friends4block/internal/board"
	"friends4block/internal/words"
)

// A strip is one round as three pictures: marked, removed and fallen. A board
// without a square makes a strip of one.
type strip struct {
	caption Caption
	stills  []Frame // each with a title alone
}

func (c Cascade) strips() (all []strip) {
	title := func(p words.Phrase) Caption { return Caption{Title: c.Locale.Say(p)} }
	for r := range c.rounds() {
		holes := make([][]byte, len(r.Before))
		for i, row := range r.Before {
			holes[i] = []byte(row)
		}
		for _, at := range r.Removed {
			holes[at.Row][at.Column] = board.Empty
		}
		removed := make([]string, len(holes))
		for i, row := range holes {
			removed[i] = string(row)
		}
		all = append(all, strip{r.marked, []Frame{
			{r.Before, r.Removed, title(words.Marked)}, {removed, nil, title(words.Gone)}, {r.After, nil, title(words.Fallen)},
		}})
	}
	if all == nil {
		return []strip{{c.end(), []Frame{{Board: c.Start, Caption: title(words.Start)}}}}
	}
	return all
}

// A sheet lays strips out, in the units in which a cell is sheetCell wide. A
// few go one under the other, to suit a blog's column; many make a square.
type sheet struct {
	strips                  []strip
	ending                  Caption // may be empty
	text, margin            int
	stillWidth, heading     int // the heading is above the cells
	stripWidth, stripHeight int
	abreast, width, height  int
}

const (
	sheetCell = 32
	sheetPad  = 6  // of the board around its cells
	sheetAxis = 22 // room for the numbers
)

// shownCell is a cell's size on the screen, in pixels.
func shownCell(cols int) int { return max(14, min(sheetCell, 400/cols)) }

func newSheet(c Cascade, strips []strip, ending Caption) sheet {
	rows, cols := c.Size()
	s := sheet{strips: strips, ending: ending, text: 14 * sheetCell / shownCell(cols)} // the same size on the screen for any board
	s.margin, s.heading = 2*s.text, s.text*9/2+sheetAxis+sheetPad
	s.stillWidth = sheetAxis + max(cols*sheetCell+2*sheetPad, 6*s.text) + s.text
	s.stripWidth = sheetAxis + textWidth(ending.String(), s.text*4/3)
	for _, strip := range strips {
		s.stripWidth = max(s.stripWidth, len(strip.stills)*s.stillWidth-s.text, sheetAxis+textWidth(strip.caption.Text, s.text))
	}
	s.stripWidth, s.stripHeight = s.stripWidth+s.margin, s.heading+rows*sheetCell+sheetPad+s.margin
	s.abreast = 1
	if len(strips) > 8 {
		s.abreast = max(1, int(math.Round(math.Sqrt(float64(len(strips)*s.stripHeight)/float64(s.stripWidth)))))
	}
	s.width, s.height = s.margin+s.abreast*s.stripWidth, s.margin+(len(strips)+s.abreast-1)/s.abreast*s.stripHeight
	if ending.Title != "" {
		s.height += s.text + s.margin
	}
	return s
}

func (c Cascade) wholeSheet() sheet {
	if c.Rounds == 0 {
		return newSheet(c, c.strips(), Caption{})
	}
	return newSheet(c, c.strips(), c.end())
}

// A pen draws a sheet in one format.
type pen interface {
	text(x, baseline, size int, strong bool, text string)
	still(x, y int, f Frame) // at the corner of its cells
}

func (s sheet) draw(p pen) {
	for i, strip := range s.strips {
		x, y := s.margin+i%s.abreast*s.stripWidth+sheetAxis, s.margin+i/s.abreast*s.stripHeight
		p.text(x, y+s.text, s.text*4/3, true, strip.caption.Title)
		p.text(x, y+s.text*5/2, s.text, false, strip.caption.Text)
		for j, still := range strip.stills {
			p.text(x+j*s.stillWidth, y+s.text*17/4, s.text, true, still.Caption.Title)
			p.still(x+j*s.stillWidth+sheetPad, y+s.heading, still)
		}
	}
	if s.ending.Title != "" {
		p.text(s.margin+sheetAxis, s.height-s.margin, s.text*4/3, true, s.ending.String())
	}
}

// textWidth errs on the wide side, since the reader's font is not known.
func textWidth(text string, size int) (width int) {
	for _, r := range text {
		width += size * 58
		if r >= '가' {
			width += size * 42
		}
	}
	return width / 100
}
