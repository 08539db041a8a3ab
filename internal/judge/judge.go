// Package judge is the one path from a solution's text to a result. The command
// and the site both take it, and differ only in their [lang.Host].
//
// Elsewhere, "the judge" is the one at Programmers, to which users submit their solutions.
package judge

import (
	"cmp"
	"context"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/lang/languages"
	"friends4block/internal/report"
	"friends4block/internal/runner"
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
	SeekAFix     bool
	StepsOfAPass bool // are those of a sample
	// Examples, if set, gives a pass its review.
	Examples *Examples
	// SurvivesTheSearch makes a note of a panic in the search for a fix: code that we misread must not
	// cost a user their report. Tests leave it off, and fail.
	SurvivesTheSearch bool
	// EarlyVerdict, if set, is given the verdict when a review or a search for a fix is about to begin.
	EarlyVerdict func(report.Result)
}

// Check reads, builds and checks a solution. The verdict is that of the file as it is written,
// and nothing that befalls a mend, the review or the search for a fix changes it.
func Check(ctx context.Context, host lang.Host, in Input, options Options) report.Result {
	solution, err := Read(in)
	if err != nil {
		return report.Failed(in.Path, nil, err)
	}
	c := &checking{ctx: ctx, host: host, in: in, options: options, written: solution}
	defer c.close()

	c.prepareToReview()
	tried := c.asWritten()
	r := c.resultOf(tried)
	mends, mended := c.mendsFor(tried)
	if mends != nil {
		r, tried = c.withMends(r, mends, mended), mended
	}
	if ctx.Err() != nil {
		return finished(ctx, r, options.Options, nil)
	}
	switch {
	case c.canReview(r.Report):
		options.tell(r)
		r.Review = c.review(tried)
	case options.SeekAFix && tried.err == nil && hasAFixToSeek(tried.report):
		options.tell(r)
		r.Finding = c.seekAFix(tried, mends)
	}
	return r
}

func (o Options) tell(verdict report.Result) {
	if o.EarlyVerdict != nil {
		o.EarlyVerdict(verdict)
	}
}

// CheckOpaque checks a solution that has no text to read, such as a command.
func CheckOpaque(ctx context.Context, solution runner.Solution, options check.Options) report.Result {
	found, err := check.Run(ctx, solution, options)
	return finished(ctx, report.Result{Report: found}, options, err)
}

// finished gives a result the verdict error, if there was one or the user broke off.
func finished(ctx context.Context, r report.Result, options check.Options, err error) report.Result {
	if ctx.Err() != nil {
		err = words.Interrupted.With()
	}
	if err != nil {
		r.Report, r.Err, r.Mended = check.Report{Verdict: check.Error, Seed: options.Seed}, err, nil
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
	if in.Name == "" && s.Language.Runs() {
		s.Name += s.Language.Extensions[0]
	}
	switch {
	case !s.Language.Runs():
		return nil, words.NoDriver.With(s.Name, s.Language.Name).Then(words.CheckItElsewhere)
	case strings.TrimSpace(s.Text) == "":
		return nil, words.IsEmpty.With(s.Name).Then(words.StartFromThis.With(s.Language.Skeleton))
	case len(s.Text) > source.MaxSize:
		return nil, words.SourceTooLarge.With(s.Name, source.MaxSize>>20)
	}
	s.Function = in.Function
	return s, nil
}
