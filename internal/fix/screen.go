package fix

import (
	"math"
	"time"

	"friends4block"
	"friends4block/internal/check"
	"friends4block/internal/runner"
)

// A built variant is one of a batch of copies.
type built struct {
	*variant
	copies Copies
	number int
}

const (
	// A variant is dropped unless it does better on one of so many boards that its parent fails.
	firstBoards = 3
	anyHarm     = math.MaxInt
)

// clearsTheScreen runs a variant until it is plain that it is neither a fix nor a lead. It keeps one that is a lead.
func (s *search) clearsTheScreen(c built) bool {
	if !s.improves(c) {
		return false
	}
	if c.parent == s.start {
		s.improved = append(s.improved, c.variant)
	}
	bar := c.parent.harm()
	if len(s.leads) == mostLeads {
		bar = min(bar, s.leads[mostLeads-1].harm())
	}
	if s.clears(c, s.screen, bar) {
		return true
	}
	if c.harm() < bar {
		s.consider(c.variant)
	}
	return false
}

// improves reports a variant that does better than its parent on one of the smallest boards which the parent fails.
func (s *search) improves(c built) bool {
	for _, was := range c.parent.firstFailures() {
		now := s.try(c, was.Rows)
		if harmOf(now) != harmOf(was) || now.Status == runner.TimedOut {
			return harmOf(now) < harmOf(was)
		}
	}
	if c.parent == s.start && s.answersCannotTell() && s.isOnTheNextStage(c.variant) {
		s.unchanged = append(s.unchanged, c.variant)
	}
	return false
}

func (v *variant) firstFailures() []check.Trial {
	return v.failures[:min(firstBoards, len(v.failures))]
}

// foreseeFirstBoards tells what [search.improves] will ask of the variants of a batch, from one of them on. Most get no further.
func (s *search) foreseeFirstBoards(copies Copies, batch []*variant, from int) {
	var requests []runner.Request
	for i := from; i < len(batch); i++ {
		for _, was := range batch[i].parent.firstFailures() {
			requests = append(requests, s.requestFor(i+1, was.Rows, was.Want))
		}
	}
	copies.Foresee(requests)
}

// clears runs boards, and notes the failures, until their harm reaches a bar.
func (s *search) clears(c built, boards [][]string, bar harm) bool {
	for _, rows := range boards {
		if t := s.try(c, rows); t.Verdict() != check.Pass {
			c.failures = append(c.failures, t)
		}
		if c.harm() >= bar || s.isOver {
			return false
		}
	}
	return c.failures == nil
}

const (
	// The allowance grows by so much at a time, up to a limit.
	allowanceStep, mostAllowance = 6, 36
)

// calibrate screens the solution as it is. One that does much needless work gets a larger allowance.
// If its copy passes the counterexample, copying has changed it, and the search is over. It is also over if the solution
// does what is forbidden to a copy, such as writing a file.
func (s *search) calibrate(c built) {
	checked := *s.Report.Counterexample
	copied := s.try(c, checked.Rows)
	for copied.Status == runner.TimedOut && checked.Status != runner.TimedOut && s.allowance < mostAllowance {
		s.allowance *= allowanceStep
		copied = s.try(c, checked.Rows)
	}
	s.noteIfForbidden(copied.Unable)
	s.isOver = s.isOver || copied.Verdict() == check.Pass || copied.Unable != nil
	s.isCalibrated, c.failures = true, []check.Trial{checked}
	s.clears(c, s.screen[1:], anyHarm)
}

const (
	// In each round a copy may make passesOfARound, which is enough to clear an array that is sized for
	// the largest board. For each cell it may go up and down a column passesOfACell times.
	passesOfARound, passesOfACell = 1200, 8
	// usualPasses is about how many a solution does make, for each cell in each round.
	usualPasses = 10
	// A copy that hangs outside its loops, or fills the memory, stalls: no count of passes stops it, so a limit has to.
	// That allows longestPass for each pass, and stallMargin more.
	longestPass, stallMargin = time.Microsecond, 300 * time.Millisecond
	// A stall often ends the driver too, so this many use up a whole budget.
	mostStalls = 12
)

func (s *search) requestFor(number int, rows []string, want friends4block.Result) runner.Request {
	cells, scans := len(rows)*len(rows[0]), want.Rounds+1
	passes := s.allowance * (scans + 1) * (passesOfARound + passesOfACell*cells*len(rows))
	limit := min(runner.JudgesTime, stallMargin+time.Duration(passes)*longestPass)
	return runner.Request{Rows: rows, Limit: limit, Copy: number, Passes: passes}
}

// try runs a copy on a board.
func (s *search) try(c built, rows []string) check.Trial {
	want, _ := friends4block.Solve(rows) // it is the check's own
	r := s.requestFor(c.number, rows, want)
	outcome, err := c.copies.Run(s.ctx, r)

	switch hasStalled := outcome.Took > r.Limit-stallMargin/2; {
	case hasStalled:
		s.work += s.Costs.Budget / mostStalls
	case outcome.Status == runner.TimedOut:
		s.work += 1 + r.Passes/s.Costs.PassesPerWork
	default:
		cells, scans := len(rows)*len(rows[0]), want.Rounds+1
		s.work += 1 + s.allowance*scans*cells*usualPasses/s.Costs.PassesPerWork
	}
	s.isOver = s.isOver || err != nil || s.ctx.Err() != nil
	return check.Trial{Rows: rows, Want: want, Outcome: outcome}
}
