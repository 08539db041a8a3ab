// Package judge is the one path from a solution's text to a result. The command
// and the site both take it, and differ only in their [lang.Host].
//
// Elsewhere, "the judge" is the one at Programmers, to which users submit their solutions.
package judge

import (
	"cmp"
	"context"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/lang/languages"
	"friends4block/internal/report"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// An Input is a solution as the user gave it.
type Input struct {
	Path     string // for the report
	Name     string // of the file, which may tell the language; empty for the site's editor
	Text     string
	Language *lang.Language // if the user has named one
	Function string         // likewise
}

// Options say how to check, and whether to go on to a fix.
type Options struct {
	check.Options
	SeekAFix bool
	// These ask for the result's Steps.
	StepThroughAFault, StepThroughAPass bool
	// BeforeTheSearch, if set, is given the verdict when a search for a fix is about to begin.
	BeforeTheSearch func(report.Result)
}

// Check reads, builds and checks a solution. Nothing that befalls the search for a fix changes the verdict.
func Check(ctx context.Context, host lang.Host, in Input, options Options) report.Result {
	solution, err := Read(in)
	if err != nil {
		return report.Failed(in.Path, nil, err)
	}
	r := report.Result{Path: in.Path, File: solution.File}
	program, err := Build(ctx, host, solution)
	if err != nil {
		return finished(ctx, r, options.Options, err)
	}
	defer program.Close()

	options.Hints, options.Warnings, options.InBatches = solution.Hints(), program.Warnings, program.inBatches
	if program.Parallel && !options.Timed { // a time is fair only if other solutions may have the other cores
		options.Parallel = host.Cores()
	}
	r.Function, r.FunctionGuessed = program.Function, program.FunctionGuessed
	r.Report, err = check.Run(ctx, program, options.Options)
	if options.wantsSteps(r.Verdict) {
		r.Steps, _ = program.StepThrough(ctx, r.Report) // a report can do without them
	}
	r = finished(ctx, r, options.Options, err)
	if !options.SeekAFix || !hasAFixToSeek(r.Report) {
		return r
	}
	if options.BeforeTheSearch != nil {
		options.BeforeTheSearch(r)
	}
	r.Fix, r.FixSought = fixer{host, in, solution, program, options.Options}.find(ctx, r.Report)
	if r.Fix != nil {
		r.Diagnoses = check.ByFix(r.Diagnoses, r.Fix.Mends)
	}
	return r
}

// CheckOpaque checks a solution that has no text to read, such as a command.
func CheckOpaque(ctx context.Context, solution check.Solution, options check.Options) report.Result {
	found, err := check.Run(ctx, solution, options)
	return finished(ctx, report.Result{Report: found}, options, err)
}

// finished gives a result the verdict error, if there was one or the user broke off.
func finished(ctx context.Context, r report.Result, options check.Options, err error) report.Result {
	r.Follower = nil // the results of a whole folder are kept, and their recordings would fill the memory
	if ctx.Err() != nil {
		err = words.Interrupted.With()
	}
	if err != nil {
		r.Report, r.Err = check.Report{Verdict: check.Error, Seed: options.Seed}, err
	}
	return r
}

// LanguageOf returns the language that an input would be checked in, or nil.
func LanguageOf(in Input) *lang.Language {
	solution, _ := languages.Table.Read(in.Name, in.Text, in.Language)
	return solution.Language
}

// Read finds the code in an input, and makes sure that f4b can run it.
func Read(in Input) (*lang.Solution, error) {
	s, err := languages.Table.Read(cmp.Or(in.Name, lang.UsualFunction), in.Text, in.Language)
	if err != nil {
		return nil, err
	}
	if in.Name == "" {
		s.Name += s.Language.Extensions[0]
	}
	switch {
	case !s.Language.Runs():
		return nil, words.NoDriver.With(s.Name, s.Language.Name).Then(words.CheckItElsewhere)
	case len(s.Text) > source.MaxSize:
		return nil, words.SourceTooLarge.With(s.Name, source.MaxSize>>20)
	}
	s.Function = in.Function
	return s, nil
}

// A Program is a solution that is ready for boards. It is a [check.Solution].
type Program struct {
	*lang.Program
	*pool
	// FunctionGuessed says that the function is neither the usual one nor the user's choice.
	FunctionGuessed bool

	stop context.CancelFunc
}

// Build gets a solution ready, and starts it once to see that it loads. Close the Program after use.
func Build(ctx context.Context, host lang.Host, s *lang.Solution) (*Program, error) {
	ctx, stop := context.WithCancel(ctx)
	built, err := s.Language.Build(ctx, host, s)
	if err != nil {
		stop()
		return nil, s.OrProse(err)
	}
	p := &Program{Program: built, pool: &pool{host: host, solution: s, program: built}, stop: stop}
	first, err := p.driverFor(ctx, lang.Search)
	if err != nil {
		p.Close()
		return nil, s.OrProse(err)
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
