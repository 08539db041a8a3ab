package check

import (
	"slices"

	"friends4block/internal/check/trace"
	"friends4block/internal/words"
)

// A mistake is known by its models, any one of which may give a solution's
// answers, by an experiment that isolates it, or by what its boards or answers plainly show.
// The ids are part of f4b's JSON.
type mistake struct {
	id         string
	part       part
	words      words.Mistake
	models     []model
	infer      func(failure Trial) []model // models with a parameter
	experiment experiment
	shownBy    func(*trace.Trace) bool // nil if any trace may come of it
	isAFact    bool                    // that was seen, and so holds whatever a fix changes
}

// A part is what a mistake spoils. Only mistakes in different parts are paired.
type part int

const (
	anyPart part = iota
	theRounds
	theCount
	theSearch
	theFall
	theWhole // it is not finished
)

var mistakes = []mistake{
	{id: "single-round", part: theRounds, words: words.SingleRound, shownBy: stopsEarly, models: []model{fixedLimit(1)}},
	{id: "round-limit", part: theRounds, words: words.RoundLimit, shownBy: stopsEarly, models: limitsBySize(), infer: limitShownBy},
	{id: "double-count", part: theCount, words: words.DoubleCount, shownBy: miscounts, models: []model{{mark: markAndCountFour}}},
	{id: "eager-removal", part: theSearch, words: words.EagerRemoval, shownBy: removesEarly, models: eagerRemovals()},
	{id: "flood-fill", part: theSearch, words: words.FloodFill, shownBy: spoilsTheSearch, models: []model{{mark: markConnected}, {mark: markGroups}}},
	{id: "edge-skipped", part: theSearch, words: words.EdgeSkipped, shownBy: spoilsTheSearch, models: skippedEdges()},
	{id: "stale-top-row", part: theFall, words: words.StaleTopRow, shownBy: spoilsTheFall, models: staleTops()},
	{id: "partial-fall", part: theFall, words: words.PartialFall, shownBy: has(trace.Hanging), models: falls(
		sweepDown, sweepUp, twice(sweepDown), twice(sweepUp),
		dropFromTheTop, shiftOnceAtEachHole, closeLowestGap, closeHighestGap, leaveTopRow)},
	{id: "reordered-fall", part: theFall, words: words.ReorderedFall, shownBy: has(trace.Reordered), models: falls(
		fillLowestFromTop, fillHighestFromTop, reverseFalling, reverseChanged, reverseAll, slices.Sort[[]byte])},
	{id: "letter-as-marker", words: words.LetterAsMarker, experiment: renameLetter, isAFact: true},
	{id: "empty-cells-match", part: theCount, words: words.EmptyCellsMatch, models: emptyMatches(), experiment: offerMarkers},
	{id: "swapped-sides", words: words.SwappedSides, experiment: padToSquare},
	{id: "size-dependent", words: words.SizeDependent, experiment: padToLarge, isAFact: true},
	{id: "no-fall", part: theFall, words: words.NoFall, isAFact: true},
	{id: "nothing-removed", part: theWhole, words: words.NothingRemoved, isAFact: true},
	{id: "no-return", part: theWhole, words: words.NoReturn, isAFact: true},
	{id: "wrong-parameters", part: theWhole, words: words.WrongParameters, isAFact: true},
}

// MistakeIDs lists the causes that a check can name.
func MistakeIDs() (ids []string) {
	for _, m := range mistakes {
		ids = append(ids, m.id)
	}
	return ids
}

func mistakeOf(id string) mistake {
	return mistakes[slices.IndexFunc(mistakes, func(m mistake) bool { return m.id == id })]
}

// singleModels returns every model of one mistake.
func singleModels(failure Trial) (all []model) {
	for _, m := range mistakes {
		models := m.models
		if m.infer != nil && failure.Rows != nil {
			models = slices.Concat(models, m.infer(failure))
		}
		for _, model := range models {
			model.ids = []string{m.id}
			all = append(all, model)
		}
	}
	return all
}

func replaceTheSameStep(a, b model) bool {
	bothMark := a.mark != nil && b.mark != nil
	bothFall := a.fall != nil && b.fall != nil
	bothStop := a.rounds != nil && b.rounds != nil
	return bothMark || bothFall || bothStop
}

// pairedModels returns the models of two mistakes in different parts of a round.
func pairedModels() (all []model) {
	singles := singleModels(Trial{})
	for i, a := range singles {
		for _, b := range singles[i+1:] {
			if mistakeOf(a.ids[0]).part == mistakeOf(b.ids[0]).part || replaceTheSameStep(a, b) {
				continue
			}
			both := b
			both.ids, both.first, both.countEmpty = slices.Concat(a.ids, b.ids), &a, a.countEmpty || b.countEmpty
			switch {
			case a.mark != nil:
				both.mark = a.mark
			case a.fall != nil:
				both.fall = a.fall
			default:
				both.rounds = a.rounds
			}
			all = append(all, both)
		}
	}
	return all
}
