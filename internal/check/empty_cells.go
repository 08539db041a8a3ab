package check

import (
	"regexp"
	"slices"

	"friends4block/internal/gen"
	"friends4block/internal/words"
)

// markerBoards returns a 2×2 board of each thing that a solution's source might use
// for an empty cell. It returns none unless the source stores one in a cell.
func markerBoards(source string, untyped bool) (boards []Request) {
	const character = `['"][ -&(-+\-./0-9:-@\[\]^_a-z{-~]['"]` // no block, quote, comma or escape
	if !regexp.MustCompile(`\]\s*=\s*(` + character + `|'\\0'|0\b|-1\b|None|null|undefined|''|"")`).MatchString(source) {
		return nil
	}
	literals := regexp.MustCompile(character).FindAllString(source, -1)
	if !untyped {
		literals = append(literals, "'\x00'")
	}
	for _, literal := range literals {
		rows := gen.Uniform(2, 2, literal[1])
		if !slices.ContainsFunc(boards, func(r Request) bool { return slices.Equal(r.Rows, rows) }) {
			boards = append(boards, Request{Rows: rows})
		}
	}
	for fill, spelling := range map[string]string{"0": `\b0\b`, "-1": `=\s*-1\b`, "null": `None|null|undefined`, `""`: `''|""`} {
		if untyped && regexp.MustCompile(spelling).MatchString(source) {
			boards = append(boards, Request{Rows: []string{"..", ".."}, Fill: fill})
		}
	}
	return boards
}

// failsOnAnySquare reports that boards have failed exactly when a block goes.
func (c *checker) failsOnAnySquare() bool {
	return c.count(func(t Trial) bool { return t.failed() != (t.Want.Removed > 0) }) == 0
}

// offerMarkers is for a solution that never ends once a square has gone. That
// always leaves four empty cells, but so would many an endless loop. It is this
// mistake if the solution also takes each of its own markers for a square.
func offerMarkers(c *checker, smallest Trial, _ func(Trial) bool) words.Text {
	endless := smallest.hung() ||
		slices.Contains([]string{"RecursionError", "RangeError", "StackOverflowError"}, smallest.Value)
	markers := markerBoards(c.Source, c.Untyped)
	if !endless || !c.failsOnAnySquare() || c.count(Trial.failed) < leastFailures || len(markers) == 0 || len(markers) > 6 {
		return nil
	}
	matched := false
	for _, marker := range markers {
		marker.Limit = c.patience(marker.Rows)
		t := c.runAll(marker)[0]
		if !t.failed() {
			return nil
		}
		matched = matched || t.failsLike(smallest)
	}
	if !matched {
		return nil
	}
	return words.MarkersMatch
}
