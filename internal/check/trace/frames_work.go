package trace

import (
	"maps"
	"slices"
)

// The functions here read the grids in one run, and tell work on them from their being made, emptied or copied.

// A gridValue is one of the values that a grid has in a run.
type gridValue struct {
	name string
	step int
	layout
	isACopy bool // of a grid that starts as the board, and not blank
	// isWork says that a line has changed the grid, other than to empty it or to copy the board.
	isWork bool
	// isMadeAnew says that its line assigns to the variable, and not to a cell.
	isMadeAnew bool
}

// gridValues has each grid's values in a run, in order. Those of the solution's own board come first.
type gridValues [][]gridValue

func (p *replay) valuesOfGrids(grids []grid) gridValues {
	own := grid{name: p.name}
	all := gridValues{nil}
	for _, g := range grids {
		if g.name == p.name {
			own = g
		} else {
			all = append(all, p.markWork(p.valuesOf(g)))
		}
	}
	// The run's own reading says best how the board is held while it is upright.
	own.first = p.turn()
	own.layouts = maps.Collect(maps.All(own.layouts))
	own.layouts[own.first] = p.layout
	all[0] = p.valuesOf(own)
	return all
}

func (p *replay) valuesOf(g grid) (values []gridValue) {
	current := g.first
	for _, c := range p.variables[g.name] {
		from := p.originOf(c)
		if t, isKnown := g.turns[from]; isKnown {
			current = t
		}
		isAssigned := func(name string) bool { return isNameOf(withoutScope(g.name), name) }
		values = append(values, gridValue{name: g.name, step: c.step, layout: g.layouts[current], isACopy: len(g.copiedIn) > 0,
			isMadeAnew: slices.ContainsFunc(p.lines[from.line].assigned, isAssigned)})
	}
	return values
}

// markWork sets isWork. A copy may be made cell by cell, so it is known to be one only at its last cell.
func (p *replay) markWork(values []gridValue) []gridValue {
	// A stretch is the values that one line writes in a row, while the board stays as it is.
	type stretch struct {
		writer origin
		board  *change
	}
	var current stretch
	start, blocksBefore := 0, 0
	for i, v := range values {
		c, own := p.valueAt(v.name, v.step), p.valueAt(p.name, v.step)
		if isTheBoard := sameValue(c, own) && own.step == v.step; isTheBoard { // by another name
			continue
		}
		if s := (stretch{p.originOf(c), own}); s != current {
			current, start = s, i
		}
		now := v.read(c.value(), p.rows)
		isBlank := blocks(now) == 0 && (v.isMadeAnew || blocksBefore == 0)
		values[i].isWork = !isBlank && !p.isGivenToACall(v.name, v.step) && !p.isBackFromACall(v.name, v.step)
		if hasOnlyCopied := slices.Equal(now, boardAt(p.history, v.step).rows); hasOnlyCopied {
			for j := start; j <= i; j++ {
				values[j].isWork = false
			}
		}
		blocksBefore = blocks(now)
	}
	return values
}

// at returns the value that each grid has at a step, if it has had one.
func (all gridValues) at(step int) (current []gridValue) {
	for _, values := range all {
		if i, _ := slices.BinarySearchFunc(values, step+1, func(v gridValue, step int) int { return v.step - step }); i > 0 {
			current = append(current, values[i-1])
		}
	}
	return current
}
