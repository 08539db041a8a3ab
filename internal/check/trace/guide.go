package trace

import "slices"

// The functions here work out where to look: the variable, and the line that starts a round.

// firstChange returns the step that first saw the board changed, or the end.
func (r *run) firstChange(history []sighting) int {
	if len(history) > 1 {
		return history[1].step
	}
	return len(r.steps)
}

// recurring returns the lines that run before the board first changes, and again afterwards.
func (r *run) recurring(history []sighting) []int {
	changed := r.firstChange(history)
	return slices.DeleteFunc(r.lines(), func(line int) bool {
		at := r.arrivals[line]
		runsBefore := at[0] < changed
		runsAfter := len(history) == 1 || at[len(at)-1] >= changed // a board that never changes has no afterwards
		return len(at) < 2 || !runsBefore || !runsAfter
	})
}

// findHead returns the earliest line that runs once on the probe and again in
// each round. One that runs more often than another is in a helper, such as one
// that prints the board.
func (r *run) findHead(probe *run, history []sighting) int {
	heads := slices.DeleteFunc(r.recurring(history), func(line int) bool { return len(probe.arrivals[line]) != 1 || r.onlyActs(line, probe) })
	if len(heads) == 0 {
		return 0
	}
	rarest := slices.MinFunc(heads, func(a, b int) int { return len(r.arrivals[a]) - len(r.arrivals[b]) })
	most := len(r.arrivals[rarest])
	if r.Ending != Returned { // the last pass did not reach every line
		most++
	}
	return heads[slices.IndexFunc(heads, func(line int) bool { return len(r.arrivals[line]) <= most })]
}

// onlyActs reports a loop whose first pass runs nothing that the probe runs, as "for i, j in gone:" does.
// A pass of the rounds searches the board, and so does the probe.
func (r *run) onlyActs(line int, probe *run) bool {
	at := r.arrivals[line]
	return !slices.ContainsFunc(r.steps[at[0]:at[1]], func(s step) bool { return s.line != line && len(probe.arrivals[s.line]) > 0 })
}

// findFixedHead is for a loop that goes on whether or not it finds a square. It
// returns the earliest line whose first pass removes all that round 1 should.
func (r *run) findFixedHead(history []sighting, right [][]string) int {
	for _, line := range r.recurring(history) {
		if len(right) > 1 && blocks(boardAt(history, r.arrivals[line][1]).rows) == blocks(right[1]) {
			return line
		}
	}
	return 0
}

// bestReading tries every variable that held the probe. What served on the
// sample, which is nil on the sample itself, fills in what this run does not show.
func (r *run) bestReading(probe *run, boards []guide, onSample *guide) (best reading, ok bool) {
	right := RightBoards(r.rows)
	for _, g := range boards {
		history := r.history(g.name, g.layout)
		if history == nil {
			continue
		}
		g.head = r.findHead(probe, history)
		if g.head == 0 && onSample != nil {
			g.head = onSample.head
		} else if g.head == 0 {
			g.head = r.findFixedHead(history, right)
		}
		if len(r.arrivals[g.head]) == 0 {
			g.head = 0
		}
		for _, look := range r.looks(probe, g, history) {
			g.look = look
			if seen := r.read(g, history, right); !ok || seen.beats(best, probe, onSample) {
				best, ok = seen, true
			}
		}
	}
	return best, ok
}

// looks returns the lines of the first pass at which the board is whole and
// untouched, here as on the probe. Without a head there is only line 0.
func (r *run) looks(probe *run, g guide, history []sighting) []int {
	onProbe := func(step int) bool { return g.holds(probe.valueAt(g.name, step).value(), probe.rows) }
	if g.head == 0 {
		if onProbe(len(probe.steps)) {
			return []int{0}
		}
		return nil
	}
	heads := r.arrivals[g.head]
	from, to := max(heads[0], history[0].step), r.firstChange(history)
	if len(heads) > 1 {
		to = min(to, heads[1])
	}
	return slices.DeleteFunc(r.lines(), func(line int) bool {
		first, ok := r.firstArrival(line, heads[0], to)
		wholeHere := ok && first >= from
		wholeOnProbe := len(probe.arrivals[line]) > 0 && onProbe(probe.arrivals[line][0])
		return !wholeHere || !wholeOnProbe
	})
}

// beats reports the likelier of two readings. Of two lines that are as good for one variable, the later is.
func (s reading) beats(other reading, probe *run, onSample *guide) bool {
	order := slices.Compare(s.merits(probe, onSample), other.merits(probe, onSample))
	sameVariable := s.name == other.name && s.layout == other.layout
	return order > 0 || order == 0 && sameVariable
}

// merits are compared in their order.
func (s reading) merits(probe *run, onSample *guide) []int {
	// Of two variables that change, the one that had the board first is the solution's own. If none
	// changes, the first is only the argument, and the work would have been done on its copy.
	hadItFirst := -s.history[0].step
	if !s.changes() {
		hadItFirst = s.history[0].step
	}
	return []int{
		s.right,                  // the solution has the benefit of the doubt
		oneIf(len(s.rounds) > 1), // the board changes from pass to pass
		oneIf(!s.isThrownAway()),
		oneIf(s.changes()), // it changes at all
		oneIf(s.head != 0),
		s.passes, // every pass comes to the line
		oneIf(onSample != nil && s.name == onSample.name),
		oneIf(len(probe.arrivals[s.look]) == 1), // and only once
		hadItFirst,
	}
}

// isThrownAway reports a helper's copy of the board, which is as new each time that the helper is called.
func (s reading) isThrownAway() bool {
	startsOver := func(seen sighting) bool { return seen.step <= s.last.step && slices.Equal(seen.rows, s.rows) }
	return s.belongsToAHelper(s.name) && slices.ContainsFunc(s.history[1:], startsOver)
}

func oneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
