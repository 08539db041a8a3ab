package edit

import (
	"slices"

	"friends4block/internal/source/outline"
)

// A role is what a variable is used as. A slip puts one name for another of the same role.
type role int

const (
	noRole  role = iota
	aCount       // it is added to
	anIndex      // a loop's variable, or in square brackets
	aSide        // m, n, or another bound of a loop
	aGrid        // it has cells
	aFlag        // it is set to true or false
)

func (c *code) roleAt(i int) role {
	if !c.isVariable(i) {
		return noRole
	}
	return c.roles[c.At(i).Text]
}

// findRoles lets the surer signs, which come later, overrule the others.
func (c *code) findRoles() {
	c.roles = map[string]role{}
	give := func(r role, s outline.Span) {
		for i := s.From; i < s.To; i++ {
			if c.isVariable(i) && !c.At(i+1).Is("[", ".") && !c.At(i-2).Is("len") && !c.At(i).Is("length") {
				c.roles[c.At(i).Text] = r
			}
		}
	}
	for _, i := range c.tokens {
		switch next := c.At(i + 1); {
		case next.Is("+=", "++"), c.At(i-1).Is("+=", "++", "return"):
			give(aCount, outline.One(i))
		case next.Is("=") && c.At(i+2).Is(c.dialect.True, c.dialect.False):
			give(aFlag, outline.One(i))
		}
	}
	for s := range c.where(outline.For) {
		for _, bound := range c.loop(s).bounds {
			give(aSide, bound)
		}
	}
	for _, x := range c.cells {
		give(anIndex, x.outer)
		give(anIndex, x.inner)
	}
	for s := range c.where(outline.For) {
		if loop := c.loop(s); loop.bounds != nil && loop.variables != nil {
			c.roles[loop.variables[0]] = anIndex
		}
	}
	for _, x := range c.cells {
		if last := x.grid.To - 1; c.isName(last) {
			c.roles[c.At(last).Text] = aGrid
		}
	}
	if c.entry == nil {
		return
	}
	for _, side := range first(2, c.entry.Parameters) {
		c.sides, c.roles[side.Name] = append(c.sides, side.Name), aSide
	}
}

// namesNear returns the variables of a role that a span mentions.
func (c *code) namesNear(s outline.Span, r role) (names []string) {
	for i := s.From; i < s.To; i++ {
		if c.roleAt(i) == r {
			names = append(names, c.At(i).Text)
		}
	}
	return distinct(names)
}

// sidesAt returns the names of m and n where a token stands, as far as they can be told.
func (c *code) sidesAt(i int) []string {
	near := c.namesNear(functionOf(c.Owners[i]).Span, aSide)
	if len(c.sides) == 2 && slices.Contains(near, c.sides[0]) && slices.Contains(near, c.sides[1]) {
		return c.sides
	}
	return first(2, near)
}
