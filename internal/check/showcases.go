package check

import (
	"iter"
	"strings"

	"friends4block/internal/gen"
)

// The boards on which the stages are judged. They have the size of the second sample and are drawn in the letters
// that it has, since a solution that was written with the samples in view is most likely to take those.

const showcaseSide = 6

// sampleKinds are the second sample's letters, which the puzzle's text names as its friends.
const sampleKinds = "TRMCJFNA"

// A sketch is a board in which a, b and c are kinds, and a dot is a block that no fall can bring into a square.
type sketch string

const sketchedKinds = "abc"

// The showcases are few enough to record, and between them have all that a round can ask for.
const (
	overlaps      sketch = "aaa.bb aaa.bb .aa... ...... ...... ......" // and nothing falls
	corners       sketch = "aa..bb aa..bb ...... ...... bb..aa bb..aa"
	nearSquares   sketch = "aa.bba a...ba .cc... bcccaa bba.bb .aa..."
	unevenFall    sketch = "c..b.. .a.c.. .a.... abb... abb... ......"
	twoGaps       sketch = ".cc... .aa... .aa... .cc... .bb... .bb..."
	longGap       sketch = "aa..cc aa..bb .c..bb ....bb a...bb ....cc"
	threeRounds   sketch = "aa.... bb.... cc.... cc.... bb.... aa...."
	everyUseOfA   sketch = "...... aa.aa. aa.bb. ...bb. ...aa. .....a" // it goes, it falls into a square, and it stays
	noSquare      sketch = "."
	squareInFrame sketch = ".... .aa. .aa. ...."
)

var showcases = []sketch{overlaps, corners, nearSquares, unevenFall, twoGaps, longGap, threeRounds}

// drawn returns a sketch in some kinds, in a corner of a board of a size.
func (s sketch) drawn(kinds string, rows, cols int, in corner) []string {
	lines, top, left := strings.Fields(string(s)), 0, 0
	if in == bottomRight {
		top, left = rows-len(lines), cols-len(lines[0])
	}
	return gen.Fill(rows, cols, func(r, c int) byte {
		isOutside := r < top || c < left || r-top >= len(lines) || c-left >= len(lines[0])
		if isOutside || lines[r-top][c-left] == '.' {
			return filler(kinds[len(sketchedKinds):], r, c)
		}
		return kinds[strings.IndexByte(sketchedKinds, lines[r-top][c-left])]
	})
}

func (s sketch) board(kinds string) []string {
	return s.drawn(kinds, showcaseSide, showcaseSide, bottomRight)
}

// randomBoardCount is enough for all but a rare fault to show.
const randomBoardCount = 60

// randomBoards yields some of two or three kinds, of which two in three have a second round.
func randomBoards(kinds string, seed uint64) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		source := gen.New(seed)
		for i := 0; i < randomBoardCount; {
			rows := source.Random(showcaseSide, showcaseSide, kinds[:2+i%2])
			if wantsOneRound := i%3 == 0; (solve(rows).Rounds <= 1) != wantsOneRound {
				continue
			}
			if i++; !yield(rows) {
				return
			}
		}
	}
}
