package check

import (
	"cmp"
	"iter"
	"slices"

	"friends4block/internal/runner"
)

// tried is how far a search got.
type tried struct {
	boards  int
	skipped int   // for want of time
	ofSort  []int // how many of each of the sorts
	tooDeep tooDeep
}

// keptPasses is enough evidence, and bounds the memory of a long search.
const keptPasses = 2000

// find runs boards until one fails and the failure is confirmed. Without one, the fault is nil.
func (c *checker) find() (tried, *fault) {
	done, f := c.search()
	if f != nil && f.again != nil && c.Parallel > 1 {
		// Two runs may only have disturbed each other, as by sharing a file.
		c.Parallel, c.verdict, c.evidence = 1, Pass, evidence{}
		return c.search()
	}
	return done, f
}

func (c *checker) search() (tried, *fault) {
	done := tried{ofSort: make([]int, len(sorts))}
	for group := range c.groups() {
		if f := c.searchGroup(group, &done); f != nil {
			return done, f
		}
		if done.tooDeep.boards >= mostTooDeep {
			done.tooDeep.boards = c.boardCount - done.boards
			break
		}
	}
	done.skipped = c.boardCount - done.boards - done.tooDeep.boards
	return done, nil
}

// searchGroup counts the boards that it runs. A timeout stops the rest of the group, so if that board
// passes with more time, they are run after all.
func (c *checker) searchGroup(group []planned, done *tried) *fault {
	for len(group) > 0 {
		trials := c.runAll(c.requestsFor(group)...)
		for i, t := range trials {
			t = c.withMoreTime(t)
			if t.Status == runner.TooDeep {
				t = c.failingPartOf(t)
			}
			if t.Status == runner.TooDeep {
				done.tooDeep.add(t.Rows)
				continue
			}
			done.boards++
			done.ofSort[group[i].sort]++
			if t.failed() {
				f := c.confirm(t)
				c.keep(t)
				return f
			}
			if len(c.trials) < keptPasses {
				c.keep(t)
			}
		}
		group = group[len(trials):]
	}
	return nil
}

func (c *checker) requestsFor(group []planned) []runner.Request {
	requests := make([]runner.Request, len(group))
	for i, p := range group {
		requests[i] = runner.Request{Rows: p.rows, Limit: c.limit(p.rows)}
	}
	if solution, ok := c.solution.(runner.Foreseer); ok {
		solution.Foresee(requests)
	}
	return requests
}

// boardsPerCore is how many a group may have for each core, so that they seldom wait for each other.
const boardsPerCore = 16

// groups yields the boards that there is time for, a few at a time. They go as planned until the deadline.
func (c *checker) groups() iter.Seq[[]planned] {
	return func(yield func([]planned) bool) {
		timeIsUp := c.timer(c.Deadline)
		isLate := func() bool { return timeIsUp() && !c.Thorough }
		var waiting []planned
		size := 1 // the first board goes alone: it shows whether the solution runs at all
		for p := range c.boards {
			waiting = append(waiting, p)
			if len(waiting) < size || isLate() {
				continue
			}
			if !yield(waiting) {
				return
			}
			waiting, size = nil, min(size+c.Parallel, boardsPerCore*c.Parallel)
		}
		if isLate() {
			c.someOfEverySort(waiting)(yield)
		} else {
			yield(waiting)
		}
	}
}

// someOfEverySort is for a slow solution, which by the plan would never get to the large boards.
// The sorts take turns until another deadline, and after that only the essential boards are left.
// Those with a second round go first, since only that shows whether blocks fell rightly.
func (c *checker) someOfEverySort(boards []planned) iter.Seq[[]planned] {
	return func(yield func([]planned) bool) {
		rounds := func(p planned) int { return min(2, solve(p.rows).Rounds) }
		slices.SortStableFunc(boards, func(a, b planned) int { return cmp.Or(rounds(b)-rounds(a), a.order-b.order) })
		timeIsUp := c.timer(c.Deadline * 3 / 2) // longer than the tiny boards have had, since these show more
		for group := range slices.Chunk(boards, c.Parallel) {
			if timeIsUp() {
				group = slices.DeleteFunc(group, func(p planned) bool { return !p.isEssential })
			}
			if !yield(group) {
				return
			}
		}
	}
}
