package check

import (
	"slices"

	"friends4block/internal/check/trace"
	"friends4block/internal/gen"
	"friends4block/internal/stage"
)

// This file says what the boards have shown of each stage. Answers find a fault, and a recording says whose it is.

// stages returns what all the boards and the recordings so far show. Model is the mistake that explains every answer, or nil.
func (c *checker) stages(model *mistake) stage.List {
	// A recording is the better witness. And a single round's answers may come of no fall as well as of no loop.
	if model == singleRound || c.hasSeenAFlaw() {
		model = nil
	}
	stages := slices.Clone(c.lettersAndSizes)
	for _, id := range stage.OfTheCascade {
		s := stages.Of(id)
		switch found := c.plainestFault(id, stages); {
		case found != nil:
			*s = found.Flaw.With(found.Boards[0], found.StageLines)
			s.Says = found.Says
		case model != nil && model.stage == id:
			s.State = stage.Wrong
		case id == stage.Find && !c.hasSeenAFlaw() && c.countsWithoutASquare():
			*s = stage.PicksTooMany.With(nil, nil)
		case c.isSeenToWork(id, model, stages.Of(stage.Find).NeedsWork()):
			s.State = stage.Right
		}
	}
	if count := stages.Of(stage.Count); count.Flaw == stage.Miscounts && c.countsFourForEachSquare() {
		*count = stage.CountsTwice.With(count.Board, count.Lines)
	}
	c.addMissingWork(stages)
	c.addMarker(stages)
	return stages
}

// plainestFault returns the trace of the smallest plain board that shows a fault of a stage, or nil. A vague one counts only if
// the search was seen to work, and the fall was not seen to fail. Of several flaws, one of wrong work beats one of
// missing work. Rising blocks beat the rest, since a block that is at the top already cannot rise, and seems only to hang.
func (c *checker) plainestFault(id stage.ID, stages stage.List) (best *trace.Trace) {
	isInDoubt := stages.Of(stage.Find).State != stage.Right || id == stage.Repeat && stages.Of(stage.Fall).NeedsWork()
	doubts := func(t *trace.Trace) []int {
		return []int{oneIf(t.Flaw.IsMissing), oneIf(t.Flaw.IsVague), oneIf(t.Flaw != stage.BlocksRise), cells(t.Boards[0])}
	}
	for _, seen := range c.traces {
		flaw := seen.flaw()
		if flaw == nil || flaw.Stage != id || !c.isPlain(seen.rows) {
			continue
		}
		mayBeAnothers := flaw.IsVague && isInDoubt
		if !mayBeAnothers && (best == nil || slices.Compare(doubts(seen.Trace), doubts(best)) < 0) {
			best = seen.Trace
		}
	}
	return best
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (c *checker) hasSeenAFlaw() bool {
	return c.anyTrace(func(t *trace.Trace) bool { return t.Flaw != nil })
}

// anyTrace reports one of a plain board that shows something.
func (c *checker) anyTrace(shows func(*trace.Trace) bool) bool {
	return slices.ContainsFunc(c.traces, func(seen traced) bool { return seen.Trace != nil && c.isPlain(seen.rows) && shows(seen.Trace) })
}

func (c *checker) countsFourForEachSquare() bool {
	t, isRun := c.known(overlaps.board(c.plainKinds()))
	return isRun && !model{mark: markAndCountFour}.misses(t)
}

// countsWithoutASquare reports a solution that counts something on some boards without one, and rightly nothing on others.
func (c *checker) countsWithoutASquare() bool {
	hasNone := func(t Trial) bool { return c.isPlain(t.Rows) && t.Want.Removed == 0 }
	blank := c.where(hasNone)
	return slices.ContainsFunc(blank, Trial.countsSomething) && slices.ContainsFunc(blank, Trial.passed)
}

// isSeenToWork is for a stage in which no fault was seen.
func (c *checker) isSeenToWork(id stage.ID, model *mistake, findsWrongly bool) bool {
	needsNoLaterStage := func(t Trial) bool { return !id.IsBefore(stage.Fall) || t.Want.Rounds <= 1 }
	switch {
	case c.all(needsNoLaterStage, Trial.passed), c.all(anyTrial, Trial.passed):
		return true
	case !c.hasSeenAFlaw():
		return model != nil && id.IsBefore(model.stage)
	case id == stage.Find:
		return c.showsOn(showcases, func(t *trace.Trace) bool { return t.FindsRightly })
	case id == stage.Count:
		return c.showsOn([]sketch{overlaps}, func(t *trace.Trace) bool { return t.CountsRightly })
	case findsWrongly: // which keeps the later stages from being tried on many boards
		return false
	case id == stage.Fall:
		return c.showsOn(showcases, func(t *trace.Trace) bool { return t.FallsRightly })
	}
	playsThreeRounds := func(t Trial) bool { return c.isPlain(t.Rows) && t.Want.Rounds >= 3 && t.passed() }
	return c.count(playsThreeRounds) > 0 || c.showsOn([]sketch{threeRounds}, func(t *trace.Trace) bool { return t.What == trace.Count })
}

// showsOn reports that each of some showcases has the right answer, or else a trace that shows something.
func (c *checker) showsOn(sketches []sketch, shows func(*trace.Trace) bool) bool {
	return !slices.ContainsFunc(sketches, func(s sketch) bool {
		t, isRun := c.known(s.board(c.plainKinds()))
		if !isRun || !t.failed() {
			return !isRun
		}
		seen := c.traceOf(t)
		return seen.Trace == nil || !shows(seen.Trace)
	})
}

// stagesOfPasses is for a search that has found no wrong answer. Its boards show all that they have had a turn at.
func stagesOfPasses(tried tried) stage.List {
	if slices.Contains(tried.ofSort[usersOwn+1:], 0) {
		return stage.All(stage.Unknown)
	}
	return stage.All(stage.Right)
}

// stagesOfASlowSolution goes by the boards that it has passed before one took too long. The small ones go first.
func (c *checker) stagesOfASlowSolution(tried tried, slow Trial) stage.List {
	stages := stage.All(stage.Unknown)
	if tried.boards >= leastPassesOfASlowSolution {
		stages = stage.All(stage.Right)
	}
	alike := gen.Uniform(recordedSide, recordedSide, sampleKinds[0])
	if slow.Want.Rounds > 1 {
		alike = gen.Deep(recordedSide, recordedSide)
	}
	*stages.Of(stage.Sizes) = stage.TooSlow.With(slow.Rows, c.follower.BusiestLines(alike))
	return stages
}

const (
	// By then every letter has had a board, and a hundred boards have had a second round.
	leastPassesOfASlowSolution = 400
	// recordedSide is large enough for the work that grows fastest to stand out, and small enough to record.
	recordedSide = 10
)
