package trace

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"friends4block/internal/lazy"
)

// The functions here are the ways in which people keep flags.

// A way is one to read a variable. Only a usual way may be inexact: among the hundreds of others, some come near by chance.
type way struct {
	flagKeeper
	isUsual bool
}

// waysToRead returns those worth trying on some values of a variable, the likeliest first.
func waysToRead(name string, values []*change, board guide) []way {
	if len(values) == 0 {
		return nil
	}
	fields := map[string]bool{}
	for _, c := range values {
		maps.Copy(fields, contentsOf(c.value()).fields)
	}
	own := board.layout
	own.shift, own.field = 0, ""
	names := slices.Sorted(maps.Keys(fields))
	grids := asGrids(name, values, own, names)
	if board.field == "" { // then what looks like the items of a cell is the letters of a word, such as "empty"
		grids = slices.DeleteFunc(grids, func(w way) bool { return isAnItem(w.field) })
	}
	if name == board.name { // its cells may be objects, with a flag beside the kind
		return slices.DeleteFunc(grids, func(w way) bool { return w.field == board.field })
	}
	own.flat = false
	return append(asLists(name, own, names), grids...)
}

// isAnItem reports a field that is a place in a list, and not a name.
func isAnItem(field string) bool {
	_, err := strconv.Atoi(field)
	return err == nil
}

func asGrids(name string, values []*change, own layout, fields []string) (ways []way) {
	rows, cols := len(sample), len(sample[0])
	first, last := values[0].value(), values[len(values)-1].value()
	add := func(l layout, isUsual bool) {
		spansTheSquares := isScalar(l.held(last, rows, cols, rows-2, cols-2))
		ways = append(ways, way{flagKeeper{name: name, layout: l}, isUsual && spansTheSquares})
		if blank := l.held(first, rows, cols, 0, 0); isScalar(blank) && !isFalse(blank) { // as in a grid of what to keep
			ways = append(ways, way{flagKeeper{name: name, layout: l, blank: blank}, false})
		}
	}
	for _, field := range fields {
		own.field = field
		add(own, true)
	}
	for l := range arrangements(0, fields) {
		add(l, l == layout{})
	}
	return ways
}

func asLists(name string, own layout, fields []string) (ways []way) {
	add := func(entries entryReader, isUsual bool) {
		for _, l := range []layout{own, {}} {
			ways = append(ways,
				way{flagKeeper{name: name, layout: l, entries: entries}, isUsual},
				way{flagKeeper{name: name, layout: l, entries: entries, swapped: true}, false})
		}
	}
	add(pairs("0", "1"), true)
	add(textPairs, true)
	add(indexesByLine, false)
	for i, first := range fields {
		for _, second := range fields[i+1:] {
			if first != "" {
				add(pairs(first, second), false)
			}
		}
	}
	for _, stride := range []int{0, 30, 31, 100, 1000} {
		add(numberedCells(stride), false)
	}
	return ways
}

func itemsOf(value any) []any {
	list, _ := value.([]any)
	return list
}

// pairs reads [(1, 0), (1, 1)], a list of objects, or a list of squares that each have such a list.
func pairs(first, second string) entryReader {
	var read entryReader
	read = func(list any, lineLength int) (entries [][2]int) {
		for _, entry := range itemsOf(list) {
			a, hasFirst := member(entry, first).(float64)
			b, hasSecond := member(entry, second).(float64)
			if hasFirst && hasSecond && lengthOf(entry) <= mostItemsOfACell {
				entries = append(entries, [2]int{int(a), int(b)})
			} else {
				entries = append(entries, read(entry, lineLength)...)
			}
		}
		return entries
	}
	return read
}

var twoNumbers = lazy.Regexp(`^\D*?(-?\d+)\D+?(-?\d+)\D*$`)

// textPairs reads ["1,0", "1,1"].
func textPairs(list any, _ int) (entries [][2]int) {
	for _, entry := range itemsOf(list) {
		var text []rune
		for _, code := range itemsOf(entry) {
			char, _ := code.(float64)
			text = append(text, rune(char))
		}
		if found := twoNumbers().FindStringSubmatch(string(text)); found != nil {
			a, _ := strconv.Atoi(found[1])
			b, _ := strconv.Atoi(found[2])
			entries = append(entries, [2]int{a, b})
		}
	}
	return entries
}

// indexesByLine reads a list that has, for each line of the board, the indexes within it.
func indexesByLine(list any, _ int) (entries [][2]int) {
	for line, indexes := range itemsOf(list) {
		for _, index := range itemsOf(indexes) {
			if at, ok := index.(float64); ok {
				entries = append(entries, [2]int{line, int(at)})
			}
		}
	}
	return entries
}

// numberedCells reads row × stride + column. A stride of 0 is the length of a line.
func numberedCells(stride int) entryReader {
	return func(list any, lineLength int) (entries [][2]int) {
		stride := cmp.Or(stride, lineLength)
		for _, entry := range itemsOf(list) {
			if number, ok := entry.(float64); ok {
				entries = append(entries, [2]int{int(number) / stride, int(number) % stride})
			}
		}
		return entries
	}
}
