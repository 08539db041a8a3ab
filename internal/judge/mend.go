package judge

import (
	"errors"
	"slices"

	"friends4block/internal/check"
	"friends4block/internal/fix"
	"friends4block/internal/fix/edit"
	"friends4block/internal/lang"
	"friends4block/internal/report"
	"friends4block/internal/runner"
)

// This file mends a file that is broken as it is written, only to say more of it.

// mostMends is enough for a few leftover statements, each of which fails for want of the one before.
const mostMends = 20

// mendsFor returns the mends for what has gone wrong in an attempt, and a check of the text with them. There may be none.
func (c *checking) mendsFor(written attempt) (mends []lang.Mend, mended attempt) {
	mended = written
	if written.err != nil {
		mends, mended = c.mendUntilItBuilds(written, lang.Mended)
		mended = c.check(c.withoutHarmlessTests(mended))
	}
	if more, untested := c.withoutHarmfulTests(mended); more != nil {
		mends, mended = append(mends, more...), c.check(untested)
	}
	_, isForbidden := errors.AsType[*runner.Forbidden](mended.err)
	hasNotHelped := mended.err != nil && !isForbidden
	for _, mend := range mends {
		if mend.Removes && (hasNotHelped || mended.crashesForWantOf(mend.Unsets)) {
			return nil, attempt{} // code that is needed has to be put right, which is not for us to guess at
		}
	}
	return mends, mended
}

func (c *checking) mendUntilItBuilds(a attempt, role lang.Role) (mends []lang.Mend, _ attempt) {
	for a.err != nil && len(mends) < mostMends {
		mend := a.solution.MendFor(a.err)
		if mend == nil {
			break
		}
		mends, a = append(mends, *mend), c.build(a.solution.After(mend, role))
	}
	return mends, a
}

// withoutHarmfulTests removes the tests that run as the file loads, if without them it passes the board that it has failed.
func (c *checking) withoutHarmfulTests(a attempt) ([]lang.Mend, attempt) {
	if a.err != nil || a.isUntested || !hasAFixToSeek(a.report) {
		return nil, attempt{}
	}
	mend := a.solution.MendOfTests()
	if mend == nil {
		return nil, attempt{}
	}
	more, untested := c.mendUntilItBuilds(c.build(a.solution.After(mend, lang.Mended)), lang.Mended)
	if untested.err != nil {
		return nil, attempt{}
	}
	again := *a.report.Counterexample
	var err error
	again.Outcome, err = untested.program.Run(c.ctx, runner.Request{Rows: again.Rows, Limit: again.Limit})
	if err != nil || again.Verdict() != check.Pass {
		return nil, attempt{}
	}
	return slices.Insert(more, 0, *mend), untested
}

// withMends adds them to a result. What the trace made of the function is dropped, since the fault is elsewhere.
func (c *checking) withMends(r report.Result, mends []lang.Mend, mended attempt) report.Result {
	r.Trace, r.Untraced, r.Diagnoses, r.Steps, r.Stages = nil, nil, nil, nil, nil
	r.Mended = &report.Mended{Change: fix.OfMends(c.subject(mended, mends)), Then: c.resultOf(mended)}
	for _, mend := range mends {
		if !slices.Contains(r.Mended.Advice, mend.Advice) {
			r.Mended.Advice = append(r.Mended.Advice, mend.Advice)
		}
	}
	if mended.report.Verdict == check.Pass {
		r.Fix, r.Stages = r.Mended.Change, mended.report.Stages
	}
	return r
}

func editsOf(mends []lang.Mend) (edits []edit.Edit) {
	for _, mend := range mends {
		e := edit.Edit{Changes: mend.Changes}
		for _, at := range mend.Starts {
			e.Points = append(e.Points, edit.Point{Start: at, End: at})
		}
		edits = append(edits, e)
	}
	return edits
}
