package judge

import (
	"context"
	"errors"
	"math"
	"slices"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/report"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// A checking is the check of one input. It may take several attempts, each with another text.
type checking struct {
	ctx     context.Context
	host    lang.Host
	in      Input
	options Options
	written *lang.Solution

	programs []*Program // to close
}

// An attempt is a build of one text, and a check of it.
type attempt struct {
	solution *lang.Solution
	program  *Program // nil if it could not be built
	report   check.Report
	err      error
	// isUntested says that the solution's leftover tests did not run before the boards.
	isUntested bool
}

func (c *checking) close() {
	for _, p := range c.programs {
		p.Close()
	}
}

// endDrivers comes before any build. That writes the same files, and Windows lets no one replace a program that runs.
func (c *checking) endDrivers() {
	for _, p := range c.programs {
		p.pool.close()
	}
}

func (c *checking) build(s *lang.Solution) attempt {
	c.endDrivers()
	program, err := Build(c.ctx, c.host, s)
	return c.attemptOf(s, program, err)
}

func (c *checking) attemptOf(s *lang.Solution, program *Program, err error) attempt {
	if err == nil {
		c.programs = append(c.programs, program)
	}
	return attempt{solution: s, program: program, err: err}
}

// check runs the boards, if the attempt has been built.
func (c *checking) check(a attempt) attempt {
	if a.err != nil {
		return a
	}
	options := a.program.options(c.options.Options)
	if a.program.Parallel && !options.Timed { // a time is fair only if other solutions may have the other cores
		options.Parallel = c.host.Cores()
	}
	a.report, a.err = check.Run(c.ctx, a.program, options)
	a.report.Warnings = append(a.program.warningsBeside(c.ctx, a.report), a.report.Warnings...)
	if a.report.Verdict == check.Pass && c.options.StepsOfAPass {
		a.report.Steps = check.StepsOnASample(c.ctx, a.program, options)
	}
	return a
}

// asWritten checks the user's own text. If a leftover test stops that, and the function is
// wrong, then that is why, and the function's fault is the report.
func (c *checking) asWritten() attempt {
	program, gaveUp, err := buildInAHurry(c.ctx, c.host, c.written)
	written := c.attemptOf(c.written, program, err)
	if failure, doesNotLoad := errors.AsType[*lang.LoadFailure](err); doesNotLoad {
		c.written.LoadsUpTo = failure.Line
		if function, isAtFault := c.checkWithoutTheTestThatFails(failure); isAtFault {
			return function
		}
	}
	if gaveUp {
		written = c.build(c.written)
	}
	if written.err == nil {
		c.written.LoadsUpTo = math.MaxInt
	}
	return c.check(c.withoutHarmlessTests(written))
}

// withoutHarmlessTests lets leftover tests that have run once stay at that, if they can have no effect
// on the function. They may take long, or add to a file each time.
func (c *checking) withoutHarmlessTests(a attempt) attempt {
	if a.err != nil {
		return a
	}
	s := a.program.solution
	if !s.Language.RunsTopLevel || !s.HasTests() || !s.KeepsNothing() || s.OwnImports(c.host.Home()) != nil {
		return a
	}
	untested := s.WithoutTests()
	untested.IsHurried = false
	lean := c.build(untested)
	if lean.err != nil {
		return c.build(a.solution) // its files have been written over
	}
	lean.program.Warnings = a.program.Warnings
	lean.solution, lean.isUntested = a.solution, true
	return lean
}

func (c *checking) checkWithoutTheTestThatFails(failure *lang.LoadFailure) (_ attempt, isAtFault bool) {
	mayComeOfTheFunction := failure.Why == lang.Raises || failure.Why == lang.DoesNotEnd
	untested := forgivenWithoutTests(c.written, lang.Mended)
	isInATest := untested.HasLeftOut(failure.Line) || c.written.AssertsAt(failure.Line) || failure.Line == 0
	if !c.written.HasTests() || !mayComeOfTheFunction || !isInATest {
		return attempt{}, false
	}
	function := c.check(c.build(untested))
	if function.err != nil {
		return attempt{}, false
	}
	if failure.Why != lang.DoesNotEnd { // which has had only a short time
		note := runner.Warning{ID: "leftover-test", Line: failure.Line, Text: words.TestFailsToo.With(failure.Reason)}
		function.report.Warnings = append(function.report.Warnings, note)
	}
	function.solution, function.isUntested = c.written, true // a fix is for the whole file
	return function, function.report.Verdict.IsFault() && !function.crashesForWantOf(function.program.solution.UnsetVariables())
}

// crashesForWantOf reports a crash that may be of our own making, since we have taken away what sets some variables.
func (a attempt) crashesForWantOf(variables []string) bool {
	return a.report.Verdict == check.Crash && slices.Contains(variables, a.report.Counterexample.UndefinedName())
}

func (c *checking) resultOf(a attempt) report.Result {
	r := report.Result{Path: c.in.Path, File: c.written.File, Language: c.written.Language.Name, Report: a.report}
	if c.written.OtherBlocks > 0 {
		r.Block = c.written.Block
	}
	if a.program != nil {
		r.Function, r.FunctionGuessed = a.program.Function, a.program.FunctionGuessed
	}
	return finished(c.ctx, r, c.options.Options, a.err)
}
