package render

import (
	"image"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// cards lay out frames. Each has a card of the same size: its title, its boards, and lines of text.
type cards struct {
	locale     words.Locale
	title      string
	legend     []legendItem
	rows, cols int
	asLists    bool
	captions   bool

	text, lineHeight int
	boardsTop        int // of the cells
	secondLeft       int // of the second board's axis
	textTop          int
	width, height    int
}

// cardsInAPost go into each of its pictures.
const cardsInAPost = 4

// A post has the captions in its text.
const withCaptions, withoutCaptions = true, false

func (s Subject) newCards(stills []Still, captions bool) cards {
	const longestTitle = 40
	// In letters' heights. With the margins, a phone shows a program's card at full size. The rule's captions are short.
	const narrowestOfAProgram, narrowestOfTheRule = 24, 17
	c, longestPointer, narrowest := cards{locale: s.Locale, captions: captions}, 0, narrowestOfTheRule
	if p := s.Program; p != nil {
		c.title, c.legend = Shortened(Printable(p.Title), longestTitle), legendOf(s.Locale, p.Run)
		longestPointer, narrowest = longestRowPointer(p.Run), narrowestOfAProgram
	}
	c.rows, c.cols = s.Size()
	c.text = textSize(c.cols)
	c.lineHeight = c.text * 7 / 5

	boardWidth := sheetAxis + c.cols*sheetCell + 2*sheetPad
	gutter := c.text * (2 + longestPointer) * 2 / 3
	first, second, hasTitles := boardWidth+gutter, 0, false
	for _, still := range stills {
		c.asLists, hasTitles = c.asLists || still.AsLists, hasTitles || still.Title != nil
		first = max(first, sheetAxis+textWidth(titleOf(c.locale, still.Panel), c.text)+c.text/2)
		if still.Beside.Board != nil {
			second = max(second, boardWidth, sheetAxis+textWidth(titleOf(c.locale, still.Beside), c.text))
		}
		c.width = max(c.width, textWidth(still.Words.Title, c.titleSize()))
	}
	c.secondLeft, c.width = first, max(c.width, first+second)
	if captions {
		c.width = max(c.width, narrowest*c.text)
	}

	c.boardsTop = c.lineHeight + sheetAxis + 2*sheetPad
	if hasTitles {
		c.boardsTop += c.lineHeight
	}
	c.textTop = c.boardsTop + c.rows*sheetCell + sheetPad + c.text*7/3
	for _, still := range stills {
		c.height = max(c.height, c.textTop+len(c.linesOf(still))*c.lineHeight)
	}
	return c
}

func (c cards) titleSize() int { return c.text * 8 / 7 }

type cardLine struct {
	text   string
	strong bool
}

func (c cards) linesOf(still Still) (lines []cardLine) {
	add := func(text string, strong bool) {
		if text == "" {
			return
		}
		for _, line := range wrap(text, func(line string) bool { return textWidth(line, c.text) <= c.width }) {
			lines = append(lines, cardLine{Shortened(line, 2*c.width/c.text), strong})
		}
	}
	if c.captions {
		add(still.code, true)
	}
	add(still.numbers, true)
	add(still.list, true)
	if c.captions {
		add(Printable(still.Words.Text), false)
	}
	return lines
}

func (c cards) draw(p pen, x, y int, still Still) {
	p.text(x, y+c.text, c.titleSize(), true, Printable(still.Words.Title))
	panel := func(left int, f frame.Frame) {
		if f.Title != nil {
			p.text(left+sheetAxis, y+c.lineHeight+c.text+sheetPad/2, c.text, false, titleOf(c.locale, f.Panel))
		}
		drawFrame(p, left+sheetAxis+sheetPad, y+c.boardsTop, c.text, f)
	}
	if still.Beside.Board != nil {
		panel(x+c.secondLeft, frame.Frame{Panel: still.Beside, AsLists: still.AsLists})
	}
	panel(x, still.Frame)
	for i, line := range c.linesOf(still) {
		p.text(x, y+c.textTop+i*c.lineHeight+c.text, c.text, line.strong, line.text)
	}
}

// sheetOf lays out some cards, under the title. As many go side by side as a blog's column has room for, or more if the sheet
// would be too tall for a browser. The legend is under a few cards, and over many, where it would otherwise not be seen.
func (c cards) sheetOf(stills []Still) sheet {
	const mostRows, blogColumn = 40, 46 // the column is in letters' heights
	margin := c.text
	width, height := c.width+2*margin, c.height+2*margin
	across := min(len(stills), max(blogColumn*c.text/width, (len(stills)+mostRows-1)/mostRows))
	s := sheet{width: across * width, rows: c.rows, cols: c.cols, asLists: c.asLists}

	places, legendHeight := c.layOutLegend(s.width - 2*margin)
	top, cardsHeight := c.titleHeight(), (len(stills)+across-1)/across*height
	s.height = top + cardsHeight + legendHeight + margin/2
	cardsTop, legendTop := top, top+cardsHeight
	if len(stills) > cardsInAPost {
		cardsTop, legendTop = top+legendHeight+margin/2, top+margin/2
	}
	s.draw = func(p pen) {
		if top > 0 {
			p.text(margin, top, c.legendSize(), false, c.title)
		}
		for i, still := range stills {
			c.draw(p, margin+i%across*width, cardsTop+margin+i/across*height, still)
		}
		for i, item := range c.legend {
			c.drawLegendItem(p, margin+places[i].X, legendTop+places[i].Y, item)
		}
	}
	return s
}

// firstCell returns the corner of the cells on a sheet of one card.
func (c cards) firstCell() (x, y int) {
	margin := c.text
	return margin + sheetAxis + sheetPad, c.titleHeight() + margin + c.boardsTop
}

func (c cards) titleHeight() int {
	if !c.captions || c.title == "" {
		return 0
	}
	return c.text * 7 / 4
}

func (c cards) layOutLegend(width int) (places []image.Point, height int) {
	const lineHeight = sheetCell + sheetPad
	var next image.Point
	for _, item := range c.legend {
		needs := lineHeight + textWidth(item.Text, c.legendSize()) + c.text*5/4
		if next.X > 0 && next.X+needs > width {
			next = image.Pt(0, next.Y+lineHeight)
		}
		places, height = append(places, next), next.Y+lineHeight
		next.X += needs
	}
	return places, height
}

func (c cards) legendSize() int { return c.text * 6 / 7 }

func (c cards) drawLegendItem(p pen, x, y int, item legendItem) {
	sample := frame.Content{Flag: map[sign]frame.Flag{flaggedSign: frame.Flagged, leftOverSign: frame.LeftOver}[item.Sign]}
	if item.Sign == markedSign {
		sample = frame.Content{Kind: 'X', Marked: true, Held: " "} // X is grey
	}
	corner := pointAt(x, y)
	if item.Sign == squareSign {
		p.outline(boxAround(corner, frame.Cell{}, 1, 2), squareStroke)
	} else {
		p.content(x, y, sample)
		p.outline(box{corner.plus(-2, -2), sheetCell + 4, sheetCell + 4, 10}, stroke{shade: paper, width: 6}) // over the board in its corners
	}
	if _, isARing := rings[item.Sign]; isARing {
		drawRings(p, corner, []frame.Cell{{}}, item.Sign)
	} else if item.Sign == wrongSign {
		drawCrosses(p, corner, []frame.Cell{{}})
	}
	p.text(x+sheetCell+sheetPad, y+sheetCell/2+c.legendSize()/3, c.legendSize(), false, Printable(item.Text))
}
