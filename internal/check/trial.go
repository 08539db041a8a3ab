package check

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"friends4block/internal/runner"

	"golang.org/x/sync/errgroup"

	"friends4block"
)

// A Trial is one board, and what the solution made of it.
type Trial struct {
	Rows  []string
	Want  friends4block.Result
	Limit time.Duration
	runner.Outcome
}

// Verdict judges this one trial.
func (t Trial) Verdict() Verdict {
	switch got, ok := t.Got(); {
	case t.Status == runner.Crashed:
		return Crash
	case t.Status == runner.TimedOut:
		return Timeout
	case t.Status == runner.TooDeep:
		return Error
	case !ok || got != t.Want.Removed:
		return WrongAnswer
	}
	return Pass
}

func (t Trial) failed() bool { return t.Verdict().IsFault() }

func (t Trial) passed() bool { return t.Verdict() == Pass }

func (t Trial) hung() bool { return t.Status == runner.TimedOut }

func (t Trial) hasEqualSides() bool { return len(t.Rows) == len(t.Rows[0]) }

// failsLike reports the same verdict, and for a crash the same kind of crash.
func (t Trial) failsLike(u Trial) bool {
	return t.Verdict() == u.Verdict() && (t.Status != runner.Crashed || t.Value == u.Value)
}

// errFailed stops the other boards of a batch.
var errFailed = errors.New("a board has failed")

// runAll runs boards in their order, as many at once as it may, and starts none
// after one has failed. If the solution could not be run they are crashes, and c.err says why.
func (c *checker) runAll(requests ...runner.Request) []Trial {
	trials, errs := make([]Trial, len(requests)), make([]error, len(requests))
	var started atomic.Int64
	cores, untilFailure := errgroup.WithContext(context.Background())
	for range min(c.Parallel, len(requests)) {
		cores.Go(func() error {
			for untilFailure.Err() == nil {
				i := int(started.Add(1)) - 1
				if i >= len(requests) {
					break
				}
				trials[i], errs[i] = c.runOne(requests[i])
				if trials[i].Verdict() != Pass {
					return errFailed
				}
			}
			return nil
		})
	}
	cores.Wait() // the trials tell which has failed

	trials = trials[:min(len(trials), int(started.Load()))]
	for i, t := range trials {
		c.err = cmp.Or(c.err, errs[i])
		if c.err != nil {
			trials[i].Status = runner.Crashed
		} else if !t.hung() && t.Status != runner.TooDeep && t.Took >= c.slowest.Took {
			c.slowest = t
		}
		if c.Progress != nil {
			c.Progress(c.verdict != Pass)
		}
	}
	return trials
}

func (c *checker) runOne(r runner.Request) (t Trial, err error) {
	t = Trial{Rows: r.Rows, Want: solve(r.Rows), Limit: r.Limit}
	if c.err == nil {
		t.Outcome, err = c.solution.Run(c.ctx, r)
	}
	err = cmp.Or(err, t.Unable)
	if t.SmallStack && cells(r.Rows) > shallowCells {
		t.Status = runner.TooDeep
	}
	return t, err
}

func (c *checker) run(rows []string, limit time.Duration) Trial {
	return c.runAll(runner.Request{Rows: rows, Limit: limit})[0]
}

// try runs a board once a fault is known, and keeps it as evidence.
func (c *checker) try(rows []string) Trial {
	if t, ok := c.known(rows); ok {
		return t
	}
	var t Trial
	switch {
	case c.isSeenToHangOn(rows):
		t = Trial{Rows: rows, Want: solve(rows), Outcome: runner.Outcome{Status: runner.TimedOut}}
		c.keep(t)
		return t
	case slices.ContainsFunc(c.trials, Trial.hung):
		t = c.run(rows, c.patience(rows))
	default: // the solution is not known to hang, so a board that takes long may only be slow
		t = c.run(rows, max(c.patience(rows), c.limit(rows)))
		t = c.withTimeToRunOutOfMemory(t)
	}
	c.work += workOf(t)
	if t.Status != runner.TooDeep {
		c.keep(t)
	}
	return t
}

// solve gives nothing removed for a board of markers, which is right.
func solve(rows []string) friends4block.Result {
	result, _ := friends4block.Solve(rows)
	return result
}

func key(rows []string) string { return strings.Join(rows, "/") }

func cells(rows []string) int { return len(rows) * len(rows[0]) }

func byCells(a, b Trial) int { return cells(a.Rows) - cells(b.Rows) }
