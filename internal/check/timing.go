package check

import (
	"time"

	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// Timing is how long a check waits.
type Timing struct {
	Timeout      time.Duration // for a full-size board
	SmallTimeout time.Duration // for a small one, unless the solution has proved slow
	Patience     time.Duration // for a board that is expected to hang, beyond what boards have taken
	// Deadline ends a step of a slow solution's check.
	Deadline time.Duration
}

// Allow gives every board the same time.
func (t *Timing) Allow(limit time.Duration) { t.Timeout, t.SmallTimeout = limit, limit }

const (
	// slowBoard earns a warning: the judge's machine may be several times slower.
	slowBoard = time.Second
	// A board may take slowestMargin times as long as the slowest so far, or
	// patienceMargin times if it is expected to hang.
	slowestMargin, patienceMargin = 5, 3
	// A board of more than largeCells may be far larger than any so far, so patience
	// with it is largeMargin times as long.
	largeCells, largeMargin = 100, 8
)

// limit is short for a small board, so that an endless loop is soon reported.
func (c *checker) limit(rows []string) time.Duration {
	if c.isSlow() {
		return c.Timeout
	}
	bySize := c.Timeout * time.Duration(cells(rows)) / (maxSide * maxSide)
	return min(c.Timeout, max(c.SmallTimeout, bySize, slowestMargin*c.slowest.Took))
}

// patience is for a board that is expected to hang, since waiting out every hang would take too long.
// It is mostly far shorter than the limit, but can be longer for a large board of a slow solution.
func (c *checker) patience(rows []string) time.Duration {
	wait := c.Patience + patienceMargin*c.slowest.Took
	if cells(rows) > largeCells {
		wait *= largeMargin
	}
	return min(c.Timeout, wait)
}

// yardstick returns the solution's time for the yardstick's boards, or 0 unless it is seen to pass both.
// A short check may not have had them, and runs them now only if it is Timed.
func (c *checker) yardstick() (total time.Duration) {
	for _, rows := range yardstickBoards() {
		t, isRun := c.known(rows)
		if !isRun && c.Timed {
			t, isRun = c.run(rows, c.Timeout), true
		}
		if !isRun || !t.passed() {
			return 0
		}
		total += t.Took
	}
	return total
}

func (c *checker) speedWarnings() []runner.Warning {
	t := c.slowest
	if t.Took < slowBoard {
		return nil
	}
	return []runner.Warning{{ID: "slow", Text: words.Slow.With(len(t.Rows), len(t.Rows[0]), words.Duration(t.Took))}}
}
