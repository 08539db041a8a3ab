package edit

import (
	"iter"
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// A code is a solution's outline, what its names and literals seem to stand for, and the edits so far.
type code struct {
	*outline.Outline
	dialect *dialect.Dialect
	clues   Clues
	style   style

	entry      *outline.Statement   // the function that is called; nil if it was not found
	statements []*outline.Statement // that may be edited
	tokens     []int                // likewise
	types      map[int]bool
	cells      []cell
	moves      []move
	markers    []marker
	roles      map[string]role
	sides      []string // the entry's names for m and n

	edits []Edit
}

func read(text string, d *dialect.Dialect, clues Clues) *code {
	c := &code{Outline: outline.Of(text, d.Syntax), dialect: d, clues: clues}
	if c.findOwnCode(); len(c.tokens) > mostTokens {
		c.entry, c.statements, c.tokens = nil, nil, nil
	}
	c.style = styleOf(c)
	c.types = c.findTypes()
	c.cells = c.findCells()
	c.markers = c.findMarkers()
	c.moves = c.findMoves()
	c.findRoles()
	return c
}

// keywords are those that an expression may stand next to, in any of the languages.
var keywords = strings.Fields(`and or not in is of if elif else for while do return break continue del lambda
	new const let var static final auto int long char bool boolean void def function case typeof`)

// isVariable reports a name that is no keyword and is not called.
func (c *code) isVariable(i int) bool { return c.isName(i) && !c.At(i+1).Is("(") }

func (c *code) isName(i int) bool { return c.At(i).IsName() && !c.At(i).Is(keywords...) }

func (c *code) endsAValue(i int) bool { return c.At(i).EndsAValue() && !c.At(i).Is(keywords...) }

// tokensIn yields those of a span that may be edited.
func (c *code) tokensIn(s outline.Span) iter.Seq[int] {
	from, _ := slices.BinarySearch(c.tokens, s.From)
	to, _ := slices.BinarySearch(c.tokens, s.To)
	return slices.Values(c.tokens[from:max(from, to)])
}

// where yields the statements of some kinds that may be edited.
func (c *code) where(kinds ...outline.Kind) iter.Seq[*outline.Statement] {
	return func(yield func(*outline.Statement) bool) {
		for _, s := range c.statements {
			if slices.Contains(kinds, s.Kind) && !yield(s) {
				return
			}
		}
	}
}

// functionOf returns the outermost function around a statement, or the statement itself if there is none.
func functionOf(s *outline.Statement) *outline.Statement {
	function := s
	for outer := range s.Around() {
		if outer.Kind == outline.Function {
			function = outer
		}
	}
	return function
}

// assignment returns the token of a simple statement's first "=", or false.
func (c *code) assignment(s *outline.Statement) (int, bool) {
	sign := c.Find(s.Head.From, s.Head.To, "=")
	return sign, s.Kind == outline.Simple && sign < s.Head.To
}

// declares reports the likes of "int count = 0" and "vector<int> row(n)".
func (c *code) declares(s *outline.Statement) bool {
	return s.Kind == outline.Simple && c.Declared(s.Head) != nil
}

func (c *code) isJump(s *outline.Statement) bool {
	return c.At(s.From).Is("return", "break", "continue")
}

// isInAFunction reports a statement that runs, unlike a definition.
func isInAFunction(s *outline.Statement) bool {
	return s.Kind != outline.Function && s.Kind != outline.Class && functionOf(s) != s
}

// A forLoop is a For, taken apart. Any span may be empty.
type forLoop struct {
	variables []string
	bounds    []outline.Span // where it starts and ends
	end       outline.Span
	test      outline.Span
}

func (c *code) loop(s *outline.Statement) (l forLoop) {
	head := s.Head
	if parts := c.Cut(head, ";"); len(parts) > 1 { // start; test; step
		sign := c.Find(parts[0].From, parts[0].To, "=")
		comparison := c.Cut(c.Cut(parts[1], "&&")[0], comparisons...)
		l.test, l.end = parts[1], comparison[len(comparison)-1]
		l.bounds = []outline.Span{l.end}
		if sign < parts[0].To {
			l.variables = []string{c.At(sign - 1).Text}
			l.bounds = append(l.bounds, c.Cut(outline.Span{From: sign + 1, To: parts[0].To}, ",")[0])
		}
		return l
	}
	over := c.Find(head.From, head.To, "in", "of", ":", ",")
	if isMacro := !c.At(s.From).Is("for"); isMacro { // FOR(i, n)
		l.bounds = c.Cut(head, ",")[1:]
	} else {
		over = c.Find(head.From, head.To, "in", "of", ":")
	}
	if c.At(over+1).Is("range") && c.At(over+2).Is("(") {
		l.bounds = c.Cut(c.Inside(over+2), ",")
		l.bounds = l.bounds[:min(len(l.bounds), 2)] // the third is the step
	}
	if len(l.bounds) > 0 {
		l.end = l.bounds[len(l.bounds)-1]
	}
	for i := head.From; i < over; i++ {
		if c.isName(i) {
			l.variables = append(l.variables, c.At(i).Text)
		}
	}
	return l
}

var comparisons = []string{"<", "<=", ">", ">=", "==", "!=", "===", "!=="}

// findTypes returns the tokens of lists of types, as in vector<int>, whose signs compare nothing.
func (c *code) findTypes() map[int]bool {
	types := map[int]bool{}
	for _, start := range c.tokens {
		for i, end := start, c.AfterTypes(start); i < end; i++ {
			types[i] = true
		}
	}
	return types
}
