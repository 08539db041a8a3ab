package check

import (
	"cmp"
	"context"
	"slices"
	"time"

	"friends4block/internal/check/trace"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// recordingLimit bounds each recording of a check, which is of a small board.
const recordingLimit = 3 * time.Second

// listen runs the counterexample again, and adds what the solution prints, and what
// more a crash tells then. Only an interruption here can change the verdict.
func (c *checker) listen(t *Trial) []runner.Warning {
	if c.err != nil {
		return nil
	}
	limit := c.SmallTimeout + 2*t.Took // printing takes time too
	if t.hung() {
		limit = c.Patience
	}
	heard, err := c.solution.Run(c.ctx, runner.Request{Rows: t.Rows, Limit: limit, Listen: true})
	c.err = c.ctx.Err()
	if err != nil {
		return nil
	}
	t.Printed = heard.Printed
	if t.Status != runner.Crashed || heard.Status != runner.Crashed {
		return nil
	}
	t.Message, t.Line = cmp.Or(heard.Message, t.Message), cmp.Or(t.Line, heard.Line)
	t.Meaning = cmp.Or(heard.Meaning, t.Meaning)
	return heard.Warnings
}

// timeToCrash is what a recording needs beyond the usual, to reach a crash such as running out of memory.
func (f *fault) timeToCrash() time.Duration {
	if f.Status == runner.Crashed {
		return 2 * f.Took
	}
	return 0
}

// RunOn runs and traces a solution on one board, which the report has as its
// counterexample whether or not it is one.
func RunOn(ctx context.Context, solution runner.Solution, rows []string, options Options) (Report, error) {
	c := newChecker(ctx, solution, options)
	f := &fault{Trial: c.run(rows, c.limit(rows))}
	if f.Status == runner.TooDeep {
		return Report{}, words.BrowserLimit.With(words.RecursionTooDeep.With(len(rows), len(rows[0])))
	}
	f.Trial = c.withMoreTime(f.Trial)
	if f.hung() {
		f.hang = c.hang
	}
	if f.Status == runner.Crashed { // for its line, which the frames end on
		c.listen(&f.Trial)
	}
	r := Report{Verdict: f.Verdict(), Counterexample: &f.Trial, Hang: f.hang}
	c.follower = c.followerOf(c.Timeout)
	seen := c.traceOf(f.Trial)
	r.Trace, r.Untraced = seen.Trace, seen.untraced
	r.Steps, r.Unstepped = c.stepThrough(f)
	return r, c.err
}

// followerOf takes a time limit for each recording.
func (c *checker) followerOf(limit time.Duration) *trace.Follower {
	return trace.NewFollower(RecorderOf(c.ctx, c.solution, limit), c.Hints.Code)
}

// A traced board has a trace, or else why there is none.
type traced struct {
	rows []string
	*trace.Trace
	untraced error
}

func (t traced) flaw() *stage.Flaw {
	if t.Trace == nil {
		return nil
	}
	return t.Flaw
}

// traceOf records a trial, unless that has been done. A hang counts as endless unless one has failed to look so.
func (c *checker) traceOf(t Trial) traced {
	if i := slices.IndexFunc(c.traces, func(seen traced) bool { return slices.Equal(seen.rows, t.Rows) }); i >= 0 {
		return c.traces[i]
	}
	seen := traced{rows: t.Rows, untraced: c.err}
	if c.err == nil {
		seen.Trace, seen.untraced = c.follower.Trace(t.Rows, t.hung() && c.hang != DidNotFinish && c.hang != TooSlow)
		c.err = c.ctx.Err()
	}
	if seen.Trace != nil && !t.endsAs(seen.Ending, seen.Answer) {
		seen.Trace, seen.untraced = nil, words.RecordingDiffers.With()
	}
	c.work, c.traces = c.work+workOfARecording, append(c.traces, seen)
	return seen
}

// follow traces the counterexample. A crash and its trace get the same line, from whichever knows it.
func (c *checker) follow(f *fault) (_ *trace.Trace, untraced error) {
	seen := c.traceOf(f.Trial)
	found := seen.Trace
	if found == nil {
		return nil, seen.untraced
	}
	if found.What == trace.Nothing {
		return nil, words.RecordingTooLong.With()
	}
	if f.Status == runner.Crashed && found.What == trace.Stopped && len(found.Lines) > 0 {
		f.Line = cmp.Or(f.Line, found.Lines[0])
		found.Lines, found.StageLines = []int{f.Line}, []int{f.Line}
	}
	return found, nil
}

// RecorderOf records a solution, with a time limit for each recording.
func RecorderOf(ctx context.Context, solution runner.Solution, limit time.Duration) trace.Recorder {
	endings := map[runner.Status]trace.Ending{runner.Answered: trace.Returned, runner.Crashed: trace.Crashed, runner.TimedOut: trace.Cut}
	return func(rows []string, limits runner.Limits) (trace.Recording, error) {
		o, err := solution.Run(ctx, runner.Request{Rows: rows, Limit: limit, Record: limits})
		return trace.Recording{Text: o.Recording, Ending: endings[o.Status], Answer: o.Value}, err
	}
}

// endsAs reports that the solution did the same while it was watched.
func (t Trial) endsAs(ending trace.Ending, answer string) bool {
	switch ending {
	case trace.Returned:
		return t.Status == runner.Answered && t.Value == answer
	case trace.Crashed:
		return t.Status == runner.Crashed
	}
	return true
}

// PrintsTooMuch reports a solution that has passed, and whose output for the deepest board may fail a submission.
func PrintsTooMuch(ctx context.Context, solution runner.Solution, passed Report) bool {
	limit := Defaults().SmallTimeout + 2*passed.Slowest.Took // printing takes time too
	heard, err := solution.Run(ctx, runner.Request{Rows: deepest(), Limit: limit, Listen: true, Weigh: true})
	return err == nil && heard.Printed.Bytes > runner.TooMuchOutput
}
