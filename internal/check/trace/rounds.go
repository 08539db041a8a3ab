package trace

import (
	"slices"
)

// A guide says where in a solution to look at its board.
type guide struct {
	name string
	layout
	head int // the line that starts each pass of the outer loop, or 0
	// look is the line at which a pass has the board that it searches. It is
	// not the head in a solution that falls first and searches afterwards.
	look int
}

// A sighting is the board as a step found it.
type sighting struct {
	step int
	rows []string
}

// A reading is what a guide sees in a run.
type reading struct {
	*run
	guide
	history []sighting // every change, from the moment that the board is whole
	rounds  []sighting // the start, and each different board at the guide's line
	passes  int
	last    sighting // the board at the end
	right   int      // how many rounds are right before the first that is not
}

// history returns nil unless the variable held the run's board at some time.
func (r *run) history(name string, l layout) (all []sighting) {
	for _, c := range r.variables[name] {
		if all == nil && !l.holds(c.value(), r.rows) {
			continue
		}
		if rows := l.read(c.value(), r.rows); all == nil || !slices.Equal(rows, all[len(all)-1].rows) {
			all = append(all, sighting{c.step, rows})
		}
	}
	return all
}

func boardAt(history []sighting, step int) sighting {
	i, _ := slices.BinarySearchFunc(history, step+1, func(s sighting, step int) int { return s.step - step })
	return sighting{step, history[max(0, i-1)].rows}
}

// read looks at the board once in each pass.
func (r *run) read(g guide, history []sighting, right [][]string) reading {
	seen := reading{run: r, guide: g, history: history, rounds: history[:1:1]}
	heads, end := r.arrivals[g.head], len(r.steps)-1
	for i, from := range heads {
		to := len(r.steps)
		if i+1 < len(heads) {
			to = heads[i+1]
		}
		if step, ok := r.firstArrival(g.look, from, to); ok {
			seen.passes++
			if now := boardAt(history, step); !slices.Equal(now.rows, seen.rounds[len(seen.rounds)-1].rows) {
				seen.rounds = append(seen.rounds, now)
			}
		}
	}
	// As a recursion unwinds, the boards of earlier rounds come back into view.
	if n := len(heads); n > 1 && r.steps[heads[n-1]].call > r.steps[heads[0]].call {
		if i := slices.IndexFunc(r.steps[heads[n-1]:], func(s step) bool { return s.call < r.steps[heads[n-1]].call }); i >= 0 && r.unwinds(heads[n-1]+i, g.head) {
			end = heads[n-1] + i - 1
		}
	}
	seen.last = boardAt(history, end)
	for seen.right+1 < min(len(seen.rounds), len(right)) && slices.Equal(seen.rounds[seen.right+1].rows, right[seen.right+1]) {
		seen.right++
	}
	return seen
}

// unwinds reports that a step is back in a call that has itself been at the
// head, and not in a loop that merely calls the function with the head.
func (r *run) unwinds(step, head int) bool {
	return slices.ContainsFunc(r.arrivals[head], func(at int) bool { return r.steps[at].call == r.steps[step].call })
}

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
		return len(at) < 2 || at[0] >= changed || len(history) > 1 && at[len(at)-1] < changed
	})
}

// findHead returns the earliest line that runs once on the probe and again in
// each round. One that runs more often than another is in a helper, such as one
// that prints the board.
func (r *run) findHead(probe *run, history []sighting) int {
	heads := slices.DeleteFunc(r.recurring(history), func(line int) bool { return len(probe.arrivals[line]) != 1 })
	if len(heads) == 0 {
		return 0
	}
	most := len(r.arrivals[slices.MinFunc(heads, func(a, b int) int { return len(r.arrivals[a]) - len(r.arrivals[b]) })])
	if r.Ending != Returned { // the last pass did not reach every line
		most++
	}
	return heads[slices.IndexFunc(heads, func(line int) bool { return len(r.arrivals[line]) <= most })]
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
		if g.head = r.findHead(probe, history); g.head == 0 && onSample != nil {
			g.head = onSample.head
		} else if g.head == 0 {
			g.head = r.findFixedHead(history, right)
		}
		if len(r.arrivals[g.head]) == 0 {
			g.head = 0
		}
		for _, g.look = range r.looks(probe, g, history) {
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
		return !ok || first < from || len(probe.arrivals[line]) == 0 || !onProbe(probe.arrivals[line][0])
	})
}

// beats gives the solution the benefit of the doubt first. Then it prefers a
// board that changes, and a line that every pass comes to once, the later the better.
func (s reading) beats(other reading, probe *run, onSample *guide) bool {
	rank := func(s reading) []int {
		return []int{
			s.right, count(len(s.rounds) > 1), count(len(s.history) > 1), count(s.head != 0), s.passes,
			count(onSample != nil && s.name == onSample.name),
			count(len(probe.arrivals[s.look]) == 1), -s.history[0].step,
		}
	}
	order := slices.Compare(rank(s), rank(other))
	return order > 0 || order == 0 && s.name == other.name && s.layout == other.layout
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
