package check

import (
	"iter"
	"sync"

	"friends4block/internal/board"
	"friends4block/internal/gen"
)

const (
	minSide, maxSide = board.MinPuzzleSide, board.MaxPuzzleSide
	// likelyMarkers are the letters that people pick to stand for something.
	likelyMarkers = "XOZEN"
)

var samples = [][]string{
	{"CCBDE", "AAADE", "AAABF", "CCBBF"},
	{"TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"},
}

// A sort is one way to make boards.
type sort struct {
	share    int                                // boards on each turn
	board    func(s gen.Source, i int) []string // nil when there are no more
	mirrored bool                               // each is followed by its mirror image
}

const usersOwn = 0

// sorts leans on boards with a second round, since only that shows whether blocks fell rightly.
var sorts = []sort{
	usersOwn: {}, // those of Options.Cases
	{share: 1, board: sampleBoard},
	{share: 2, board: letterBoard},
	{share: 9, board: tinyBoard},
	{share: 3, board: thinBoard},
	{share: 2, board: wideBoard},
	{share: 1, board: largeBoard},
	{share: 1, board: deepBoard},
	{share: 9, board: fallBoard},
	{share: 8, board: chainBoard, mirrored: true},
	{share: 6, board: smallBoard},
}

func nth[T any](items []T, i int) (item T) {
	if i < len(items) {
		item = items[i]
	}
	return item
}

// Tiny boards are all those of two kinds up to everyTinyCells, and those with a square up to mostTinyCells.
const everyTinyCells, mostTinyCells = 6, 8

var tinyBoards = sync.OnceValue(func() (boards [][]string) {
	for rows, cols := range sizes(mostTinyCells) {
		for board := range gen.TwoKinds(rows, cols) {
			if rows*cols <= everyTinyCells || solve(board).Removed > 0 {
				boards = append(boards, board)
			}
		}
	}
	return boards
})

// sizes yields the legal sizes up to some number of cells, fewest first.
func sizes(most int) iter.Seq2[int, int] {
	return func(yield func(rows, cols int) bool) {
		for n := minSide * minSide; n <= most; n++ {
			for cols := minSide; cols <= maxSide; cols++ {
				rows := n / cols
				isLegal := rows*cols == n && minSide <= rows && rows <= maxSide
				if isLegal && !yield(rows, cols) {
					return
				}
			}
		}
	}
}

func sampleBoard(_ gen.Source, i int) []string { return nth(samples, i) }

func tinyBoard(_ gen.Source, i int) []string { return nth(tinyBoards(), i) }

func letterBoard(_ gen.Source, i int) []string {
	if i >= len(gen.Alphabet) {
		return nil
	}
	return gen.Uniform(2, 2, gen.Alphabet[i])
}

func smallBoard(s gen.Source, _ int) []string { return random(s, s.Between(3, 8), s.Between(2, 8)) }

func thinBoard(s gen.Source, _ int) []string {
	return withASecondRound(s, s.Between(7, maxSide), s.Between(2, 3))
}

// wideBoard takes turns: few rows, in which little can fall, and the full width with blocks falling in every column.
func wideBoard(s gen.Source, i int) []string {
	if i%2 == 0 {
		return random(s, s.Between(2, 3), s.Between(9, maxSide))
	}
	return s.Random(s.Between(6, 8), maxSide, s.Kinds(2))
}

// largeBoard costs as much as a hundred small ones, so it sits out every other turn.
func largeBoard(s gen.Source, i int) []string {
	switch {
	case i == 1:
		return s.Random(maxSide, maxSide, "A")
	case i == 2:
		return s.Random(maxSide, maxSide, gen.Alphabet)
	case i%2 == 1:
		return nil
	case i%8 == 0:
		return random(s, maxSide, maxSide)
	}
	return random(s, s.Between(9, maxSide), s.Between(9, 24))
}

func chainBoard(s gen.Source, _ int) []string {
	return withASecondRound(s, s.Between(4, 8), s.Between(2, 6))
}

// withASecondRound draws boards of a size until one has that. The engine solves millions a second.
func withASecondRound(s gen.Source, rows, cols int) []string {
	for {
		if board := random(s, rows, cols); solve(board).Rounds > 1 {
			return board
		}
	}
}

const (
	squareSide = 2
	// No block that then makes a square falls further, and no more blocks fall in one column.
	longestFall = maxSide - squareSide
)

// tallestFall needs all of a column's blocks to fall, up to the top one.
var tallestFall = sync.OnceValue(func() []string { return tallFall(gen.New(0), longestFall, maxSide, 3) })

// fallBoard has a fall that makes a square. Long falls and tall ones take turns, each of every size from the largest down.
func fallBoard(s gen.Source, i int) []string {
	if first := nth([][]string{gen.LongestFall(), tallestFall()}, i); first != nil {
		return first
	}
	const oneWideIn = 9 // so that every column has its turn
	size := longestFall - (i/2-1)%(longestFall-1)
	rows, cols := min(maxSide, size+squareSide+s.Between(0, 4)), s.Between(3, 4)
	if i%oneWideIn == 0 {
		cols = s.Between(5, maxSide)
	}
	if i%2 == 0 {
		return longFall(s, size, rows, cols)
	}
	return tallFall(s, size, rows, cols)
}

// longFall has a square that a slab of some height has split. If there is room, a third splits that.
func longFall(s gen.Source, height, rows, cols int) []string {
	near := func(x int) int { return min(max(0, x+s.Between(-1, 1)), cols-squareSide) }
	square := gen.Slab{X: s.Between(0, cols-squareSide), Y: s.Between(0, rows-squareSide-height), Height: squareSide}
	slab := gen.Slab{X: near(square.X), Y: square.Y + 1, Height: height}
	return s.Grown(rows, cols, square, slab, gen.Slab{X: near(slab.X), Y: slab.Y + 1, Height: s.Between(2, 3)})
}

// tallFall has half of a square at the top of some blocks, which a square at the bottom has lifted.
func tallFall(s gen.Source, blocks, rows, cols int) []string {
	x := s.Between(0, cols-squareSide-1)
	top, bottom := gen.Slab{X: x, Y: blocks - squareSide, Height: squareSide}, gen.Slab{X: x + 1, Height: squareSide}
	if s.Between(0, 1) == 0 {
		top.X, bottom.X = bottom.X, top.X
	}
	return s.Grown(rows, cols, top, bottom)
}

func deepBoard(_ gen.Source, i int) []string {
	size := nth([][2]int{{6, 6}, {30, 30}, {4, 4}, {30, 2}, {4, 30}, {10, 10}, {8, 5}, {16, 12}, {30, 6}}, i)
	if size[0] == 0 {
		return nil
	}
	return gen.Deep(size[0], size[1])
}

func random(s gen.Source, rows, cols int) []string {
	const oneWithAMarkerIn = 4
	counts := []int{2, 2, 2, 2, 3, 3, 3, 4} // few kinds make many squares
	kinds := s.Kinds(counts[s.Between(0, len(counts)-1)])
	if s.Between(0, oneWithAMarkerIn-1) == 0 {
		marker := likelyMarkers[s.Between(0, len(likelyMarkers)-1)]
		kinds = string(marker) + kinds[1:]
	}
	if len(kinds) > 2 { // a commoner kind keeps the cascade going
		kinds += kinds[:1]
	}
	return s.Random(rows, cols, kinds)
}
