package trace

import (
	"slices"
	"sync"

	"friends4block/internal/frame"
)

// The functions here find what a solution keeps beside its board. In round 1 of the sample we know
// which cells it should come to hold, so each variable is read in every likely way, and the closest wins.

// A flagKeeper is a variable that holds flags, and the way to read it: as a grid, or as a list of cells.
type flagKeeper struct {
	name string
	layout
	// corner is which cell it has of each square, from 1 in reading order, or 0 if it has all four.
	corner int
	// isExact says that it had just the right cells on the sample.
	isExact bool

	// A grid's flags are the cells that hold something, other than blank.
	blank any
	// entries returns a list's cells, each as two indexes. It is nil for a grid.
	entries entryReader
	swapped bool // the index within a line comes first
}

// title returns what the code calls the flags: their field if each cell is an object, or else their variable.
func (k *flagKeeper) title() string {
	if k == nil {
		return ""
	}
	if k.field != "" && !isAnItem(k.field) {
		return k.field
	}
	return withoutScope(k.name)
}

// An entryReader takes a list, and the length of the board's lines.
type entryReader func(list any, lineLength int) [][2]int

// leastLikeness is the share of cells that a wrong solution's flags must have in common with
// the right ones. A grid whose rows are all one list comes to 0.4.
const leastLikeness = 1.0 / 3

// findFlags returns nil if no variable holds any.
func findFlags(onSample reading, probe *run) *flagKeeper {
	if onSample.run == nil {
		return nil
	}
	roundEnd := slices.Concat(onSample.roundEnds(probe), onSample.passEnds(), []int{len(onSample.steps)})[0]
	onProbe := reading{run: probe, guide: onSample.guide}
	var best *flagKeeper
	var bestMerits []float64
	for _, name := range onSample.names {
		values := slices.DeleteFunc(slices.Clone(onSample.variables[name]), func(c *change) bool { return c.step > roundEnd })
		if keepsGrowing(values) { // reading all its values in every way would take many seconds
			continue
		}
		values = slices.DeleteFunc(values, func(c *change) bool {
			_, isList := c.value().([]any)
			return !isList
		})
		for _, way := range waysToRead(name, values, onSample.guide) {
			k := way.flagKeeper
			m := k.matchOn(onSample, values)
			k.corner, k.isExact = m.corner, m.likeness == 1
			isAlike := m.likeness == 1 && !m.hasStrays || way.isUsual && m.likeness >= leastLikeness
			// Of two that are as close, the one that fills up bit by bit shows more.
			merits := []float64{m.likeness, float64(len(values))}
			if !isAlike || slices.Compare(merits, bestMerits) <= 0 {
				continue
			}
			if isEmptyWithoutASquare := k.cells(onProbe, probe.valueAt(name, len(probe.steps))) == nil; isEmptyWithoutASquare {
				best, bestMerits = &k, merits
			}
		}
	}
	return best
}

// mostBytesOfFlags is for all the values that they grow to in a round. That leaves room for a grid of 100 × 100.
const mostBytesOfFlags = 4 << 20

// keepsGrowing reports a variable that gets longer more often in one round of the
// sample than flags would, or far larger, as a list does in an endless loop.
func keepsGrowing(values []*change) bool {
	mostAdditions := cellsOfASquare * len(sample) * len(sample[0]) // each cell, once for each square that it could be in
	additions, bytes := 0, 0
	for i := 1; i < len(values); i++ {
		if len(values[i].text) > len(values[i-1].text) {
			additions, bytes = additions+1, bytes+len(values[i].text)
		}
	}
	return additions > mostAdditions || bytes > mostBytesOfFlags
}

// A match is how close some cells come to those of the sample's round 1, or to one corner of each of its squares.
type match struct {
	likeness  float64 // from 0 to 1
	corner    int
	hasStrays bool // there were other cells too, on the way
}

// matchOn returns a variable's best match, at its fullest. Each time that it fills up
// counts by itself, since an array in C++ may start out with anything in it.
func (k *flagKeeper) matchOn(onSample reading, values []*change) (best match) {
	var fullest, ever []frame.Cell
	for i, c := range values {
		cells := k.cells(onSample, c)
		ever = append(ever, cells...)
		if len(cells) > len(fullest) {
			fullest = cells
		}
		if isStillFilling := cells != nil && i < len(values)-1; isStillFilling || fullest == nil {
			continue
		}
		for n, want := range sampleFlags() {
			if likeness := likenessOf(fullest, want); likeness > best.likeness {
				best = match{likeness, n, slices.ContainsFunc(ever, func(at frame.Cell) bool { return !slices.Contains(want, at) })}
			}
		}
		fullest, ever = nil, nil
	}
	return best
}

// sampleFlags are the cells of the sample's squares, and then those squares by each of their four corners.
var sampleFlags = sync.OnceValue(func() [][]frame.Cell {
	byCorner := make([][]frame.Cell, cellsOfASquare)
	for _, topLeft := range frame.SquaresOf(sample) {
		for i, corner := range frame.CellsOfSquare(topLeft) {
			byCorner[i] = append(byCorner[i], corner)
		}
	}
	return append([][]frame.Cell{inSquares(sample)}, byCorner...)
})

// likenessOf returns the cells that are in both of two sets, as a share of those in either.
func likenessOf(a, b []frame.Cell) float64 {
	both := 0
	for _, at := range b {
		both += oneIf(slices.Contains(a, at))
	}
	return float64(both) / float64(len(a)+len(b)-both)
}

// cells returns the flags in one of the variable's values, each once. Those of a list may be off the board.
func (k *flagKeeper) cells(s reading, c *change) []frame.Cell {
	if c == nil {
		return nil
	}
	rows, cols := len(s.rows), len(s.rows[0])
	if k.entries == nil {
		return cellsWhere(s.rows, func(row, col int) bool {
			held := k.held(c.value(), rows, cols, row, col)
			return isScalar(held) && held != k.blank && (k.blank != nil || !isFalse(held))
		})
	}
	var cells []frame.Cell
	listed := map[frame.Cell]bool{}
	for _, entry := range k.entries(c.value(), s.lineLength(k.layout)) {
		if k.swapped {
			entry[0], entry[1] = entry[1], entry[0]
		}
		if at := k.place(s.valueAt(s.name, c.step).value(), rows, cols, entry[0], entry[1]); !listed[at] {
			cells, listed[at] = append(cells, at), true
		}
	}
	return cells
}

func isScalar(value any) bool {
	switch value.(type) {
	case bool, float64:
		return true
	}
	return false
}

func isFalse(value any) bool { return value == false || value == 0.0 }

func (r *run) lineLength(l layout) int {
	if l.byColumns {
		return len(r.rows)
	}
	return len(r.rows[0])
}
