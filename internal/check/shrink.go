package check

import (
	"cmp"
	"iter"
	"slices"

	"friends4block/internal/gen"
)

const (
	// Every two-kind board with a square is run up to exhaustiveCells. Up to
	// guidedCells, only those that a fitting model gets wrong.
	exhaustiveCells = 10
	guidedCells     = 16
	// Only so many cells are changed one by one. A large board would be no easier to read for it.
	simplifiedCells = 64
)

// A shrinker holds the smallest failure so far.
type shrinker struct {
	*checker
	best    Trial
	mayGoOn func() bool
	// A board has to show the fault in question. That may be plain before it is run, or only afterwards.
	mayShowIt func([]string) bool
	showsIt   func(Trial) bool
}

// shrink returns the smallest board found that fails as the first did.
func (c *checker) shrink(first *fault, mayShowIt func([]string) bool, showsIt func(Trial) bool) *fault {
	s := shrinker{c, first.Trial, c.budget(), mayShowIt, showsIt}
	for _, t := range slices.SortedStableFunc(slices.Values(c.trials), byCells) {
		if cells(t.Rows) < cells(s.best.Rows) {
			s.offer(t.Rows)
		}
	}
	s.offerFirst(s.twoKinds(everyTinyCells))
	s.offer(gen.Uniform(len(s.best.Rows), len(s.best.Rows[0]), s.best.Rows[0][0])) // if that fails too, no cut can spoil its squares
	s.exhaust(cuts)
	s.offerFirst(s.predicted)
	s.offerFirst(s.twoKinds(exhaustiveCells))
	s.exhaust(cuts, simplifications)
	s.mayGoOn = c.budget() // whatever that has cost, it should read well
	s.offer(rename(s.best.Rows, string(kindsOf(s.best.Rows)), gen.Alphabet))

	switch {
	case slices.Equal(s.best.Rows, first.Rows) && !first.isUnconfirmed:
		return first
	case !s.best.hung():
		return c.confirm(s.best)
	}
	return c.confirmSmallerHang(first.Trial, s.best)
}

// confirmSmallerHang gives a board more time than shrinking had for it. If it then finishes, the first one stays.
func (c *checker) confirmSmallerHang(first, smaller Trial) *fault {
	hang, longEnough := NeverEnds, c.SmallTimeout/2
	if c.hang != NeverEnds && !c.isSeenToLoop(smaller.Rows) {
		hang, longEnough = DidNotFinish, c.Timeout
	}
	if smaller.Limit < longEnough {
		smaller = c.run(smaller.Rows, longEnough)
	}
	if !smaller.hung() {
		return &fault{Trial: first, hang: cmp.Or(c.hang, DidNotFinish)}
	}
	return &fault{Trial: smaller, hang: hang}
}

// offer is the one gate: a board must be smaller, and fail in the same way.
func (s *shrinker) offer(rows []string) bool {
	if !smaller(rows, s.best.Rows) || !s.mayShowIt(rows) || !s.mayGoOn() {
		return false
	}
	t := s.try(rows)
	if !t.failsLike(s.best) || !s.showsIt(t) {
		return false
	}
	s.best = t
	return true
}

func (s *shrinker) offerFirst(boards iter.Seq[[]string]) bool {
	for rows := range boards {
		taken := s.offer(rows)
		if taken {
			return true
		}
		if !s.mayGoOn() {
			break
		}
	}
	return false
}

// exhaust applies passes until none of them helps.
func (s *shrinker) exhaust(passes ...func([]string) iter.Seq[[]string]) {
	for i := 0; i < len(passes); {
		helped := s.offerFirst(passes[i](s.best.Rows))
		if helped {
			i = 0
		} else {
			i++
		}
	}
}

// smaller orders by cells, then columns, then kinds, then alphabet.
func smaller(a, b []string) bool {
	return cmp.Or(cells(a)-cells(b), len(a[0])-len(b[0]), len(kindsOf(a))-len(kindsOf(b)), slices.Compare(a, b)) < 0
}

// cuts yields the board without a run of columns or rows, long runs first. One with equal sides may have to keep them, so it also loses one of each.
func cuts(board []string) iter.Seq[[]string] {
	rows, cols := len(board), len(board[0])
	skip := func(i, from, n int) int {
		if i >= from {
			return i + n
		}
		return i
	}
	return func(yield func([]string) bool) {
		for _, n := range [...]int{16, 8, 4, 2, 1} {
			overlapping := (n + 1) / 2
			for from := 0; cols-n >= minSide && from+n <= cols; from += overlapping {
				if !yield(gen.Fill(rows, cols-n, func(r, c int) byte { return board[r][skip(c, from, n)] })) {
					return
				}
			}
			for from := 0; rows-n >= minSide && from+n <= rows; from += overlapping {
				if !yield(slices.Concat(board[:from], board[from+n:])) {
					return
				}
			}
		}
		for i := 0; rows == cols && rows > minSide && i < rows*cols; i++ {
			if !yield(gen.Fill(rows-1, cols-1, func(r, c int) byte { return board[skip(r, i/cols, 1)][skip(c, i%cols, 1)] })) {
				return
			}
		}
	}
}

// simplifications yields the board with other kinds. Each is run like any other
// board, since a renaming can hide a mistake.
func simplifications(board []string) iter.Seq[[]string] {
	kinds := kindsOf(board)
	return func(yield func([]string) bool) {
		if !yield(rename(board, string(kinds), gen.Alphabet)) {
			return
		}
		for _, from := range kinds {
			for _, to := range slices.Concat(kinds, []byte("AB")) {
				if !yield(rename(board, string(from), string(to))) {
					return
				}
			}
		}
		for i := range min(cells(board), simplifiedCells) {
			r, c := i/len(board[0]), i%len(board[0])
			for _, to := range kinds[:min(2, len(kinds))] {
				if !yield(withCell(board, r, c, to)) {
					return
				}
			}
		}
	}
}

// twoKinds yields the boards of A and B up to a size, that have a square and
// are no larger than the best. Cuts alone can stop above these.
func (s *shrinker) twoKinds(most int) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		for rows, cols := range sizes(min(most, cells(s.best.Rows))) {
			for board := range gen.TwoKinds(rows, cols) {
				if solve(board).Removed > 0 && !yield(board) {
					return
				}
			}
		}
	}
}

// predicted yields the small or deep boards that a fitting model gets wrong.
func (s *shrinker) predicted(yield func([]string) bool) {
	deep := func(yield func([]string) bool) {
		for rows, cols := range sizes(cells(s.best.Rows)) {
			if !yield(gen.Deep(rows, cols)) {
				return
			}
		}
	}
	for _, boards := range []iter.Seq[[]string]{s.twoKinds(guidedCells), deep} {
		for board := range boards {
			if len(s.fitting) == 0 || !s.mayGoOn() {
				return
			}
			want := solve(board).Removed
			getsItWrong := func(m model) bool { return m.run(board) != want }
			if slices.ContainsFunc(s.fitting, getsItWrong) && !yield(board) {
				return
			}
		}
	}
}
