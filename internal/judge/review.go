package judge

import (
	"time"

	"friends4block/internal/check"
	"friends4block/internal/lang"
)

// Any short time is taken again for timeToRetime. One that looks slow gets timeToBeSure
// too, since for a while JavaScript's runtime may be busy compiling a quick solution.
const timeToRetime, timeToBeSure = 25 * time.Millisecond, 80 * time.Millisecond

// example returns the one to compare the solution with, if there is one and the options ask for that.
func (c *checking) example() (_ exampleSpec, found bool) {
	spec, found := quickestExample[c.written.Language.ID]
	return spec, found && c.options.Examples != nil
}

// prepareToReview has the example built early, where that costs the verdict nothing: a compiler may take as long as all the boards.
func (c *checking) prepareToReview() {
	switch spec, found := c.example(); {
	case !found:
	case c.written.Language.TakesACompanion:
		c.written.Companion = spec.code()
	case c.host.Cores() > 1:
		c.options.Examples.start(spec)
	}
}

func (c *checking) canReview(r check.Report) bool {
	_, found := c.example()
	return found && r.Verdict == check.Pass && r.Yardstick > 0
}

// review compares a solution that has passed with an example. It returns nil if that could not be timed.
func (c *checking) review(passed attempt) *check.Review {
	spec, _ := c.example()
	r := &check.Review{Example: spec.lesson, Language: spec.language, Took: check.Retime(c.ctx, passed.program, passed.report.Yardstick, timeToRetime)}
	if companion := passed.program.Companion; companion != nil {
		r.ExampleTook = c.timeOf(companion, spec)
	} else {
		r.ExampleTook = c.options.Examples.start(spec).took()
	}
	if r.ExampleTook == 0 {
		return nil
	}
	if r.IsSlow() {
		r.Took = check.Retime(c.ctx, passed.program, r.Took, timeToBeSure)
	}
	if r.IsSlow() {
		r.Work = check.WorkOf(c.ctx, passed.program)
	}
	return r
}

func (c *checking) timeOf(companion *lang.Program, spec exampleSpec) time.Duration {
	drivers := &pool{host: c.host, solution: c.written, program: companion}
	defer drivers.close()
	return check.Retime(c.ctx, drivers, check.BestTime(c.ctx, drivers, spec.warmUps), timeToRetime)
}
