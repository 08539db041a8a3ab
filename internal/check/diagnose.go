package check

import (
	"slices"

	"friends4block/internal/gen"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

const (
	evidenceBoards = 150
	// Once a plain board has failed, no larger one than this is needed.
	cellsAfterAFailure = 48
	// challengedFailures is how many of the smallest have their relatives tried.
	challengedFailures = 5

	// Fewer than these could agree with a model by chance.
	leastTrials   = 30
	leastFailures = 3
)

// A Diagnosis names a mistake.
type Diagnosis struct {
	ID    string
	Stage stage.ID // that it spoils, if that is known
	words.Mistake
	// IsInferred says that it comes of the solution's answers, and tells more than a stage's flaw does.
	IsInferred bool
}

// gatherEvidence runs the plain boards, and then boards of every sort on which the letters and the sizes are not at fault.
func (c *checker) gatherEvidence() {
	for _, s := range showcases {
		c.try(s.board(c.plainKinds()))
	}
	c.assume(modelsFor(Trial{}), c.isPlain)
	mayGoOn, tried := c.budgetDividedBy(2), 0
	offer := func(rows []string) {
		if c.isPlain(rows) && !c.wouldOnlyHangAgain(rows) && mayGoOn() {
			c.try(rows)
		}
	}
	for rows := range randomBoards(c.plainKinds(), c.Seed) {
		offer(rows)
	}
	hasFailed := slices.ContainsFunc(c.plainFailures(), Trial.isOfShowcaseSize)
	if !hasFailed {
		mayGoOn = c.budget()
	} else if quoted := c.Hints.Letters(); len(quoted) <= mostMarkerLetters {
		// A letter in quotes may be a marker whose harm that failure hides, so plain boards do without it from here on.
		c.oddLetters += except(quoted, c.plainKinds()[:len(sampleKinds)])
	}
	for p := range mixed(c.Seed + 1) {
		if tried++; tried > evidenceBoards {
			return
		}
		if !hasFailed || cells(p.rows) <= cellsAfterAFailure {
			offer(p.rows)
		}
	}
}

// wouldOnlyHangAgain reports a board that is not worth the wait, since a recording or a model has explained the hangs so far.
func (c *checker) wouldOnlyHangAgain(rows []string) bool {
	if c.count(Trial.hung) < leastFailures {
		return false
	}
	isSeen := c.hasSeenAFlaw() && c.isLikelyToHangOn(rows)
	return isSeen || slices.ContainsFunc(c.fitting, func(m model) bool { return m.run(rows) == never })
}

// modelledMistake returns the one that all the fitting models have, once they have stood a challenge, or nil.
func (c *checker) modelledMistake() *mistake {
	wrong := slices.DeleteFunc(c.plainFailures(), func(t Trial) bool { return t.Verdict() != WrongAnswer })
	if len(c.fitting) == 0 || len(wrong) == 0 || len(c.trials) < leastTrials {
		return nil
	}
	c.challenge(wrong)
	if len(c.fitting) == 0 || len(c.plainFailures()) < leastFailures {
		return nil
	}
	found := c.fitting[0].of
	if slices.ContainsFunc(c.fitting, func(other model) bool { return other.of != found }) {
		return nil
	}
	return found
}

// causesOf names that of each stage which needs work, if it has one. A model can give a solution's answers
// for another reason than the solution's own, so its mistake is named only if it would show as the flaw that was seen.
func causesOf(stages stage.List, model *mistake) (causes []Diagnosis) {
	faulty := stages.Faulty()
	if model != nil && !slices.ContainsFunc(faulty, func(s stage.Stage) bool { return s.ID.IsBefore(stage.Letters) }) {
		causes = append(causes, Diagnosis{ID: model.id, Mistake: model.words, IsInferred: true})
	}
	for _, s := range faulty {
		switch isModelled := model != nil && model.stage == s.ID && (s.Flaw == nil || slices.Contains(model.showsAs, s.Flaw)); {
		case isModelled:
			causes = append(causes, Diagnosis{model.id, s.ID, model.words, s.Flaw == nil || s.Flaw.Cause != model.id})
		case s.Flaw != nil && s.Flaw.Cause != "":
			causes = append(causes, diagnosisOf(s.Flaw.Cause, s.ID))
		}
	}
	return causes
}

func diagnosisOf(id string, spoilt stage.ID) Diagnosis {
	return Diagnosis{ID: id, Stage: spoilt, Mistake: mistakes[slices.IndexFunc(mistakes, func(m *mistake) bool { return m.id == id })].words}
}

// challenge tries near relatives of the boards that failed. A solution that only
// resembles a model agrees with it by accident, which a mirror, a renaming or a new edge undoes.
func (c *checker) challenge(failures []Trial) {
	for _, t := range failures[:min(len(failures), challengedFailures)] {
		rows, cols := len(t.Rows), len(t.Rows[0])
		for _, relative := range [][]string{
			gen.Mirrored(t.Rows),
			rename(t.Rows, gen.Alphabet, gen.Alphabet[1:]+gen.Alphabet[:1]),
			pad(t.Rows, min(rows+1, maxSide), cols, topLeft, likelyMarkers),
			pad(t.Rows, min(rows+1, maxSide), min(cols+1, maxSide), bottomRight, likelyMarkers),
			pad(t.Rows, min(rows+2, maxSide), min(cols+2, maxSide), topLeft, likelyMarkers),
		} {
			if len(c.fitting) > 0 && c.isPlain(relative) && c.fitting[0].run(relative) != never {
				c.try(relative)
			}
		}
	}
}
