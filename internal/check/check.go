// Package check finds the smallest board that breaks a solution, and says why.
// It knows nothing of languages, processes, files or terminals.
//
// A check finds a board that fails, confirms that it fails again, judges the stages,
// shrinks a board that shows the first of their faults, and names the causes.
package check

import (
	"context"
	"iter"
	"slices"
	"time"

	"friends4block/internal/check/trace"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
)

// Options says how to check.
type Options struct {
	Boards int
	Seed   uint64
	Cases  [][]string // to try first; legal by the puzzle's limits
	Timing
	Thorough bool // even a slow solution gets every board
	Parallel int  // how many boards the solution can run at once
	// SeesMemory says that an outcome tells if the solution used much. A browser cannot.
	SeesMemory bool
	Timed      bool // a pass has its Yardstick however few the boards, to compare with other solutions
	WithSteps  bool // the report has the counterexample's frames

	// Now is the clock that a check's time goes by. A host that may be put to sleep leaves that time out.
	Now func() time.Time

	Hints runner.Hints
	// Progress is told of each run, and whether a fault has been found.
	Progress func(faulty bool)
}

// Defaults returns the options of a plain f4b check.
func Defaults() Options {
	return Options{Boards: 1000, Seed: 1, Parallel: 1, SeesMemory: true, Now: time.Now, Timing: Timing{
		Timeout: runner.JudgesTime, SmallTimeout: runner.ShortTime, Patience: 60 * time.Millisecond, Deadline: 7 * time.Second,
	}}
}

// A checker is what one check has learnt so far. Its steps return what they find,
// and only [checker.check] makes a Report of that.
type checker struct {
	Options
	ctx      context.Context
	solution runner.Solution
	err      error // once set, nothing more is run

	boards     iter.Seq[planned]
	boardCount int

	verdict Verdict // Pass until a failure is confirmed
	slowest Trial   // of those that ended
	hang    Hang    // the meaning of its last timeout
	work    int     // so far
	evidence

	follower        *trace.Follower
	traces          []traced
	lettersAndSizes stage.List // of which only the letters and the sizes are judged
	oddLetters      string     // that the solution treats unlike the rest, or may
	// suitsTheFirstSample says that the sizes are at fault, and that the showcases' is among those which fail.
	suitsTheFirstSample bool
	sizeFlaw            *stage.Flaw // nil if none has been seen
}

func newChecker(ctx context.Context, solution runner.Solution, options Options) *checker {
	return &checker{Options: options, ctx: ctx, solution: solution, boards: plan(options), boardCount: len(options.Cases) + options.Boards, verdict: Pass}
}

// Run checks a solution. An error means that it could not be run.
func Run(ctx context.Context, solution runner.Solution, options Options) (Report, error) {
	c := newChecker(ctx, solution, options)
	report := c.check()
	if c.err != nil {
		return Report{Verdict: Error, Seed: c.Seed}, c.err
	}
	return report, nil
}

func (c *checker) check() Report {
	tried, f := c.find()
	r := Report{Verdict: Pass, Seed: c.Seed, Boards: tried.boards}
	if f == nil {
		r.Skipped, r.Stages, r.Yardstick = tried.skipped, stagesOfPasses(tried), c.yardstick()
		r.Slowest, r.Warnings = c.slowest, slices.Concat(c.speedWarnings(), tried.tooDeep.warnings())
		return r
	}

	r.FailedAt, r.Stages = tried.boards, stage.All(stage.Unknown)
	c.follower = c.followerOf(max(recordingLimit, c.SmallTimeout) + f.timeToCrash())
	if f.isRepeatable() {
		c.examine()
		f = c.counterexampleOf(f)
		r.Boards = max(r.Boards, len(c.trials))
	}
	r.Warnings = c.listen(&f.Trial)
	switch {
	case f.hang == TooSlow:
		r.Stages = c.stagesOfASlowSolution(tried, f.Trial)
	case !f.isRepeatable():
	case c.cannotBeCalled():
		r.Diagnoses = []Diagnosis{diagnosisOf(WrongParameters, "")}
	default:
		r.Trace, r.Untraced = c.follow(f)
		model := c.modelledMistake()
		r.Stages = c.stages(model)
		r.Diagnoses = causesOf(r.Stages, model)
		if next := r.Stages.Next(); next != nil && next.State == stage.Missing && next.ID.IsBefore(stage.Fall) {
			r.Trace, r.Untraced = nil, nil // it would lead a learner to look for a slip that is not there
		}
	}
	r.Steps, r.Unstepped = c.stepThrough(f)
	r.Verdict, r.Counterexample, r.Again, r.Hang = f.verdict(), &f.Trial, f.again, f.hang
	return r
}
