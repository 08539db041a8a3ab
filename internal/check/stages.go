package check

import (
	"context"
	"slices"

	"friends4block/internal/check/trace"
	"friends4block/internal/gen"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// This file judges the stages of a solution that has failed. Answers find a fault, and a recording says whose it is.

// noValues are how Python and JavaScript write the result of a function without a return.
var noValues = []string{"None", "undefined"}

// tracedFailures is how many of the smallest are recorded, beside the showcases.
const tracedFailures = 2

// Stages judges a changed solution, given the report of it before the change. It returns nil as soon as
// the counterexample still shows the next stage's fault, which most changes do, or if it cannot be run.
func Stages(ctx context.Context, solution runner.Solution, options Options, before Report) stage.List {
	c := newChecker(ctx, solution, options)
	c.follower = c.followerOf(recordingLimit)
	next := before.Stages.Next().ID
	if t := c.run(before.Counterexample.Rows, c.patience(before.Counterexample.Rows)); t.failed() {
		if flaw := c.traceOf(t).flaw(); flaw != nil && !next.IsBefore(flaw.Stage) && next.IsBefore(stage.Letters) {
			return nil
		}
	}
	c.examine()
	if stages := c.stages(c.modelledMistake()); c.err == nil {
		return stages
	}
	return nil
}

// examine runs and records the boards that tell the stages apart.
func (c *checker) examine() {
	c.formStages = stage.All(stage.Unknown)
	if slices.ContainsFunc(c.trials, func(t Trial) bool { return t.OutOfMemory }) { // each board would take seconds
		return
	}
	*c.formStages.Of(stage.Letters) = c.judgeLetters()
	*c.formStages.Of(stage.Sizes) = c.judgeSizes()
	c.sizeFlaw = c.formStages.Of(stage.Sizes).Flaw
	c.suitsTheFirstSample = c.sizeFlaw == stage.OnlySomeSizes && !c.try(samples[0]).failed() && c.try(samples[1]).failed()
	c.gatherEvidence()

	failures := c.plainFailures()
	if len(failures) > 0 && c.sizeFlaw == nil && !slices.ContainsFunc(failures, Trial.hasThePlainSize) {
		c.blameItsForm(failures[0], c.formStages)
		failures = c.plainFailures()
	}
	if len(failures) > 0 {
		c.assume(modelsFor(failures[0]), c.isPlain)
	}
	for _, s := range showcases {
		if t, ok := c.known(s.plain(c.plainKinds())); ok && t.failed() {
			c.traceOf(t)
		}
	}
	for _, t := range failures[:min(len(failures), tracedFailures)] {
		if len(c.traces) == 0 || cells(t.Rows) < plainSide*plainSide || !c.hasSeenAFlaw() {
			c.traceOf(t)
		}
	}
}

func (t Trial) hasThePlainSize() bool { return len(t.Rows) == plainSide && t.hasEqualSides() }

// plainFailures returns those so far, the smallest first.
func (c *checker) plainFailures() []Trial {
	failures := c.where(func(t Trial) bool { return t.failed() && c.isPlain(t.Rows) })
	slices.SortStableFunc(failures, byCells)
	return failures
}

// all reports that every plain board of which something holds has some result.
func (c *checker) all(holds, result func(Trial) bool) bool {
	trials := c.where(func(t Trial) bool { return c.isPlain(t.Rows) && holds(t) })
	return len(trials) >= leastFailures && !slices.ContainsFunc(trials, func(t Trial) bool { return !result(t) })
}

func anyTrial(Trial) bool { return true }

// stages returns what all the boards and the recordings so far show. Model is the mistake that explains every answer, or nil.
func (c *checker) stages(model *mistake) stage.List {
	stages := slices.Clone(c.formStages)
	hasFault := false
	for _, id := range stage.OfARound {
		s := stages.Of(id)
		switch found := c.plainestFault(id, hasFault); {
		case found != nil:
			*s = found.Flaw.With(found.Boards[0], found.StageLines)
			s.Says = found.Says
		case model != nil && model != singleRound && model.stage == id && !c.hasSeenAFlaw():
			s.State = stage.Wrong
		case id == stage.Find && !c.hasSeenAFlaw() && c.countsWithoutASquare():
			*s = stage.PicksTooMany.With(nil, nil)
		case c.isSeenToWork(id, model, stages.Of(stage.Find).NeedsWork()):
			s.State = stage.Right
		}
		hasFault = hasFault || s.NeedsWork()
	}
	c.addMissingWork(stages)
	c.addMarker(stages)
	return stages
}

// plainestFault returns the trace of the smallest plain board that shows a fault of a stage, or nil. Beside an
// earlier stage's fault, a vague one does not count. Work that is done wrongly somewhere is not missing,
// and blocks that rise look as if they only hang where they have no room to.
func (c *checker) plainestFault(id stage.ID, besideAFault bool) (best *trace.Trace) {
	doubts := func(t *trace.Trace) []int {
		return []int{oneIf(t.Flaw.IsMissing), oneIf(t.Flaw.IsVague), oneIf(t.Flaw != stage.BlocksRise), cells(t.Boards[0])}
	}
	for _, seen := range c.traces {
		t := seen.Trace
		if t == nil || t.Flaw == nil || t.Flaw.Stage != id || t.Flaw.IsVague && besideAFault || !c.isPlain(seen.rows) {
			continue
		}
		if best == nil || slices.Compare(doubts(t), doubts(best)) < 0 {
			best = t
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
	return slices.ContainsFunc(c.traces, func(seen traced) bool { return seen.flaw() != nil && c.isPlain(seen.rows) })
}

// countsWithoutASquare reports a solution that counts something on some boards without one, and rightly nothing on others.
func (c *checker) countsWithoutASquare() bool {
	hasNone := func(t Trial) bool { return c.isPlain(t.Rows) && t.Want.Removed == 0 }
	return c.count(func(t Trial) bool { return hasNone(t) && t.countsSomething() }) > 0 && c.count(func(t Trial) bool { return hasNone(t) && !t.failed() }) > 0
}

// isSeenToWork is for a stage in which no fault was seen.
func (c *checker) isSeenToWork(id stage.ID, model *mistake, findsWrongly bool) bool {
	passes := func(t Trial) bool { return !t.failed() }
	needsNoLaterStage := func(t Trial) bool { return !id.IsBefore(stage.Fall) || t.Want.Rounds <= 1 }
	switch {
	case c.all(needsNoLaterStage, passes), c.all(anyTrial, passes):
		return true
	case !c.hasSeenAFlaw():
		return model != nil && model != singleRound && id.IsBefore(model.stage)
	case id == stage.Find:
		return c.showsOn(showcases, func(t *trace.Trace) bool { return t.FindsRightly })
	case id == stage.Count:
		return c.showsOn([]sketch{overlaps}, func(t *trace.Trace) bool { return t.CountsRightly })
	case findsWrongly: // which keeps the later stages from being tried on many boards
		return false
	case id == stage.Fall:
		return c.showsOn(showcases, func(t *trace.Trace) bool { return t.FallsRightly })
	}
	playsThreeRounds := func(t Trial) bool { return c.isPlain(t.Rows) && t.Want.Rounds >= 3 && passes(t) }
	return c.count(playsThreeRounds) > 0 || c.showsOn([]sketch{threeRounds}, func(t *trace.Trace) bool { return t.What == trace.Count })
}

// showsOn reports that each of some showcases has the right answer, or else a trace that shows something.
func (c *checker) showsOn(sketches []sketch, shows func(*trace.Trace) bool) bool {
	return !slices.ContainsFunc(sketches, func(s sketch) bool {
		t, isRun := c.known(s.plain(c.plainKinds()))
		if !isRun || !t.failed() {
			return !isRun
		}
		seen := c.traceOf(t)
		return seen.Trace == nil || !shows(seen.Trace)
	})
}

// addMissingWork marks the stages that a solution which is not finished has yet to get.
func (c *checker) addMissingWork(stages stage.List) {
	answers := func(t Trial) bool { return t.Status == runner.Answered }
	returnsNothing := c.all(answers, func(t Trial) bool { return slices.Contains(noValues, t.Value) })
	returnsZero := c.all(anyTrial, func(t Trial) bool { return t.Status == runner.Answered && t.Value == "0" })
	find, count, repeat := stages.Of(stage.Find), stages.Of(stage.Count), stages.Of(stage.Repeat)
	if (returnsNothing || returnsZero) && c.Hints.ComparesNothing && (find.State == stage.Unknown || find.Flaw == stage.FindsNothing) {
		copy(stages, stage.All(stage.Missing)[:len(stage.OfARound)])
		*find = stage.NoSearch.With(nil, nil)
	}
	switch countsSomewhere := slices.ContainsFunc(c.traces, func(seen traced) bool { return seen.Trace != nil && seen.LinesDo == words.CountedHere }); {
	case returnsNothing:
		*count = stage.ReturnsNothing.With(slices.MinFunc(c.where(answers), byCells).Rows, nil)
	case returnsZero && (find.State != stage.Wrong || count.NeedsWork()) && !countsSomewhere:
		*count = stage.ReturnsZero.With(count.Board, count.Lines)
	}
	searchesOnce := func(seen traced) bool { return seen.Trace != nil && seen.HasNoLoop }
	getsNoSecondRound := c.all(func(t Trial) bool { return t.Want.Rounds > 1 }, Trial.failed)
	if repeat.State == stage.Unknown && getsNoSecondRound && slices.ContainsFunc(c.traces, searchesOnce) {
		repeat.State = stage.Missing
	}
}

// addMarker is for a solution that is seen to put a letter in an empty cell. Its answers may
// hide that, as they do while it has no second round, or takes empty cells for a square too.
func (c *checker) addMarker(stages stage.List) {
	letters := stages.Of(stage.Letters)
	answersMayHideIt := !letters.NeedsWork() && stages.Next() != nil && stages.Next().ID != stage.Sizes
	for _, seen := range c.traces {
		if answersMayHideIt && seen.Trace != nil && seen.Marker != 0 {
			*letters = c.flawOfLetters(string(seen.Marker), Trial{})
		}
	}
}

// stagesOfPasses is for a search that has found no wrong answer. Its boards show all that they have had a turn at.
func stagesOfPasses(tried tried) stage.List {
	if slices.ContainsFunc(tried.sorts, func(t Tally) bool { return t.Count == 0 && t.Sort != words.OwnBoards }) {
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
