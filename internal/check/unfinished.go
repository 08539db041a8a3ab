package check

import (
	"slices"

	"friends4block/internal/check/trace"
	"friends4block/internal/runner"
)

// noValues are how Python and JavaScript write the result of a function without a return.
var noValues = []string{"None", "undefined"}

// missingWork names what a solution that is not finished yet lacks, or returns "". A
// trace of such a one would only lead a learner to look for a slip that is not there.
func (c *checker) missingWork(t *trace.Trace) string {
	always := func(does func(Trial) bool) bool {
		return c.count(does) == len(c.trials) && len(c.trials) >= leastFailures
	}
	// A crash without a line is in our call. JavaScript lets any call through, and takes no harm from a fourth parameter.
	cannotBeCalled := func(t Trial) bool {
		return t.Status == runner.Crashed && (t.Line == 0 || c.Hints.Parameters == runner.TooFew)
	}
	returnsNothing := func(t Trial) bool { return t.Status == runner.Answered && slices.Contains(noValues, t.Value) }
	returnsZero := func(t Trial) bool { return t.Status == runner.Answered && t.Value == "0" }
	traceAddsNothing := t == nil || t.DoesNothing || t.What == trace.Count
	switch {
	case c.Hints.Parameters != runner.Fitting && always(cannotBeCalled):
		return "wrong-parameters"
	case always(returnsNothing):
		return "no-return"
	case always(returnsZero) && traceAddsNothing:
		return "nothing-removed"
	}
	return ""
}

// IsUnfinished reports a solution that lacks a whole part. Its one cause says which.
func (r Report) IsUnfinished() bool {
	return len(r.Diagnoses) > 0 && mistakeOf(r.Diagnoses[0].ID).part == theWhole
}
