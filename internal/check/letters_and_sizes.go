package check

import (
	"strings"
	"time"

	"friends4block/internal/gen"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
)

// The letters and the sizes are judged by comparing a solution with itself. Its result must not change
// when a letter is renamed or a board is padded, whether or not it is right. So they show beside any other fault.

// mostMarkerLetters is more than anyone picks as markers. More than that are the letters which a solution has forgotten.
const mostMarkerLetters = 3

// endsLike reports the same answer, the same kind of crash, or two hangs.
func (t Trial) endsLike(u Trial) bool { return t.Status == u.Status && t.Value == u.Value }

// countsSomething reports a result that would show a change.
func (t Trial) countsSomething() bool {
	got, isANumber := t.Got()
	return isANumber && got > 0
}

// judgeLetters gives each letter the same part in one board, and sets which of them are odd.
func (c *checker) judgeLetters() stage.Stage {
	with := func(letter rune) Trial {
		first := sampleKinds[:1]
		return c.try(rename(everyUseOfA.plain(sampleKinds), first+string(letter), string(letter)+first))
	}
	usual := with(rune(sampleKinds[0]))
	if !usual.hung() && with(rune(sampleKinds[1])).endsLike(with(rune(sampleKinds[2]))) { // the first may itself be odd
		usual = with(rune(sampleKinds[1]))
	}
	// A hang, a crash or a 0 would only repeat itself, and a slow solution has no time for all. Then those that its text names have to do.
	letters, triesAll := c.Hints.Letters(), usual.countsSomething() && usual.Took*time.Duration(len(gen.Alphabet)) < c.Deadline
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
		return c.flawOfLetters(c.oddLetters, with(rune(c.oddLetters[0])))
	case triesAll:
		return stage.Stage{ID: stage.Letters, State: stage.Right}
	}
	return stage.Stage{ID: stage.Letters, State: stage.Unknown}
}

// flawOfLetters takes a trial that has one of the odd ones.
func (c *checker) flawOfLetters(odd string, t Trial) stage.Stage {
	named, flaw := odd, stage.LetterIsLost
	switch {
	case len(named) > mostMarkerLetters:
		named, flaw = except(gen.Alphabet, named), stage.OnlySomeLetters
	case c.Hints.LinesWith(named) != nil:
		flaw = stage.LetterIsAMarker
	case t.Status == runner.Crashed: // a table that is one letter short marks nothing
		flaw = stage.LetterCrashes
	}
	s := flaw.With(t.Rows, c.Hints.LinesWith(named))
	s.Says = flaw.Says.With(strings.Join(strings.Split(named, ""), ", "))
	return s
}

// plainKinds returns letters that are not odd, the samples' first.
func (c *checker) plainKinds() string {
	kinds := except(sampleKinds+except(gen.Alphabet, sampleKinds), c.oddLetters)
	if len(kinds) < len(sampleKinds) {
		return sampleKinds
	}
	return kinds
}

const less, more = plainSide - 2, plainSide + 2

// otherSizes are tried in this order, and the first that changes the result names the flaw.
var otherSizes = []struct {
	rows, cols int
	flaw       *stage.Flaw
}{
	{less, less, stage.OnlySomeSizes}, {more, more, stage.OnlySomeSizes},
	{less, more, stage.OnlyEqualSides}, {more, less, stage.OnlyEqualSides},
	{maxSide, maxSide, stage.OnlySmall},
}

// judgeSizes pads a board of one square. A frame keeps that off the edges, where a wrong search may miss it.
func (c *checker) judgeSizes() stage.Stage {
	shape, kinds := squareInFrame, c.plainKinds()
	if c.try(shape.plain(kinds)).Status != runner.Answered {
		shape = "." // a board without a square may still show it
	}
	// The far corner shows more. But what lies above a square can matter to a wrong fall, so a wrong answer is compared at the near one.
	at := bottomRight
	if c.try(shape.drawn(kinds, plainSide, plainSide, at)).failed() {
		at = topLeft
	}
	padded := func(rows, cols int) Trial { return c.try(shape.drawn(kinds, rows, cols, at)) }
	usual := padded(plainSide, plainSide)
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
	if shape == squareInFrame && !c.try(gen.Uniform(plainSide, plainSide, kinds[0])).failed() {
		if t := c.try(gen.Uniform(maxSide, maxSide, kinds[0])); t.failed() {
			return stage.OnlySmall.With(t.Rows, linesOfACrash(t))
		}
	}
	if !usual.countsSomething() {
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

// blameItsForm is for a failure of a solution that passes every plain board. It is a fault of
// the letters if it passes with one of them renamed, and of the sizes if it passes when padded to equal sides.
func (c *checker) blameItsForm(t Trial, stages stage.List) {
	if spare := except(c.plainKinds(), key(t.Rows)); spare != "" && c.oddLetters == "" {
		kinds := kindsOf(t.Rows)
		for _, kind := range kinds[:min(len(kinds), mostMarkerLetters+1)] {
			if !c.try(rename(t.Rows, string(kind), spare)).failed() {
				c.oddLetters = string(kind)
				*stages.Of(stage.Letters) = c.flawOfLetters(c.oddLetters, t)
				return
			}
		}
	}
	side := max(len(t.Rows), len(t.Rows[0]), plainSide)
	passes := func(at corner) bool { return !c.try(pad(t.Rows, side, side, at, c.oddLetters+likelyMarkers)).failed() }
	if side*side > cells(t.Rows) && passes(topLeft) && passes(bottomRight) {
		flaw := stage.OnlySomeSizes
		if c.count(func(t Trial) bool { return c.isPlain(t.Rows) && t.hasEqualSides() && t.failed() }) == 0 {
			flaw = stage.OnlyEqualSides
		}
		*stages.Of(stage.Sizes), c.sizeFlaw = flaw.With(t.Rows, linesOfACrash(t)), flaw
	}
}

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
		return max(m, n) <= plainSide
	case stage.OnlyEqualSides:
		return m == n && m <= plainSide
	}
	if c.suitsTheFirstSample {
		return m == len(samples[0]) && n == len(samples[0][0])
	}
	return m == plainSide && n == plainSide
}
