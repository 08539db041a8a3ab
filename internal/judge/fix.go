package judge

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"friends4block/internal/check"
	"friends4block/internal/fix"
	"friends4block/internal/fix/edit"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// hasAFixToSeek leaves out luck and slowness: a run of a small board tells nothing of either. Nor has a skeleton anything to change.
func hasAFixToSeek(r check.Report) bool {
	isASkeleton := r.Stages.Next() != nil && r.Stages.Next().Flaw == stage.NoSearch
	return r.Verdict.IsFault() && !isASkeleton && r.Verdict != check.Flaky && r.Hang != check.TooSlow
}

// subject returns what package fix needs to know of an attempt, whose text is the user's after some mends.
func (c *checking) subject(a attempt, mends []lang.Mend) fix.Subject {
	return fix.Subject{
		File: c.written.File, Original: c.in.Text, Path: c.pathInADiff(), Mends: editsOf(mends),
		Report: a.report, Dialect: c.written.Language.Dialect,
	}
}

// pathInADiff is the path as the user gave it, so that git apply works where they are. Git refuses
// a path that leads out of that directory, so then it is only the file's name.
func (c *checking) pathInADiff() string {
	if c.in.Path != "-" && filepath.IsLocal(c.in.Path) {
		return filepath.ToSlash(filepath.Clean(c.in.Path))
	}
	return c.written.Name
}

// A fixer gives a search for a fix its copies and its proofs.
type fixer struct {
	*checking
	failed attempt
	base   *Program // that builds the copies, once some have been asked for
}

func (c *checking) seekAFix(failed attempt, mends []lang.Mend) (found fix.Finding) {
	if c.options.SurvivesTheSearch {
		defer func() {
			if cause := recover(); cause != nil {
				found = fix.Finding{Failure: words.SearchFailed.With(fmt.Sprint(cause))}
			}
		}()
	}
	f := &fixer{checking: c, failed: failed}
	subject := c.subject(failed, mends)
	subject.Function, subject.Costs, subject.Prove = failed.program.Function, failed.program.Costs, f.prove
	subject.Judge = f.judge
	if failed.program.Copy != nil {
		subject.Copy = f.copy
	}
	return fix.Find(c.ctx, subject)
}

// copies are a pool of drivers for them.
type copies struct{ *pool }

func (c copies) Close() { c.close() }

func (f *fixer) copy(_ context.Context, files []*source.File) (_ fix.Copies, err error) {
	if f.base == nil {
		if f.base, err = f.buildBase(); err != nil {
			return nil, err
		}
	}
	f.endDrivers()
	for i, file := range files {
		files[i] = f.base.solution.LeaveOutOf(file)
	}
	launch, err := f.base.Copy(files)
	program := &lang.Program{Launch: func(lang.Purpose) (lang.Launch, error) { return launch, nil }}
	return copies{&pool{host: f.host, solution: f.base.solution, program: program, inBatches: f.base.inBatches}}, err
}

// buildBase returns the program that builds the copies. Where statements run as a file loads, it is
// without its tests, which would hang with every copy that does, and without what no copy may do.
func (f *fixer) buildBase() (*Program, error) {
	s := f.failed.solution
	if !s.Language.RunsTopLevel {
		return f.failed.program, nil
	}
	s = forgivenWithoutTests(s, lang.Edited)
	s.Unedited = f.failed.solution.Text
	base := f.build(s)
	return base.program, base.err
}

// errNewWarning is for an edit that passes by accident, as by reading memory that was never set.
var errNewWarning = errors.New("the compiler warns of the edit")

// buildAsSaved reads and builds a text as if the user had saved it. The edit may need a header, or leave a leftover test failing.
func (f *fixer) buildAsSaved(text string) ([]lang.Mend, attempt) {
	in := f.in
	in.Text, in.Language = text, f.written.Language
	s, err := Read(in)
	if err != nil {
		return nil, attempt{err: err}
	}
	s.Role, s.Unedited, s.LoadsUpTo = lang.Edited, f.failed.solution.Text, f.written.LoadsUpTo
	mends, edited := f.mendUntilItBuilds(f.build(s), lang.Edited)
	edited = f.withoutHarmlessTests(edited)
	if edited.err == nil && compilerWarnings(edited.program) > compilerWarnings(f.failed.program) {
		edited.err = errNewWarning
	}
	return mends, edited
}

func (f *fixer) optionsOf(edited attempt) check.Options {
	options := edited.program.options(f.options.Options)
	options.Parallel, options.Progress = f.host.Cores(), nil // copies touch no file, so none can disturb another
	return options
}

func (f *fixer) prove(ctx context.Context, text string) (check.Report, []edit.Edit, error) {
	mends, edited := f.buildAsSaved(text)
	if edited.err != nil {
		return check.Report{}, nil, edited.err
	}
	r, err := check.Prove(ctx, edited.program, f.optionsOf(edited), f.failed.report.Counterexample.Rows)
	return r, editsOf(mends), err
}

func (f *fixer) judge(ctx context.Context, text string) stage.List {
	mends, edited := f.buildAsSaved(text)
	if edited.err != nil || mends != nil {
		return nil
	}
	return check.Stages(ctx, edited.program, f.optionsOf(edited), f.failed.report)
}

func compilerWarnings(p *Program) int {
	return len(slices.DeleteFunc(slices.Clone(p.Warnings), func(w runner.Warning) bool { return w.ID == runner.ToSubmit }))
}
