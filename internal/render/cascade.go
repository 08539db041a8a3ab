package render

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"friends4block"
	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// A round is the board with its squares marked, and after the fall.
type round struct {
	marked, fallen Still
	tally          string // of what it removes
}

func (s Subject) rounds() iter.Seq[round] {
	return func(yield func(round) bool) {
		last := s.first()
		for step := range s.Steps {
			r := round{tally: s.tally(step)}
			r.marked.Round, r.marked.Count, r.marked.Beat = last.Round+1, last.Count+len(step.Removed), quickBeat
			r.fallen = r.marked

			title := s.Locale.Say(words.Round, r.marked.Round)
			r.marked.Words, r.marked.Name = Caption{title, s.Locale.Say(words.RoundText, r.tally, r.marked.Count)}, "marked"
			r.marked.Board, r.marked.Squares = last.Board.Marking(step.Removed), frame.SquaresOf(step.Before)

			r.fallen.Words = Caption{title, s.Locale.Say(words.FallText, r.fallen.Count)}
			if r.fallen.Round == s.Rounds {
				r.fallen.Words = s.End()
			}
			r.fallen.Board, r.fallen.Falls = frame.BoardOf(step.After), step.Falls()
			if !yield(r) {
				return
			}
			last = r.fallen
		}
	}
}

// tally says what a step removes, such as "7 R and 4 C".
func (s Subject) tally(step friends4block.Step) string {
	counts := map[byte]int{}
	for _, cell := range step.Removed {
		counts[step.Before[cell.Row][cell.Column]]++
	}
	const mostNamed = 4 // more would not fit over a picture
	if len(counts) > mostNamed {
		return s.Locale.Say(words.OfKinds, len(step.Removed), len(counts))
	}
	var items []string
	for _, kind := range slices.SortedFunc(maps.Keys(counts), func(a, b byte) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	}) {
		items = append(items, s.Locale.Say(words.OfKind, counts[kind], kind))
	}
	return s.Locale.List(items)
}

// first is the board before the first round, if there is start.
func (s Subject) first() (start Still) {
	start.Board, start.Beat = frame.BoardOf(s.Start), quickBeat
	start.Words = startOf(s.Locale, start.Board)
	if s.Rounds == 0 {
		start.Words = s.End()
	}
	return start
}

// End says the answer.
func (s Subject) End() Caption {
	l := s.Locale
	if s.Rounds == 0 {
		return Caption{l.Say(words.Answer, 0), l.Say(words.NoSquare)}
	}
	return Caption{l.Say(words.Answer, s.Removed), l.Say(words.EndText, l.Count(s.Removed, words.Blocks), l.Count(s.Rounds, words.Rounds))}
}

// stillsOfRule yields the start, and then each round marked and fallen.
func (s Subject) stillsOfRule(yield func(Still) bool) {
	if !yield(s.first()) {
		return
	}
	for r := range s.rounds() {
		if !yield(r.marked) || !yield(r.fallen) {
			return
		}
	}
}
