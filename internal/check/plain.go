package check

import (
	"slices"
	"strings"

	"friends4block/internal/gen"
	"friends4block/internal/stage"
)

// A board is plain for a solution if no fault that it has in the letters or the sizes can show on it. The other
// four stages are judged on plain boards alone. For a solution without such a fault, every board is plain.

// isPlain reports a board on which neither the letters nor the sizes are at fault.
func (c *checker) isPlain(rows []string) bool {
	return !strings.ContainsAny(key(rows), c.oddLetters) && c.hasAPlainSize(rows)
}

func (c *checker) hasAPlainSize(rows []string) bool {
	m, n := len(rows), len(rows[0])
	switch c.sizeFlaw {
	case nil:
		return true
	case stage.OnlySmall:
		return max(m, n) <= showcaseSide
	case stage.OnlyEqualSides:
		return m == n && m <= showcaseSide
	}
	if c.suitsTheFirstSample {
		return m == len(samples[0]) && n == len(samples[0][0])
	}
	return m == showcaseSide && n == showcaseSide
}

// plainKinds returns letters that are not odd, the samples' first.
func (c *checker) plainKinds() string {
	kinds := except(sampleKinds+except(gen.Alphabet, sampleKinds), c.oddLetters)
	if len(kinds) < len(sampleKinds) {
		return sampleKinds
	}
	return kinds
}

// plainFailures returns those so far, the smallest first.
func (c *checker) plainFailures() []Trial {
	failures := c.where(func(t Trial) bool { return t.failed() && c.isPlain(t.Rows) })
	slices.SortStableFunc(failures, byCells)
	return failures
}

// all reports that every plain board of some sort has some result, and that there were too many of them for that to be chance.
func (c *checker) all(isOfTheSort, result func(Trial) bool) bool {
	trials := c.where(func(t Trial) bool { return c.isPlain(t.Rows) && isOfTheSort(t) })
	return len(trials) >= leastFailures && !slices.ContainsFunc(trials, func(t Trial) bool { return !result(t) })
}

func anyTrial(Trial) bool { return true }
