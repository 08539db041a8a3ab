package check

import (
	"context"
	"time"

	"friends4block/internal/check/trace"
	"friends4block/internal/frame"
	"friends4block/internal/source/token"
	"friends4block/internal/words"
)

// Steps are the frames of one trial.
type Steps struct {
	Trial
	*frame.Run
	NeverEnds bool
}

// The time for a recording of every line. In a check it is short, since the verdict waits for it.
const (
	StepsInACheck  = recordingLimit
	StepsOnRequest = 10 * time.Second
)

// StepThrough returns the frames of a report's counterexample, or after a pass those of a
// sample. Code is the solution's text. The error says why there are none.
func StepThrough(ctx context.Context, solution Solution, r Report, code token.List, limit time.Duration) (*Steps, error) {
	if r.Counterexample == nil {
		var err error
		if r, err = RunOn(ctx, solution, samples[len(samples)-1]); err != nil {
			return nil, err
		}
	}
	f := fault{Trial: *r.Counterexample}
	neverEnds := f.hung() && !r.TooSlow
	run, recording, err := trace.Frames(RecorderOf(ctx, solution, limit+f.timeToCrash()), f.Rows, neverEnds, code)
	if err != nil {
		return nil, err
	}
	if !f.endsAs(recording.Ending, recording.Answer) {
		return nil, words.RecordingDiffers.With()
	}
	return &Steps{f.Trial, run, neverEnds}, nil
}
