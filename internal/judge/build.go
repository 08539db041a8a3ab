package judge

import (
	"context"
	"errors"
	"slices"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fix/edit"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// A Program is a solution that is ready for boards. It is a [runner.Solution].
type Program struct {
	*lang.Program
	*pool
	// FunctionGuessed says that the function is neither the usual one nor the user's choice.
	FunctionGuessed bool

	stop context.CancelFunc
}

// Build gets a solution ready, and starts it once to see that it loads. It leaves out a statement that
// stops it only if that is no fault of the file. Close the Program after use.
func Build(ctx context.Context, host lang.Host, s *lang.Solution) (*Program, error) {
	s = s.WithoutOtherBlocksTests()
	for {
		program, err := buildAsItIs(ctx, host, s)
		failure, doesNotLoad := errors.AsType[*lang.LoadFailure](err)
		if !doesNotLoad {
			return program, err
		}
		if s, err = s.Excusing(failure); err != nil {
			return nil, err
		}
	}
}

// buildInAHurry is [Build] for a file whose leftover tests hang whenever the function does, which
// a check finds out sooner. If they take long it gives up, and reports that it has.
func buildInAHurry(ctx context.Context, host lang.Host, s *lang.Solution) (_ *Program, gaveUp bool, _ error) {
	if !s.Language.RunsTopLevel || !s.HasTests() {
		program, err := Build(ctx, host, s)
		return program, false, err
	}
	hurried, begin := s.With(s.File, s.Role), time.Now()
	hurried.IsHurried = true
	program, err := Build(ctx, host, hurried)
	if err == nil && time.Since(begin) > hurried.LoadLimit()/2 { // a later start might just miss the limit
		program.Close()
		program, err = Build(ctx, host, s)
		return program, false, err
	}
	failure, doesNotLoad := errors.AsType[*lang.LoadFailure](err)
	return program, doesNotLoad && failure.Why == lang.DoesNotEnd, err
}

// BuildToWatch is [Build] for showing what the function does. It leaves out whatever would stop the file from loading.
func BuildToWatch(ctx context.Context, host lang.Host, s *lang.Solution) (*Program, error) {
	program, _, err := buildInAHurry(ctx, host, s)
	if _, doesNotLoad := errors.AsType[*lang.LoadFailure](err); !doesNotLoad {
		return program, err
	}
	return Build(ctx, host, forgivenWithoutTests(s, lang.Mended))
}

// forgivenWithoutTests returns a copy for reaching the function: it has no leftover tests,
// and [Build] leaves out any other statement that stops it from loading.
func forgivenWithoutTests(s *lang.Solution, role lang.Role) *lang.Solution {
	forgiven := s.With(s.File, role).WithoutTests()
	forgiven.IsForgiven = true
	return forgiven
}

func buildAsItIs(ctx context.Context, host lang.Host, s *lang.Solution) (*Program, error) {
	ctx, stop := context.WithCancel(ctx)
	built, err := s.Language.Build(ctx, host, s)
	if err != nil {
		stop()
		return nil, s.OrNotCode(err)
	}
	p := &Program{Program: built, pool: &pool{host: host, solution: s, program: built}, stop: stop}
	first, err := p.driverFor(ctx, lang.Search)
	if err != nil {
		p.Close()
		return nil, s.OrNotCode(err)
	}
	p.put(first)
	_, p.inBatches = first.Driver.(lang.Batcher)
	p.Warnings = append(p.Warnings, first.loaded.Warnings...)
	p.FunctionGuessed = p.Function != s.Wanted()
	return p, nil
}

// Close ends the solution's drivers, and any build that is under way.
func (p *Program) Close() {
	p.stop()
	p.pool.close()
}

// options returns those of a check, with what the program and its text have to add.
func (p *Program) options(o check.Options) check.Options {
	s := p.solution
	quotedOn, compares := edit.Survey(s.Text, s.Language.Dialect, s.Called())
	o.Hints = runner.Hints{Code: s.Outline(), Parameters: s.Parameters(), QuotedOn: quotedOn, ComparesNothing: !compares}
	o.SeesMemory = !lang.InBrowser
	return o
}

// RunOn runs and traces the solution on one board, as [check.RunOn] does.
func (p *Program) RunOn(ctx context.Context, rows []string, withSteps bool) (check.Report, error) {
	options := p.options(check.Defaults())
	options.WithSteps = withSteps
	return check.RunOn(ctx, p, rows, options)
}

// warningsBeside returns what a report should tell of the file. What it takes to submit it can wait for a pass,
// but a script is always told how it was run.
func (p *Program) warningsBeside(ctx context.Context, r check.Report) []runner.Warning {
	s, hasPassed := p.solution, r.Verdict == check.Pass
	warnings := slices.Concat(p.Warnings, s.LeftOutWarnings(hasPassed))
	if !hasPassed {
		return slices.DeleteFunc(warnings, func(w runner.Warning) bool { return w.ID == runner.ToSubmit && !s.IsAScript() })
	}
	if p.Function != lang.UsualFunction {
		warnings = append(warnings, lang.ToSubmit(s.LineOfFunction(), words.Rename.With(p.Function, lang.UsualFunction)))
	}
	if lines := s.LinesThatPrint(); lines != nil && check.PrintsTooMuch(ctx, p, r) {
		for _, line := range lines {
			warnings = append(warnings, lang.ToSubmit(line, words.DropPrint.With(runner.TooMuchOutput>>10)))
		}
	}
	slices.SortStableFunc(warnings, func(a, b runner.Warning) int { return a.Line - b.Line })
	return warnings
}
