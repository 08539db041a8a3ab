package check

import (
	"slices"
	"strings"

	"friends4block/internal/runner"
	"friends4block/internal/stage"
)

// counterexampleOf returns the smallest board found that fails for the next stage's fault alone. Without a next stage, any fault will do.
// The small board may show a fault that none before it did, and then it is sought once more.
func (c *checker) counterexampleOf(first *fault) *fault {
	before := c.stages(c.modelledMistake())
	f := c.shrinkForTheNextOf(before, first)
	if !f.isRepeatable() {
		return f
	}
	c.traceOf(f.Trial)
	after := c.stages(nil)
	was, is := before.Next(), after.Next()
	nextIsTheSame := was != nil && is != nil && was.ID == is.ID && is.ID.IsBefore(stage.Letters)
	if nextIsTheSame && len(after.Faulty()) > len(before.Faulty()) {
		return c.shrinkForTheNextOf(after, first)
	}
	return f
}

func (c *checker) shrinkForTheNextOf(stages stage.List, first *fault) *fault {
	next := stages.Next()
	if next == nil {
		return c.shrink(first, func([]string) bool { return true }, anyTrial)
	}
	mayShowIt := func(rows []string) bool {
		hasPlainLetters := !strings.ContainsAny(key(rows), c.oddLetters)
		return (next.ID == stage.Letters || hasPlainLetters) && (next.ID == stage.Sizes || c.hasAPlainSize(rows))
	}
	showsIt := c.testFor(stages)
	if mayShowIt(first.Rows) && showsIt(first.Trial) {
		return c.shrink(first, mayShowIt, showsIt)
	}
	var starts [][]string
	if next.ID == stage.Fall { // these save most of the shrinking, for which a solution that hangs has no time
		starts = [][]string{{"AA", "BB", "BB"}, {"AA", "BB", "BB", "AA"}}
	}
	if next.Board != nil {
		starts = append(starts, next.Board)
	} else if failures := c.plainFailures(); failures != nil {
		starts = append(starts, failures[0].Rows)
	}
	for _, rows := range starts {
		if mayShowIt(rows) && c.try(rows).failed() && showsIt(c.try(rows)) {
			return c.shrink(&fault{Trial: c.try(rows), isUnconfirmed: true}, mayShowIt, showsIt)
		}
	}
	return c.shrink(first, mayShowIt, showsIt)
}

// testFor returns a test of whether a failure is the next stage's. That takes a recording, unless there is no other fault that it could be.
func (c *checker) testFor(stages stage.List) func(Trial) bool {
	next := stages.Next()
	seenFaults := slices.DeleteFunc(stages[:len(stage.OfTheCascade)].Faulty(), func(s stage.Stage) bool { return s.Board == nil })
	switch {
	case next.Flaw == stage.ReturnsNothing:
		return func(t Trial) bool { return t.Status == runner.Answered }
	case next.Flaw == stage.BlocksRise:
		return func(t Trial) bool { return c.traceOf(t).flaw() == next.Flaw }
	case len(seenFaults) < 2 || next.Board == nil:
		return anyTrial
	}
	return func(t Trial) bool {
		flaw := c.traceOf(t).flaw()
		return flaw != nil && flaw.Stage == next.ID
	}
}
