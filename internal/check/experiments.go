package check

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/gen"
	"friends4block/internal/words"
)

// An experiment returns its evidence for a mistake, or nil. Fails says which
// trials it has to explain: all failures, or those that another mistake does not.
type experiment func(c *checker, smallest Trial, fails func(Trial) bool) words.Text

// renameLetter shows that every failure has a certain letter, and that the same
// boards pass under another.
func renameLetter(c *checker, smallest Trial, fails func(Trial) bool) words.Text {
	failures := c.where(fails)
	if len(failures) < leastFailures {
		return nil
	}
	for _, kind := range kindsOf(smallest.Rows) {
		// A table that is one letter short crashes, but marks nothing.
		if smallest.Status == Crashed && !strings.Contains(c.Hints.Letters, string(kind)) {
			continue
		}
		suspects := string(kind)
		for _, t := range failures { // there may be a second marker
			if kinds := kindsOf(t.Rows); cells(t.Rows) == 4 && len(kinds) == 1 && kinds[0] != kind {
				suspects += string(kinds)
			}
		}
		if len(suspects) > 3 || slices.ContainsFunc(failures, func(t Trial) bool { return !strings.ContainsAny(key(t.Rows), suspects) }) {
			continue
		}
		const enough = 8
		cured := 0
		for _, t := range append([]Trial{smallest}, failures...) {
			if spare := spareKinds(t.Rows, suspects); cured < enough && len(spare) >= len(suspects) {
				if fails(c.try(rename(t.Rows, suspects, spare))) {
					return nil
				}
				cured++
			}
		}
		if cured > leastFailures {
			return words.RenamingCures.With(kind)
		}
	}
	return nil
}

// spareKinds returns the kinds that are neither on a board nor in a string.
func spareKinds(rows []string, also string) string {
	used := key(rows) + also
	return strings.Map(func(kind rune) rune {
		if strings.ContainsRune(used, kind) {
			return -1
		}
		return kind
	}, gen.Alphabet)
}

// pad grows a board with blocks that can never be in a square, above and to the
// left or below and to the right. The answer stays the same.
func pad(board []string, rows, cols int, before bool) []string {
	spare := spareKinds(board, likelyMarkers)
	if len(spare) < 4 {
		return board
	}
	return gen.Fill(rows, cols, func(r, c int) byte {
		filler := spare[r%2+c%2*2]
		if before {
			r, c = r-rows+len(board), c-cols+len(board[0])
		}
		if 0 <= r && r < len(board) && 0 <= c && c < len(board[0]) {
			return board[r][c]
		}
		return filler
	})
}

// padToSquare shows that boards fail often unless m equals n, and then never.
func padToSquare(c *checker, smallest Trial, fails func(Trial) bool) words.Text {
	shaped := func(sign int, onlyFailed bool) int {
		return c.count(func(t Trial) bool {
			return cmp.Compare(len(t.Rows), len(t.Rows[0])) == sign && (!onlyFailed || fails(t))
		})
	}
	often := func(sign int) bool { return shaped(sign, true) >= 10 && 4*shaped(sign, true) >= shaped(sign, false) }
	if shaped(0, false) < 15 || shaped(0, true) > 0 || !often(1) && !often(-1) {
		return nil
	}
	side := max(len(smallest.Rows), len(smallest.Rows[0]))
	if fails(c.try(pad(smallest.Rows, side, side, false))) || fails(c.try(pad(smallest.Rows, side, side, true))) {
		return nil
	}
	return words.SquaresPass.With(shaped(0, false))
}

// padToLarge shows that no small board fails, and that size alone, with no
// cascade that a small board lacks, makes one fail.
func padToLarge(c *checker, smallest Trial, fails func(Trial) bool) words.Text {
	const smallSide = 8
	small := func(t Trial) bool { return max(len(t.Rows), len(t.Rows[0])) <= smallSide }
	if c.count(small) < 100 || slices.ContainsFunc(c.where(fails), small) {
		return nil
	}
	for _, board := range [][]string{
		gen.Uniform(maxSide, maxSide, 'A'),
		pad(samples[0], maxSide, maxSide, true), pad(samples[0], maxSide, maxSide, false),
		pad(samples[1], maxSide, maxSide, true), pad(samples[1], maxSide, maxSide, false),
	} {
		if t := c.try(board); fails(t) && t.Verdict() == smallest.Verdict() {
			return words.SmallBoardsPass.With(c.count(small), smallSide)
		}
	}
	return nil
}
