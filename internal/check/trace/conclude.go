package trace

import (
	"slices"
	"strconv"

	"friends4block/internal/words"
)

// conclude says what a reading shows.
func (f *Follower) conclude(s reading) (*Trace, error) {
	right := RightBoards(s.rows)
	played, err := s.played(right)
	if err != nil {
		return nil, err
	}
	t := &Trace{Variable: withoutScope(s.name), Ending: s.Ending, Answer: s.Answer}
	for _, round := range played {
		t.Boards = append(t.Boards, round.rows)
	}
	round := 1 // the first that is wrong, or that either cascade lacks
	for round < min(len(played), len(right)) && slices.Equal(played[round].rows, right[round]) {
		round++
	}
	t.Round, t.Before, t.Expected = round, right[round-1], right[min(round, len(right)-1)]

	squareRemains := round < len(right)
	counted, _ := strconv.Atoi(s.Answer)
	countsUnseenBlocks := s.answered(right) || len(s.history) == 1 && counted > 0
	switch {
	case round < len(played):
		t.What, t.Got = Board, played[round].rows
		t.Cells, t.Difference, t.Flaw = Differing(t.Got, t.Expected), difference(t.Before, t.Got, t.Expected), flawOf(t.Got, t.Expected)
		if t.Flaw == Hanging && len(s.moves())+len(f.sample.moves()) == 0 {
			t.Flaw, t.Difference = NothingFalls, words.BlocksHang
		}
		f.blameBoard(t, s, played[round-1], played[round])
	case s.Ending == Crashed:
		t.What, t.Got = Stopped, s.last.rows
		t.Lines, t.LinesDo = []int{s.steps[len(s.steps)-1].line}, words.CrashedHere
	case s.Ending == Cut && f.endless:
		t.What, t.Got = Stopped, s.last.rows
		t.Lines, t.LinesDo = s.blameLoop(), words.LoopsHere
		outerLoopGoesOn := s.passes > len(played)+1
		if outerLoopGoesOn && squareRemains {
			t.Difference = words.SquareNeverGoes
		} else if outerLoopGoesOn {
			t.Difference = words.NoSquareLeft
		}
	case s.Ending == Cut:
		t.Round = 0 // right as far as it goes
	case squareRemains && countsUnseenBlocks:
		return nil, errNoRounds
	case s.answered(right):
		t.Round = 0
	case squareRemains:
		t.What, t.Got, t.Cells = Stopped, s.last.rows, inSquares(t.Before)
		f.blameStop(t, s)
		t.DoesNothing = !s.changes() && !f.sample.changes() && t.Step != TheSearch
	case s.showMarksLeft(t, played): // so not every board is right
	default:
		t.What, t.Round, t.Got = Count, round-1, t.Expected
		t.Lines, t.LinesDo = s.blameCount(), words.CountedHere
	}
	if s.sparse {
		t.Lines = nil
	}
	return t, nil
}

// played returns the solution's rounds, with any that it played after our last look.
// It may leave that one half done: the board is no longer of use to it.
func (s reading) played(right [][]string) ([]sighting, error) {
	next := len(s.rounds)
	rightSoFar := s.right == next-1
	changedSince := !slices.Equal(s.last.rows, s.rounds[next-1].rows)
	playedAnother := s.Ending == Returned && changedSince
	if !playedAnother || !rightSoFar {
		return s.rounds, nil
	}
	if isOneTooMany := next == len(right); isOneTooMany {
		if s.answered(right) { // it may have used the board up in counting
			return s.rounds, nil
		}
		return append(s.rounds, s.last), nil
	}
	before, now, want := stacks(right[next-1]), stacks(s.last.rows), stacks(right[next])
	for c := range now {
		notYetDone := now[c] == before[c] && s.head != 0
		if now[c] == want[c] || notYetDone {
			continue
		}
		// Without a head, we look only at the end, after any number of rounds.
		mayBeSeveral := s.head == 0 && len(right) > 2 && blocks(s.last.rows) < blocks(right[1])
		if mayBeSeveral {
			return nil, errNoRounds
		}
		return append(s.rounds, s.last), nil
	}
	return append(s.rounds, sighting{s.last.step, right[next]}), nil
}

// showMarksLeft makes a fault of the first board that still has a block which was marked to go,
// and reports whether there is one. Until now such a block has been read as an empty cell.
func (s reading) showMarksLeft(t *Trace, played []sighting) bool {
	for round := 1; round < len(played); round++ {
		got := s.readWithMarks(s.valueAt(s.name, played[round].step).value(), s.rows)
		// With no other sort of empty cell, a mark may be the solution's marker.
		hasEmptyCells := blocks(got) < blocks(s.rows)
		if want := played[round].rows; hasEmptyCells && blocks(got) > blocks(want) && within(want, got) {
			t.What, t.Round, t.Before, t.Got, t.Expected = Board, round, played[round-1].rows, got, want
			t.Cells, t.Difference, t.Boards[round] = Differing(got, want), words.MarkStayed, got
			return true
		}
	}
	return false
}
