package check

import (
	"slices"

	"friends4block/internal/words"
)

// A mistake is known by its models, any one of which may give a solution's
// answers, or by an experiment that isolates it. The ids are part of f4b's JSON.
type mistake struct {
	id         string
	words      words.Mistake
	models     []model
	experiment func(c *checker, smallest Trial) *Evidence
}

var mistakes = []mistake{
	{id: "single-round", words: words.SingleRound, models: []model{{rounds: func(int, int) int { return 1 }}}},
	{id: "round-limit", words: words.RoundLimit, models: roundLimits()},
	{id: "double-count", words: words.DoubleCount, models: []model{{mark: markAndCountFour}}},
	{id: "eager-removal", words: words.EagerRemoval, models: eagerRemovals()},
	{id: "flood-fill", words: words.FloodFill, models: []model{{mark: markConnected}, {mark: markGroups}}},
	{id: "edge-skipped", words: words.EdgeSkipped, models: skippedEdges()},
	{id: "stale-top-row", words: words.StaleTopRow, models: staleTops()},
	{id: "partial-fall", words: words.PartialFall, models: falls(
		sweepDown, sweepUp, twice(sweepDown), twice(sweepUp),
		dropFromTheTop, shiftOnceAtEachHole, closeLowestGap, closeHighestGap, leaveTopRow)},
	{id: "reordered-fall", words: words.ReorderedFall, models: falls(
		fillLowestFromTop, fillHighestFromTop, reverseFalling, reverseChanged, reverseAll, slices.Sort[[]byte])},
	{id: "letter-as-marker", words: words.LetterAsMarker, experiment: renameLetter},
	{id: "empty-cells-match", words: words.EmptyCellsMatch, models: emptyMatches(), experiment: offerMarkers},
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
