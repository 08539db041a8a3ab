package check

import "iter"

// find runs boards until one fails and the failure is confirmed.
func (c *checker) find() (Trial, bool) {
	c.report.Sorts, c.report.Boards, c.report.Skipped = tallies(), 0, 0
	for group := range c.groups() {
		requests := make([]Request, len(group))
		for i, p := range group {
			requests[i] = Request{Rows: p.rows, Limit: c.limit(p.rows)}
		}
		trials := c.runAll(requests...)
		c.report.Skipped += len(group) - len(trials) // only if the failure that stopped them proves to be none
		for i, t := range trials {
			c.report.Boards++
			c.report.Sorts[group[i].sort].Count++
			if t.failed() {
				t = c.confirm(t)
			}
			if c.report.Verdict == Flaky && c.Parallel > 1 { // two runs may have shared a file
				c.Parallel, c.report.Verdict, c.report.Again, c.trials = 1, Pass, nil, nil
				clear(c.known)
				return c.find()
			}
			if t.failed() || len(c.trials) < batchSize { // enough evidence, in bounded memory
				c.keep(t)
			}
			if t.failed() {
				c.report.FailedAt = c.report.Boards
				return t, true
			}
		}
	}
	return Trial{}, false
}

// groups yields the boards that there is time for, a few at a time.
func (c *checker) groups() iter.Seq[[]planned] {
	return func(yield func([]planned) bool) {
		pace := newPace(c.Search, len(c.Cases)+c.Boards)
		var group []planned
		for p := range plan(c.Options) {
			if !pace.admits(p) {
				c.report.Skipped++
				continue
			}
			// The first board goes alone: it shows whether the solution runs at all.
			if group = append(group, p); len(group) >= pace.together(c.Parallel) || c.report.Boards == 0 {
				if !yield(group) {
					return
				}
				pace.ran(len(group))
				group = nil
			}
		}
		if group != nil {
			yield(group)
		}
	}
}
