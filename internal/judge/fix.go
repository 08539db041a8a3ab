package judge

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"

	"friends4block/internal/check"
	"friends4block/internal/fix"
	"friends4block/internal/lang"
	"friends4block/internal/source"
)

// seedOfAProof is added to the check's seed, so that a fix is proved on boards that the check has not seen.
// It is not 1, since the check draws boards from that seed too, to name a cause.
const seedOfAProof = 2

// A fixer gives a search for a fix its copies and its whole checks, on the host of the check.
type fixer struct {
	host     lang.Host
	in       Input
	solution *lang.Solution
	program  *Program
	options  check.Options
}

// hasAFixToSeek leaves out luck and slowness: a run of a small board tells nothing of either.
func hasAFixToSeek(r check.Report) bool {
	return r.Verdict.IsFault() && r.Verdict != check.Flaky && !r.TooSlow
}

func (f fixer) find(ctx context.Context, report check.Report) (_ *fix.Fix, searched bool) {
	f.program.pool.close() // a proof writes the same files, and Windows lets no one replace a program that runs
	subject := fix.Subject{
		File: f.solution.File, Original: f.in.Text, Path: f.pathInADiff(), Function: f.program.Function, Report: report,
		Dialect: f.solution.Language.Dialect, Costs: f.program.Costs, Prove: f.prove,
	}
	if f.program.Copy != nil {
		subject.Copy = f.copy
	}
	return fix.Find(ctx, subject)
}

// pathInADiff is the path as the user gave it, so that git apply works where they are. Git refuses
// a path that leads out of that directory, so then it is only the file's name.
func (f fixer) pathInADiff() string {
	if f.in.Path != "-" && filepath.IsLocal(f.in.Path) {
		return filepath.ToSlash(filepath.Clean(f.in.Path))
	}
	return f.solution.Name
}

// copies are a pool of drivers for them.
type copies struct{ *pool }

func (c copies) Close() { c.close() }

func (f fixer) copy(_ context.Context, files []*source.File) (fix.Copies, error) {
	launch, err := f.program.Copy(files)
	program := &lang.Program{Launch: func(lang.Purpose) (lang.Launch, error) { return launch, nil }}
	return copies{&pool{host: f.host, solution: f.solution, program: program, inBatches: f.program.inBatches}}, err
}

// prove reads and builds a text as if the user had saved it.
func (f fixer) prove(ctx context.Context, text string, cases [][]string) (check.Report, error) {
	in := f.in
	in.Text, in.Language = text, cmp.Or(in.Language, f.solution.Language)
	solution, err := Read(in)
	if err != nil {
		return check.Report{}, err
	}
	program, err := Build(ctx, f.host, solution)
	if err != nil {
		return check.Report{}, err
	}
	defer program.Close()

	options := f.options
	options.Seed += seedOfAProof
	options.Boards = max(options.Boards, check.Defaults().Boards)
	options.Cases = slices.Concat(cases, options.Cases)
	options.Progress = nil
	r, err := check.Find(ctx, program, options)
	r.Boards = min(r.Boards, options.Boards) // without the cases, which the user did not ask for
	return r, err
}
