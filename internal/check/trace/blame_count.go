package trace

import "strconv"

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

// blameCount returns the lines that add to the variable that ends as the
// answer, and then those that add to what is added.
func (s reading) blameCount() []int {
	total, found := s.total()
	if !found {
		return []int{s.steps[len(s.steps)-1].line}
	}
	toTotal := s.additionsTo(total)
	lines := s.linesOfAdditions(toTotal)
	for _, name := range s.names {
		if name != total && s.isAlwaysAdded(name, toTotal) {
			lines = append(lines, s.linesOfAdditions(s.additionsTo(name))...)
		}
	}
	return firstDistinct(lines)
}

// total returns the variable that ends as the answer. An index may end there
// too, but it starts over, and a total does not.
func (s reading) total() (total string, found bool) {
	fewest := 0
	for _, name := range s.names {
		additions, changes := s.additionsTo(name), s.variables[name]
		if additions == nil || changes[len(changes)-1].text != s.Answer {
			continue
		}
		restarts := 0
		for _, a := range additions {
			restarts += oneIf(a.by < 0 || a.by == a.to)
		}
		if !found || restarts < fewest {
			total, found, fewest = name, true, restarts
		}
	}
	return total, found
}

// isAlwaysAdded reports a variable that held the amount of each addition beforehand,
// as a round's count does. An amount of 1 is too common to show that.
func (s reading) isAlwaysAdded(name string, additions []addition) bool {
	for _, a := range additions {
		c := s.valueAt(name, a.step)
		heldIt := c != nil && c.step < a.step && c.text == strconv.Itoa(a.by)
		if a.by <= 1 || !heldIt {
			return false
		}
	}
	return true
}

// linesOfAdditions takes one of more than 1 for the result of a call.
func (s reading) linesOfAdditions(additions []addition) (lines []int) {
	for _, a := range additions {
		lines = append(lines, s.lineBefore(a.step, a.by > 1))
	}
	return lines
}
