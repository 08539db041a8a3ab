package trace

import (
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/frame"
	"friends4block/internal/gen"
	"friends4block/internal/stage"
)

// conclude says what a reading shows.
func (f *Follower) conclude(s reading, endless bool) (*Trace, error) {
	right := RightBoards(s.rows)
	played, err := s.played(right)
	if err != nil {
		return nil, err
	}
	number := 1 // of the first round that is wrong, or that either cascade lacks
	for number < min(len(played), len(right)) && slices.Equal(played[number].rows, right[number]) {
		number++
	}
	r := f.roundOf(s, played, number)
	t := &Trace{Variable: withoutScope(s.name), Ending: s.Ending, Answer: s.Answer, Marker: s.letterInAnEmptyCell()}
	for _, sighting := range played {
		t.Boards = append(t.Boards, sighting.rows)
	}
	t.FindsRightly, t.FallsRightly = number > 1 || r.areRight(), number > 1
	if first := f.roundOf(s, played, 1); s.Ending != Returned {
		t.CountsRightly = first.gone != nil && first.counted == len(first.gone)
	}
	t.Round, t.Before, t.Got, t.Expected = number, r.before, r.after.rows, right[min(number, len(right)-1)]

	counted, _ := strconv.Atoi(s.Answer)
	// A solution that never changes its board, and still goes on to count more and end, keeps the truth elsewhere.
	keepsTheTruthElsewhere := s.answered(right) && number > 1 || !s.changes() && counted > 0 && (!r.isSeen || s.passes > 1)
	switch {
	case number < len(played):
		t.What, t.Cells, t.Flaw = Board, Differing(t.Got, t.Expected), f.flawOfABoard(r, t.Expected)
	case s.Ending == Crashed:
		t.What, t.Flaw = Stopped, f.flawOfACrash(r)
	case s.Ending == Cut && endless:
		t.What, t.Flaw = Stopped, f.flawOfAHang(r)
	case s.Ending == Cut:
		t.Round = 0 // right as far as it goes
	case r.gone != nil && keepsTheTruthElsewhere:
		return nil, errNoRounds
	case r.gone != nil:
		t.What, t.Cells, t.Flaw = Stopped, r.gone, f.flawOfAStop(r)
	case s.answered(right):
		t.Round = 0
	case number == 1 && r.flaw != nil: // its flags show what the board that we read does not
		t.What, t.Flaw = Stopped, r.flaw
	default:
		t.What, t.Flaw, r = Count, stage.Miscounts, f.firstMiscounted(s, played)
		t.Round, t.Expected = number-1, t.Got
		if flaw := f.flawOfLaterPicks(r); flaw != nil {
			t.Flaw, t.Round, t.Before = flaw, r.number, r.before
		}
	}
	if t.Flaw == nil {
		return t, nil
	}
	if mayBeMarks := t.What == Count || t.Flaw.IsVague || t.Flaw == stage.BlocksHang; mayBeMarks && s.showMarksLeft(t, played, right) {
		r = f.roundOf(s, played, t.Round)
	}
	f.sharpen(t, r, right)
	if !s.sparse {
		f.addLines(t, r)
	}
	return t, nil
}

