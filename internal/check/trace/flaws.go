package trace

import (
	"slices"

	"friends4block/internal/stage"
)

// The functions here say whose fault the first wrong round is: one for each way in which a round can end.

// flawOfABoard is for a round that ends with a wrong one.
func (f *Follower) flawOfABoard(r round, want []string) *stage.Flaw {
	flaw := flawOfAFall(r.before, r.after.rows, want)
	hasTheRightBlocks := flaw == stage.BlocksHang || flaw == stage.BlocksRise || flaw == stage.OrderChanged
	switch {
	case flaw == stage.BlocksHang && len(r.moves())+len(f.sample.moves()) == 0:
		return stage.NothingFalls
	case hasTheRightBlocks, r.areRight():
		return flaw
	case r.number > 1 && r.isReused && flaw != stage.BlockStayed:
		return stage.MarksLeft
	case r.number > 1 && !f.missesASquare(r):
		return stage.LaterRound
	case r.missesWholeSquares() && f.searchGoesOnAfter(r, r.fall):
		return stage.FallsTooSoon
	case r.missesWholeSquares() && f.searchGoesOnAfter(r, r.removals):
		return stage.RemovesTooSoon
	case r.flaw != nil:
		return r.flaw
	}
	return flaw
}

// searchGoesOnAfter reports that a line of the scan which led to a round's first action runs again after the first of some writes.
func (f *Follower) searchGoesOnAfter(r round, writes []write) bool {
	action := r.firstAction(r.from, r.to, f.probe)
	return len(writes) > 0 && action > 0 && slices.ContainsFunc(r.steps[r.from:action], func(s step) bool {
		_, again := r.firstArrival(s.line, writes[0].step, r.to)
		return again && len(f.probe.arrivals[s.line]) > 1
	})
}

// flawOfACrash goes by whether the search was over. A line that had run by the first pick is part of the search.
func (f *Follower) flawOfACrash(r round) *stage.Flaw {
	line := r.steps[len(r.steps)-1].line
	ranBy := func(step int) bool { return r.arrivals[line][0] <= step }
	firstPick := r.firstPick(f.probe)
	searchIsUnfinished := firstPick == 0 && !r.areRight() || r.flaw != nil
	hasOnlyToSearch := r.shouldGo == nil // since nothing is to be counted, or to fall
	isInTheSearch := ranBy(firstPick) || searchIsUnfinished || hasOnlyToSearch
	switch {
	case r.number > 1 && r.shouldGo == nil && !ranBy(r.from):
		return stage.CountCrashes // the rounds are over
	case r.number > 1 && ranBy(f.roundOf(r.reading, r.rounds, 1).firstPick(f.probe)):
		return stage.SearchCrashes
	case r.number > 1 && (isInTheSearch || !r.isSeen):
		return stage.LaterRound
	case r.flaw == stage.PicksTooMany:
		return r.flaw
	case isInTheSearch:
		return stage.SearchCrashes
	case headOn(line, f.code.List).has(withoutScope(f.findCounter(r.reading))):
		return stage.CountCrashes
	case !r.isSeen:
		return stage.CrashesOnASquare
	}
	return stage.FallCrashes
}

// flawOfAHang tells a loop of rounds that goes on and on from one round that never ends.
func (f *Follower) flawOfAHang(r round) *stage.Flaw {
	// Two more passes have begun, so a whole one has been played since this round's.
	outerLoopGoesOn := r.passes > r.number+1 || f.searchesOnUnseen(r)
	// A solution that hangs on the probe too, which has no square, may be stuck before it could pick anything.
	mayNotHaveSearched := r.flaw == stage.FindsNothing && f.probe.Ending == Cut
	switch flaw := f.flawOfLaterPicks(r); {
	case flaw != nil && outerLoopGoesOn:
		return flaw
	case r.shouldGo == nil && outerLoopGoesOn:
		return stage.GoesOn
	case r.number > 1 && !r.areRight():
		return stage.LaterRound
	case r.flaw != nil && outerLoopGoesOn && !mayNotHaveSearched:
		return r.flaw
	case r.flaw != nil || r.shouldGo == nil:
		return stage.SearchNeverEnds
	case !r.changes() && outerLoopGoesOn:
		return stage.NothingGoes
	}
	return stage.FallNeverEnds
}

