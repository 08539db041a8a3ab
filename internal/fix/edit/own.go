package edit

import (
	"cmp"
	"slices"

	"friends4block/internal/source/outline"
)

// findOwnCode finds what may be edited: the function that is called, and the functions
// and constants that it uses. Tests, other solutions and printing stay as they are.
func (c *code) findOwnCode() {
	own := c.usedDefinitions()
	if len(own) == 0 { // a script is the body of the function
		own[c.File], c.File.Kind, c.File.Name = true, outline.Function, c.clues.Function
		c.File.Signature = &outline.Signature{Parameters: []outline.Parameter{{Name: "m"}, {Name: "n"}}}
		c.File.Parent = &outline.Statement{Span: c.File.Span, Kind: outline.Class, Body: []*outline.Statement{c.File}}
	}
	for s := range c.File.All() {
		own[s] = own[s] || own[s.Parent]
		if own[s] && !c.onlyPrints(s) {
			c.statements = append(c.statements, s)
		}
		if s.Name == c.clues.Function && own[s] && s.Signature != nil {
			c.entry = s
		}
	}
	if c.entry != nil && len(c.entry.Lambdas) > 0 { // const solution = (m, n, board) => { ... }
		c.entry = c.entry.Lambdas[0]
	}
	editable := map[*outline.Statement]bool{}
	for _, s := range c.statements {
		editable[s] = true
	}
	for i := range c.List {
		if editable[c.Owners[i]] {
			c.tokens = append(c.tokens, i)
		}
	}
}

func (c *code) usedDefinitions() map[*outline.Statement]bool {
	definitions := map[string][]*outline.Statement{}
	for s := range c.File.All() {
		for _, name := range c.namesDefinedBy(s) {
			definitions[name] = append(definitions[name], s)
		}
	}
	used := map[*outline.Statement]bool{}
	for names := []string{c.clues.Function}; len(names) > 0; names = names[1:] {
		for _, s := range definitions[names[0]] {
			used[s], names = true, append(names, c.Names(s.From, s.To)...)
		}
		delete(definitions, names[0])
	}
	return used
}

func (c *code) namesDefinedBy(s *outline.Statement) (names []string) {
	switch {
	case s.CalledAs() != "" || len(s.Lambdas) > 0:
		return []string{cmp.Or(s.CalledAs(), s.Name)}
	case s.Kind != outline.Simple || s.Parent.Kind != outline.Class:
		return nil
	case c.Indented: // dx, dy = ...
		sign, assigns := c.assignment(s)
		if assigns {
			return c.Names(s.From, sign)
		}
	}
	for _, v := range c.Declared(s.Head) {
		names = append(names, v.Name)
	}
	return append(names, s.Name)
}

func (c *code) onlyPrints(s *outline.Statement) bool {
	doesMore := func(inner *outline.Statement) bool { return !c.onlyPrints(inner) }
	return c.Prints(s) || len(s.Body) > 0 && s.Else == nil && !slices.ContainsFunc(s.Body, doesMore)
}
