package check

import (
	"iter"

	"friends4block/internal/runner"
)

// tried is how far a search got.
type tried struct {
	boards  int
	skipped int // for want of time
	sorts   []Tally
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
	done := tried{sorts: tallies()}
	for group := range c.groups() {
		if f := c.searchGroup(group, &done); f != nil {
			return done, f
		}
		if done.tooDeep.boards >= mostTooDeep {
			done.tooDeep.boards = c.planned - done.boards
			break
		}
	}
	done.skipped = c.planned - done.boards - done.tooDeep.boards
	return done, nil
}

// searchGroup counts the boards that it runs. One that only seemed to fail has held up those after it, so it goes on to them.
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
			done.sorts[group[i].sort].Count++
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
	if solution, ok := c.solution.(runner.Foreseer); ok && c.InBatches {
		solution.Foresee(requests)
	}
	return requests
}

// groups yields the boards that there is time for, a few at a time.
func (c *checker) groups() iter.Seq[[]planned] {
	return func(yield func([]planned) bool) {
		pace, before := &pace{allowed: c.Search, left: c.planned}, c.spent
		var group []planned
		size := 1 // the first board goes alone: it shows whether the solution runs at all
		for p := range c.plan {
			if !pace.admits(p) {
				continue
			}
			group = append(group, p)
			if len(group) < size {
				continue
			}
			if !yield(group) {
				return
			}
			pace.ran(len(group), c.spent-before)
			group, size = nil, pace.together(c.Parallel, c.InBatches)
		}
		if group != nil {
			yield(group)
		}
	}
}
