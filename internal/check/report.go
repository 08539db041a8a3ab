package check

import (
	"time"

	"friends4block/internal/check/trace"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
)

// A Verdict is the result of a check. The values are part of f4b's JSON.
type Verdict string

// The verdicts.
const (
	Pass        Verdict = "pass"
	WrongAnswer Verdict = "wrong-answer"
	Crash       Verdict = "crash"
	Timeout     Verdict = "timeout"
	Flaky       Verdict = "flaky"
	Error       Verdict = "error"   // it could not be run
	Skipped     Verdict = "skipped" // it was in a folder, and may solve another problem
)

// IsFault reports a verdict against the solution.
func (v Verdict) IsFault() bool { return v != Pass && v != Error && v != Skipped }

// A Report is what a check found.
type Report struct {
	Verdict  Verdict
	Seed     uint64
	Boards   int // different boards that were run
	Warnings []runner.Warning
	Stages   stage.List

	// Of a pass:
	Skipped   int // boards that there was no time for
	Slowest   Trial
	Yardstick time.Duration // its time for two fixed boards, or 0
	Review    *Review       // nil without that, or without an example to compare it with

	// Of a fault:
	FailedAt       int // how many boards had been run at the first failure
	Counterexample *Trial
	Again          *Trial      // the same board, passing, if the solution is flaky
	Hang           Hang        // of a timeout
	Diagnoses      []Diagnosis // in the order to mend them
	Trace          *trace.Trace
	Untraced       error // why there is no trace, if one was tried
	Steps          *Steps
	Unstepped      error // why there are none, if they were asked for
}
