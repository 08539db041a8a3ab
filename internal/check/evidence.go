package check

import "slices"

// evidence is the trials that a check has kept, and the models that they leave standing.
type evidence struct {
	trials  []Trial
	byBoard map[string]Trial
	fitting []model // the mistakes that explain every trial that counts
	// excused, if set, tells the trials that another mistake may explain.
	excused func(Trial) bool
}

func (e *evidence) keep(t Trial) {
	if e.byBoard == nil {
		e.byBoard = map[string]Trial{}
	}
	e.byBoard[key(t.Rows)] = t
	e.trials = append(e.trials, t)
	e.ruleOut(t)
}

func (e *evidence) known(rows []string) (Trial, bool) {
	t, ok := e.byBoard[key(rows)]
	return t, ok
}

// counts reports a trial that a model has to explain.
func (e *evidence) counts(t Trial) bool { return e.excused == nil || !e.excused(t) }

// assume keeps those of some models that explain the trials, apart from the excused ones.
func (e *evidence) assume(models []model, excused func(Trial) bool) {
	e.fitting, e.excused = slices.Clone(models), excused
	for _, t := range slices.Concat(e.where(Trial.failed), e.trials) { // failures leave few, so that the rest is quick
		e.ruleOut(t)
	}
}

func (e *evidence) ruleOut(t Trial) {
	if e.counts(t) {
		e.fitting = slices.DeleteFunc(e.fitting, func(m model) bool { return m.misses(t) })
	}
}

func (e *evidence) where(matches func(Trial) bool) (trials []Trial) {
	for _, t := range e.trials {
		if matches(t) {
			trials = append(trials, t)
		}
	}
	return trials
}

func (e *evidence) count(matches func(Trial) bool) int { return len(e.where(matches)) }

// failsOnAnySquare reports that boards have failed exactly when a block goes.
func (e *evidence) failsOnAnySquare() bool {
	return e.count(func(t Trial) bool { return t.failed() != (t.Want.Removed > 0) }) == 0
}
