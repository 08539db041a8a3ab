// Package lesson plays the algorithms of package classic slowly, and says at
// each frame what happens and why.
//
// Each is written out again here, on a [frame.Board], so that the originals stay
// short and fast, and so that a picture needs no toolchain to run the code in the
// folder examples. A stretch in which nothing happens gets no frame.
package lesson

import (
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A Lesson is one algorithm.
type Lesson struct {
	ID               string // as --algorithm takes it
	Title            words.Phrase
	Essay            words.Essay // for a post
	setUp, introduce func(*stage)
	// round plays one round, and reports whether it found a square.
	round func(*stage) bool
}

// All has every lesson.
var All = []Lesson{
	{"inplace", words.InPlaceTitle, words.InPlaceEssay, (*stage).useZeros, introduceInPlace, inPlaceRound},
	{"columns", words.ColumnsTitle, words.ColumnsEssay, setUpColumns, introduceColumns, columnsRound},
	{"queue", words.QueueTitle, words.QueueEssay, setUpQueue, introduceQueue, queueRound},
}

// IDs returns those of all the lessons.
func IDs() (ids []string) {
	for _, l := range All {
		ids = append(ids, l.ID)
	}
	return ids
}

// Named returns the lesson with an id.
func Named(id string) (_ Lesson, found bool) {
	i := slices.Index(IDs(), id)
	if i < 0 {
		return Lesson{}, false
	}
	return All[i], true
}

// CheckSize refuses a board that would make too many frames.
func CheckSize(rows []string) error {
	if m, n := len(rows), len(rows[0]); max(m, n) > frame.MaxSide {
		return words.TooLargeToStep.With(m, n, frame.MaxSide)
	}
	return nil
}

// Play returns the frames for a board that is settled. Their lines are those of the lesson's code in some language.
func (l Lesson) Play(rows []string, code *source.File) *frame.Run {
	s := &stage{Run: frame.Run{Counter: frame.Variable{Name: countName}}, code: code, lines: map[step]int{}}
	s.Board = frame.BoardOf(rows)
	s.rows, s.cols = s.Board.Size()
	l.setUp(s)
	s.Frames = []frame.Frame{s.Frame}

	s.Round = 1
	l.introduce(s)
	for l.round(s) {
		s.Round++
	}
	s.Round = max(1, s.Round-1) // a scan that finds nothing is no round
	s.show(returns, words.NoMoreSquares.With(s.Count), moment{})
	return &s.Run
}

const countName = "removed"

// The steps that all the algorithms have.
var (
	endsScan = step{words.ScanEndsGist, `if .*(found|queue)`}
	repeats  = step{words.RepeatsGist, `while \(?[Tt]rue`}
	returns  = step{words.ReturnsGist, `return removed`}
)

// A stage is the frames so far, and all that lasts from one frame to the next.
type stage struct {
	frame.Run
	frame.Frame
	code            *source.File
	lines           map[step]int // of the code
	rows, cols      int
	hasShownLengths bool
}

// A moment is what only one frame has.
type moment struct {
	squares, read, written []frame.Cell
	falls                  []frame.Fall
	values                 []frame.Value
}

func (s *stage) show(does step, caption words.Text, m moment) {
	f := s.Frame
	f.Line, f.Gist, f.EndsRound = s.lineOf(does), does.gist, does == repeats
	f.Caption, f.Squares, f.Read, f.Written, f.Falls = caption, m.squares, m.read, m.written, m.falls
	f.Values = slices.Concat(m.values, []frame.Value{{Name: countName, Number: s.Count}})
	s.Frames = append(s.Frames, f)
}

func (s *stage) set(at frame.Cell, content frame.Content) { s.Board = s.Board.With(at, content) }

// isSquare takes a marked block for its kind.
func (s *stage) isSquare(corner frame.Cell) bool {
	kind := s.Board.At(corner).Kind
	differs := func(at frame.Cell) bool { return s.Board.At(at).Kind != kind }
	return kind != 0 && !slices.ContainsFunc(frame.CellsOfSquare(corner), differs)
}

// unmarkedOf returns the cells of a square that no square before it has marked.
func (s *stage) unmarkedOf(corner frame.Cell) []frame.Cell {
	return slices.DeleteFunc(frame.CellsOfSquare(corner), func(at frame.Cell) bool { return s.Board.At(at).Marked })
}

// endScan shows all the squares that a scan has marked.
func (s *stage) endScan(corners []frame.Cell) {
	marked := s.Board.Where(func(c frame.Content) bool { return c.Marked })
	s.show(endsScan, words.ScanEnds.With(len(marked)), moment{squares: corners})
}

// endRound says only the first time why the scan starts again.
func (s *stage) endRound(why words.Text) {
	if s.Round > 1 {
		why = words.AnotherRoundEnds.With(s.Count)
	}
	s.show(repeats, why, moment{})
}

// zero is an empty cell in a grid of numbers.
var zero = frame.Content{Held: "0"}

func (s *stage) useZeros() {
	s.Board = s.Board.Map(func(_ frame.Cell, c frame.Content) frame.Content {
		if c.Kind == 0 {
			return zero
		}
		return c
	})
}

// afterPassing starts a caption with how many cells the scan has passed over since its last square.
func afterPassing(cells int, caption words.Text) words.Text {
	if cells == 0 {
		return caption
	}
	return words.ScanPasses.With(words.Cells.Of(cells), caption)
}

func cell(row, column int) frame.Cell { return frame.Cell{Row: row, Column: column} }

func rowPointer(name string, row int) frame.Value {
	return frame.Value{Name: name, Number: row, PointsAt: frame.Row, At: row}
}

func columnPointer(name string, column int) frame.Value {
	return frame.Value{Name: name, Number: column, PointsAt: frame.Column, At: column}
}

func pointersTo(at frame.Cell) []frame.Value {
	return []frame.Value{rowPointer("y", at.Row), columnPointer("x", at.Column)}
}
