package check

import (
	"time"

	"friends4block/internal/gen"
)

// repeats is how often a quick failure must happen again. A solution that is
// wrong by the toss of a coin gets through one time in 256.
const repeats = 8

// confirm sets the verdict for a failure. It returns a trial that passes only
// if the solution just needed more time.
func (c *checker) confirm(t Trial) Trial {
	c.solution.Restart()
	if t.hung() {
		if c.report.TooSlow = c.report.TooSlow || c.isOnlySlow(t); c.report.TooSlow && t.Limit < c.Timeout {
			t = c.run(t.Rows, c.Timeout)
		}
		if t.hung() || !t.failed() {
			c.report.Verdict = t.Verdict()
			return t
		}
	}
	c.report.Verdict, c.report.TooSlow = t.Verdict(), false
	for i, going := 0, c.budget(c.Budget/8); i == 0 || i < repeats && going(); i++ {
		if again := c.run(t.Rows, c.Timeout); !again.failed() {
			c.report.Verdict, c.report.Again = Flaky, &again
			break
		}
	}
	return t
}

// isOnlySlow tells a slow solution from an endless loop. It blots out cells
// until the board just ends in time. One cell more makes a search take a few
// times longer, but takes an endless loop from no time at all to for ever.
func (c *checker) isOnlySlow(t Trial) bool {
	const tiny = 9 // cells, too few for any search to take a second
	if c.report.Slowest.Took > t.Limit/5 {
		return true
	}
	spare := spareKinds(t.Rows, likelyMarkers) + gen.Alphabet
	if cells(t.Rows) <= tiny {
		return false
	}
	limit, cols := max(c.patience(t.Rows), t.Limit/8), len(t.Rows[0])
	var took time.Duration
	for ends, hangs := 0, cells(t.Rows); hangs-ends > 1; {
		kept := (ends + hangs) / 2
		trial := c.run(gen.Fill(len(t.Rows), cols, func(r, col int) byte {
			if r*cols+col < kept {
				return t.Rows[r][col]
			}
			return spare[r%2+col%2*2]
		}), limit)
		if trial.hung() {
			hangs = kept
		} else {
			ends, took = kept, trial.Took
		}
	}
	return took > limit/12
}
