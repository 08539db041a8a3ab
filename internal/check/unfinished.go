package check

import (
	"slices"

	"friends4block/internal/check/trace"
)

// noValues are how Python and JavaScript write the result of a function without a return.
var noValues = []string{"None", "undefined"}

// missingWork names what a solution that is not finished yet lacks, or returns "". A
// trace of such a one would only lead a learner to look for a slip that is not there.
func (c *checker) missingWork(t *trace.Trace) string {
	always := func(does func(Trial) bool) bool {
		return c.count(does) == len(c.trials) && len(c.trials) >= leastFailures
	}
	switch {
	case c.Hints.WrongParameters && always(func(t Trial) bool { return t.Status == Crashed }):
		return "wrong-parameters"
	case always(func(t Trial) bool { return t.Status == Answered && slices.Contains(noValues, t.Value) }):
		return "no-return"
	case always(func(t Trial) bool { return t.Status == Answered && t.Value == "0" }) && (t == nil || t.DoesNothing || t.What == trace.Count):
		return "nothing-removed"
	}
	return ""
}

// IsUnfinished reports a solution that lacks a whole part. Its one cause says which.
func (r Report) IsUnfinished() bool {
	return len(r.Diagnoses) > 0 && mistakeOf(r.Diagnoses[0].ID).part == theWhole
}
