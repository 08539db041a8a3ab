package check

import (
	"slices"

	"friends4block/internal/words"
)

// A mistake is known by its models, any one of which may give a solution's
// answers, or by an experiment that isolates it. The ids are part of f4b's JSON.
type mistake struct {
	id         string
	part       part
	words      words.Mistake
	models     []model
	infer      func(failure Trial) []model // models with a parameter
	experiment experiment
}

// A part is what a mistake spoils. Only mistakes in different parts are paired, and
// one in the search or the fall is not named if the trace shows every board right.
type part int

const (
	anyPart part = iota
	theRounds
	theCount
	theSearch
	theFall
)

var mistakes = []mistake{
	{id: "single-round", part: theRounds, words: words.SingleRound, models: []model{fixedLimit(1)}},
	{id: "round-limit", part: theRounds, words: words.RoundLimit, models: limitsBySize(), infer: limitShownBy},
	{id: "double-count", part: theCount, words: words.DoubleCount, models: []model{{mark: markAndCountFour}}},
	{id: "eager-removal", part: theSearch, words: words.EagerRemoval, models: eagerRemovals()},
	{id: "flood-fill", part: theSearch, words: words.FloodFill, models: []model{{mark: markConnected}, {mark: markGroups}}},
	{id: "edge-skipped", part: theSearch, words: words.EdgeSkipped, models: skippedEdges()},
	{id: "stale-top-row", part: theFall, words: words.StaleTopRow, models: staleTops()},
	{id: "partial-fall", part: theFall, words: words.PartialFall, models: falls(
		sweepDown, sweepUp, twice(sweepDown), twice(sweepUp),
		dropFromTheTop, shiftOnceAtEachHole, closeLowestGap, closeHighestGap, leaveTopRow)},
	{id: "reordered-fall", part: theFall, words: words.ReorderedFall, models: falls(
		fillLowestFromTop, fillHighestFromTop, reverseFalling, reverseChanged, reverseAll, slices.Sort[[]byte])},
	{id: "letter-as-marker", words: words.LetterAsMarker, experiment: renameLetter},
	{id: "empty-cells-match", part: theCount, words: words.EmptyCellsMatch, models: emptyMatches(), experiment: offerMarkers},
	{id: "swapped-sides", words: words.SwappedSides, experiment: padToSquare},
	{id: "size-dependent", words: words.SizeDependent, experiment: padToLarge},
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
