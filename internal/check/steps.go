package check

import (
	"context"

	"friends4block/internal/frame"
	"friends4block/internal/runner"
	"friends4block/internal/source/token"
	"friends4block/internal/words"
)

// Steps are the frames of one trial.
type Steps struct {
	Trial
	*frame.Run
	NeverEnds bool
}

// StepThrough returns the frames of a report's counterexample, or after a pass those of a
// sample. Code is the solution's text. The error says why there are none.
func StepThrough(ctx context.Context, solution runner.Solution, r Report, code token.List) (*Steps, error) {
	if r.Counterexample == nil {
		var err error
		if r, err = RunOn(ctx, solution, samples[len(samples)-1], Defaults()); err != nil {
			return nil, err
		}
	}
	run, recording, err := r.Follower.Frames(code)
	if err != nil {
		return nil, err
	}
	trial := *r.Counterexample
	if !trial.endsAs(recording.Ending, recording.Answer) {
		return nil, words.RecordingDiffers.With()
	}
	return &Steps{Trial: trial, Run: run, NeverEnds: r.Hang == NeverEnds}, nil
}
