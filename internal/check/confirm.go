package check

const (
	// repeats is how often a quick failure must happen again. A solution that is
	// wrong by the toss of a coin gets through one time in 256.
	repeats = 8
	// Repeating gets this part of a step's budget, so a failure that costs much is repeated only once.
	repeatingDivisor = 8
)

// A fault is a failure to report.
type fault struct {
	Trial
	again *Trial // the same board, passing, if the solution is flaky
	hang  Hang   // of a timeout
	// isUnconfirmed is for one that has failed only once so far, and perhaps in a short time.
	isUnconfirmed bool
}

func (f *fault) verdict() Verdict {
	if f.again != nil {
		return Flaky
	}
	return f.Verdict()
}

// isRepeatable reports a fault that a smaller board, or a recording, could show too.
func (f *fault) isRepeatable() bool { return f.again == nil && f.hang != TooSlow }

// confirm runs a wrong answer or a crash again, to see that it is no chance. A hang is not waited for twice.
func (c *checker) confirm(t Trial) *fault {
	c.verdict = t.Verdict()
	if t.hung() {
		return &fault{Trial: t, hang: c.hang}
	}
	c.solution.PrepareToConfirm()
	c.hang = "" // a wrong answer or a crash is the fault to shrink
	mayGoOn := c.budgetDividedBy(repeatingDivisor)
	for range repeats {
		again := c.run(t.Rows, c.Timeout)
		if again.Verdict() == Pass {
			return &fault{Trial: t, again: &again}
		}
		c.work += workOf(again)
		if !mayGoOn() {
			break
		}
	}
	return &fault{Trial: t}
}
