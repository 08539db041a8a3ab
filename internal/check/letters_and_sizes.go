package check

import (
	"strings"
	"time"

	"friends4block/internal/gen"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// The letters and the sizes are judged by comparing a solution with itself. Its result must not change
// when a letter is renamed or a board is padded, whether or not it is right. So they show beside any other fault.

// mostMarkerLetters is more than anyone picks as markers. More than that are the letters which a solution has forgotten.
const mostMarkerLetters = 3

// endsLike reports the same answer, the same kind of crash, or two hangs.
func (t Trial) endsLike(u Trial) bool { return t.Status == u.Status && t.Value == u.Value }

func (t Trial) countsSomething() bool {
	got, isANumber := t.Got()
	return isANumber && got > 0
}

// comesOfItsSquares reports an answer that could show a change. One that a board without squares gets too could not.
func (c *checker) comesOfItsSquares(t Trial) bool {
	return t.countsSomething() && !c.try(noSquare.board(sampleKinds)).endsLike(t)
}

// judgeLetters gives each letter the same part in one board, and sets which of them are odd.
func (c *checker) judgeLetters() stage.Stage {
	with := func(letter rune) Trial {
		first := sampleKinds[:1]
		return c.try(rename(everyUseOfA.board(sampleKinds), first+string(letter), string(letter)+first))
	}
	usual := with(rune(sampleKinds[0]))
	if !usual.hung() && with(rune(sampleKinds[1])).endsLike(with(rune(sampleKinds[2]))) { // the first may itself be odd
		usual = with(rune(sampleKinds[1]))
	}
	// A hang, a crash or a constant would only repeat itself, and a slow solution has no time for 26 boards.
	// Then only the letters that stand in quotes in its code are tried.
	letters, triesAll := c.Hints.Letters(), c.comesOfItsSquares(usual) && usual.Took*time.Duration(len(gen.Alphabet)) < c.Deadline
	if triesAll {
		letters = gen.Alphabet
	}
	c.oddLetters = strings.Map(func(letter rune) rune {
		if with(letter).endsLike(usual) {
			return -1
		}
		return letter
	}, letters)
	switch {
	case c.oddLetters != "":
		return c.faultOfOddLetters(with(rune(c.oddLetters[0])))
	case triesAll:
		return stage.Stage{ID: stage.Letters, State: stage.Right}
	}
	return stage.Stage{ID: stage.Letters, State: stage.Unknown}
}

// faultOfOddLetters takes a trial that has one of them.
func (c *checker) faultOfOddLetters(t Trial) stage.Stage {
	switch odd := c.oddLetters; {
	case len(odd) > mostMarkerLetters:
		return c.faultOfLetters(stage.OnlySomeLetters, except(gen.Alphabet, odd), t.Rows)
	case c.Hints.LinesWith(odd) != nil:
		return c.faultOfLetters(stage.LetterIsAMarker, odd, t.Rows)
	case t.Status == runner.Crashed: // a table that is one letter short marks nothing
		return c.faultOfLetters(stage.LetterCrashes, odd, t.Rows)
	}
	return c.faultOfLetters(stage.LetterMatters, c.oddLetters, t.Rows)
}

// faultOfLetters names some in a flaw's clause, and gives it the lines that quote them.
func (c *checker) faultOfLetters(flaw *stage.Flaw, letters string, board []string) stage.Stage {
	s, listed := flaw.With(board, c.Hints.LinesWith(letters)), strings.Join(strings.Split(letters, ""), ", ")
	s.Says = flaw.Says.With(listed)
	if len(letters) > 1 && flaw != stage.OnlySomeLetters {
		s.Says = flaw.Says.With(words.EachOf.With(listed))
	}
	return s
}

const shortSide, longSide = showcaseSide - 2, showcaseSide + 2

// otherSizes are tried in this order, and the first that changes the result names the flaw.
var otherSizes = []struct {
	rows, cols int
	flaw       *stage.Flaw
}{
	{shortSide, shortSide, stage.OnlySomeSizes}, {longSide, longSide, stage.OnlySomeSizes},
	{shortSide, longSide, stage.OnlyEqualSides}, {longSide, shortSide, stage.OnlyEqualSides},
	{maxSide, maxSide, stage.OnlySmall},
}

// judgeSizes pads a board of one square. A frame keeps that off the edges, where a wrong search may miss it.
func (c *checker) judgeSizes() stage.Stage {
	shape, kinds := squareInFrame, c.plainKinds()
	if c.try(shape.board(kinds)).Status != runner.Answered {
		shape = noSquare // which may still show it
	}
	// A bound that is too small shows at the bottom right. But what lies above a square
	// can matter to a wrong fall, so a wrong answer is compared at the top left.
	at := bottomRight
	if t := c.try(shape.board(kinds)); t.failed() {
		onTheFirstSamplesSize := shape.drawn(kinds, len(samples[0]), len(samples[0][0]), at)
		if missesTheSquare := t.Value == "0"; missesTheSquare && c.try(onTheFirstSamplesSize).passed() {
			return stage.OnlySomeSizes.With(t.Rows, nil)
		}
		at = topLeft
	}
	padded := func(rows, cols int) Trial { return c.try(shape.drawn(kinds, rows, cols, at)) }
	usual := padded(showcaseSide, showcaseSide)
	if usual.hung() {
		return stage.Stage{ID: stage.Sizes, State: stage.Unknown}
	}
	for _, other := range otherSizes {
		t := padded(other.rows, other.cols)
		switch isWrongAnyway := usual.failed() && t.Verdict() == usual.Verdict(); {
		case !t.failed() || t.endsLike(usual):
		case isWrongAnyway && other.flaw == stage.OnlySomeSizes: // another fault may grow with the board
			return stage.Stage{ID: stage.Sizes, State: stage.Unknown}
		default:
			return other.flaw.With(t.Rows, linesOfACrash(t))
		}
	}
	// Only a large board that is full of squares has cells enough to mix up.
	if shape == squareInFrame && !c.try(gen.Uniform(showcaseSide, showcaseSide, kinds[0])).failed() {
		if t := c.try(gen.Uniform(maxSide, maxSide, kinds[0])); t.failed() {
			return stage.OnlySmall.With(t.Rows, linesOfACrash(t))
		}
	}
	if !c.comesOfItsSquares(usual) {
		return stage.Stage{ID: stage.Sizes, State: stage.Unknown}
	}
	return stage.Stage{ID: stage.Sizes, State: stage.Right}
}

func linesOfACrash(t Trial) []int {
	if t.Line == 0 {
		return nil
	}
	return []int{t.Line}
}

// blameLettersOrSizes is for a failure of a solution that passes every board of the showcases' size. It is a fault
// of the letters if it passes with one of them renamed, and of the sizes if it passes when padded to equal sides.
func (c *checker) blameLettersOrSizes(t Trial) {
	if spare := except(c.plainKinds(), key(t.Rows)); spare != "" && c.oddLetters == "" {
		kinds := kindsOf(t.Rows)
		for _, kind := range kinds[:min(len(kinds), mostMarkerLetters+1)] {
			if !c.try(rename(t.Rows, string(kind), spare)).failed() {
				c.oddLetters = string(kind)
				*c.lettersAndSizes.Of(stage.Letters) = c.faultOfOddLetters(t)
				return
			}
		}
	}
	passesAt := func(rows, cols int) bool {
		passes := func(at corner) bool { return !c.try(pad(t.Rows, rows, cols, at, c.oddLetters+likelyMarkers)).failed() }
		return passes(topLeft) && passes(bottomRight)
	}
	m, n := len(t.Rows), len(t.Rows[0])
	side := max(m, n, showcaseSide)
	if side*side == m*n || !passesAt(side, side) {
		return
	}
	// Equal sides are the reason only if they never fail, and if as much padding without them does not help.
	equalSidesFail := c.count(func(t Trial) bool { return c.isPlain(t.Rows) && t.hasEqualSides() && t.failed() }) > 0
	growth := side - min(m, n)
	c.sizeFlaw = stage.OnlySomeSizes
	if !equalSidesFail && !passesAt(min(m+growth, maxSide), min(n+growth, maxSide)) {
		c.sizeFlaw = stage.OnlyEqualSides
	}
	*c.lettersAndSizes.Of(stage.Sizes) = c.sizeFlaw.With(t.Rows, linesOfACrash(t))
}
