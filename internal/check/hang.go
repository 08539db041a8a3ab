package check

import (
	"time"

	"friends4block/internal/check/trace"
	"friends4block/internal/runner"
)

// This file finds out what a timeout means. Only what is shown is said.

// A Hang is what is known of a timeout. The values are part of f4b's JSON.
type Hang string

// The hangs.
const (
	NeverEnds    Hang = "never-ends"
	TooSlow      Hang = "too-slow"
	DidNotFinish Hang = "did-not-finish" // in the judge's time, and nothing shows why
)

// withMoreTime runs a board that timed out again with the full limit, unless it is seen
// to be in an endless loop. Any other trial stays as it is.
func (c *checker) withMoreTime(t Trial) Trial {
	if !t.hung() {
		return t
	}
	c.solution.PrepareToConfirm()
	t = c.withTimeToRunOutOfMemory(t)
	if !t.hung() {
		return t
	}
	c.hang = c.hangOn(t)
	if c.hang != NeverEnds && t.Limit < c.Timeout {
		t = c.run(t.Rows, c.Timeout)
	}
	if !t.hung() {
		c.hang = TooSlow // for the short limits, so every board now gets the full one
	}
	return t
}

func (c *checker) hangOn(t Trial) Hang {
	switch {
	case c.isSlow() || c.isOnlySlow(t):
		return TooSlow
	case c.isSeenToLoop(t.Rows):
		return NeverEnds
	}
	return DidNotFinish
}

func (c *checker) isSlow() bool { return c.hang == TooSlow }

// withTimeToRunOutOfMemory runs a board again with the full limit, if it was filling the memory when its time was up.
func (c *checker) withTimeToRunOutOfMemory(t Trial) Trial {
	if t.hung() && t.UsesMuchMemory && t.Limit < c.Timeout {
		return c.run(t.Rows, c.Timeout)
	}
	return t
}

// isSeenToLoop has two ways to see it. The solution takes no time for a board of the same size without a
// square, and is not busy filling the memory either; or a recording of it goes round in circles.
func (c *checker) isSeenToLoop(rows []string) bool {
	if c.SeesMemory && c.run(keepFirst(0, rows), c.patience(rows)).Status == runner.Answered {
		return true
	}
	return c.Hints.Code != nil && trace.GoesInCircles(RecorderOf(c.ctx, c.solution, recordingLimit), rows, c.Hints.Code.List)
}

// isLikelyToHangOn reports a board with a square, for a solution that never ends on most such boards.
func (c *checker) isLikelyToHangOn(rows []string) bool {
	hasASquare := func(t Trial) bool { return t.Want.Removed > 0 }
	return c.hang == NeverEnds && solve(rows).Removed > 0 && 2*c.count(Trial.hung) > c.count(hasASquare)
}

// isSeenToHangOn spares the wait for a likely hang. A recording stops after a few rounds too many, and tells more.
func (c *checker) isSeenToHangOn(rows []string) bool {
	if !c.isLikelyToHangOn(rows) || cells(rows) > showcaseSide*showcaseSide {
		return false
	}
	isEndless := c.traceOf(Trial{Rows: rows, Outcome: runner.Outcome{Status: runner.TimedOut}}).flaw() != nil
	if !isEndless { // its trace will be made anew, if it is wanted
		c.traces = c.traces[:len(c.traces)-1]
	}
	return isEndless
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
