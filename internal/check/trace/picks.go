package trace

import (
	"slices"
	"strings"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/frame"
	"friends4block/internal/stage"
)

// The functions here see which blocks a solution picks in a round: from its flags, or else from what it takes off the board.

// A round is one of a solution's, which starts from a right board.
type round struct {
	reading
	number   int
	before   []string
	shouldGo []friends4block.Cell
	after    sighting // their board at its end, or at the end of the run

	// The pass of the outer loop that searches it has the steps in [from, to).
	from, to       int
	removals, fall []write
	counted        int // as the solution's counter has it

	picks
}

// picks are what has been seen of the search of a round.
type picks struct {
	isSeen  bool
	flaw    *stage.Flaw // nil if they are right
	pickers []int       // the steps that made them

	cells    []friends4block.Cell // if flags have them
	inFlags  string
	isReused bool // the flags were not cleared before the search
}

func (p picks) areRight() bool { return p.isSeen && p.flaw == nil }

// roundOf returns one of those that a solution has played, or the one after them.
func (f *Follower) roundOf(s reading, played []sighting, number int) round {
	start := played[number-1]
	r := round{reading: s, number: number, before: start.rows, shouldGo: inSquares(start.rows), after: s.last, to: len(s.steps)}
	heads := s.arrivals[s.head]
	next, _ := slices.BinarySearch(heads, start.step+1)
	if next > 0 && number > 1 {
		r.from = heads[next-1]
	}
	if next = max(next, 1); next < len(heads) {
		r.to = heads[next]
	}
	if number < len(played) {
		r.after = played[number]
	}
	r.removals, r.fall = splitAtTheFall(s.writes(start.step, r.after.step))
	r.counted = s.counted(f.findCounter(s), r.from, r.to)
	if !s.sparse {
		r.picks = f.picksOf(r)
	}
	return r
}

// picksOf asks the best witness that there is: the flags, then the cells that were emptied, then the count.
func (f *Follower) picksOf(r round) picks {
	// Flags that were only near the right ones on the sample are something else, if that round went well.
	k := f.flags()
	hasFlags := k != nil && (k.isExact || f.sample.right == 0)
	var flagged picks
	if hasFlags {
		flagged = k.picksIn(r)
	}
	emptied, lost := r.emptied(), blocks(r.before)-blocks(r.after.rows)
	flawOfEmptied := flawOfPicks(emptied, r.shouldGo)
	// If the fall has kept what the removal left, then that is all that the solution meant to take.
	removalExplainsAll := emptied != nil && slices.Equal(stacks(without(r.before, emptied)), stacks(r.after.rows))
	// Likewise if it has counted just the blocks that are gone, and made up none.
	countExplainsAll := lost > 0 && r.counted == lost && within(r.after.rows, r.before)

	// There are three ways in which flags tell less than the board does.
	areAListOfWork := flagged.flaw == stage.PicksTooFew && flawOfEmptied == nil
	areRightCorners := hasFlags && k.corner > 0 && flagged.flaw == nil // which do not say what goes with them
	areNotFollowed := flagged.flaw == nil && flawOfEmptied != nil && removalExplainsAll && countExplainsAll
	if hasFlags && !areAListOfWork && !areRightCorners && !areNotFollowed {
		return flagged
	}

	taken := func(flaw *stage.Flaw) picks {
		if hasFlags && flaw == stage.PicksTooFew {
			flaw = stage.TakesTooFew
		}
		return picks{isSeen: true, flaw: flaw, pickers: append(flagged.pickers, r.writers(r.removals)...)}
	}
	switch {
	case r.shouldGo != nil && (flawOfEmptied == nil || r.counted == len(r.shouldGo)):
		return taken(nil)
	case removalExplainsAll:
		return taken(flawOfEmptied)
	case countExplainsAll && lost > len(r.shouldGo):
		return taken(stage.PicksTooMany)
	case countExplainsAll:
		return taken(stage.PicksTooFew)
	case hasFlags: // the corners are right, and nothing speaks against them
		return flagged
	case lost == 0 && f.stepsOnEachSquare(r) != nil:
		return picks{isSeen: true, pickers: f.stepsOnEachSquare(r)}
	case lost != 0 || r.counted != 0 || r.firstAction(r.from, r.to, f.probe) > 0:
		return picks{} // it does something about squares, but we cannot see what
	}
	return taken(flawOfEmptied) // it does nothing, which is right only if there is no square
}

// stepsOnEachSquare is for a search that keeps nothing yet, and only prints or counts. It returns the
// steps of a line that runs once for each square, here as on the sample, and never without one.
func (f *Follower) stepsOnEachSquare(r round) []int {
	runsOnEach := func(of *run, line int) bool { return len(of.arrivals[line]) == len(frame.SquaresOf(of.rows)) }
	for _, line := range r.lines() {
		nest := statementsAt(f.code, line)
		printsOrCounts := r.counted > 0 || nest != nil && f.code.Prints(nest[0])
		if printsOrCounts && f.sample.run != nil && runsOnEach(f.probe, line) && runsOnEach(f.sample.run, line) && runsOnEach(r.run, line) {
			return r.arrivals[line]
		}
	}
	return nil
}

