package trace

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/gen"
)

// A layout is one way to hold a board in a value.
type layout struct {
	byColumns, bottomFirst, rightFirst bool
	fromEnd                            bool // a column that has shrunk keeps to its end
	outer, inner                       int  // the border before the first cell
	flat                               bool
	// A flat layout's lines are stride apart, or if that is 0, their length plus gap.
	stride, gap int
	shift       int    // a cell's code less its letter's
	field       string // where the code is, if a cell is a list or an object
}

// cell returns the letter of a cell, which may be no letter at all.
func (l layout) cell(value any, rows, cols, r, c int) int {
	if l.bottomFirst {
		r = rows - 1 - r
	}
	if l.rightFirst {
		c = cols - 1 - c
	}
	length := cols
	if l.byColumns {
		r, c, length = c, r, rows
	}
	r, c = r+l.outer, c+l.inner
	switch {
	case l.flat && l.stride > 0:
		c += r * l.stride
	case l.flat:
		c += r * (length + l.gap)
	default:
		value = item(value, r)
	}
	if l.fromEnd {
		list, _ := value.([]any)
		if _, lone := value.(float64); lone {
			list = []any{value}
		}
		c += len(list) - length
	}
	if value = item(value, c); l.field != "" {
		value = member(value, l.field)
	}
	if code, ok := value.(float64); ok {
		return int(code) - l.shift
	}
	return 0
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

func member(value any, field string) any {
	if object, ok := value.(map[string]any); ok {
		return object[field]
	}
	i, _ := strconv.Atoi(field)
	return item(value, i)
}

// read returns the board in a value. Whatever is no kind of the start is empty.
func (l layout) read(value any, start []string) []string {
	var isKind [128]bool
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

// layoutsOf returns the layouts in which a variable ever held the run's board.
// They mean something only if every cell of that board is different.
func (r *run) layoutsOf(name string) (found []layout) {
	for _, c := range r.variables[name] {
		if len(c.text) < len(r.rows)*len(r.rows[0]) {
			continue
		}
		codes, fields := map[int]bool{}, map[string]bool{"": true}
		survey(c.value(), 0, codes, fields)
		// Letters, small letters, and the letter less 'A', '@' or '0'.
		for _, shift := range []int{0, 'a' - 'A', -'A', -'@', -'0'} {
			if strings.ContainsFunc(strings.Join(r.rows, ""), func(kind rune) bool { return !codes[int(kind)+shift] }) {
				continue
			}
			for l := range arrangements(shift, slices.Sorted(maps.Keys(fields))) {
				if l.holds(c.value(), r.rows) {
					if !slices.Contains(found, l) {
						found = append(found, l)
					}
					if l.fromEnd = true; l.byColumns && !l.bottomFirst && !l.flat && l.holds(c.value(), r.rows) && !slices.Contains(found, l) {
						found = append(found, l)
					}
					break
				}
			}
		}
	}
	return found
}

// survey gathers the numbers in a value, and the fields that its cells may have.
func survey(value any, depth int, codes map[int]bool, fields map[string]bool) {
	switch value := value.(type) {
	case float64:
		codes[int(value)] = true
	case []any:
		for i, item := range value {
			if depth == 2 && i < 4 {
				fields[strconv.Itoa(i)] = true
			}
			survey(item, depth+1, codes, fields)
		}
	case map[string]any:
		for field, item := range value {
			fields[field] = true
			survey(item, depth+1, codes, fields)
		}
	}
}

// arrangements yields the layouts worth trying, the plainest first.
func arrangements(shift int, fields []string) iter.Seq[layout] {
	shapes := []layout{
		{}, {flat: true}, {flat: true, gap: 1}, {flat: true, gap: 2},
		{flat: true, stride: 30}, {flat: true, stride: 31}, {flat: true, stride: 32},
	}
	return func(yield func(layout) bool) {
		for _, field := range fields {
			for _, l := range shapes {
				for border := range 9 {
					for turn := range 8 {
						l.shift, l.field, l.outer, l.inner = shift, field, border/3, border%3
						l.byColumns, l.bottomFirst, l.rightFirst = turn&1 != 0, turn&2 != 0, turn&4 != 0
						if !yield(l) {
							return
						}
					}
				}
			}
		}
	}
}
