package check

import (
	"cmp"
	"context"
	"time"

	"friends4block/internal/check/trace"
	"friends4block/internal/words"
)

// recordingLimit bounds each recording of a check, which is of a small board.
const recordingLimit = 3 * time.Second

// observe runs the counterexample again, to hear what the solution prints and to
// trace it. Only an interruption here can change the result.
func (c *checker) observe(t *Trial) {
	if c.err != nil {
		return
	}
	defer func() { c.err = c.ctx.Err() }()
	limit := c.SmallTimeout + 2*t.Took // printing takes time too
	if t.hung() {
		limit = c.Patience
	}
	if heard, err := c.solution.Run(c.ctx, Request{Rows: t.Rows, Limit: limit, Listen: true}); err == nil {
		t.Printed = heard.Printed
		if t.Status == Crashed && heard.Status == Crashed {
			t.Message, t.Line = cmp.Or(heard.Message, t.Message), cmp.Or(t.Line, heard.Line)
			c.report.Warnings = append(c.report.Warnings, heard.Warnings...)
		}
	}
	if c.report.Verdict == Flaky || c.report.TooSlow {
		return
	}

	if c.follow(t, max(recordingLimit, c.SmallTimeout)); c.report.Trace != nil && c.report.Trace.What == trace.Nothing {
		c.report.Trace, c.report.Untraced = nil, words.RecordingTooLong.With()
	}
}

// RunOn runs and traces a solution on one board, which the report has as its
// counterexample whether or not it is one.
func RunOn(ctx context.Context, solution Solution, rows []string) (Report, error) {
	c := &checker{Options: Defaults(), ctx: ctx, solution: solution}
	t := c.run(rows, c.limit(rows))
	if t.hung() && c.isOnlySlow(t) {
		t, c.report.TooSlow = c.run(rows, c.Timeout), true
	}
	if c.err == nil {
		c.follow(&t, c.Timeout)
	}
	c.report.Verdict, c.report.Counterexample = t.Verdict(), &t
	return c.report, cmp.Or(c.err, ctx.Err())
}

// follow traces a trial, with a time limit for each recording.
func (c *checker) follow(t *Trial, limit time.Duration) {
	endings := map[Status]trace.Ending{Answered: trace.Returned, Crashed: trace.Crashed, TimedOut: trace.Cut}
	found, err := trace.Follow(func(rows []string, limits trace.Limits) (trace.Recording, error) {
		o, err := c.solution.Run(c.ctx, Request{Rows: rows, Limit: limit, Record: limits})
		return trace.Recording{Text: o.Recording, Ending: endings[o.Status], Answer: o.Value}, err
	}, t.Rows, t.hung() && !c.report.TooSlow)
	switch {
	case err != nil:
		c.report.Untraced = err
	case !t.isRecordedBy(found):
		c.report.Untraced = words.RecordingDiffers.With()
	default:
		c.report.Trace = found
		// A model can give a solution's answers for another reason than the solution's own.
		if d := c.report.Diagnoses; found.What == trace.Count && d != nil && mistakeOf(d[0].ID).part >= theSearch {
			c.report.Diagnoses = nil
		}
		if t.Status == Crashed && found.What == trace.Stopped && len(found.Lines) > 0 {
			t.Line = cmp.Or(t.Line, found.Lines[0])
			found.Lines = []int{t.Line}
		}
	}
}

// isRecordedBy reports that the solution did the same while it was watched.
func (t Trial) isRecordedBy(found *trace.Trace) bool {
	switch found.Ending {
	case trace.Returned:
		return t.Status == Answered && t.Value == found.Answer
	case trace.Crashed:
		return t.Status == Crashed
	}
	return true
}
