package check

import (
	"friends4block/internal/words"
)

// failsOnAnySquare reports that boards have failed exactly when a block goes.
func (c *checker) failsOnAnySquare() bool {
	return c.count(func(t Trial) bool { return t.failed() != (t.Want.Removed > 0) }) == 0
}

// offerMarkers is for a solution that never ends once a square has gone. That
// always leaves four empty cells, but so would many an endless loop. It is this
// mistake if the solution also takes each of its own markers for a square.
func offerMarkers(c *checker, smallest Trial, _ func(Trial) bool) words.Text {
	endless, markers := smallest.hung() || smallest.StackOverflow, c.Hints.MarkerBoards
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
