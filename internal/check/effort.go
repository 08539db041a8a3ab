package check

import "time"

// A step of a check ends when it has done its work. That is counted from the boards alone, so the step ends
// at the same board on every machine. The deadline is only for a solution so slow that the work would take minutes.

const (
	// workOfAStep is for gathering evidence, and again for shrinking.
	workOfAStep = 3000
	// A board is 1 of work, and 1 more for so many cells in each of its rounds.
	cellsPerWork     = 500
	workOfARecording = 250
	// Runs that go on and on cost far more than their boards, and often a new start too.
	workOfAnOverflow, workOfAHang, workOfFullMemory = 30, 400, 3000
)

func workOf(t Trial) int {
	switch {
	case t.OutOfMemory:
		return workOfFullMemory
	case t.hung(), t.SmallStack:
		return workOfAHang
	case t.StackOverflow:
		return workOfAnOverflow
	}
	return 1 + cells(t.Rows)*(t.Want.Rounds+1)/cellsPerWork
}

// timer returns a function that reports whether some time has passed from now.
func (c *checker) timer(allowed time.Duration) (isUp func() bool) {
	end := c.Now().Add(allowed)
	return func() bool { return c.Now().After(end) }
}

// budget returns a function that reports whether a step may go on.
func (c *checker) budget() (mayGoOn func() bool) { return c.budgetDividedBy(1) }

func (c *checker) budgetDividedBy(parts int) (mayGoOn func() bool) {
	mostWork, timeIsUp := c.work+workOfAStep/parts, c.timer(c.Deadline/time.Duration(parts))
	return func() bool { return c.err == nil && c.work < mostWork && !timeIsUp() }
}
