package input

import "slices"

// addRun takes rows of capitals. They are so alike that, if they make up the grid,
// what holds for the first and the last holds for all, and the rest need no looking at.
func (a *assembler) addRun(run []string, firstLine int) {
	g := &a.grid
	a.nonBlank += len(run) - 1
	r := rowOfRun(run[0], firstLine)
	a.prepareFor(&r)

	startsTheGrid := len(g.rows) == 0 && len(run) <= maxSide
	switch last := len(run) - 1; {
	case startsTheGrid && g.stated.m == len(run) && g.stated.n == len(run[0]):
		r.moveTo(run[last], firstLine+last)
		a.answer(result{strength: strong, rows: run, line: firstLine}, &r)
	case startsTheGrid && !g.stated.exists() && !mayHaveATitle(run):
		g.rows, g.run = append(g.rows, r), run
		r.moveTo(run[last], firstLine+last)
		g.rows = append(g.rows, r)
	default:
		a.appendRow(&r)
		for i := 1; i <= last; i++ {
			r.moveTo(run[i], firstLine+i)
			a.addRow(&r)
		}
	}
}

func mayHaveATitle(run []string) bool {
	return len(run[0]) <= longestCommonWord && slices.ContainsFunc(run, isCommonWord)
}

// unfoldRun gives a grid all its rows, before another joins them.
func (g *grid) unfoldRun() {
	if g.run == nil {
		return
	}
	r, firstLine := g.rows[0], g.rows[0].at.num
	g.rows = g.rows[:0]
	for i, text := range g.run {
		r.moveTo(text, firstLine+i)
		g.rows = append(g.rows, r)
	}
	g.run = nil
}
