package trace

import (
	"slices"
	"strconv"

	"friends4block/internal/source/token"
)

// stepsToSeeCircles is many passes of the rounds on a small board, even with an array of 30 × 30 to clear in each.
const stepsToSeeCircles = 20_000

// GoesInCircles reports a run that is seen to get nowhere. In the second half of a recording it runs its
// own lines, and none of the loops that it passes counts to a number which the first half had not reached.
// One that fills a large table does count on, or stays within one line.
func GoesInCircles(record Recorder, rows []string, code token.List) bool {
	recording, err := record(rows, Limits{Steps: stepsToSeeCircles})
	if err != nil || recording.Ending != Cut {
		return false
	}
	r := parse(rows, recording, false)
	half := stepsToSeeCircles / 2
	if len(r.steps) < stepsToSeeCircles {
		return false
	}
	for line := range r.arrivals {
		if !slices.ContainsFunc(r.steps[half:], func(s step) bool { return s.line == line }) {
			continue
		}
		for _, counter := range countersOn(line, code) {
			if r.countsOn(counter, half) {
				return false
			}
		}
	}
	return true
}

// countersOn returns the names in the head of a loop that may count its passes: those
// of a for, or of a while that compares with a bound.
func countersOn(line int, code token.List) []string {
	var words []string
	for _, t := range code {
		if t.Line == line {
			words = append(words, t.Text)
		}
	}
	has := func(word string) bool { return slices.Contains(words, word) }
	if has("for") || has("while") && (has("<") || has("<=")) {
		return words
	}
	return nil
}

// countsOn reports a name that, from some step on, stands for a number which it never did before.
func (r *run) countsOn(name string, from int) bool {
	for _, variable := range r.byName[name] {
		earlier := map[string]bool{}
		for _, c := range r.variables[variable] {
			if _, err := strconv.Atoi(c.text); err == nil && c.step >= from && !earlier[c.text] {
				return true
			}
			earlier[c.text] = true
		}
	}
	return false
}
