package check

import "time"

const (
	// repeats is how often a quick failure must happen again. A solution that is
	// wrong by the toss of a coin gets through one time in 256.
	repeats = 8
	// Repeating gets this part of a step's budget, so a failure that costs much is repeated only once.
	repeatingDivisor = 8
)

// A fault is a failure that has been confirmed.
type fault struct {
	Trial
	again   *Trial // the same board, passing, if the solution is flaky
	tooSlow bool   // a timeout that is no endless loop
}

func (f *fault) verdict() Verdict {
	if f.again != nil {
		return Flaky
	}
	return f.Verdict()
}

// isRepeatable reports a fault that a smaller board, or a recording, could show too.
func (f *fault) isRepeatable() bool { return f.again == nil && !f.tooSlow }

// withMoreTime runs a board that timed out again with the full limit, if the solution
// is only slow, or may be on its way to running out of memory. Any other trial stays as it is.
func (c *checker) withMoreTime(t Trial) Trial {
	if !t.hung() {
		return t
	}
	c.solution.PrepareToConfirm()
	t = c.withTimeToRunOutOfMemory(t)
	if !t.hung() {
		return t
	}
	c.isSlow = c.isSlow || c.isOnlySlow(t)
	if c.isSlow && t.Limit < c.Timeout {
		return c.run(t.Rows, c.Timeout)
	}
	return t
}

// withTimeToRunOutOfMemory runs a board again with the full limit, if it was filling the memory when its time was up.
func (c *checker) withTimeToRunOutOfMemory(t Trial) Trial {
	if t.hung() && t.UsesMuchMemory && t.Limit < c.Timeout {
		return c.run(t.Rows, c.Timeout)
	}
	return t
}

// confirm runs a wrong answer or a crash again, to see that it is no chance. A hang is not waited for twice.
func (c *checker) confirm(t Trial) *fault {
	c.verdict = t.Verdict()
	if t.hung() {
		return &fault{Trial: t, tooSlow: c.isSlow}
	}
	c.solution.PrepareToConfirm()
	c.isSlow = false // a wrong answer or a crash is the fault to shrink
	mayGoOn := c.budgetDividedBy(repeatingDivisor)
	for range repeats {
		again := c.run(t.Rows, c.Timeout)
		if again.Verdict() == Pass {
			return &fault{Trial: t, again: &again}
		}
		c.work += workOf(again)
		if !mayGoOn() {
			break
		}
	}
	return &fault{Trial: t}
}

const (
	// tinyCells are too few for any search to take a second.
	tinyCells = 9
	// A board of the search for the hang's cause gets this part of the limit.
	probingDivisor = 8
	// One cell more can make a solution that is merely slow take this many times as long.
	growthPerCell = 12
)

// isOnlySlow tells a slow solution from an endless loop. We replace more and more
// of the board with letters that match nothing, until the solution finishes. A slow
// solution then only just finishes. An endless loop goes from for ever to no time at all.
func (c *checker) isOnlySlow(t Trial) bool {
	if c.slowest.Took > t.Limit/slowestMargin {
		return true
	}
	if cells(t.Rows) <= tinyCells {
		return false
	}
	limit := max(c.patience(t.Rows), t.Limit/probingDivisor)
	var took time.Duration
	for ends, hangs := 0, cells(t.Rows); hangs-ends > 1; {
		kept := (ends + hangs) / 2
		trial := c.run(keepFirst(kept, t.Rows), limit)
		if trial.hung() {
			hangs = kept
		} else {
			ends, took = kept, trial.Took
		}
	}
	return took > limit/growthPerCell
}