// missesASquare reports a later round whose search has run, with fresh flags, and has picked too little.
func (f *Follower) missesASquare(r round) bool {
	scans := func(s step) bool { return len(f.probe.arrivals[s.line]) > 1 }
	picksTooLittle := r.flaw == stage.FindsNothing || r.flaw == stage.PicksTooFew
	return picksTooLittle && !r.isReused && r.passes >= r.number && slices.ContainsFunc(r.steps[r.from:r.to], scans)
}

// emptied returns the cells that have lost their blocks before any block moves.
func (r round) emptied() []friends4block.Cell {
	if len(r.removals) == 0 {
		return nil
	}
	return Differing(r.before, boardAt(r.history, r.removals[len(r.removals)-1].step).rows)
}

// picksIn returns the flags of a round at their fullest. A fall may change them too, so
// they are read up to the board's first change, and only if they are not right by then, up to the first move.
func (k *flagKeeper) picksIn(r round) (p picks) {
	for _, writes := range [][]write{r.removals, r.fall} {
		end := r.to
		if len(writes) > 0 {
			end = min(end, writes[0].step)
		}
		if p = k.picksUpTo(r, end); p.flaw == nil && len(writes) > 0 {
			break
		}
	}
	return p
}

func (k *flagKeeper) picksUpTo(r round, end int) picks {
	p := picks{isSeen: true, inFlags: k.title(), cells: k.blocksIn(r.reading, r.valueAt(k.name, r.from))}
	p.isReused = p.cells != nil
	for _, c := range r.variables[k.name] {
		if c.step <= r.from || end < c.step {
			continue
		}
		switch now := k.blocksIn(r.reading, c); {
		case p.pickers == nil && !hasAll(now, p.cells): // so those were of an earlier round
			p.cells, p.isReused = nil, false
			fallthrough
		case len(now) > len(p.cells):
			if now != nil {
				p.cells, p.pickers = now, append(p.pickers, r.stepBefore(c.step, false))
			}
		}
	}
	p.flaw = flawOfPicks(p.cells, r.shouldGo)
	return p
}

// blocksIn returns the cells that some flags stand for, in reading order.
func (k *flagKeeper) blocksIn(s reading, c *change) []friends4block.Cell {
	flagged := k.cells(s, c)
	if k.corner > 0 {
		corners, offset := flagged, frame.CellsOfSquare(frame.Cell{})[k.corner-1]
		flagged = nil
		for _, at := range corners {
			square := frame.CellsOfSquare(frame.Cell{Row: at.Row - offset.Row, Column: at.Column - offset.Column})
			flagged = append(flagged, square...)
		}
	}
	return cellsWhere(s.rows, func(r, c int) bool { return slices.Contains(flagged, frame.Cell{Row: r, Column: c}) })
}

func hasAll(cells, some []friends4block.Cell) bool {
	return !slices.ContainsFunc(some, func(at friends4block.Cell) bool { return !slices.Contains(cells, at) })
}

func flawOfPicks(picked, shouldGo []friends4block.Cell) *stage.Flaw {
	switch {
	case !hasAll(shouldGo, picked):
		return stage.PicksTooMany
	case hasAll(picked, shouldGo):
		return nil
	case picked == nil:
		return stage.FindsNothing
	}
	return stage.PicksTooFew
}

// firstAction returns the first step in [from, to) that acts on a square, or 0. The probe has none, so there its line never ran.
func (r *run) firstAction(from, to int, probe *run) int {
	for step := max(from, 1); step < to; step++ {
		if len(probe.arrivals[r.steps[step].line]) == 0 {
			return step
		}
	}
	return 0
}

// matchesEmptyCells reports a round in which four empty cells are picked. Without flags, that shows only if
// there is no square: the line runs with which the solution first acts on one.
func (f *Follower) matchesEmptyCells(r round) bool {
	const twoEmpty = string(board.Empty) + string(board.Empty)
	empties := cellsWhere(r.before[1:], func(row, c int) bool { // one corner of each four
		return strings.HasPrefix(r.before[row][c:], twoEmpty) && strings.HasPrefix(r.before[row+1][c:], twoEmpty)
	})
	if empties == nil || r.inFlags != "" || r.shouldGo != nil || f.sample.run == nil {
		return empties != nil && hasAll(r.cells, empties)
	}
	action := f.sample.firstAction(0, len(f.sample.steps), f.probe)
	_, acts := r.firstArrival(f.sample.steps[action].line, r.from, r.to)
	return action > 0 && acts
}

// firstPick returns the step at which the search first has something to show, or 0.
func (r round) firstPick(probe *run) int {
	if r.pickers != nil {
		return r.pickers[0]
	}
	return r.firstAction(r.from, r.to, probe)
}

// missesWholeSquares reports too few picks that still make up squares, unlike those of a search which forgets a corner.
func (r round) missesWholeSquares() bool {
	picked := r.cells
	if r.inFlags == "" {
		picked = r.emptied()
	}
	others := cellsWhere(r.before, func(row, c int) bool { return !slices.Contains(picked, friends4block.Cell{Row: row, Column: c}) })
	return r.flaw == stage.PicksTooFew && len(inSquares(without(r.before, others))) == len(picked)
}