// searchesOnUnseen reports a run that is still searching at its end, in a loop whose passes we have not found.
func (f *Follower) searchesOnUnseen(r round) bool {
	firstPick := r.firstPick(f.probe)
	_, again := r.firstArrival(r.steps[firstPick].line, len(r.steps)/2, len(r.steps))
	return r.head == 0 && firstPick > 0 && again
}

// flawOfAStop is for a solution that returns while a square remains.
func (f *Follower) flawOfAStop(r round) *stage.Flaw {
	switch {
	case r.number == 2 && r.passes <= 1 && f.sample.passes <= 1:
		return stage.OneRound
	case r.number > 1 && !f.missesASquare(r):
		return stage.StopsEarly
	case r.flaw != nil:
		return r.flaw
	case f.sample.changes(): // it can remove blocks, but not these
		return stage.BlockStayed
	}
	return stage.NothingGoes
}

// flawOfLaterPicks returns what an earlier round has left to spoil the search of another, or nil.
func (f *Follower) flawOfLaterPicks(r round) *stage.Flaw {
	switch {
	case r.number == 1:
		return nil
	case r.isReused && r.flaw == stage.PicksTooMany:
		return stage.MarksLeft
	case f.matchesEmptyCells(r):
		return stage.EmptiesMatch
	}
	return nil
}

// firstMiscounted returns the first round in which too many blocks are counted, or else the very first.
func (f *Follower) firstMiscounted(s reading, played []sighting) round {
	for number := 1; number <= len(played) && !s.sparse; number++ {
		if r := f.roundOf(s, played, number); r.counted > len(r.shouldGo) && (number == 1 || f.flawOfLaterPicks(r) != nil) {
			return r
		}
	}
	return f.roundOf(s, played, 1)
}

// sharpen gives a trace a flaw that says more, if there is one, and its words.
func (f *Follower) sharpen(t *Trace, r round, right [][]string) {
	searchesOnce := r.passes <= 1 && r.Ending == Returned
	needsNoFall := len(right) == 2 && r.areRight() && searchesOnce
	if t.Flaw.IsMissing && needsNoFall && !r.answered(right) {
		t.Flaw = stage.Miscounts
	}
	t.SearchesOnce = searchesOnce && t.FindsRightly && len(right) > 1 && f.sample.passes <= 1
	t.Says = t.Flaw.Says
	if t.Flaw == stage.NothingGoes {
		if copied, ok := f.copyThrownAwayIn(r); ok {
			helper := functionAt(f.code, r.steps[copied.history[0].step].line)
			t.Flaw, t.Says = stage.ChangesACopy, stage.ChangesACopy.Says.With(helper, t.Variable)
		}
	}
	if searched := f.unchangedBoardSearchedIn(r); searched != "" && r.Ending == Cut && r.changes() && stage.Count.IsBefore(t.Flaw.Stage) {
		t.Flaw, t.Says = stage.TwoBoards, stage.TwoBoards.Says.With(searched, t.Variable)
	}
}

// copyThrownAwayIn returns a helper's copy of the board, if there is one whose changes are lost.
func (f *Follower) copyThrownAwayIn(r round) (copied reading, ok bool) {
	for _, g := range f.boards {
		copied = reading{run: r.run, guide: g, history: r.run.history(g.name, g.layout), last: r.last}
		if copied.changes() && copied.isThrownAway() {
			return copied, true
		}
	}
	return reading{}, false
}

// unchangedBoardSearchedIn returns the one board that the statement with a round's search names, if that never changes.
func (f *Follower) unchangedBoardSearchedIn(r round) (searched string) {
	if r.pickers == nil {
		return ""
	}
	nest := f.withinARound(r.reading, r.steps[r.pickers[0]].line)
	for _, g := range f.boards {
		name := withoutScope(g.name)
		if nest == nil || !f.code.Mentions(nest[len(nest)-1].Span, name) {
			continue
		}
		if len(r.run.history(g.name, g.layout)) != 1 {
			return ""
		}
		searched = name
	}
	return searched
}
