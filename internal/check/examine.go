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
	c.lettersAndSizes = stage.All(stage.Unknown)
	if slices.ContainsFunc(c.trials, Trial.takesSecondsToCrash) { // and so would each of these boards
		return
	}
	*c.lettersAndSizes.Of(stage.Letters) = c.judgeLetters()
	*c.lettersAndSizes.Of(stage.Sizes) = c.judgeSizes()
	c.sizeFlaw = c.lettersAndSizes.Of(stage.Sizes).Flaw
	c.suitsTheFirstSample = c.sizeFlaw == stage.OnlySomeSizes && !c.try(samples[0]).failed() && c.try(samples[1]).failed()
	c.gatherEvidence()

	failures := c.plainFailures()
	if len(failures) > 0 && c.sizeFlaw == nil && !slices.ContainsFunc(failures, Trial.isOfShowcaseSize) {
		c.blameLettersOrSizes(failures[0])
		failures = c.plainFailures()
	}
	if len(failures) > 0 {
		c.assume(modelsFor(failures[0]), c.isPlain)
	}
	for _, s := range showcases {
		if t, ok := c.known(s.board(c.plainKinds())); ok && t.failed() {
			c.traceOf(t)
		}
	}
	for _, t := range failures[:min(len(failures), tracedFailures)] {
		if isCheap := cells(t.Rows) < showcaseSide*showcaseSide; isCheap || !c.hasSeenAFlaw() {
			c.traceOf(t)
		}
	}
}

// takesSecondsToCrash reports a run that filled the memory, a very large stack, or a browser's, which may then start the language anew.
func (t Trial) takesSecondsToCrash() bool {
	return t.OutOfMemory || t.StackOverflow && t.Took > slowBoard || t.SmallStack
}

func (t Trial) isOfShowcaseSize() bool { return len(t.Rows) == showcaseSide && t.hasEqualSides() }
