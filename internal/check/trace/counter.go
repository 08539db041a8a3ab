package trace

import (
	"slices"
	"strconv"
)

// findCounter returns the variable that ends as the answer, or "". The sample's answer is the least likely to equal
// some index by chance. A solution that crashes or hangs on any square still returns its count on the probe.
func (f *Follower) findCounter(seen reading) string {
	var candidates []string
	for _, s := range []reading{f.sample, seen} {
		if s.run != nil && s.Answer != "0" { // many a variable ends as 0
			name, _ := s.total()
			candidates = append(candidates, name)
		}
	}
	lines, last := f.lines, f.probe.steps[len(f.probe.steps)-1]
	if f.probe.Ending != Returned { // then it is the first return below that line, if any
		for last.line < f.code.At(len(f.code.List)-1).Line && lines[last.line].returned == "" {
			last.line++
		}
	}
	candidates = append(candidates, last.scope+":"+lines[last.line].returned, ":"+lines[last.line].returned)
	for _, name := range candidates {
		if _, isANumber := seen.valueAt(name, len(seen.steps)).number(); isANumber {
			return name
		}
	}
	return ""
}

// An addition is a number's change to another that is not 0.
type addition struct{ step, by, to int }

// additionsTo returns those to a variable, once the board is there to count.
func (s reading) additionsTo(name string) (all []addition) {
	was := 0
	for _, c := range s.variables[name] {
		now, err := strconv.Atoi(c.text)
		if err != nil {
			continue
		}
		if now != was && now != 0 && c.step > s.history[0].step {
			all = append(all, addition{c.step, now - was, now})
		}
		was = now
	}
	return all
}

// counted returns what a variable gains in (from, to].
func (s reading) counted(counter string, from, to int) int {
	before, _ := s.valueAt(counter, from).number()
	after, _ := s.valueAt(counter, to).number()
	return after - before
}

// total returns the variable that ends as the answer. An index may end there
// too, but it starts over, and a total does not.
func (s reading) total() (total string, found bool) {
	var least []int
	for _, name := range s.names {
		additions, changes := s.additionsTo(name), s.variables[name]
		if additions == nil || changes[len(changes)-1].text != s.Answer {
			continue
		}
		restarts := 0
		for _, a := range additions {
			restarts += oneIf(a.by < 0 || a.by == a.to)
		}
		// Of two that never start over, the later is a copy.
		if doubts := []int{restarts, changes[len(changes)-1].step}; !found || slices.Compare(doubts, least) < 0 {
			total, found, least = name, true, doubts
		}
	}
	return total, found
}
