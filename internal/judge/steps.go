package judge

import (
	"cmp"
	"context"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/source"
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
	r, err := program.RunOn(ctx, rows, true)
	return solution.File, r.Steps, cmp.Or(err, r.Unstepped)
}
