package trace

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/gen"
)

// A layout is one way to hold a board in a value: as a list of lines, which are
// its rows or its columns, or as one flat list of them.
type layout struct {
	byColumns, bottomFirst, rightFirst bool
	// fromEnd is for a column, top first, that shrinks as its blocks go: its last item is the bottom.
	fromEnd      bool
	outer, inner int // the border before the first line, and before the first cell of each
	flat         bool
	// A flat layout's lines are stride apart, or if that is 0, their length plus gap.
	stride, gap int
	shift       int    // a cell's code less its letter's
	field       string // where the code is, if a cell is a list or an object
}

// cell returns the letter of a cell, which may be no letter at all.
func (l layout) cell(value any, rows, cols, r, c int) int {
	if code, ok := l.held(value, rows, cols, r, c).(float64); ok {
		return int(code) - l.shift
	}
	return 0
}

// held returns whatever a value has for a cell, or nil.
func (l layout) held(value any, rows, cols, r, c int) any {
	if l.bottomFirst {
		r = rows - 1 - r
	}
	if l.rightFirst {
		c = cols - 1 - c
	}
	line, at, length := r, c, cols
	if l.byColumns {
		line, at, length = c, r, rows
	}
	line, at = line+l.outer, at+l.inner
	if l.flat {
		at += line * cmp.Or(l.stride, length+l.gap)
	} else {
		value = item(value, line)
	}
	if l.fromEnd {
		at += lengthOf(value) - length
	}
	value = item(value, at)
	if l.field != "" {
		return member(value, l.field)
	}
	return value
}

// place is the reverse of held, for a layout that is not flat: it returns the
// cell that value[line][at] stands for, which may be off the board.
func (l layout) place(value any, rows, cols, line, at int) friends4block.Cell {
	if l.fromEnd {
		at += rows - lengthOf(item(value, line))
	}
	r, c := line-l.outer, at-l.inner
	if l.byColumns {
		r, c = c, r
	}
	if l.bottomFirst {
		r = rows - 1 - r
	}
	if l.rightFirst {
		c = cols - 1 - c
	}
	return friends4block.Cell{Row: r, Column: c}
}

// item takes a lone code for a string of one character.
func item(value any, i int) any {
	if list, ok := value.([]any); ok && 0 <= i && i < len(list) {
		return list[i]
	}
	if _, lone := value.(float64); lone && i == 0 {
		return value
	}
	return nil
}

func lengthOf(value any) int {
	if _, lone := value.(float64); lone {
		return 1
	}
	list, _ := value.([]any)
	return len(list)
}

func member(value any, field string) any {
	if object, ok := value.(map[string]any); ok {
		return object[field]
	}
	i, _ := strconv.Atoi(field)
	return item(value, i)
}

// read returns the board in a value. Whatever is no kind of the start is empty.
func (l layout) read(value any, start []string) []string {
	var isKind [utf8.RuneSelf]bool
	for _, kind := range []byte(strings.Join(start, "")) {
		isKind[kind] = true
	}
	rows, cols := len(start), len(start[0])
	return gen.Fill(rows, cols, func(r, c int) byte {
		if letter := l.cell(value, rows, cols, r, c); 0 < letter && letter < len(isKind) && isKind[letter] {
			return byte(letter)
		}
		return board.Empty
	})
}

// isMarked reports that a cell's letter is a kind's small letter, or its code with a minus sign.
func (l layout) isMarked(letter int, kind byte) bool {
	code := int(kind) + l.shift
	return letter == int(kind)+'a'-'A' || code != 0 && letter+l.shift == -code
}

// readWithMarks also takes a marked block for a block.
func (l layout) readWithMarks(value any, start []string) []string {
	plain := l.read(value, start)
	return gen.Fill(len(start), len(start[0]), func(r, c int) byte {
		letter := l.cell(value, len(start), len(start[0]), r, c)
		for _, kind := range []byte(strings.Join(start, "")) {
			if l.isMarked(letter, kind) {
				return kind
			}
		}
		return plain[r][c]
	})
}

