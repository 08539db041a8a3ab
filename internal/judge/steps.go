package judge

import (
	"context"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// StepThrough reads and builds a solution, and returns its code and its frames on one board.
func StepThrough(ctx context.Context, host lang.Host, in Input, rows []string) (*source.File, *check.Steps, error) {
	solution, err := Read(in)
	if err != nil {
		return nil, nil, err
	}
	program, err := BuildToWatch(ctx, host, solution)
	if err != nil {
		return nil, nil, err
	}
	defer program.Close()
	r, err := program.RunOn(ctx, rows)
	if err != nil {
		return nil, nil, err
	}
	steps, err := program.StepThrough(ctx, r)
	return solution.File, steps, err
}

// StepThrough returns the frames of a report's counterexample, or after a pass those of a sample.
func (p *Program) StepThrough(ctx context.Context, r check.Report) (*check.Steps, error) {
	code := p.solution.Outline().List
	steps, err := check.StepThrough(ctx, p, r, code)
	if err != nil {
		return nil, words.CannotStep.With(err)
	}
	return steps, nil
}

func (o Options) wantsSteps(v check.Verdict) bool {
	if v == check.Pass {
		return o.StepThroughAPass
	}
	return o.StepThroughAFault && v.IsFault() && v != check.Flaky
}
