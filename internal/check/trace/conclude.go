package trace

import (
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/board"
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
		t.CountsRightly = first.shouldGo != nil && first.counted == len(first.shouldGo)
	}
	t.Round, t.Before, t.Got, t.Expected = number, r.before, r.after.rows, right[min(number, len(right)-1)]

	counted, _ := strconv.Atoi(s.Answer)
	// A solution that never changes its board, and still goes on to count more and end, keeps the truth elsewhere.
	keepsTheTruthElsewhere := s.answered(right) && number > 1 || !s.changes() && counted > 0 && (!r.isSeen || s.passes > 1)
	playsOnUnseen := s.head == 0 && f.probe.Ending == Cut || f.searchesOnUnseen(r)
	switch {
	case number < len(played):
		t.What, t.Cells, t.Flaw = Board, Differing(t.Got, t.Expected), f.flawOfABoard(r, t.Expected)
	case s.Ending == Crashed:
		t.What, t.Flaw = Stopped, f.flawOfACrash(r)
	case s.Ending == Cut && s.changes() && playsOnUnseen:
		return nil, errNoRounds
	case s.Ending == Cut && endless:
		t.What, t.Flaw = Stopped, f.flawOfAHang(r)
	case s.Ending == Cut:
		t.Round = 0 // right as far as it goes
	case r.shouldGo != nil && keepsTheTruthElsewhere:
		return nil, errNoRounds
	case r.shouldGo != nil:
		t.What, t.Cells, t.Flaw = Stopped, r.shouldGo, f.flawOfAStop(r)
	case s.answered(right):
		t.Round = 0
	case number == 1 && r.flaw != nil: // its flags show what the board that we read does not
		t.What, t.Flaw = Stopped, r.flaw
	case number == 1 && !r.isSeen:
		return nil, errNoRounds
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
