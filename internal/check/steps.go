package check

import (
	"context"

	"friends4block/internal/frame"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// Steps are the frames of one trial.
type Steps struct {
	Trial
	*frame.Run
	NeverEnds bool
}

// stepThrough returns the frames of a trial, if the options ask for them. The error says why there are none.
func (c *checker) stepThrough(f *fault) (*Steps, error) {
	if !c.WithSteps || f.verdict() == Flaky {
		return nil, nil
	}
	run, recording, err := c.follower.Frames(f.Rows, f.hang == NeverEnds, f.Line)
	if err == nil && !f.endsAs(recording.Ending, recording.Answer) {
		err = words.RecordingDiffers.With()
	}
	if err != nil {
		return nil, words.CannotStep.With(err)
	}
	return &Steps{Trial: f.Trial, Run: run, NeverEnds: f.hang == NeverEnds}, nil
}

// StepsOnASample returns the frames of a solution that has no counterexample, or nil.
func StepsOnASample(ctx context.Context, solution runner.Solution, options Options) *Steps {
	options.WithSteps = true
	r, _ := RunOn(ctx, solution, samples[len(samples)-1], options) // a report can do without them
	return r.Steps
}
