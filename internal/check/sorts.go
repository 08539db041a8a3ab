package check

import (
	"iter"
	"sync"

	"friends4block/internal/board"
	"friends4block/internal/gen"
	"friends4block/internal/words"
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
	name  words.Phrase
	share int                                // boards on each turn
	board func(s gen.Source, i int) []string // nil when there are no more
}

// sorts leans on boards of two or three kinds. Of boards drawn evenly from A
// to Z, few have a square at all.
var sorts = []sort{
	{words.OwnBoards, 0, nil},
	{words.SampleBoards, 1, func(_ gen.Source, i int) []string { return nth(samples, i) }},
	{words.LetterBoards, 1, letterBoard},
	{words.TinyBoards, 6, func(_ gen.Source, i int) []string { return nth(tinyBoards(), i) }},
	{words.ThinBoards, 2, func(s gen.Source, _ int) []string { return random(s, s.Between(7, maxSide), s.Between(2, 3)) }},
	{words.WideBoards, 1, func(s gen.Source, _ int) []string { return random(s, s.Between(2, 5), s.Between(9, maxSide)) }},
	{words.LargeBoards, 1, largeBoard},
	{words.DeepBoards, 1, deepBoard},
	{words.RandomBoards, 20, func(s gen.Source, _ int) []string { return random(s, s.Between(3, 8), s.Between(2, 8)) }},
}

func tallies() (all []Tally) {
	for _, s := range sorts {
		all = append(all, Tally{Sort: s.name})
	}
	return all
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

func letterBoard(_ gen.Source, i int) []string {
	if i >= len(gen.Alphabet) {
		return nil
	}
	return gen.Uniform(2, 2, gen.Alphabet[i])
}

func largeBoard(s gen.Source, i int) []string {
	switch {
	case i == 1:
		return s.Random(maxSide, maxSide, "A")
	case i == 2:
		return s.Random(maxSide, maxSide, gen.Alphabet)
	case i%4 == 0:
		return random(s, maxSide, maxSide)
	}
	return random(s, s.Between(9, maxSide), s.Between(9, 24))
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
