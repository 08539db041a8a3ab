package check

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"friends4block/internal/gen"
)

const (
	// Every two-kind board with a square is run up to exhaustiveCells. Up to
	// guidedCells, only those that a fitting model gets wrong.
	exhaustiveCells = 10
	guidedCells     = 16
)

// A shrinker holds the smallest failure so far.
type shrinker struct {
	*checker
	best    Trial
	running func() bool
}

// shrink returns the smallest board found that fails as the first did.
func (c *checker) shrink(first Trial) Trial {
	s := shrinker{c, first, c.budget(c.Budget)}
	for _, t := range c.trials {
		s.offer(t.Rows)
	}
	s.exhaust(cuts)
	s.offerFirst(s.predicted)
	s.offerFirst(s.twoKinds(exhaustiveCells))
	s.exhaust(cuts, simplifications)
	switch {
	case key(s.best.Rows) == key(first.Rows):
	case !s.best.hung():
		return c.confirm(s.best)
	case s.best.Limit < c.SmallTimeout/2: // it has had only a moment
		if s.best = c.run(s.best.Rows, c.SmallTimeout/2); !s.best.hung() {
			return first
		}
	}
	return s.best
}

// offer is the one gate: a board must be smaller, and fail in the same way.
func (s *shrinker) offer(rows []string) bool {
	if _, known := s.known[key(rows)]; !smaller(rows, s.best.Rows) || !known && !s.running() {
		return false
	}
	t := s.try(rows)
	if !t.failsLike(s.best) {
		return false
	}
	s.best = t
	return true
}

func (s *shrinker) offerFirst(boards iter.Seq[[]string]) bool {
	for rows := range boards {
		if s.offer(rows) {
			return true
		}
		if !s.running() {
			break
		}
	}
	return false
}

// exhaust applies passes until none of them helps.
func (s *shrinker) exhaust(passes ...func([]string) iter.Seq[[]string]) {
	for slices.ContainsFunc(passes, func(pass func([]string) iter.Seq[[]string]) bool {
		return s.offerFirst(pass(s.best.Rows))
	}) {
	}
}

// smaller orders by cells, then columns, then kinds, then alphabet.
func smaller(a, b []string) bool {
	return cmp.Or(cells(a)-cells(b), len(a[0])-len(b[0]), len(kindsOf(a))-len(kindsOf(b)), slices.Compare(a, b)) < 0
}

// kindsOf returns a board's kinds in reading order.
func kindsOf(rows []string) (kinds []byte) {
	for _, kind := range []byte(strings.Join(rows, "")) {
		if !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// cuts yields the board without a run of columns or rows, long runs first.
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
			for from := 0; cols-n >= 2 && from+n <= cols; from += (n + 1) / 2 {
				if !yield(gen.Fill(rows, cols-n, func(r, c int) byte { return board[r][skip(c, from, n)] })) {
					return
				}
			}
			for from := 0; rows-n >= 2 && from+n <= rows; from += (n + 1) / 2 {
				if !yield(slices.Concat(board[:from], board[from+n:])) {
					return
				}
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
		for i := range min(cells(board), 64) { // on a large board it would not be easier to read
			for _, to := range kinds[:min(2, len(kinds))] {
				changed := slices.Clone(board)
				row, c := &changed[i/len(board[0])], i%len(board[0])
				if *row = (*row)[:c] + string(to) + (*row)[c+1:]; !yield(changed) {
					return
				}
			}
		}
	}
}

// rename replaces each kind in from by the one at the same place in to.
func rename(board []string, from, to string) []string {
	return gen.Fill(len(board), len(board[0]), func(r, c int) byte {
		if i := strings.IndexByte(from, board[r][c]); i >= 0 {
			return to[i]
		}
		return board[r][c]
	})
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
	pass := func(board []string) bool {
		want := solve(board).Removed
		wrong := slices.ContainsFunc(s.fitting, func(m model) bool { return m.run(board) != want })
		return len(s.fitting) > 0 && s.running() && (!wrong || yield(board))
	}
	for board := range s.twoKinds(guidedCells) {
		if !pass(board) {
			return
		}
	}
	for rows, cols := range sizes(cells(s.best.Rows)) {
		if !pass(gen.Deep(rows, cols)) {
			return
		}
	}
}
