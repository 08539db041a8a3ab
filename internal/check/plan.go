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
	sort     int // its index in sorts
	rows     []string
	priority priority
}

// A priority says which boards even a slow solution must run.
type priority int

const (
	ifItsTurn priority = iota // the pace picks some of these
	whileThereIsTime
	always
)

// So many of each sort go before their turn.
const firstOfASort, firstWithASecondRound = 2, 3

// deepest has the most rounds that a board can have, and is most solutions' slowest.
var deepest = sync.OnceValue(func() []string { return gen.Deep(maxSide, maxSide) })

// priorityOf is for the nth board of a sort. X is the likeliest marker.
func priorityOf(rows []string, nth int) priority {
	is := func(board []string) bool { return slices.Equal(rows, board) }
	catchesEveryCap := len(rows) == maxSide && (is(deepest()) || is(gen.LongestFall()) || is(tallestFall()))
	isFirstOfFullSize := nth == 0 && cells(rows) == maxSide*maxSide // it comes last, when time may have run out
	switch {
	case catchesEveryCap, isFirstOfFullSize:
		return always
	case nth < firstOfASort, nth < firstWithASecondRound && solve(rows).Rounds > 1, key(rows) == "XX/XX":
		return whileThereIsTime
	}
	return ifItsTurn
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
					p := planned{i, rows, priorityOf(rows, n)}
					if !yield(p) {
						return
					}
					if s.mirrored && !yield(planned{i, gen.Mirrored(rows), p.priority}) {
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
			if !yield(planned{rows: rows, priority: always}) {
				return
			}
		}
		next, stop := iter.Pull(mixed(o.Seed))
		defer stop()
		for left := o.Boards; left > 0; left -= batchSize {
			var batch []planned
			for seen := map[string]bool{}; len(batch) < min(left, batchSize); {
				p, _ := next()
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
