package check

import (
	"context"
	"slices"

	"friends4block/internal/runner"
	"friends4block/internal/stage"
)

// This file runs and records the boards on which the stages of a solution that has failed are judged.

// tracedFailures is how many of the smallest are recorded, beside the showcases.
const tracedFailures = 2

// Stages judges a changed solution, given the report of it before the change. It returns nil as soon as
// the counterexample still shows the next stage's fault, which most changes do, or if it cannot be run.
func Stages(ctx context.Context, solution runner.Solution, options Options, before Report) stage.List {
	c := newChecker(ctx, solution, options)
	c.follower, c.hang = c.followerOf(recordingLimit), NeverEnds // an edit that hangs on a small board is of no use, whatever the reason
	next := before.Stages.Next().ID
	rows := before.Counterexample.Rows
	if t := c.run(rows, c.limit(rows)); t.failed() && next.IsBefore(stage.Letters) {
		if flaw := c.traceOf(t).flaw(); flaw != nil && !next.IsBefore(flaw.Stage) {
			return nil
		}
	}
	c.examine()
	if stages := c.stages(c.modelledMistake()); c.err == nil {
		return stages
	}
	return nil
}

// examine runs and records the boards that tell the stages apart.
func (c *checker) examine() {
	c.formStages = stage.All(stage.Unknown)
	if slices.ContainsFunc(c.trials, func(t Trial) bool { return t.OutOfMemory || t.SmallStack }) { // each board would take seconds
		return
	}
	*c.formStages.Of(stage.Letters) = c.judgeLetters()
	*c.formStages.Of(stage.Sizes) = c.judgeSizes()
	c.sizeFlaw = c.formStages.Of(stage.Sizes).Flaw
	c.suitsTheFirstSample = c.sizeFlaw == stage.OnlySomeSizes && !c.try(samples[0]).failed() && c.try(samples[1]).failed()
	c.gatherEvidence()

	failures := c.plainFailures()
	if len(failures) > 0 && c.sizeFlaw == nil && !slices.ContainsFunc(failures, Trial.hasThePlainSize) {
		c.blameItsForm(failures[0], c.formStages)
		failures = c.plainFailures()
	}
	if len(failures) > 0 {
		c.assume(modelsFor(failures[0]), c.isPlain)
	}
	for _, s := range showcases {
		if t, ok := c.known(s.plain(c.plainKinds())); ok && t.failed() {
			c.traceOf(t)
		}
	}
	for _, t := range failures[:min(len(failures), tracedFailures)] {
		if isCheap := cells(t.Rows) < plainSide*plainSide; isCheap || !c.hasSeenAFlaw() {
			c.traceOf(t)
		}
	}
}

func (t Trial) hasThePlainSize() bool { return len(t.Rows) == plainSide && t.hasEqualSides() }

// plainFailures returns those so far, the smallest first.
func (c *checker) plainFailures() []Trial {
	failures := c.where(func(t Trial) bool { return t.failed() && c.isPlain(t.Rows) })
	slices.SortStableFunc(failures, byCells)
	return failures
}

// all reports that every plain board of which something holds has some result.
func (c *checker) all(holds, result func(Trial) bool) bool {
	trials := c.where(func(t Trial) bool { return c.isPlain(t.Rows) && holds(t) })
	return len(trials) >= leastFailures && !slices.ContainsFunc(trials, func(t Trial) bool { return !result(t) })
}

func anyTrial(Trial) bool { return true }
