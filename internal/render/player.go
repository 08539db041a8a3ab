package render

import (
	"slices"
	"strings"

	"friends4block/internal/frame"
)

// A Player is a subject as page/film.js takes it, which has the same types. There,
// a cell goes by its number in reading order, and a content by its place in Contents.
type Player struct {
	Rows     int           `json:"rows"`
	Cols     int           `json:"cols"`
	Contents []pageContent `json:"contents"`
	Frames   []pageFrame   `json:"frames"`
	Answer   int           `json:"answer"`
	Note     string        `json:"note,omitempty"`
	Program  *pageProgram  `json:"program,omitempty"`

	places map[frame.Content]int // in Contents
}

type pageProgram struct {
	Title      string       `json:"title"`
	Code       []Line       `json:"code"`
	IsALesson  bool         `json:"isALesson"`
	CountName  string       `json:"countName"`
	Legend     []legendItem `json:"legend"`
	Pointer    int          `json:"pointer"` // the characters of the longest name at a row
	WrongRound int          `json:"wrongRound"`
}

type pageContent struct {
	Kind     string `json:"kind"`
	Held     string `json:"held,omitempty"`
	Lit      bool   `json:"lit,omitempty"`
	Flagged  bool   `json:"flagged,omitempty"`
	LeftOver bool   `json:"leftOver,omitempty"`
}

// A pageFrame has of its boards only what changes on the way to it.
type pageFrame struct {
	Round   int         `json:"round"`
	Name    string      `json:"name,omitempty"`
	Title   string      `json:"title"`
	Text    string      `json:"text"`
	Beat    int64       `json:"beat"` // in milliseconds
	Total   int         `json:"total"`
	Panels  []pagePanel `json:"panels"`
	AsLists bool        `json:"asLists,omitempty"`
	Squares []int       `json:"squares,omitzero"` // nil if they are as before
	Falls   []int       `json:"falls,omitempty"`  // a cell, the row that its block comes from, and so on
	Read    []int       `json:"read,omitempty"`
	Written []int       `json:"written,omitempty"`
	Wrong   []int       `json:"wrong,omitempty"`

	Line           int       `json:"line,omitempty"`
	OtherGrid      string    `json:"otherGrid,omitempty"` // the variable that is shown, unless that is the board
	Numbers        string    `json:"numbers,omitempty"`
	List           string    `json:"list,omitempty"`
	RowPointers    []pointer `json:"rowPointers,omitempty"`
	ColumnPointers []pointer `json:"columnPointers,omitempty"`
}

type pagePanel struct {
	Title   string `json:"title,omitempty"`
	Changes []int  `json:"changes,omitempty"` // a cell, its new content, and so on
}

// NewPlayer works out every frame.
func NewPlayer(s Subject) *Player {
	p := &Player{Answer: s.Removed, Note: strings.Join(s.notes(), " "), places: map[frame.Content]int{}}
	p.placeOf(frame.Content{}) // a board starts out all 0
	if s.Program != nil {
		run := s.Program.Run
		p.Program = &pageProgram{
			Title: s.Program.Title, Code: Lines(s.Locale, s.Program.Code), IsALesson: s.Program.lesson != nil, CountName: run.Counter.In(s.Locale),
			Legend: legendOf(s.Locale, run), Pointer: longestRowPointer(run), WrongRound: run.WrongRound,
		}
	}
	var before frame.Frame
	for still := range s.Stills() {
		p.Rows, p.Cols = still.Board.Size()
		f := pageFrame{
			Round: still.Round, Name: still.Name, Title: still.Words.Title, Text: still.Words.Text,
			Beat: still.Beat.Milliseconds(), Total: still.Count, AsLists: still.AsLists,
			Read: p.numbered(still.Read), Written: p.numbered(still.Written), Wrong: p.numbered(still.Wrong),
			Line: still.Line, Numbers: still.numbers, List: still.list,
			RowPointers: pointersOf(still.Frame, frame.Row), ColumnPointers: pointersOf(still.Frame, frame.Column),
		}
		if still.IsOtherGrid {
			f.OtherGrid = still.Variable.In(s.Locale)
		}
		f.Panels = []pagePanel{{titleOf(s.Locale, still.Panel), p.changes(before.Board, still.Board)}}
		if beside := still.Beside; beside.Board != nil {
			f.Panels = append(f.Panels, pagePanel{titleOf(s.Locale, beside), p.changes(before.Beside.Board, beside.Board)})
		}
		if !slices.Equal(still.Squares, before.Squares) {
			f.Squares = append([]int{}, p.numbered(still.Squares)...)
		}
		for _, fall := range still.Falls {
			f.Falls = append(f.Falls, p.number(fall.To), fall.From.Row)
		}
		p.Frames, before = append(p.Frames, f), still.Frame
	}
	return p
}

func (p *Player) number(at frame.Cell) int { return at.Row*p.Cols + at.Column }

func (p *Player) numbered(cells []frame.Cell) (numbers []int) {
	for _, at := range cells {
		numbers = append(numbers, p.number(at))
	}
	return numbers
}

// changes takes a board that is nil for an empty one.
func (p *Player) changes(before, now frame.Board) (changes []int) {
	var cells []frame.Cell
	if before == nil {
		cells = now.Where(func(c frame.Content) bool { return c != frame.Content{} })
	} else {
		cells = now.Differing(before)
	}
	for _, at := range cells {
		changes = append(changes, p.number(at), p.placeOf(now.At(at)))
	}
	return changes
}

func (p *Player) placeOf(c frame.Content) int {
	if place, isKnown := p.places[c]; isKnown {
		return place
	}
	content := pageContent{Lit: c.Marked, Flagged: c.Flag != frame.NoFlag, LeftOver: c.Flag == frame.LeftOver}
	if c.Held != "" {
		content.Held = c.Label()
	}
	if c.Kind != 0 {
		content.Kind = string(c.Kind)
	}
	p.places[c], p.Contents = len(p.Contents), append(p.Contents, content)
	return p.places[c]
}
