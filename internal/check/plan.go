package check

import (
	"iter"
	"slices"
	"sync"

	"friends4block/internal/board"
	"friends4block/internal/gen"
	"friends4block/internal/words"
)

const (
	maxSide = board.MaxPuzzleSide
	// batchSize is how many boards are sorted together, small ones first.
	batchSize = 2000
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

var tinyBoards = sync.OnceValue(func() (boards [][]string) {
	for rows, cols := range sizes(8) {
		for board := range gen.TwoKinds(rows, cols) {
			if rows*cols <= 6 || solve(board).Removed > 0 {
				boards = append(boards, board)
			}
		}
	}
	return boards
})

// sizes yields the legal sizes up to some number of cells, fewest first.
func sizes(most int) iter.Seq2[int, int] {
	return func(yield func(rows, cols int) bool) {
		for n := 4; n <= most; n++ {
			for cols := 2; cols <= maxSide; cols++ {
				if rows := n / cols; n%cols == 0 && 2 <= rows && rows <= maxSide && !yield(rows, cols) {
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
	kinds := s.Kinds([...]int{2, 2, 2, 2, 3, 3, 3, 4}[s.Between(0, 7)])
	if s.Between(0, 3) == 0 {
		kinds = likelyMarkers[s.Between(0, len(likelyMarkers)-1):][:1] + kinds[1:]
	}
	if len(kinds) > 2 { // a commoner kind keeps the cascade going
		kinds += kinds[:1]
	}
	return s.Random(rows, cols, kinds)
}

type planned struct {
	sort int
	rows []string
	rank rank
}

// A rank says which boards a slow solution is not spared.
type rank int

const (
	spared rank = iota
	early       // the first two of each sort, while there is any time
	always
)

func rankOf(rows []string, nth int) rank {
	switch {
	case cells(rows) == maxSide*maxSide && solve(rows).Rounds > 200:
		return always
	case nth < 2, key(rows) == "XX/XX":
		return early
	}
	return spared
}

// mixed yields boards without end, the sorts taking turns.
func mixed(seed uint64) iter.Seq[planned] {
	return func(yield func(planned) bool) {
		source := gen.New(seed)
		for turn := 0; ; turn++ {
			for i, s := range sorts {
				for j := range s.share {
					if rows := s.board(source, turn*s.share+j); rows != nil && !yield(planned{i, rows, rankOf(rows, turn*s.share+j)}) {
						return
					}
				}
			}
		}
	}
}

// plan yields the boards of a check: the user's own, and then the small ones first.
func plan(o Options) iter.Seq[planned] {
	return func(yield func(planned) bool) {
		for _, rows := range o.Cases {
			if !yield(planned{rows: rows, rank: always}) {
				return
			}
		}
		next, stop := iter.Pull(mixed(o.Seed))
		defer stop()
		for left := o.Boards; left > 0; left -= batchSize {
			var batch []planned
			for seen := map[string]bool{}; len(batch) < min(left, batchSize); {
				if p, _ := next(); !seen[key(p.rows)] {
					seen[key(p.rows)], batch = true, append(batch, p)
				}
			}
			slices.SortStableFunc(batch, func(a, b planned) int { return cells(a.rows) - cells(b.rows) })
			for _, p := range batch {
				if !yield(p) {
					return
				}
			}
		}
	}
}
