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
	hasFoundALaterFault := before.Next() != nil && after.Next() != nil && after.Next().ID == before.Next().ID && len(after.Faulty()) > len(before.Faulty())
	if hasFoundALaterFault && after.Next().ID.IsBefore(stage.Letters) {
		return c.shrinkForTheNextOf(after, first)
	}
	return f
}

func (c *checker) shrinkForTheNextOf(stages stage.List, first *fault) *fault {
	next := stages.Next()
	if next == nil {
		return c.shrink(first, func([]string) bool { return true }, func(Trial) bool { return true })
	}
	mayShowIt := func(rows []string) bool {
		hasPlainLetters := !strings.ContainsAny(key(rows), c.oddLetters)
		return (next.ID == stage.Letters || hasPlainLetters) && (next.ID == stage.Sizes || c.hasAPlainSize(rows))
	}
	faultsOfARound := slices.DeleteFunc(stages[:len(stage.OfARound)].Faulty(), func(s stage.Stage) bool { return s.Board == nil })
	showsIt := func(t Trial) bool {
		if next.Flaw == stage.ReturnsNothing {
			return t.Status == runner.Answered
		}
		if next.Flaw == stage.BlocksRise {
			return c.traceOf(t).flaw() == next.Flaw
		}
		if len(faultsOfARound) < 2 || next.Board == nil {
			return true
		}
		flaw := c.traceOf(t).flaw()
		return flaw != nil && flaw.Stage == next.ID
	}
	if mayShowIt(first.Rows) && showsIt(first.Trial) {
		return c.shrink(first, mayShowIt, showsIt)
	}
	var starts [][]string
	if next.ID == stage.Fall { // a solution that hangs has no time for a long way down from a showcase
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

// cannotBeCalled reports a solution that does not take m, n and the board. A crash without a line is
// in our call. JavaScript lets any call through, and takes no harm from a fourth parameter.
func (c *checker) cannotBeCalled() bool {
	return c.Hints.Parameters != runner.Fitting && c.all(anyTrial, func(t Trial) bool {
		return t.Status == runner.Crashed && (t.Line == 0 || c.Hints.Parameters == runner.TooFew)
	})
}
