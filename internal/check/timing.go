package check

import (
	"time"

	"friends4block/internal/gen"
	"friends4block/internal/words"
)

// Timing is how long a check waits.
type Timing struct {
	Timeout      time.Duration // for a full-size board
	SmallTimeout time.Duration // for a small one, unless the solution has proved slow
	Patience     time.Duration // once a fault is known, beyond what boards have taken
	// These are by the clock.
	Search time.Duration // for finding a fault, or 0 to try every board
	Budget time.Duration // for gathering evidence, and again for shrinking
}

// Allow gives every board the same time.
func (t *Timing) Allow(limit time.Duration) { t.Timeout, t.SmallTimeout = limit, limit }

// slowBoard earns a warning: the judge's machine may be several times slower.
const slowBoard = time.Second

// limit is short for a small board, so that an endless loop is soon reported.
func (c *checker) limit(rows []string) time.Duration {
	if c.report.TooSlow {
		return c.Timeout
	}
	bySize := c.Timeout * time.Duration(cells(rows)) / (maxSide * maxSide)
	return min(c.Timeout, max(c.SmallTimeout, bySize, 5*c.report.Slowest.Took))
}

// patience is shorter still, since waiting out every hang would take too long.
func (c *checker) patience(rows []string) time.Duration {
	const large = 100 // cells; larger than any so far, perhaps
	wait := c.Patience + 3*c.report.Slowest.Took
	if cells(rows) > large {
		wait *= 8
	}
	return min(c.Timeout, wait)
}

// budget returns a function that reports whether a step may go on.
func (c *checker) budget(d time.Duration) func() bool {
	if c.report.Verdict == Timeout { // the user has waited for one already
		d /= 4
	}
	end := time.Now().Add(d)
	return func() bool { return c.err == nil && time.Now().Before(end) }
}

// A pace thins out the boards of a slow solution, so that every size is still tried.
type pace struct {
	allowed     time.Duration
	start, last time.Time
	left        int     // boards
	each        float64 // the recent seconds for a board
	credit      float64
}

func newPace(allowed time.Duration, boards int) *pace {
	now := time.Now()
	return &pace{allowed: allowed, start: now, last: now, left: boards}
}

func (p *pace) ran(boards int) {
	p.each += (time.Since(p.last).Seconds()/float64(boards) - p.each) / 4
	p.last = time.Now()
}

// together returns how many boards to give to some cores, so that they seldom
// wait for each other, and the pace is still looked at often.
func (p *pace) together(cores int) int {
	if cores > 1 && p.each < 0.005 {
		return 16 * cores
	}
	return cores
}

func (p *pace) admits(board planned) bool {
	p.left--
	spent := time.Since(p.start)
	switch {
	case p.allowed == 0, spent < p.allowed/10, board.rank == always:
		return true
	case spent > p.allowed:
		return false
	}
	p.credit += min(1, (p.allowed-spent).Seconds()/(p.each*float64(p.left+1)))
	if p.credit < 1 {
		return board.rank == early
	}
	p.credit--
	return true
}

// judgeSpeed completes the report of a pass.
func (c *checker) judgeSpeed() {
	r := &c.report
	r.TooSlow = false
	if c.Timed {
		for _, rows := range [][]string{gen.Deep(maxSide, maxSide), gen.Uniform(maxSide, maxSide, 'A')} {
			if i, ok := c.known[key(rows)]; ok {
				r.Yardstick += c.trials[i].Took
			} else {
				r.Yardstick += c.run(rows, c.Timeout).Took
			}
		}
	}
	if t := r.Slowest; t.Took >= slowBoard {
		r.Warnings = append(r.Warnings, Warning{ID: "slow", Text: words.Slow.With(len(t.Rows), len(t.Rows[0]), words.Duration(t.Took))})
	}
}
