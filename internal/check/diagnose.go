package check

import (
	"slices"
	"strings"

	"friends4block/internal/gen"
	"friends4block/internal/words"
)

const (
	evidenceBoards = 300
	// A few failures are worth the wait even for a solution that hangs, so this many
	// boards are tried whatever the budget, until there are enough failures.
	boardsInOvertime = 10
	// Once a solution has hung, no board is tried that is larger than both this and that one.
	cellsAfterAHang = 64
	// challengedFailures is how many of the smallest have their relatives tried.
	challengedFailures = 5

	// Fewer than these could agree with a model by chance.
	leastTrials   = 30
	leastFailures = 3
)

// A Diagnosis names a mistake, and gives the evidence for it.
type Diagnosis struct {
	ID string
	words.Mistake
	Evidence words.Text // nil unless an experiment gave some that a learner can use
}

func diagnosisOf(id string, evidence words.Text) Diagnosis {
	return Diagnosis{id, mistakeOf(id).words, evidence}
}

// gatherEvidence runs boards of every sort, to tell the models apart.
func (c *checker) gatherEvidence(first Trial) {
	c.assume(singleModels(first), nil)
	mayGoOn, tried := c.budget(), 0
	for p := range mixed(c.Seed + 1) {
		tried++
		inOvertime := tried <= boardsInOvertime && c.count(Trial.failed) < leastFailures
		if tried > evidenceBoards || c.err != nil || !mayGoOn() && !inOvertime {
			return
		}
		tooLarge := first.hung() && cells(p.rows) > max(cellsAfterAHang, cells(first.Rows))
		if !tooLarge && !c.willHang(p.rows) {
			c.try(p.rows)
		}
	}
}

// willHang saves the time of a hang that would only repeat the evidence.
func (c *checker) willHang(rows []string) bool {
	if c.count(Trial.hung) < leastFailures {
		return false
	}
	return solve(rows).Removed > 0 && c.failsOnAnySquare() ||
		slices.ContainsFunc(c.fitting, func(m model) bool { return m.run(rows) == never })
}

// diagnose names one mistake or two, or none unless the evidence points to them.
func (c *checker) diagnose(smallest Trial) []Diagnosis {
	if found := c.byModel(smallest); found != nil {
		return found
	}
	for _, m := range mistakes {
		if m.experiment != nil {
			if evidence := m.experiment(c, smallest, Trial.failed); evidence != nil {
				return []Diagnosis{diagnosisOf(m.id, evidence)}
			}
		}
	}
	if len(c.fitting) > 0 { // one mistake would do, but not which
		return nil
	}
	c.assume(pairedModels(), nil)
	if found := c.byModel(smallest); found != nil {
		return found
	}
	return c.byModelAndExperiment(smallest)
}

// byModel names the mistakes that all the fitting models have, once they have
// stood a challenge.
func (c *checker) byModel(smallest Trial) []Diagnosis {
	wrong := c.where(func(t Trial) bool { return c.counts(t) && t.Verdict() == WrongAnswer })
	if len(c.fitting) == 0 || len(wrong) == 0 || c.count(c.counts) < leastTrials {
		return nil
	}
	c.challenge(wrong)
	if len(c.fitting) == 0 || c.count(func(t Trial) bool { return c.counts(t) && t.failed() }) < leastFailures {
		return nil
	}
	m := c.fitting[0]
	if slices.ContainsFunc(c.fitting, func(other model) bool { return !slices.Equal(other.ids, m.ids) }) {
		return nil
	}
	var found []Diagnosis
	for _, id := range m.ids {
		found = append(found, diagnosisOf(id, nil))
	}
	if len(m.ids) > 1 && m.first.run(smallest.Rows) == smallest.Want.Removed { // start with what the counterexample shows
		slices.Reverse(found)
	}
	return found
}

// challenge tries near relatives of the boards that failed. A solution that only
// resembles a model agrees with it by accident, which a mirror, a renaming or a new edge undoes.
func (c *checker) challenge(failures []Trial) {
	slices.SortStableFunc(failures, byCells)
	for _, t := range failures[:min(len(failures), challengedFailures)] {
		rows, cols := len(t.Rows), len(t.Rows[0])
		for _, relative := range [][]string{
			gen.Mirrored(t.Rows),
			rename(t.Rows, gen.Alphabet, gen.Alphabet[1:]+gen.Alphabet[:1]),
			pad(t.Rows, min(rows+1, maxSide), cols, topLeft),
			pad(t.Rows, min(rows+1, maxSide), min(cols+1, maxSide), bottomRight),
			pad(t.Rows, min(rows+2, maxSide), min(cols+2, maxSide), topLeft),
		} {
			if len(c.fitting) > 0 && c.fitting[0].run(relative) != never {
				c.try(relative)
			}
		}
	}
}

// byModelAndExperiment looks for a model that fits except on boards with one
// letter, or on those that are not square, and puts the rest down to that.
func (c *checker) byModelAndExperiment(smallest Trial) []Diagnosis {
	type excuse struct {
		id     string
		covers func(Trial) bool
	}
	excuses := []excuse{{"swapped-sides", func(t Trial) bool { return !t.hasEqualSides() }}}
	for _, kind := range gen.Alphabet {
		hasKind := func(t Trial) bool { return strings.ContainsRune(key(t.Rows), kind) }
		excuses = append(excuses, excuse{"letter-as-marker", hasKind})
	}
	for _, e := range excuses {
		c.assume(singleModels(smallest), e.covers)
		found := c.byModel(smallest)
		if found == nil {
			continue
		}
		baseline, m := c.fitting[0], mistakeOf(e.id)
		misses := c.where(baseline.misses)
		if len(misses) == 0 {
			continue
		}
		least := slices.MinFunc(misses, byCells)
		if m.experiment(c, least, baseline.misses) == nil {
			continue
		}
		other := diagnosisOf(m.id, nil)
		if baseline.misses(smallest) { // start with what the counterexample shows
			return []Diagnosis{other, found[0]}
		}
		return append(found, other)
	}
	return nil
}
