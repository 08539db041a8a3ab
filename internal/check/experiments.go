package check

import (
	"slices"
	"strings"

	"friends4block/internal/gen"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// An experiment returns its evidence for a mistake, or nil. Fails says which
// trials it has to explain: all failures, or those that another mistake does not.
type experiment func(c *checker, smallest Trial, fails func(Trial) bool) words.Text

const (
	mostMarkerLetters = 3 // more is no longer a choice of markers
	enoughRenamings   = 8
)

// renameLetter shows that every failure has a certain letter, and that the same
// boards pass under another.
func renameLetter(c *checker, smallest Trial, fails func(Trial) bool) words.Text {
	failures := c.where(fails)
	if len(failures) < leastFailures {
		return nil
	}
	for _, kind := range kindsOf(smallest.Rows) {
		// A table that is one letter short crashes, but marks nothing.
		if smallest.Status == runner.Crashed && !strings.Contains(c.Hints.Letters, string(kind)) {
			continue
		}
		suspects := string(kind) + otherMarkers(failures, kind)
		lacksThem := func(t Trial) bool { return !strings.ContainsAny(key(t.Rows), suspects) }
		if len(suspects) > mostMarkerLetters || slices.ContainsFunc(failures, lacksThem) {
			continue
		}
		cured := 0
		for _, t := range append([]Trial{smallest}, failures...) {
			spare := spareKinds(t.Rows, suspects)
			if cured == enoughRenamings || len(spare) < len(suspects) {
				continue
			}
			renamed := c.try(rename(t.Rows, suspects, spare))
			if fails(renamed) {
				return nil
			}
			cured++
		}
		if cured > leastFailures {
			return words.RenamingCures.With(kind)
		}
	}
	return nil
}

// otherMarkers returns the letters, but for one, that fail as a square by themselves.
func otherMarkers(failures []Trial, but byte) (letters string) {
	for _, t := range failures {
		if kind := t.Rows[0][0]; kind != but && slices.Equal(t.Rows, gen.Uniform(2, 2, kind)) {
			letters += string(kind)
		}
	}
	return letters
}

// mostMarkerBoards bounds the wait, since each of them should hang.
const mostMarkerBoards = 6

// offerMarkers is for a solution that never ends once a square has gone. That
// always leaves four empty cells, but so would many an endless loop. It is this
// mistake if the solution also takes each of its own markers for a square.
func offerMarkers(c *checker, smallest Trial, _ func(Trial) bool) words.Text {
	endless := smallest.hung() || smallest.StackOverflow || smallest.OutOfMemory
	afterEverySquare := c.failsOnAnySquare() && c.count(Trial.failed) >= leastFailures
	if !endless || !afterEverySquare || len(c.Hints.MarkerBoards) > mostMarkerBoards {
		return nil
	}
	matched := false
	for _, marker := range c.Hints.MarkerBoards {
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

const (
	// Boards of a shape fail often if leastFailuresOfAShape of them do, and that is one in atLeastOneIn or more.
	leastFailuresOfAShape, atLeastOneIn = 10, 4
	leastWithEqualSides                 = 15
)

// padToSquare shows that boards fail often unless m equals n, and then never.
func padToSquare(c *checker, smallest Trial, fails func(Trial) bool) words.Text {
	tall := c.where(func(t Trial) bool { return len(t.Rows) > len(t.Rows[0]) })
	wide := c.where(func(t Trial) bool { return len(t.Rows) < len(t.Rows[0]) })
	equal := c.where(Trial.hasEqualSides)
	failOften := func(trials []Trial) bool {
		failed := len(trials) - len(slices.DeleteFunc(slices.Clone(trials), fails))
		return failed >= leastFailuresOfAShape && atLeastOneIn*failed >= len(trials)
	}
	equalSidesPass := len(equal) >= leastWithEqualSides && !slices.ContainsFunc(equal, fails)
	if !equalSidesPass || !failOften(tall) && !failOften(wide) {
		return nil
	}
	side := max(len(smallest.Rows), len(smallest.Rows[0]))
	for _, at := range []corner{bottomRight, topLeft} {
		padded := c.try(pad(smallest.Rows, side, side, at))
		if fails(padded) {
			return nil
		}
	}
	return words.SquaresPass.With(c.count(Trial.hasEqualSides))
}

// A board is small up to smallSide, and leastSmall of them must have passed.
const smallSide, leastSmall = 8, 100

// padToLarge shows that no small board fails, and that size alone, with no
// cascade that a small board lacks, makes one fail.
func padToLarge(c *checker, smallest Trial, fails func(Trial) bool) words.Text {
	small := func(t Trial) bool { return max(len(t.Rows), len(t.Rows[0])) <= smallSide }
	if c.count(small) < leastSmall || slices.ContainsFunc(c.where(fails), small) {
		return nil
	}
	for _, board := range [][]string{
		gen.Uniform(maxSide, maxSide, 'A'),
		pad(samples[0], maxSide, maxSide, topLeft), pad(samples[0], maxSide, maxSide, bottomRight),
		pad(samples[1], maxSide, maxSide, topLeft), pad(samples[1], maxSide, maxSide, bottomRight),
	} {
		t := c.try(board)
		if fails(t) && t.Verdict() == smallest.Verdict() {
			return words.SmallBoardsPass.With(c.count(small), smallSide)
		}
	}
	return nil
}
