package report

import (
	"friends4block"
	"friends4block/internal/cascade"
	"friends4block/internal/check/trace"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// before returns the right board at the start of a round, with its squares.
func before(l words.Locale, round int, rows []string) render.Panel {
	p := render.Panel{Title: l.Say(words.AtStart), Rows: rows}
	if round > 1 {
		p.Title = l.Say(words.AfterRound, round-1)
	}
	steps, _ := friends4block.Steps(rows) // it is the engine's own
	for step := range steps {
		p.Picked = step.Removed
		break
	}
	return p
}

func compared(l words.Locale, round int, variable string, start, got, want []string) []render.Panel {
	return []render.Panel{
		before(l, round, start),
		{Title: l.Say(words.Yours, variable), Rows: got, Picked: trace.Differing(got, want)},
		{Title: l.Say(words.Right), Rows: want},
	}
}

func finding(l words.Locale, t *trace.Trace) Finding {
	f := Finding{Round: t.Round}
	switch {
	case t.What == trace.Nothing && t.Ending == trace.Cut:
		f.Sentence = l.Say(words.RightSoFar, words.Rounds.Of(len(t.Boards)-1))
	case t.What == trace.Nothing:
		f.Sentence = l.Say(words.NoWrongRound)
	default:
		f.Sentence, f.Panels, f.ShowsPicks = sentenceOf(l, t), panelsOf(l, t), showsPicks(t)
	}
	if t.Lines != nil {
		f.Lines, f.LinesDo = t.Lines, l.Say(t.LinesDo)
	}
	return f
}

// showsPicks reports wrong flags, beside a board that does not show them.
func showsPicks(t *trace.Trace) bool {
	return t.PickedIn != "" && t.Picked != nil && t.What != trace.Board
}

func panelsOf(l words.Locale, t *trace.Trace) []render.Panel {
	start := before(l, t.Round, t.Before)
	switch {
	case showsPicks(t):
		return []render.Panel{start, {Title: l.Say(words.YourPicks, t.PickedIn), Rows: t.Before, Picked: t.Picked}}
	case t.What == trace.Board:
		return compared(l, t.Round, t.Variable, t.Before, t.Got, t.Expected)
	case t.What == trace.Count:
		return nil
	}
	return []render.Panel{start, {Title: l.Say(words.YoursThen, t.Variable), Rows: t.Got}}
}

// squaresOfEachRound returns the right board at the start of each, if there are few enough to stand side by side.
func squaresOfEachRound(l words.Locale, rows []string) (panels []render.Panel) {
	const mostRounds = 3
	right := trace.RightBoards(rows)
	if len(right)-1 > mostRounds {
		return nil
	}
	for i, board := range right[:max(1, len(right)-1)] {
		panels = append(panels, before(l, i+1, board))
	}
	return panels
}

// rounds sets their board beside the right one for as long as either goes on.
func rounds(l words.Locale, c cascade.Cascade, t *trace.Trace) (all []Round) {
	right := trace.RightBoards(c.Start)
	last := max(len(right), min(len(t.Boards), len(right)+1)) - 1
	if t.What == trace.Nothing && t.Ending == trace.Cut {
		last = len(t.Boards) - 1
	}
	for round := 1; round <= last; round++ {
		at := func(boards [][]string, round int) []string { return boards[min(round, len(boards)-1)] }
		r := Round{Title: l.Say(words.Round, round), Panels: compared(l, round, t.Variable, at(right, round-1), at(t.Boards, round), at(right, round))}
		r.Wrong = r.Panels[1].Picked != nil
		if round >= len(t.Boards) {
			r.Panels[1].Title = l.Say(words.Yours, words.RoundNotThere)
		}
		all = append(all, r)
	}
	return all
}
