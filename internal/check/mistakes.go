package check

import (
	"slices"

	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// A mistake is known by a flaw that names it, or by its models, any one of which may give a solution's answers.
// The ids are part of f4b's JSON.
type mistake struct {
	id    string
	words words.Mistake

	models  []model
	infer   func(failure Trial) []model // models with a parameter
	stage   stage.ID                    // that a model spoils
	showsAs flaws                       // in a trace
}

type flaws = []*stage.Flaw

// singleRound gives the same answers as a missing fall does, so it does not say which stage is at fault.
var singleRound = &mistake{id: "single-round", words: words.SingleRound, models: []model{fixedLimit(1)},
	stage: stage.Repeat, showsAs: flaws{stage.OneRound, stage.StopsEarly}}

var mistakes = []*mistake{
	singleRound,
	{id: "round-limit", words: words.RoundLimit, models: limitsBySize(), infer: limitShownBy,
		stage: stage.Repeat, showsAs: flaws{stage.StopsEarly}},
	{id: "empty-cells-match", words: words.EmptyCellsMatch, models: emptyMatches(),
		stage: stage.Repeat, showsAs: flaws{stage.EmptiesMatch}},
	{id: "double-count", words: words.DoubleCount, models: []model{{mark: markAndCountFour}},
		stage: stage.Count, showsAs: flaws{stage.Miscounts, stage.CountsTwice}},
	{id: "eager-removal", words: words.EagerRemoval, models: eagerRemovals(),
		stage: stage.Find, showsAs: flaws{stage.RemovesTooSoon, stage.FallsTooSoon}},
	{id: "flood-fill", words: words.FloodFill, models: []model{{mark: markConnected}, {mark: markGroups}},
		stage: stage.Find, showsAs: flaws{stage.PicksTooMany}},
	{id: "edge-skipped", words: words.EdgeSkipped, models: skippedEdges(),
		stage: stage.Find, showsAs: flaws{stage.PicksTooFew, stage.FindsNothing}},
	{id: "stale-top-row", words: words.StaleTopRow, models: staleTops(),
		stage: stage.Fall, showsAs: flaws{stage.BlockStayed, stage.BlockDoubled, stage.MarkStayed, stage.OtherBlocks}},
	{id: "partial-fall", words: words.PartialFall, models: falls(sweepDown, sweepUp, twice(sweepDown), twice(sweepUp),
		dropFromTheTop, shiftOnceAtEachHole, closeLowestGap, closeHighestGap, leaveTopRow),
		stage: stage.Fall, showsAs: flaws{stage.BlocksHang}},
	{id: "reordered-fall", words: words.ReorderedFall, models: falls(fillLowestFromTop, fillHighestFromTop,
		reverseFalling, reverseChanged, reverseAll, slices.Sort[[]byte]),
		stage: stage.Fall, showsAs: flaws{stage.OrderChanged}},
	{id: "letter-as-marker", words: words.LetterAsMarker},
	{id: "swapped-sides", words: words.SwappedSides},
	{id: "size-dependent", words: words.SizeDependent},
	{id: "no-fall", words: words.NoFall},
	{id: "nothing-removed", words: words.NothingRemoved},
	{id: "no-return", words: words.NoReturn},
	{id: WrongParameters, words: words.WrongParameters},
}

// WrongParameters is the cause of a solution that cannot be called, and so has no stage to judge.
const WrongParameters = "wrong-parameters"

// MistakeIDs lists the causes that a check can name.
func MistakeIDs() (ids []string) {
	for _, m := range mistakes {
		ids = append(ids, m.id)
	}
	return ids
}

// modelsFor returns every model that might explain a failure.
func modelsFor(failure Trial) (all []model) {
	for _, m := range mistakes {
		models := m.models
		if m.infer != nil && failure.Rows != nil {
			models = slices.Concat(models, m.infer(failure))
		}
		for _, model := range models {
			model.of = m
			all = append(all, model)
		}
	}
	return all
}
