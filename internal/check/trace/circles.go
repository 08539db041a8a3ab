package trace

import (
	"slices"
	"strconv"

	"friends4block/internal/runner"
	"friends4block/internal/source/token"
)

// stepsToSeeCircles is many passes of the rounds on a small board, even with an array of 30 × 30 to clear in each.
const stepsToSeeCircles = 20_000

// GoesInCircles reports a run that is seen to get nowhere. In the second half of a recording it passes the head
// of a loop that has no end of its own, and no loop counts to a number which the first half had not reached.
// One that fills a large table does count on, or goes through a range, or stays within one line.
func GoesInCircles(record Recorder, rows []string, code token.List) bool {
	recording, err := record(rows, runner.Limits{Steps: stepsToSeeCircles})
	if err != nil || recording.Ending != Cut {
		return false
	}
	r := parse(rows, recording, false)
	if len(r.steps) < stepsToSeeCircles {
		return false
	}
	const half = stepsToSeeCircles / 2
	passed := map[int]bool{}
	for _, s := range r.steps[half:] {
		passed[s.line] = true
	}
	hasAnOpenLoop := false
	for line := range passed {
		h := headOn(line, code)
		if h.counts() && slices.ContainsFunc(h, func(name string) bool { return r.countsOn(name, half) }) {
			return false
		}
		_, comesBack := r.firstArrival(line, half, len(r.steps))
		hasAnOpenLoop = hasAnOpenLoop || h.isOpen() || comesBack && headOn(line-1, code).isWhileTrue()
	}
	return hasAnOpenLoop
}

// A head is the words of a line, which may start a loop.
type head []string

func headOn(line int, code token.List) (h head) {
	for _, t := range code {
		if t.Line == line {
			h = append(h, t.Text)
		}
	}
	return h
}

func (h head) has(word string) bool { return slices.Contains(h, word) }

// isOpen reports a loop that goes on for as long as a test holds, and not through a range or a list.
func (h head) isOpen() bool { return h.has("while") || h.has("for") && h.has(";") || h.countsForEver() }

// countsForEver reports Python's "for i in itertools.count()".
func (h head) countsForEver() bool { return h.has("itertools") && h.has("count") }

// isWhileTrue reports the likes of "while (true)". That has nothing to run, so in Java and in an old Python only the line below it shows.
func (h head) isWhileTrue() bool {
	return h.has("while") && (h.has("true") || h.has("True") || h.has("1"))
}

// counts reports a loop whose names may count its passes.
func (h head) counts() bool {
	if h.has("while") {
		return h.has("<") || h.has("<=")
	}
	return h.has("for") && !h.countsForEver()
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
