// Package check finds the smallest board that breaks a solution, and says why.
package check

import (
	"context"
	"strconv"
	"strings"
	"time"

	"friends4block"
	"friends4block/internal/words"
)

// Options says how to check.
type Options struct {
	Boards  int
	Seed    uint64
	Timeout time.Duration // for one board
	Budget  time.Duration // for gathering evidence, and again for shrinking
	Cases   [][]string    // to try first; legal by the puzzle's limits
	// Markers are what the solution may put in an empty cell. See [Markers].
	Markers []Request
	// Progress is told of each run, and whether a fault has been found.
	Progress func(faulty bool)
}

// A Verdict is the result of a check. The values are part of f4b's JSON.
type Verdict string

// The verdicts.
const (
	Pass        Verdict = "pass"
	WrongAnswer Verdict = "wrong-answer"
	Crash       Verdict = "crash"
	Timeout     Verdict = "timeout"
)

// A Report is what a check found.
type Report struct {
	Verdict Verdict
	Boards  int     // different boards that were run
	Sorts   []Tally // of a pass
	// Unconfirmed counts failures that did not happen again in a new process.
	Unconfirmed    int
	Counterexample *Trial
	Diagnosis      *Diagnosis
}

// A Tally is how many boards of a sort were tried.
type Tally struct {
	Sort  words.Phrase
	Count int
}

// A Trial is one board, and what the solution made of it.
type Trial struct {
	Rows []string
	Want friends4block.Result
	Outcome
}

// Got returns the solution's answer, if it gave a whole number.
func (t Trial) Got() (int, bool) {
	got, err := strconv.Atoi(t.Value)
	return got, err == nil && t.Status == Answered
}

func (t Trial) verdict() Verdict {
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

// MayBeOnlySlow reports a timeout on a board large enough to take time.
func (t Trial) MayBeOnlySlow() bool { return t.Status == TimedOut && isLarge(t.Rows) }

func (t Trial) failed() bool { return t.verdict() != Pass }

// failsLike reports the same verdict, and for a crash the same kind of crash.
func (t Trial) failsLike(u Trial) bool {
	return t.verdict() == u.verdict() && (t.Status != Crashed || t.Value == u.Value)
}

// A checker is one check under way.
type checker struct {
	Options
	ctx      context.Context
	solution Solution
	err      error // once set, nothing more is run

	faulty  bool
	loud    bool           // its printing may be what takes the time
	slowest time.Duration  // of the runs that ended by themselves
	trials  []Trial        // the evidence
	known   map[string]int // index into trials
	fitting []model        // the mistakes that explain every trial
}

// Run checks a solution. An error means that it could not be run.
func Run(ctx context.Context, solution Solution, options Options) (Report, error) {
	c := &checker{Options: options, ctx: ctx, solution: solution, known: map[string]int{}}
	report, first := c.search()
	if first == nil || c.err != nil {
		return report, c.err
	}
	c.faulty = true
	c.gatherEvidence(*first)
	smallest := c.shrink(*first)
	if key(smallest.Rows) != key(first.Rows) {
		if smallest = c.confirm(smallest.Rows); !smallest.failsLike(*first) {
			smallest = *first
		}
	}
	diagnosis := c.diagnose(smallest)
	return Report{
		Verdict: smallest.verdict(), Boards: max(report.Boards, len(c.trials)), Unconfirmed: report.Unconfirmed,
		Counterexample: &smallest, Diagnosis: diagnosis,
	}, c.err
}

// search runs boards until one fails twice, the second time in a new process.
func (c *checker) search() (Report, *Trial) {
	report := Report{Verdict: Pass, Sorts: tallies()}
	for sort, rows := range plan(c.Options) {
		report.Boards++
		report.Sorts[sort].Count++
		t := c.run(Request{Rows: rows}, c.limit(rows))
		confirmed := false
		if t.MayBeOnlySlow() && !c.loud && c.printsALot(rows) {
			c.loud = true
			t = c.confirm(rows)
			confirmed = t.Status == TimedOut // twice now, so not a third time
		}
		if t.failed() && !confirmed {
			if t = c.confirm(rows); !t.failed() {
				report.Unconfirmed++
			}
		}
		if t.failed() || len(c.trials) < batchSize { // enough evidence, in bounded memory
			c.record(t)
		}
		if t.failed() {
			return report, &t
		}
	}
	return report, nil
}

func (c *checker) confirm(rows []string) Trial {
	c.solution.Restart()
	return c.run(Request{Rows: rows}, c.limit(rows))
}

// limit allows for debug output: printing the board at every cell of a deep
// cascade takes seconds, even with no one listening.
func (c *checker) limit(rows []string) time.Duration {
	if c.loud && isLarge(rows) {
		return 10 * c.Timeout
	}
	return c.Timeout
}

func (c *checker) printsALot(rows []string) bool {
	printed, err := c.solution.Listen(c.ctx, rows, time.Second/4)
	return err == nil && printed.Size > 20_000
}

// try runs a board once a fault is known. Waiting out every hang would take too
// long, so the limit is only well above what boards have taken so far.
func (c *checker) try(rows []string) Trial {
	if i, ok := c.known[key(rows)]; ok {
		return c.trials[i]
	}
	limit := c.patience()
	if isLarge(rows) { // larger than any so far, perhaps
		limit = min(c.Timeout, 4*limit)
	}
	t := c.run(Request{Rows: rows}, limit)
	// The first hang of its sort may be a hiccup of the machine.
	if t.Status == TimedOut && c.count(func(u Trial) bool {
		return u.Status == TimedOut && (u.Want.Removed > 0) == (t.Want.Removed > 0)
	}) == 0 {
		t = c.run(Request{Rows: rows}, min(c.Timeout, 3*limit))
	}
	c.record(t)
	return t
}

func (c *checker) patience() time.Duration { return min(c.Timeout, 200*time.Millisecond+4*c.slowest) }

// run returns a crash if the solution could not be run, and leaves why in c.err.
func (c *checker) run(r Request, limit time.Duration) Trial {
	t := Trial{Rows: r.Rows, Want: solve(r.Rows)}
	if c.err == nil {
		t.Outcome, c.err = c.solution.Run(c.ctx, r, limit)
	}
	if c.err != nil {
		t.Status = Crashed
	} else if t.Status != TimedOut {
		c.slowest = max(c.slowest, t.Took)
	}
	if c.Progress != nil {
		c.Progress(c.faulty)
	}
	return t
}

func (c *checker) record(t Trial) {
	c.known[key(t.Rows)] = len(c.trials)
	c.trials = append(c.trials, t)
	c.ruleOut(t)
}

// budget returns a function that reports whether a phase may go on.
func (c *checker) budget() func() bool {
	end := time.Now().Add(c.Budget)
	return func() bool { return c.err == nil && time.Now().Before(end) }
}

// solve gives nothing removed for a board of markers, which is right.
func solve(rows []string) friends4block.Result {
	result, _ := friends4block.Solve(rows)
	return result
}

func isLarge(rows []string) bool { return cells(rows) > 100 }

func key(rows []string) string { return strings.Join(rows, "/") }

func cells(rows []string) int { return len(rows) * len(rows[0]) }
