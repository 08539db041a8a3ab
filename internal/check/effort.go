package check

import "time"

// effort is what a check has taken so far, in two measures.
//
// Work is counted from the boards alone, so a step that ends by it ends at the same board on
// every machine. Time is only a backstop, for a solution so slow that the work would take minutes.
type effort struct {
	work  int
	spent time.Duration
}

const (
	// A board is 1 of work, and 1 more for so many cells in each of its rounds.
	cellsPerWork = 500
	// Runs that go on and on cost far more than their boards, and often a new start too.
	workOfAnOverflow, workOfAHang, workOfFullMemory = 30, 400, 3000
	// A machine may be so many times too busy before that shows in the time spent. It has
	// to show in the end, since a solution that sleeps takes no processor time at all.
	busyMargin = 3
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

// charge adds the time of some trials, which have run on some cores and taken a while by the clock.
func (e *effort) charge(trials []Trial, cores int, byTheClock time.Duration) {
	var processor time.Duration
	for _, t := range trials {
		processor += t.Took + t.SetUp
	}
	ifIdle := min(processor/time.Duration(cores), byTheClock) // what an idle machine would have taken
	e.spent += max(ifIdle, byTheClock/busyMargin)
}

// budget returns a function that reports whether a step may go on.
func (c *checker) budget() (mayGoOn func() bool) { return c.budgetDividedBy(1) }

func (c *checker) budgetDividedBy(parts int) (mayGoOn func() bool) {
	mostWork, mostTime := c.work+c.Work/parts, c.spent+c.StepLimit/time.Duration(parts)
	return func() bool { return c.err == nil && c.work < mostWork && c.spent < mostTime }
}
