package check

import (
	"iter"
	"slices"
	"sync"

	"friends4block/internal/gen"
)

// batchSize is how many boards are sorted together, small ones first.
const batchSize = 2000

// A planned board is one of a check's.
type planned struct {
	rows        []string
	sort        int  // its index in sorts
	order       int  // in which it was made, where the sorts take turns
	isEssential bool // even a slow solution must run it
}

// deepest has the most rounds that a board can have, and is most solutions' slowest.
var deepest = sync.OnceValue(func() []string { return gen.Deep(maxSide, maxSide) })

// allAlike has the most squares that a board can have.
var allAlike = sync.OnceValue(func() []string { return gen.Uniform(maxSide, maxSide, 'A') })

// isEssential reports the first board of a sort, those that catch a whole family of mistakes, and the yardstick's.
func isEssential(rows []string, nth int) bool {
	is := func(board []string) bool { return slices.Equal(rows, board) }
	catchesEveryCap := len(rows) == maxSide && (is(deepest()) || is(gen.LongestFall()) || is(tallestFall()))
	isTheLikeliestMarker := is([]string{"XX", "XX"})
	return nth == 0 || catchesEveryCap || isTheLikeliestMarker || is(allAlike())
}

// mixed yields boards without end, the sorts taking turns.
func mixed(seed uint64) iter.Seq[planned] {
	return func(yield func(planned) bool) {
		source := gen.New(seed)
		for turn := 0; ; turn++ {
			for i, s := range sorts {
				for n := turn * s.share; n < (turn+1)*s.share; n++ {
					rows := s.board(source, n)
					if rows == nil {
						continue
					}
					p := planned{rows: rows, sort: i, isEssential: isEssential(rows, n)}
					if !yield(p) {
						return
					}
					if s.mirrored && !yield(planned{rows: gen.Mirrored(rows), sort: i}) {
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
			if !yield(planned{rows: rows, isEssential: true}) {
				return
			}
		}
		next, stop := iter.Pull(mixed(o.Seed))
		defer stop()
		for left := o.Boards; left > 0; left -= batchSize {
			var batch []planned
			for seen := map[string]bool{}; len(batch) < min(left, batchSize); {
				p, _ := next()
				p.order = len(batch)
				if !seen[key(p.rows)] {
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
