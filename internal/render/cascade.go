package render

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"friends4block"
	"friends4block/internal/cascade"
	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// A Cascade is the rule at work on a board, and the language to show it in.
type Cascade struct {
	cascade.Cascade
	Locale words.Locale
}

// A round is the board with its squares marked, and after the fall.
type round struct{ marked, fallen Still }

func (c Cascade) rounds() iter.Seq[round] {
	return func(yield func(round) bool) {
		last := c.first()
		for step := range c.Steps {
			var r round
			r.marked.Round, r.marked.Count = last.Round+1, last.Count+len(step.Removed)
			r.fallen = r.marked

			title := c.Locale.Say(words.Round, r.marked.Round)
			r.marked.Words, r.marked.Name = Caption{title, c.Locale.Say(words.RoundText, c.tally(step), r.marked.Count)}, "marked"
			r.marked.Board, r.marked.Squares = last.Board.Marking(step.Removed), frame.SquaresOf(step.Before)

			r.fallen.Words = Caption{title, c.Locale.Say(words.FallText, r.fallen.Count)}
			if r.fallen.Round == c.Rounds {
				r.fallen.Words = c.End()
			}
			r.fallen.Board = frame.BoardOf(step.After)
			r.fallen.Falls = fallsAfter(r.marked.Board)
			if !yield(r) {
				return
			}
			last = r.fallen
		}
	}
}

// fallsAfter returns how the blocks move once the marked ones have gone.
func fallsAfter(marked frame.Board) (falls []frame.Fall) {
	rows, cols := marked.Size()
	landed := make([]int, cols)
	for row := rows - 1; row >= 0; row-- {
		for col, content := range marked[row] {
			if content.Kind == 0 || content.Marked {
				continue
			}
			landed[col]++
			if to := rows - landed[col]; to != row {
				falls = append(falls, frame.Fall{To: frame.Cell{Row: to, Column: col}, FromRow: row})
			}
		}
	}
	return falls
}

// tally says what a step removes, such as "7 R and 4 C".
func (c Cascade) tally(step friends4block.Step) string {
	counts := map[byte]int{}
	for _, cell := range step.Removed {
		counts[step.Before[cell.Row][cell.Column]]++
	}
	const mostNamed = 4 // more would not fit over a picture
	if len(counts) > mostNamed {
		return c.Locale.Say(words.OfKinds, len(step.Removed), len(counts))
	}
	var items []string
	for _, kind := range slices.SortedFunc(maps.Keys(counts), func(a, b byte) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b))
	}) {
		items = append(items, c.Locale.Say(words.OfKind, counts[kind], kind))
	}
	return c.Locale.List(items)
}

// first is the board before the first round, if there is one.
func (c Cascade) first() (s Still) {
	s.Board = frame.BoardOf(c.Start)
	s.Words = startOf(c.Locale, s.Board)
	if c.Rounds == 0 {
		s.Words = c.End()
	}
	return s
}

// End says the answer.
func (c Cascade) End() Caption {
	l := c.Locale
	if c.Rounds == 0 {
		return Caption{l.Say(words.Answer, 0), l.Say(words.NoSquare)}
	}
	return Caption{l.Say(words.Answer, c.Removed), l.Say(words.EndText, l.Count(c.Removed, words.Blocks), l.Count(c.Rounds, words.Rounds))}
}

// stills yields the start, and then each round marked and fallen.
func (c Cascade) stills(yield func(Still) bool) {
	if !yield(c.first()) {
		return
	}
	for r := range c.rounds() {
		if !yield(r.marked) || !yield(r.fallen) {
			return
		}
	}
}

func (c Cascade) about() about {
	a := about{locale: c.Locale, title: c.End(), answer: c.Removed, beat: quickBeat}
	if c.Settled {
		a.notes = []string{c.Locale.Say(words.SettledFirst)}
	}
	return a
}

func (c Cascade) checkPictures() error {
	if rows, cols := c.Size(); rows*cols*c.Rounds > MaxPictureCells {
		return words.TooManyRounds.With(c.Rounds, rows, cols, MaxPictureCells)
	}
	return nil
}
