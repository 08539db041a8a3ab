package trace

import (
	"maps"
	"slices"
	"strings"

	"friends4block/internal/board"
)

// Many solutions mark or drop blocks in another variable than their board: a copy, a turned copy or a
// new grid. The functions here find those grids on the sample, and then the steps that work on them.

// A grid is a variable that holds blocks of the board. It may be turned for a while, as by zip(*board), so its layout goes by the line that wrote it.
type grid struct {
	name    string
	first   turn
	turns   map[origin]turn
	layouts map[turn]layout
}

// A turn is which way up a layout is.
type turn struct{ byColumns, bottomFirst, rightFirst bool }

// An origin is the line that gave a variable a value, and the line that called it: one helper may turn a board, and turn it back.
type origin struct{ line, calledFrom int }

func (r *run) originOf(c *change) (o origin) {
	if c.step == 0 {
		return o
	}
	writer := r.steps[r.stepInCall(r.steps[c.step].call, c.step)]
	o.line = writer.line
	if writer.caller != noCaller {
		o.calledFrom = r.steps[writer.caller].line
	}
	return o
}

// findGrids returns the variables that ever hold many of the sample's blocks, each in its own column and in order.
func findGrids(onSample reading) (grids []grid) {
	if onSample.run == nil {
		return nil
	}
	for _, name := range onSample.names {
		g, mostBlocks := grid{name: name, turns: map[origin]turn{}, layouts: map[turn]layout{}}, map[turn]int{}
		isOnlyASlice := true
		for _, c := range onSample.variables[name] {
			l, held := onSample.bestLayoutOf(c)
			if held == 0 {
				continue
			}
			isOnlyASlice = isOnlyASlice && !l.spans(c.value(), onSample.rows)
			t := turn{l.byColumns, l.bottomFirst, l.rightFirst}
			if len(g.turns) == 0 {
				g.first = t
			}
			g.turns[onSample.originOf(c)] = t
			if held > mostBlocks[t] { // only a full grid shows its border
				g.layouts[t], mostBlocks[t] = l, held
			}
		}
		if !isOnlyASlice {
			grids = append(grids, g)
		}
	}
	return grids
}

// Two columns of the sample fit in only one way up, and have more kinds than a grid of flags has values.
const leastBlocksOfAGrid, leastKindsOfAGrid = 10, 4

// bestLayoutOf returns the layout in which a value has the most blocks of the sample, and how many. That is 0 if it has too few to tell.
func (s reading) bestLayoutOf(c *change) (best layout, most int) {
	if !strings.HasPrefix(c.text, "[") {
		return best, 0
	}
	has, kinds := contentsOf(c.value()), 0
	for _, kind := range kindsOf(s.rows) {
		kinds += oneIf(has.codes[int(kind)+s.shift])
	}
	if kinds < leastKindsOfAGrid { // this spares most values the hundreds of layouts
		return best, 0
	}
	try := func(l layout) {
		if held := l.blocksOfAFall(c.value(), s.rows); held >= leastBlocksOfAGrid && held > most {
			best, most = l, held
		}
	}
	try(s.layout)
	for l := range arrangements(s.shift, slices.Sorted(maps.Keys(has.fields))) {
		if l.byColumns && !l.bottomFirst && !l.flat { // a short column then stands on the floor
			shrinking := l
			shrinking.fromEnd = true
			try(shrinking)
		}
		try(l)
	}
	return best, most
}

// spans reports a value with a place for each row and column of a board. A list of a column's blocks may be shorter.
func (l layout) spans(value any, rows []string) bool {
	switch m, n := len(rows), len(rows[0]); {
	case l.flat:
		return lengthOf(value) >= m*n
	case l.byColumns:
		return lengthOf(value) >= l.outer+n
	default:
		return lengthOf(value) >= l.outer+m && lengthOf(item(value, l.outer)) >= l.inner+n
	}
}

// blocksOfAFall returns how many blocks a value has, or 0 unless each of its columns has only blocks of that column of a board, in their order.
func (l layout) blocksOfAFall(value any, source []string) (held int) {
	rows, cols, kinds := len(source), len(source[0]), strings.Join(source, "")
	for c := range cols {
		from := 0
		for r := range rows {
			letter := l.cell(value, rows, cols, r, c)
			if letter == board.Empty || !strings.ContainsRune(kinds, rune(letter)) {
				continue
			}
			for from < rows && int(source[from][c]) != letter {
				from++
			}
			if from == rows {
				return 0
			}
			from, held = from+1, held+1
		}
	}
	return held
}

// A gridValue is one of the values that a grid has in a run.
type gridValue struct {
	name string
	step int
	layout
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
	own.first = turn{p.byColumns, p.bottomFirst, p.rightFirst}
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
		values = append(values, gridValue{name: g.name, step: c.step, layout: g.layouts[current], isMadeAnew: slices.ContainsFunc(p.lines[from.line].assigned, isAssigned)})
	}
	return values
}

// markWork sets isWork. A copy may be made cell by cell, so that is known only once it is whole.
func (p *replay) markWork(values []gridValue) []gridValue {
	var blocksBefore, copyStart int
	var copying struct {
		origin
		board *change
	}
	for i, v := range values {
		c, own := p.valueAt(v.name, v.step), p.valueAt(p.name, v.step)
		if isTheBoard := sameValue(c, own) && own.step == v.step; isTheBoard { // by another name
			continue
		}
		if from := p.originOf(c); from != copying.origin || own != copying.board {
			copyStart, copying.origin, copying.board = i, from, own
		}
		now := v.read(c.value(), p.rows)
		isBlank := blocks(now) == 0 && (v.isMadeAnew || blocksBefore == 0)
		values[i].isWork = !isBlank && !p.isGivenToACall(v.name, v.step) && !p.isBackFromACall(v.name, v.step)
		if slices.Equal(now, boardAt(p.history, v.step).rows) {
			for ; copyStart <= i; copyStart++ {
				values[copyStart].isWork = false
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
