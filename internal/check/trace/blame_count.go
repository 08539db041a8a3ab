package trace

import (
	"slices"
	"strconv"
)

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

// blameCount returns the lines that add to the variable that ends as the answer, if there is one.
func (s reading) blameCount() (lines []int) {
	total, found := s.total()
	if !found {
		return nil
	}
	for _, a := range s.additionsTo(total) {
		isACallsResult := a.by > 1
		lines = append(lines, s.lineBefore(a.step, isACallsResult))
	}
	return firstDistinct(lines)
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
