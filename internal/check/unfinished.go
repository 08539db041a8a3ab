package check

import (
	"slices"

	"friends4block/internal/check/trace"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// This file has what only a solution that is not finished shows.

// noValues are how Python and JavaScript write the result of a function without a return.
var noValues = []string{"None", "undefined"}

// addMissingWork marks the stages that a solution which is not finished has yet to get.
func (c *checker) addMissingWork(stages stage.List) {
	answers := func(t Trial) bool { return t.Status == runner.Answered }
	returnsNothing := c.all(answers, func(t Trial) bool { return slices.Contains(noValues, t.Value) })
	returnsZero := c.all(anyTrial, func(t Trial) bool { return t.Status == runner.Answered && t.Value == "0" })
	find, count, repeat := stages.Of(stage.Find), stages.Of(stage.Count), stages.Of(stage.Repeat)
	picksNothing := find.State == stage.Unknown || find.Flaw == stage.FindsNothing
	if (returnsNothing || returnsZero) && picksNothing && c.Hints.ComparesNothing {
		copy(stages, stage.All(stage.Missing)[:len(stage.OfTheCascade)])
		*find = stage.NoSearch.With(nil, nil)
	}
	countsSomewhere := c.anyTrace(func(t *trace.Trace) bool { return t.LinesDo == words.CountedHere })
	searchMayFindNothing := find.State == stage.Wrong && !count.NeedsWork()
	switch {
	case returnsNothing:
		*count = stage.ReturnsNothing.With(slices.MinFunc(c.where(answers), byCells).Rows, nil)
	case returnsZero && !searchMayFindNothing && !countsSomewhere:
		*count = stage.ReturnsZero.With(count.Board, count.Lines)
	}
	searchesOnce := c.anyTrace(func(t *trace.Trace) bool { return t.SearchesOnce })
	getsNoSecondRound := c.all(func(t Trial) bool { return t.Want.Rounds > 1 }, Trial.failed)
	// Or else it would be the next stage, though an earlier one that we cannot see may be what fails.
	earlierStagesAreKnown := stages.Of(stage.Fall).State == stage.Right || stages.Next() != nil && stages.Next().ID.IsBefore(stage.Repeat)
	if repeat.State == stage.Unknown && getsNoSecondRound && searchesOnce && earlierStagesAreKnown {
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
			*letters = c.faultOfLetters(stage.LetterIsAMarker, string(seen.Marker), nil)
		}
	}
}

// cannotBeCalled reports a solution that does not take m, n and the board. A crash without a line is
// in our call. JavaScript lets any call through, and takes no harm from a fourth parameter.
func (c *checker) cannotBeCalled() bool {
	return c.Hints.Parameters != runner.Fitting && c.all(anyTrial, func(t Trial) bool {
		return t.Status == runner.Crashed && (t.Line == 0 || c.Hints.Parameters == runner.TooFew)
	})
}
