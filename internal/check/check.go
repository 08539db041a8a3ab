// Package check finds the smallest board that breaks a solution, and says why.
// It knows nothing of processes, files or terminals.
package check

import (
	"context"
	"slices"
	"time"

	"friends4block/internal/check/trace"
	"friends4block/internal/words"
)

// Options says how to check.
type Options struct {
	Boards int
	Seed   uint64
	Cases  [][]string // to try first; legal by the puzzle's limits
	Timing
	Parallel int  // how many boards the solution can run at once
	Timed    bool // a pass is also timed on the yardstick

	Hints    Hints
	Warnings []Warning
	// Progress is told of each run, and whether a fault has been found.
	Progress func(faulty bool)
}

// Hints are what a solution's text gives away, for the experiments that name a cause.
type Hints struct {
	Letters string // the kinds that it mentions
	// MarkerBoards has a 2×2 of each thing that it might use for an empty cell.
	MarkerBoards []Request
}

// Defaults returns the options of a plain f4b check.
func Defaults() Options {
	return Options{Boards: 1000, Seed: 1, Parallel: 1, Timing: Timing{
		Timeout: 10 * time.Second, SmallTimeout: time.Second, Patience: 60 * time.Millisecond,
		Search: 15 * time.Second, Budget: 1500 * time.Millisecond,
	}}
}

// A Verdict is the result of a check. The values are part of f4b's JSON.
type Verdict string

// The verdicts.
const (
	Pass        Verdict = "pass"
	WrongAnswer Verdict = "wrong-answer"
	Crash       Verdict = "crash"
	Timeout     Verdict = "timeout"
	Flaky       Verdict = "flaky"
	Error       Verdict = "error" // it could not be run
)

// IsFault reports a verdict against the solution.
func (v Verdict) IsFault() bool { return v != Pass && v != Error }

// A Report is what a check found.
type Report struct {
	Verdict  Verdict
	Seed     uint64
	Boards   int // different boards that were run
	Warnings []Warning

	// Of a pass:
	Sorts     []Tally
	Skipped   int // boards that there was no time for
	Slowest   Trial
	Yardstick time.Duration

	// Of a fault:
	FailedAt       int // how many boards had been run at the first failure
	Counterexample *Trial
	Again          *Trial      // the same board, passing, if the solution is flaky
	TooSlow        bool        // a timeout that is no endless loop
	Diagnoses      []Diagnosis // in the order to mend them
	Trace          *trace.Trace
	Untraced       error // why there is no trace, if one was tried
}

// A Tally is how many boards of a sort were tried.
type Tally struct {
	Sort  words.Phrase
	Count int
}

// A checker is one check under way.
type checker struct {
	Options
	ctx      context.Context
	solution Solution
	err      error // once set, nothing more is run
	report   Report

	trials  []Trial        // the evidence
	known   map[string]int // index into trials
	fitting []model        // the mistakes that explain every trial
	excused func(Trial) bool
}

// Run checks a solution. An error means that it could not be run.
func Run(ctx context.Context, solution Solution, options Options) (Report, error) {
	c := &checker{Options: options, ctx: ctx, solution: solution, known: map[string]int{}}
	c.report = Report{Verdict: Pass, Seed: c.Seed, Warnings: slices.Clone(c.Warnings)}

	if first, found := c.find(); !found {
		c.judgeSpeed()
	} else if c.report.Verdict == Flaky || c.report.TooSlow {
		c.report.Counterexample = &first // a smaller board would not show it
	} else {
		c.gatherEvidence(first)
		smallest := c.shrink(first)
		if c.report.Verdict != Flaky {
			c.report.Diagnoses = c.diagnose(smallest)
		}
		c.report.Counterexample, c.report.Boards = &smallest, max(c.report.Boards, len(c.trials))
	}
	if c.report.Counterexample != nil {
		c.observe(c.report.Counterexample)
	}
	if c.err != nil {
		return Report{Verdict: Error, Seed: c.Seed}, c.err
	}
	return c.report, nil
}
