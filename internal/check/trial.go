package check

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"friends4block"
)

// A Trial is one board, and what the solution made of it.
type Trial struct {
	Rows  []string
	Want  friends4block.Result
	Limit time.Duration
	Outcome
}

// Got returns the solution's answer, if it gave a whole number.
func (o Outcome) Got() (int, bool) {
	got, err := strconv.Atoi(o.Value)
	return got, err == nil && o.Status == Answered
}

// Verdict judges this one trial.
func (t Trial) Verdict() Verdict {
	switch got, ok := t.Got(); {
	case t.Status == Crashed:
		return Crash
	case t.Status == TimedOut:
		return Timeout
	case !ok || got != t.Want.Removed:
		return WrongAnswer
	}
	return Pass
}

func (t Trial) failed() bool { return t.Verdict() != Pass }

func (t Trial) hung() bool { return t.Status == TimedOut }

// failsLike reports the same verdict, and for a crash the same kind of crash.
func (t Trial) failsLike(u Trial) bool {
	return t.Verdict() == u.Verdict() && (t.Status != Crashed || t.Value == u.Value)
}

// runAll runs boards in their order, as many at once as it may, and starts none
// after one has failed. If the solution could not be run they are crashes, and c.err says why.
func (c *checker) runAll(requests ...Request) []Trial {
	trials, errs := make([]Trial, len(requests)), make([]error, len(requests))
	var started atomic.Int64
	var failed atomic.Bool
	work := func() {
		for !failed.Load() {
			i := int(started.Add(1)) - 1
			if i >= len(requests) {
				return
			}
			r := requests[i]
			if trials[i] = (Trial{Rows: r.Rows, Want: solve(r.Rows), Limit: r.Limit}); c.err == nil {
				trials[i].Outcome, errs[i] = c.solution.Run(c.ctx, r)
			}
			failed.CompareAndSwap(false, trials[i].failed())
		}
	}
	var others sync.WaitGroup
	for range min(c.Parallel, len(requests)) - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
	trials = trials[:min(len(trials), int(started.Load()))]
	for i, t := range trials {
		if c.err == nil {
			c.err = errs[i]
		}
		if c.err != nil {
			trials[i].Status = Crashed
		} else if !t.hung() && t.Took >= c.report.Slowest.Took {
			c.report.Slowest = t
		}
		if c.Progress != nil {
			c.Progress(c.report.Verdict != Pass)
		}
	}
	return trials
}

func (c *checker) run(rows []string, limit time.Duration) Trial {
	return c.runAll(Request{Rows: rows, Limit: limit})[0]
}

// try runs a board once a fault is known, and keeps it as evidence.
func (c *checker) try(rows []string) Trial {
	if i, ok := c.known[key(rows)]; ok {
		return c.trials[i]
	}
	t := c.run(rows, c.patience(rows))
	// In a solution not known to hang, it may be a hiccup of the machine.
	if t.hung() && !slices.ContainsFunc(c.trials, Trial.hung) {
		t = c.run(rows, c.limit(rows))
	}
	c.keep(t)
	return t
}

func (c *checker) keep(t Trial) {
	c.known[key(t.Rows)] = len(c.trials)
	c.trials = append(c.trials, t)
	c.ruleOut(t)
}

func (c *checker) where(matches func(Trial) bool) (trials []Trial) {
	for _, t := range c.trials {
		if matches(t) {
			trials = append(trials, t)
		}
	}
	return trials
}

func (c *checker) count(matches func(Trial) bool) int { return len(c.where(matches)) }

// solve gives nothing removed for a board of markers, which is right.
func solve(rows []string) friends4block.Result {
	result, _ := friends4block.Solve(rows)
	return result
}

func key(rows []string) string { return strings.Join(rows, "/") }

func cells(rows []string) int { return len(rows) * len(rows[0]) }
