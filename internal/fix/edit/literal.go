package edit

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// spareSigns may stand for an empty cell. No block is one of them.
const spareSigns = "#*@%~"

// lettersAsMarkers changes a capital letter in quotes to a sign, everywhere: 'X' is a block too.
func lettersAsMarkers(c *code) {
	uses, taken := map[byte][]int{}, ""
	for _, i := range c.tokens {
		if letter, ok := c.letterAt(i); ok {
			uses[letter] = append(uses[letter], i)
		} else if c.At(i).IsQuoted() {
			taken += c.At(i).Text
		}
	}
	spare := slices.DeleteFunc([]byte(spareSigns), func(sign byte) bool { return strings.IndexByte(taken, sign) >= 0 })
	letters := first(len(spare), slices.Sorted(maps.Keys(uses)))
	everywhere := func(letter, sign byte) (changes []Change) {
		for _, i := range c.storesFirst(uses[letter]) {
			changes = append(changes, c.replace(outline.One(i), strings.ReplaceAll(c.At(i).Text, string(letter), string(sign))))
		}
		return changes
	}
	var all []Change // for one that means "marked" and another that means "empty"
	for n, letter := range letters {
		c.offer(Edit{Changes: everywhere(letter, spare[0]), Odds: dialect.Usual, Mends: dialect.LetterAsMarker})
		all = append(all, everywhere(letter, spare[n])...)
	}
	if len(letters) > 1 {
		c.offer(Edit{Changes: all, Odds: dialect.Common, Mends: dialect.LetterAsMarker})
	}
}

// storesFirst puts the place where a marker is chosen before those that only test for it.
func (c *code) storesFirst(uses []int) []int {
	isStored := func(i int) bool { return c.At(i - 1).Is("=") }
	if stored := slices.IndexFunc(uses, isStored); stored > 0 {
		return slices.Concat(uses[stored:stored+1], uses[:stored], uses[stored+1:])
	}
	return uses
}

// otherMarkers puts one of the solution's markers for another: 0 for '0', or "empty" for "marked".
func otherMarkers(c *code) {
	for _, m := range c.markers {
		for _, other := range c.markersOf(m.grid) {
			if other != m.text {
				c.offerTokens(dialect.Plausible, c.replace(m.Span, other))
			}
		}
	}
}

// numbersOffByOne adds or takes 1, which for "m - 1" may leave "m".
func numbersOffByOne(c *code) {
	for _, i := range c.tokens {
		n, err := strconv.Atoi(c.At(i).Text)
		if err != nil {
			continue
		}
		number := outline.One(i)
		isTerm := c.At(i-1).Is("+", "-") && c.endsAValue(i-2)
		if !isTerm && c.At(i-1).Is("-") {
			number.From, n = i-1, -n
		}
		for _, other := range []int{n - 1, n + 1} {
			change := c.replace(number, strconv.Itoa(other))
			if isTerm && other == 0 {
				change = Change{Start: c.At(i - 2).End, End: c.At(i).End}
			}
			c.offer(Edit{Changes: []Change{change}, Points: []Point{{c.Start(number), c.End(number)}}, Odds: c.oddsOfBeingOff(i)})
		}
	}
}

// oddsOfBeingOff is highest in the head of a loop.
func (c *code) oddsOfBeingOff(i int) dialect.Odds {
	switch s := c.Owners[i]; {
	case s.IsLoop():
		return dialect.Common
	case s.Kind == outline.If && !slices.ContainsFunc(c.cells, func(x cell) bool { return x.Holds(i) }):
		return dialect.Plausible
	}
	return dialect.Rare
}

// leastSampleSide leaves out the small numbers, which more likely have to do with a square.
const leastSampleSide = 4

// sizesOfASample puts m or n for a number that suits only small boards.
func sizesOfASample(c *code) {
	for _, i := range c.tokens {
		n, _ := strconv.Atoi(c.At(i).Text)
		if n < leastSampleSide {
			continue
		}
		for _, side := range c.sidesAt(i) {
			c.offer(Edit{Changes: []Change{c.replace(outline.One(i), side)}, Odds: dialect.Rare, Mends: dialect.SizeDependent})
		}
		if isTooSmall := n <= board.MaxPuzzleSide; isTooSmall {
			roomy := strconv.Itoa(board.MaxPuzzleSide + 2) // with a border
			c.offer(Edit{Changes: c.renamed(c.File.Span, map[string]string{c.At(i).Text: roomy}), Odds: dialect.Rare, Mends: dialect.SizeDependent})
		}
	}
}

// separators put a comma between two numbers of a template or a format, whose digits would run together: 1 and 11, or 11 and 1.
var separators = strings.NewReplacer("}${", "},${", "}{", "},{", "%d%d", "%d,%d", "%s%s", "%s,%s")

// separatedKeys does so in every one.
func separatedKeys(c *code) {
	var changes []Change
	for _, i := range c.tokens {
		if text := c.At(i).Text; c.At(i).IsQuoted() && separators.Replace(text) != text {
			changes = append(changes, c.replace(outline.One(i), separators.Replace(text)))
		}
	}
	c.offer(Edit{Changes: changes, Odds: dialect.Usual, Mends: dialect.SizeDependent})
}
