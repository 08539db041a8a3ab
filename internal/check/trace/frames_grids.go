package trace

import (
	"maps"
	"slices"
	"strings"

	"friends4block/internal/board"
)

// Many solutions mark or drop blocks in another variable than their board: a copy, a turned copy or a
// new grid. The functions here find those grids, on the sample.

// A grid is a variable that holds blocks of the board. It may be turned for a while,
// as by zip(*board), so its layout goes by the line that wrote it.
type grid struct {
	name    string
	first   turn
	turns   map[origin]turn
	layouts map[turn]layout
	// copiedIn has the turns in which it has held the board just as that stood.
	copiedIn map[turn]bool
}

// A turn is which way up a layout is.
type turn struct{ byColumns, bottomFirst, rightFirst bool }

func (l layout) turn() turn { return turn{l.byColumns, l.bottomFirst, l.rightFirst} }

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

// findGrids returns the variables that ever hold many of the sample's blocks, each still in its column, and in their order.
func findGrids(onSample reading) (grids []grid) {
	if onSample.run == nil {
		return nil
	}
	for _, name := range onSample.names {
		if name == onSample.name && onSample.endsARoundTurned() {
			continue
		}
		if g, ok := onSample.gridOf(name); ok {
			grids = append(grids, g)
		}
	}
	return grids
}

// endsARoundTurned reports a board that is not turned back. That is a fault, which drawing it upright would hide.
func (s reading) endsARoundTurned() bool {
	return slices.ContainsFunc(append(slices.Clone(s.rounds), s.last), func(end sighting) bool {
		l, held := s.bestLayoutOf(s.valueAt(s.name, end.step))
		return held > 0 && l.turn() != s.turn()
	})
}

func (s reading) gridOf(name string) (g grid, ok bool) {
	g = grid{name: name, turns: map[origin]turn{}, layouts: map[turn]layout{}, copiedIn: map[turn]bool{}}
	mostBlocks := map[turn]int{}
	for _, c := range s.variables[name] {
		l, held := s.bestLayoutOf(c)
		if held == 0 {
			continue
		}
		if slices.Equal(l.read(c.value(), s.rows), boardAt(s.history, c.step-1).rows) {
			g.copiedIn[l.turn()] = true
		}
		// A fall that puts blocks in the wrong order looks like a right one upside down. So only a copy shows that a grid is flipped.
		if l.byColumns == s.byColumns && !g.copiedIn[l.turn()] {
			l.bottomFirst, l.rightFirst = s.bottomFirst, s.rightFirst
		}
		if len(g.turns) == 0 {
			g.first = l.turn()
		}
		g.turns[s.originOf(c)] = l.turn()
		if held > mostBlocks[l.turn()] { // only a full grid shows its border
			g.layouts[l.turn()], mostBlocks[l.turn()] = l, held
		}
		ok = ok || l.spans(c.value(), s.rows) // or else it is only a slice of the board
	}
	return g, ok
}

const (
	// leastBlocksOfAGrid is two columns of the sample. Fewer could fit in more than one way up.
	leastBlocksOfAGrid = 10
	// leastKindsOfAGrid is more than the values of any grid of flags. Any two columns of the sample have so many.
	leastKindsOfAGrid = 4
)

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