func (l layout) holds(value any, rows []string) bool {
	for r, row := range rows {
		for c, kind := range []byte(row) {
			if l.cell(value, len(rows), len(row), r, c) != int(kind) {
				return false
			}
		}
	}
	return true
}

// shifts are the codes that solutions give to blocks: letters, small letters,
// and the letter less 'A', '@' or '0'.
var shifts = []int{0, 'a' - 'A', -'A', -'@', -'0'}

// layoutsOf returns the layouts in which a variable ever held the run's board.
// They mean something only if every cell of that board is different.
func (r *run) layoutsOf(name string) (found []layout) {
	kinds := strings.Join(r.rows, "")
	for _, c := range r.variables[name] {
		if len(c.text) < len(kinds) {
			continue
		}
		has := contentsOf(c.value())
		for _, shift := range shifts {
			lacksAKind := strings.ContainsFunc(kinds, func(kind rune) bool { return !has.codes[int(kind)+shift] })
			if lacksAKind {
				continue
			}
			for _, l := range plainestLayouts(c.value(), r.rows, shift, slices.Sorted(maps.Keys(has.fields))) {
				if !slices.Contains(found, l) {
					found = append(found, l)
				}
			}
		}
	}
	return found
}

// plainestLayouts returns the first layout in which a value holds a board. While the
// columns are whole there is no telling if they will shrink, so for columns there may be two.
func plainestLayouts(value any, rows []string, shift int, fields []string) []layout {
	for l := range arrangements(shift, fields) {
		if !l.holds(value, rows) {
			continue
		}
		shrinking := l
		shrinking.fromEnd = true
		isColumnsTopFirst := l.byColumns && !l.bottomFirst && !l.flat
		if isColumnsTopFirst && shrinking.holds(value, rows) {
			return []layout{l, shrinking}
		}
		return []layout{l}
	}
	return nil
}

// contents are the numbers in a value, and the fields that its cells may have.
type contents struct {
	codes  map[int]bool
	fields map[string]bool // "" stands for the cell itself
}

func contentsOf(value any) contents {
	c := contents{codes: map[int]bool{}, fields: map[string]bool{"": true}}
	c.add(value, 0)
	return c
}

// A list within two others may be a cell such as [kind, marked], and its first few items are then fields.
const depthOfACell, mostItemsOfACell = 2, 4

func (c contents) add(value any, depth int) {
	switch value := value.(type) {
	case float64:
		c.codes[int(value)] = true
	case []any:
		for i, item := range value {
			if depth == depthOfACell && i < mostItemsOfACell {
				c.fields[strconv.Itoa(i)] = true
			}
			c.add(item, depth+1)
		}
	case map[string]any:
		for field, item := range value {
			c.fields[field] = true
			c.add(item, depth+1)
		}
	}
}

// shapes are lists of lines, and flat lists: tight, with a border, or sized for the largest board.
var shapes = []layout{
	{}, {flat: true}, {flat: true, gap: 1}, {flat: true, gap: 2},
	{flat: true, stride: 30}, {flat: true, stride: 31}, {flat: true, stride: 32},
}

// arrangements yields the layouts worth trying, the plainest first.
func arrangements(shift int, fields []string) iter.Seq[layout] {
	const borderWidths = 3 // 0, 1 or 2, for each of outer and inner
	const byColumns, bottomFirst, rightFirst, turns = 1, 2, 4, 8
	return func(yield func(layout) bool) {
		for _, field := range fields {
			for _, l := range shapes {
				l.shift, l.field = shift, field
				for border := range borderWidths * borderWidths {
					l.outer, l.inner = border/borderWidths, border%borderWidths
					for turn := range turns {
						l.byColumns, l.bottomFirst, l.rightFirst = turn&byColumns != 0, turn&bottomFirst != 0, turn&rightFirst != 0
						if !yield(l) {
							return
						}
					}
				}
			}
		}
	}
}
