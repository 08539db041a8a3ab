package report

import (
	"time"

	"friends4block/internal/check"
	"friends4block/internal/lesson"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// showPass says how quick the solution is. Without an example to compare it with, that is only its slowest board.
func (r Result) showPass(l words.Locale, v *View) {
	if r.Skipped > 0 {
		v.Notes = append(v.Notes, l.Say(words.FewerBoards, r.Boards, r.Boards+r.Skipped))
	}
	review := r.Review
	if review == nil {
		if t := r.Slowest; t.Rows != nil {
			v.Notes = append(v.Notes, l.Say(words.SlowestBoard, len(t.Rows), len(t.Rows[0]), words.Duration(t.Took)))
		}
		return
	}
	v.Review = &Review{Time: l.Say(words.TimeAgainst, words.Duration(review.Took), review.Example, words.Duration(review.ExampleTook), review.Ratio())}
	if !review.IsSlow() {
		v.Review.Time += " " + l.Say(words.LittleToGain)
		return
	}
	if review.Took < runner.ShortTime {
		v.Review.Time += " " + l.Say(words.InGoodTime)
	}
	r.showWork(l, v)
	example, _ := lesson.Named(review.Example)
	v.Review.Example = l.Say(words.SeeTheExample, example.ID, review.Language, example.Title)
}

// showWork says where a slow solution's lines run most, and how that grows.
func (r Result) showWork(l words.Locale, v *View) {
	work := r.Review.Work
	if work == nil {
		v.Review.Growth = l.Say(words.NotCounted)
		return
	}
	v.Finding.Lines = []int{work.Line}
	v.Finding.LinesDo = capitalised(l.Say(words.RunsMost, r.File.Place(work.Line), withCommas(work.Times), check.CountedRounds))
	meaning := words.KeepsPace
	if work.OutgrowsTheBoard() {
		meaning = words.OutgrowsTheBoard
	}
	v.Review.Growth = l.Say(words.WorkGrows, work.Growth) + " " + l.Say(meaning)
}

// A Review is that of a pass, in words. The line that runs most is the finding's, and goes after Time.
type Review struct {
	Time string `json:"time"`
	// These are for a slow solution.
	Growth  string `json:"growth"`
	Example string `json:"example"` // where to see it
}

// yardstick returns the time of a pass for the two fixed boards, or 0.
func (r Result) yardstick() time.Duration {
	if r.Review != nil {
		return r.Review.Took // the best of several
	}
	return r.Yardstick
}
