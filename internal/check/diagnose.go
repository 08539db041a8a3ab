package check

import (
	"slices"

	"friends4block/internal/words"
)

const (
	evidenceBoards = 300
	// Fewer than these could agree with a model by chance.
	leastTrials   = 30
	leastFailures = 3
)

// A Diagnosis names a mistake, and gives the evidence for it.
type Diagnosis struct {
	ID string
	words.Mistake
	Evidence Evidence
}

// Evidence is a phrase with its arguments.
type Evidence struct {
	Phrase words.Phrase
	Args   []any
}

func evidence(phrase words.Phrase, args ...any) *Evidence { return &Evidence{phrase, args} }

// gatherEvidence runs boards of every sort, to tell the models apart.
func (c *checker) gatherEvidence(first Trial) {
	for _, m := range mistakes {
		for _, model := range m.models {
			model.id = m.id
			c.fitting = append(c.fitting, model)
		}
	}
	c.ruleOut(first) // leaves few, so that the rest is quick
	for _, t := range c.trials {
		c.ruleOut(t)
	}

	running, left := c.budget(), evidenceBoards
	for p := range mixed(c.Seed + 1) {
		if left--; left < 0 || !running() {
			return
		}
		if !c.willHang(p.rows) {
			c.try(p.rows)
		}
	}
}

// willHang saves the time of a hang that would only repeat the evidence.
func (c *checker) willHang(rows []string) bool {
	if c.count(func(t Trial) bool { return t.Status == TimedOut }) < leastFailures {
		return false
	}
	return solve(rows).Removed > 0 && c.failsOnAnySquare() ||
		slices.ContainsFunc(c.fitting, func(m model) bool { return m.run(rows) == never })
}

// ruleOut drops the models that would not have done as the solution did.
func (c *checker) ruleOut(t Trial) {
	got, ok := t.Got()
	if t.Status == TimedOut {
		got, ok = never, true
	}
	c.fitting = slices.DeleteFunc(c.fitting, func(m model) bool { return !ok || m.run(t.Rows) != got })
}

func (c *checker) count(matches func(Trial) bool) (n int) {
	for _, t := range c.trials {
		if matches(t) {
			n++
		}
	}
	return n
}

// diagnose returns nil unless the evidence points to one mistake.
func (c *checker) diagnose(smallest Trial) *Diagnosis {
	for _, m := range mistakes {
		if c.onlyFits(m.id) {
			return &Diagnosis{m.id, m.words, *evidence(words.ModelFits, len(c.trials))}
		}
	}
	for _, m := range mistakes {
		if m.experiment == nil {
			continue
		}
		if found := m.experiment(c, smallest); found != nil {
			return &Diagnosis{m.id, m.words, *found}
		}
	}
	return nil
}

func (c *checker) onlyFits(id string) bool {
	wrongAnswers := c.count(func(t Trial) bool { return t.verdict() == WrongAnswer })
	return len(c.fitting) > 0 && !slices.ContainsFunc(c.fitting, func(m model) bool { return m.id != id }) &&
		len(c.trials) >= leastTrials && c.count(Trial.failed) >= leastFailures && wrongAnswers > 0
}
