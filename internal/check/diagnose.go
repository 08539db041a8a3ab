package check

import (
	"slices"
	"strings"

	"friends4block/internal/gen"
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
	Evidence words.Text
}

// gatherEvidence runs boards of every sort, to tell the models apart.
func (c *checker) gatherEvidence(first Trial) {
	c.assume(singleModels(first), nil)
	going, left := c.budget(c.Budget), evidenceBoards
	for p := range mixed(c.Seed + 1) {
		// A few failures are worth the wait even for a solution that hangs.
		if left--; left < 0 || c.err != nil || !going() && (c.count(Trial.failed) >= leastFailures || left < evidenceBoards-10) {
			return
		}
		if !c.willHang(p.rows) && (!first.hung() || cells(p.rows) <= max(64, cells(first.Rows))) {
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

// assume keeps the models that explain the evidence, apart from excused trials.
func (c *checker) assume(models []model, excused func(Trial) bool) {
	c.fitting, c.excused = slices.Clone(models), excused
	for _, t := range slices.Concat(c.where(Trial.failed), c.trials) { // failures leave few, so that the rest is quick
		c.ruleOut(t)
	}
}

func (c *checker) ruleOut(t Trial) {
	if c.excused == nil || !c.excused(t) {
		c.fitting = slices.DeleteFunc(c.fitting, func(m model) bool { return m.misses(t) })
	}
}

// diagnose names one mistake or two, or none unless the evidence points to them.
func (c *checker) diagnose(smallest Trial) []Diagnosis {
	if found := c.byModel(smallest); found != nil {
		return found
	}
	for _, m := range mistakes {
		if m.experiment != nil {
			if evidence := m.experiment(c, smallest, Trial.failed); evidence != nil {
				return []Diagnosis{{m.id, m.words, evidence}}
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
	counted := func(t Trial) bool { return c.excused == nil || !c.excused(t) }
	wrong := c.where(func(t Trial) bool { return counted(t) && t.Verdict() == WrongAnswer })
	if len(c.fitting) == 0 || len(wrong) == 0 || c.count(counted) < leastTrials {
		return nil
	}
	c.challenge(wrong)
	if len(c.fitting) == 0 || c.count(func(t Trial) bool { return counted(t) && t.failed() }) < leastFailures {
		return nil
	}
	m := c.fitting[0]
	if slices.ContainsFunc(c.fitting, func(other model) bool { return !slices.Equal(other.ids, m.ids) }) {
		return nil
	}
	evidence := words.ModelFits
	if len(m.ids) > 1 {
		evidence = words.PairFits
	}
	var found []Diagnosis
	for _, id := range m.ids {
		found = append(found, Diagnosis{id, mistakeOf(id).words, evidence.With(c.count(counted))})
	}
	if len(m.ids) > 1 && m.first.run(smallest.Rows) == smallest.Want.Removed { // start with what the counterexample shows
		slices.Reverse(found)
	}
	return found
}

// challenge tries near relatives of the boards that failed. A solution that only
// resembles a model agrees with it by accident, which a mirror, a renaming or a new edge undoes.
func (c *checker) challenge(failures []Trial) {
	slices.SortStableFunc(failures, func(a, b Trial) int { return cells(a.Rows) - cells(b.Rows) })
	for _, t := range failures[:min(len(failures), 5)] {
		rows, cols := len(t.Rows), len(t.Rows[0])
		for _, relative := range [][]string{
			gen.Fill(rows, cols, func(r, c int) byte { return t.Rows[r][cols-1-c] }),
			rename(t.Rows, gen.Alphabet, gen.Alphabet[1:]+gen.Alphabet[:1]),
			pad(t.Rows, min(rows+1, maxSide), cols, true),
			pad(t.Rows, min(rows+1, maxSide), min(cols+1, maxSide), false),
			pad(t.Rows, min(rows+2, maxSide), min(cols+2, maxSide), true),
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
	excuses := []excuse{{"swapped-sides", func(t Trial) bool { return len(t.Rows) != len(t.Rows[0]) }}}
	for _, kind := range gen.Alphabet {
		excuses = append(excuses, excuse{"letter-as-marker", func(t Trial) bool { return strings.ContainsRune(key(t.Rows), kind) }})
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
		least := slices.MinFunc(misses, func(a, b Trial) int { return cells(a.Rows) - cells(b.Rows) })
		if m.experiment(c, least, baseline.misses) == nil {
			continue
		}
		other := Diagnosis{m.id, m.words, words.RestFollows}
		if found[0].Evidence = words.ModelFitsRest.With(len(c.trials) - c.count(e.covers)); baseline.misses(smallest) {
			return []Diagnosis{other, found[0]}
		}
		return append(found, other)
	}
	return nil
}
