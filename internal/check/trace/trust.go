package trace

import (
	"slices"

	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// A solution may keep the truth somewhere else than in the variable that we read: in the
// heights of its columns, say, above which old blocks stay. Its board then looks wrong
// although it is right. So a reading is first tried on boards that the solution gets right.

var errNoRounds = words.NoRounds.With()

// witnesses are so simple that most wrong solutions get them right. Nothing falls on the first.
var witnesses = [][]string{{"KK", "KK"}, {"DG", "KK", "KK"}}

// calibrate finds where to look, on the sample, and refuses a reading that cannot be trusted.
func (f *Follower) calibrate() error {
	r, err := f.run(sample, runner.Limits{Steps: shortSteps})
	if err != nil {
		return err
	}
	f.sample, _ = r.bestReading(f.probe, f.boards, nil)
	right := RightBoards(sample)
	// After round 1 the board must have the squares of round 2, or the solution cannot have counted them there.
	showsSecondRound := len(f.sample.rounds) > 1 && len(inSquares(f.sample.rounds[1].rows)) >= len(inSquares(right[1]))
	if r.answered(right) && !showsSecondRound {
		return errNoRounds
	}
	// Without a second round, a right answer does not need a right board, and so witnesses nothing.
	if hasNoLoop := f.sample.passes <= 1 && r.Ending == Returned && !r.answered(right); hasNoLoop || f.sample.right == len(right)-1 {
		return nil
	}
	return f.hearWitnesses(r.answered(right))
}

// hearWitnesses refuses a reading that shows a square which the solution has rightly counted
// as gone: KK/KK, say, after the answer 4. It also refuses one that is wrong on every board although every answer is right.
func (f *Follower) hearWitnesses(sampleIsAnswered bool) error {
	allAnswered, anyMatches := sampleIsAnswered, false
	for _, rows := range witnesses {
		r, err := f.run(rows, runner.Limits{Steps: shortSteps})
		if err != nil {
			return err
		}
		right := RightBoards(rows)
		seen, ok := r.bestReading(f.probe, f.boards, &f.sample.guide)
		if !ok || !r.answered(right) {
			allAnswered = false
			continue
		}
		if len(inSquares(seen.last.rows)) > 0 && f.sample.changes() {
			return errNoRounds
		}
		anyMatches = anyMatches || slices.Equal(seen.last.rows, right[len(right)-1])
	}
	if allAnswered && !anyMatches {
		return errNoRounds
	}
	return nil
}

func (s reading) changes() bool { return len(s.history) > 1 }
