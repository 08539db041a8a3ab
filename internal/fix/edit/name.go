package edit

import (
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// undefinedNames puts each name of the function for one that a crash has called undefined.
func undefinedNames(c *code) {
	undefined := c.clues.Undefined
	if undefined == "" {
		return
	}
	for function := range c.where(outline.Function) {
		names := []string{c.dialect.True, c.dialect.False}
		for i := range c.tokensIn(function.Span) {
			if c.isName(i) && c.At(i).Text != undefined && !c.At(i-1).Is(".") {
				names = append(names, c.At(i).Text)
			}
		}
		for other := range c.where(outline.Function) {
			if other.Name != "" {
				names = append(names, other.Name)
			}
		}
		for _, name := range distinct(names) {
			c.offerTokens(dialect.Usual, c.renamed(function.Span, map[string]string{undefined: name})...)
		}
	}
}

// renamed replaces tokens throughout a span, but not in a function's parameters.
func (c *code) renamed(within outline.Span, names map[string]string) (changes []Change) {
	for i := range c.tokensIn(within) {
		if other, ok := names[c.At(i).Text]; ok && c.Owners[i].Kind != outline.Function {
			changes = append(changes, c.replace(outline.One(i), other))
		}
	}
	return changes
}

// namesOfOneRole puts one name for another in one place: n for m, j for i, the board for its copy.
func namesOfOneRole(c *code) {
	for _, i := range c.tokens {
		s, r := c.Owners[i], c.roleAt(i)
		isBeingDeclared := s.Kind == outline.Function || s.Kind == outline.Simple && slices.ContainsFunc(c.Declared(s.Head), func(v outline.Variable) bool { return v.At == i })
		if r == noRole || isBeingDeclared {
			continue
		}
		others := c.namesNear(functionOf(s).Span, r)
		if r == anIndex {
			others = c.indicesAt(s)
		}
		if r == aSide && c.isMOrN(c.At(i).Text) { // the other may not be mentioned here at all
			others = distinct(append(others, c.partnerOf(c.At(i).Text)))
		}
		for _, other := range others {
			if other != c.At(i).Text {
				c.offer(c.otherName(i, other))
			}
		}
	}
}

func (c *code) otherName(i int, other string) Edit {
	e := Edit{Changes: []Change{c.replace(outline.One(i), other)}, Odds: dialect.Remote}
	switch r := c.roleAt(i); {
	case r == aSide && c.clues.EqualSides:
	case r == aSide && other == c.partnerOf(c.At(i).Text):
		e.Odds, e.Mends = dialect.Common, dialect.SwappedSides
	case r == aSide:
		e.Odds, e.Mends = dialect.Rare, dialect.SwappedSides
	case r == aCount, c.Owners[i].IsLoop():
		e.Odds = dialect.Rare
	}
	return e
}

// indicesAt returns those of the loops around a statement, and any that the innermost of them sets.
func (c *code) indicesAt(s *outline.Statement) (names []string) {
	loops := s.Loops()
	if s.IsLoop() {
		loops = append([]*outline.Statement{s}, loops...)
	}
	if loops == nil {
		return c.namesNear(functionOf(s).Span, anIndex)
	}
	for _, loop := range loops {
		names = append(names, c.namesNear(loop.Head, anIndex)...)
	}
	return distinct(append(names, c.namesNear(outline.Span{From: loops[0].From, To: s.To}, anIndex)...))
}

// isMOrN reports a parameter for a side, or its copy in a capital letter.
func (c *code) isMOrN(name string) bool {
	return len(c.sides) == 2 && slices.ContainsFunc(c.sides, func(side string) bool { return strings.EqualFold(side, name) })
}

// partnerOf returns n for m, and N for M. For any other name it returns nothing.
func (c *code) partnerOf(name string) string {
	if !c.isMOrN(name) {
		return ""
	}
	partner := c.sides[0]
	if strings.EqualFold(name, partner) {
		partner = c.sides[1]
	}
	if name == strings.ToUpper(name) {
		return strings.ToUpper(partner)
	}
	return strings.ToLower(partner)
}

// sidesSwapped exchanges m and n throughout a statement, a loop or a function.
func sidesSwapped(c *code) {
	for _, s := range c.statements {
		sides := c.sidesAt(s.From)
		if len(sides) < 2 || c.clues.EqualSides {
			continue
		}
		m, n := sides[0], sides[1]
		for _, names := range []map[string]string{{m: n, n: m}, {m: n}, {n: m}} {
			changes, odds := c.renamed(s.Span, names), dialect.Rare
			if len(names) == 2 {
				odds = dialect.Plausible
			}
			if len(changes) > 1 {
				c.offer(Edit{Changes: changes, Odds: odds, Mends: dialect.SwappedSides})
			}
		}
	}
}

// sidesInKeys puts the other side for one in all arithmetic, as in a key i * m + j and the key / m that undoes it.
func sidesInKeys(c *code) {
	for _, side := range c.sides {
		var changes []Change
		for _, i := range c.tokens {
			if c.At(i).Is(side) && (c.At(i-1).Is("*", "/", "//", "%") || c.At(i+1).Is("*")) && !c.At(i-2).Is("]") {
				changes = append(changes, c.replace(outline.One(i), c.partnerOf(side)))
			}
		}
		if len(changes) > 1 && !c.clues.EqualSides {
			c.offer(Edit{Changes: changes, Odds: dialect.Plausible, Mends: dialect.SwappedSides})
		}
	}
}

// gridsExchanged puts one grid for another throughout a statement: the search reads one board, say, while another changes.
func gridsExchanged(c *code) {
	for _, s := range c.statements {
		grids := c.namesNear(functionOf(s).Span, aGrid)
		for _, from := range grids {
			for _, to := range grids {
				changes := c.renamed(s.Span, map[string]string{from: to})
				if from != to && len(changes) > 1 && isInAFunction(s) {
					c.offerTokens(dialect.Plausible, changes...)
				}
			}
		}
	}
}

// indicesSwapped puts [j][i] for [i][j], in one cell or in all that a statement holds.
func indicesSwapped(c *code) {
	swapped := func(cells ...cell) (changes []Change) {
		for _, x := range cells {
			changes = append(changes, c.replace(x.Span, c.with(x, c.Text(x.inner), c.Text(x.outer))))
		}
		return changes
	}
	for _, x := range c.cells {
		c.offer(Edit{Changes: swapped(x), Odds: dialect.Rare, Mends: dialect.SwappedSides})
	}
	for _, s := range c.statements {
		if cells := c.cellsIn(s.Span); len(cells) > 1 {
			c.offer(Edit{Changes: swapped(cells...), Odds: dialect.Rare, Mends: dialect.SwappedSides})
		}
	}
}
