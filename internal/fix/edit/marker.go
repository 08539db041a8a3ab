package edit

import (
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// Survey returns the lines on which a solution has each letter in quotes, and whether it has any way to compare two blocks.
func Survey(text string, d *dialect.Dialect, function string) (quotedOn map[byte][]int, compares bool) {
	c := read(text, d, Clues{Function: function})
	quotedOn, compares = map[byte][]int{}, c.entry == nil // code that is too long is not read
	for _, i := range c.tokens {
		if letter, ok := c.letterAt(i); ok {
			quotedOn[letter] = append(quotedOn[letter], c.At(i).Line)
		}
	}
	for definition := range c.usedDefinitions() { // with what only prints, as a first search often does
		compares = compares || c.Mentions(definition.Span, slices.Concat(equalities, comparingCalls)...)
	}
	compares = compares || c.entry == c.File
	return quotedOn, compares
}

var comparingCalls = []string{"equals", "compare", "compareTo", "match"}

// A marker is a value that the solution seems to use for a cell without a block.
type marker struct {
	outline.Span
	text string
	grid string // that it was put in, or compared with; may be empty
}

var equalities = []string{"==", "!=", "===", "!==", "is"}

func (c *code) findMarkers() (markers []marker) {
	for _, i := range c.tokens {
		value, ok := c.constantAt(i)
		if !ok {
			continue
		}
		m := marker{Span: value, text: c.Text(value)}
		head := c.Owners[i].Head
		before := c.cellsIn(outline.Span{From: head.From, To: i})
		followsACell := len(before) > 0 && before[len(before)-1].To == i-1
		endsATuple := len(before) > 0 && c.At(i-1).Is(",") && value.To == head.To // a[k][j], a[i][j] = a[i][j], 0
		isUsed := c.At(i-1).Is("=") || c.At(i-1).Is(equalities...)
		isUsed = isUsed || c.At(i-1).Is("[") && c.At(i+1).Is("]") // ["."] * gaps
		switch {
		case followsACell && isUsed, endsATuple:
			m.grid = c.Text(before[len(before)-1].grid)
		case !isUsed || !c.isACharacter(i): // EMPTY = '-', or kind == '-' of a cell that has been read
			continue
		}
		markers = append(markers, m)
	}
	return markers
}

// constantAt returns a literal that could be a cell's value, or a name such as EMPTY, if that is a whole operand.
func (c *code) constantAt(i int) (_ outline.Span, ok bool) {
	value, t := outline.One(i), c.At(i)
	if t.Is("-") && c.At(i+1).IsNumber() {
		value.To++
		t = c.At(i + 1)
	}
	isNamedConstant := t.IsName() && len(t.Text) > 1 && t.Text == strings.ToUpper(t.Text)
	isLiteral := t.IsQuoted() || t.IsNumber() || t.Is("None", "null", "undefined")
	return value, (isLiteral || isNamedConstant) && !c.At(value.To).Is("[", ".", "(", "+", "-", "*")
}

// mostMarkers is enough for one that means "marked", one for "empty", and a stray.
const mostMarkers = 3

// markersOf returns the likeliest markers of a grid, or else those of any. A grid of flags has none.
func (c *code) markersOf(grid string) []string {
	var own, all []string
	for _, m := range c.markers {
		if m.grid == grid {
			own = append(own, m.text)
		}
		all = append(all, m.text)
	}
	holdsFlags := func(x cell) bool { return c.Text(x.grid) == grid && c.At(x.To+1).Is(c.dialect.True) }
	if own == nil && !slices.ContainsFunc(c.cells, holdsFlags) {
		own = all
	}
	return first(mostMarkers, commonestFirst(own))
}

// isACharacter reports one in quotes, or none.
func (c *code) isACharacter(i int) bool {
	return c.At(i).IsQuoted() && len(c.At(i).Text) <= len(`'\0'`)
}

// letterAt reads 'X', or "XXXX". It is not for a letter in arithmetic or a range, as in c - 'A'.
func (c *code) letterAt(i int) (letter byte, ok bool) {
	t := c.At(i)
	content := strings.Trim(t.Text, "'\"`")
	if !t.IsQuoted() || content == "" || strings.Trim(content, content[:1]) != "" {
		return 0, false
	}
	order := []string{"-", "<", "<=", ">", ">="}
	isANumber := c.At(i-1).Is(order...) || c.At(i+1).Is(order...) || c.At(i-2).Is("ord") && c.At(i-3).Is(order...)
	return content[0], 'A' <= content[0] && content[0] <= 'Z' && !isANumber
}
