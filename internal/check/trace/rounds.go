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
	passes  int        // of the outer loop
	last    sighting   // the board at the end
	right   int        // how many rounds are right before the first that is not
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
	heads := r.arrivals[g.head]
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
	seen.last = boardAt(history, r.endOfPlay(g.head))
	for round := 1; round < min(len(seen.rounds), len(right)) && slices.Equal(seen.rounds[round].rows, right[round]); round++ {
		seen.right++
	}
	return seen
}

// endOfPlay returns the last step, or the last before a recursion of rounds unwinds:
// after that, the boards of earlier rounds come back into view.
func (r *run) endOfPlay(head int) int {
	heads, last := r.arrivals[head], len(r.steps)-1
	if len(heads) < 2 {
		return last
	}
	lastHead := heads[len(heads)-1]
	deepest := r.steps[lastHead].call
	isRecursion := deepest > r.steps[heads[0]].call
	untilReturn := slices.IndexFunc(r.steps[lastHead:], func(s step) bool { return s.call < deepest })
	if isRecursion && untilReturn >= 0 && r.unwinds(lastHead+untilReturn, head) {
		return lastHead + untilReturn - 1
	}
	return last
}

// unwinds reports that a step is back in a call that has itself been at the
// head, and not in a loop that merely calls the function with the head.
func (r *run) unwinds(step, head int) bool {
	return slices.ContainsFunc(r.arrivals[head], func(at int) bool { return r.steps[at].call == r.steps[step].call })
}

// roundEnds returns the last step that belongs to each round, but for the one in which the run ends.
func (s reading) roundEnds(probe *run) (ends []int) {
	heads := s.arrivals[s.head]
	for _, look := range s.rounds[1:] {
		pass, _ := slices.BinarySearch(heads, look.step+1)
		end := heads[pass-1]
		// A pass may start with the rest of the round before: its fall, or any line that does not run without a square.
		for _, change := range s.history {
			if change.step <= look.step {
				end = max(end, change.step)
			}
		}
		for end < look.step && (s.steps[end].line == s.head || len(probe.arrivals[s.steps[end].line]) == 0) {
			end++
		}
		ends = append(ends, end)
	}
	return ends
}

// passEnds returns the last step of each pass of the outer loop, likewise.
func (s reading) passEnds() (ends []int) {
	for i, step := range s.arrivals[s.head] {
		if i > 0 && step > s.history[0].step {
			ends = append(ends, step)
		}
	}
	return ends
}
