package check

import "slices"

// evidence is the trials that a check has kept, and the models that they leave standing.
type evidence struct {
	trials  []Trial
	byBoard map[string]Trial
	fitting []model // the mistakes that explain every trial that counts
	// counts tells the boards that a model has to explain.
	counts func(rows []string) bool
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

// assume keeps those of some models that explain the trials which count.
func (e *evidence) assume(models []model, counts func([]string) bool) {
	e.fitting, e.counts = models, counts
	for _, t := range slices.Concat(e.where(Trial.failed), e.trials) { // failures leave few, so that the rest is quick
		e.ruleOut(t)
	}
}

func (e *evidence) ruleOut(t Trial) {
	if e.fitting != nil && e.counts(t.Rows) {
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