// sharpen gives a trace a flaw that says more, if there is one, and its words.
func (f *Follower) sharpen(t *Trace, r round, right [][]string) {
	searchesOnce := r.passes <= 1 && r.Ending == Returned
	needsNoFall := len(right) == 2 && r.areRight() && searchesOnce
	if t.Flaw.IsMissing && needsNoFall && !r.answered(right) {
		t.Flaw = stage.Miscounts
	}
	if t.Flaw == stage.Miscounts && r.Answer == strconv.Itoa(cellsOfASquare*squaresIn(right)) {
		t.Flaw = stage.CountsTwice
	}
	t.HasNoLoop = searchesOnce && t.FindsRightly && len(right) > 1 && f.sample.passes <= 1
	t.Says = t.Flaw.Says
	if searched := f.unchangedBoardSearchedIn(r); searched != "" && r.Ending == Cut && r.changes() && stage.Count.IsBefore(t.Flaw.Stage) {
		t.Flaw, t.Says = stage.TwoBoards, stage.TwoBoards.Says.With(searched, t.Variable)
	}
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

func squaresIn(boards [][]string) (squares int) {
	for _, rows := range boards {
		squares += len(frame.SquaresOf(rows))
	}
	return squares
}

// played returns the solution's rounds, with any that it played after our last look.
func (s reading) played(right [][]string) ([]sighting, error) {
	next := len(s.rounds)
	rightSoFar := s.right == next-1
	playedAnother := s.Ending == Returned && !slices.Equal(s.last.rows, s.rounds[next-1].rows)
	usedUpInCounting := next == len(right) && s.answered(right)
	if !playedAnother || !rightSoFar || usedUpInCounting {
		return s.rounds, nil
	}
	// Without a head, we look only at the end, after any number of rounds.
	if mayBeSeveral := s.head == 0 && len(right) > 2 && blocks(s.last.rows) < blocks(right[1]); mayBeSeveral {
		return nil, errNoRounds
	}
	return append(slices.Clip(s.rounds), s.last), nil
}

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

func (f *Follower) flawOfACrash(r round) *stage.Flaw {
	line := r.steps[len(r.steps)-1].line
	ranBy := func(step int) bool { return r.arrivals[line][0] <= step }
	firstPick := r.firstPick(f.probe)
	isInTheSearch := firstPick == 0 && !r.areRight() || ranBy(firstPick) || r.flaw != nil || r.gone == nil
	switch {
	case r.number > 1 && r.gone == nil && !ranBy(r.from):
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

func (f *Follower) flawOfAHang(r round) *stage.Flaw {
	outerLoopGoesOn := r.passes > r.number+1
	switch flaw := f.flawOfLaterPicks(r); {
	case flaw != nil && outerLoopGoesOn:
		return flaw
	case r.gone == nil && outerLoopGoesOn:
		return stage.GoesOn
	case r.number > 1 && !r.areRight():
		return stage.LaterRound
	case r.flaw != nil && outerLoopGoesOn:
		return r.flaw
	case r.flaw != nil || r.gone == nil:
		return stage.SearchHangs
	case !r.changes():
		return stage.NothingGoes
	}
	return stage.FallHangs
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
		if r := f.roundOf(s, played, number); r.counted > len(r.gone) && (number == 1 || f.flawOfLaterPicks(r) != nil) {
			return r
		}
	}
	return f.roundOf(s, played, 1)
}

// showMarksLeft makes a fault of the first board that still has a block which was marked to go,
// and reports whether there is one. Until now such a block has been read as an empty cell.
func (s reading) showMarksLeft(t *Trace, played []sighting, right [][]string) bool {
	for round := 1; round < min(len(played), len(right), t.Round+1); round++ {
		got := s.readWithMarks(s.valueAt(s.name, played[round].step).value(), s.rows)
		// With no other sort of empty cell, a mark may be the solution's marker.
		hasEmptyCells := blocks(got) < blocks(s.rows)
		if want := right[round]; hasEmptyCells && blocks(got) > blocks(played[round].rows) && within(want, got) {
			t.What, t.Round, t.Before, t.Got, t.Expected = Board, round, played[round-1].rows, got, want
			t.Cells, t.Flaw, t.Boards[round] = Differing(got, want), stage.MarkStayed, got
			return true
		}
	}
	return false
}

// letterInAnEmptyCell returns one that the board has at the end and did not start with, or 0.
func (s reading) letterInAnEmptyCell() byte {
	value := s.valueAt(s.name, s.last.step).value()
	for _, at := range cellsWhere(s.last.rows, func(r, c int) bool { return s.last.rows[r][c] == board.Empty }) {
		letter := s.cell(value, len(s.rows), len(s.rows[0]), at.Row, at.Column)
		if strings.ContainsRune(gen.Alphabet, rune(letter)) {
			return byte(letter)
		}
	}
	return 0
}
