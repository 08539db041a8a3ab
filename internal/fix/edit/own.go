package edit

import (
	"slices"

	"friends4block/internal/source/outline"
)

// findOwnCode finds what may be edited: the function that is called, and the functions
// and constants that it uses. Tests, other solutions and printing stay as they are.
func (c *code) findOwnCode() {
	own := c.usedDefinitions()
	for s := range c.File.All() {
		own[s] = own[s] || own[s.Parent]
		if own[s] && !c.onlyPrints(s) {
			c.statements = append(c.statements, s)
		}
		if s.Name == c.clues.Function && own[s] {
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

// constructors are called by the name of their class.
var constructors = []string{"__init__", "constructor"}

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
	isAtTheTop := s.Parent != nil && s.Parent.Kind == outline.Class
	switch {
	case s.Kind == outline.Function && slices.Contains(constructors, s.Name):
		return []string{s.Parent.Name}
	case s.Kind == outline.Function, s.Kind == outline.Directive, len(s.Lambdas) > 0:
		return []string{s.Name}
	case s.Kind != outline.Simple || !isAtTheTop || c.At(s.From).Is("import", "from", "using", "package", "typedef"):
		return nil
	}
	for i := s.From; i < s.To; i = c.At(i).Close + 1 { // int dx[] = {...}, dy[] = {...};
		if c.isName(i) && c.At(i+1).Is("=", "[", ",", ";", ":") {
			names = append(names, c.At(i).Text)
		}
	}
	return names
}

func (c *code) onlyPrints(s *outline.Statement) bool {
	if s.Kind != outline.Simple {
		return len(s.Body) > 0 && s.Else == nil && !slices.ContainsFunc(s.Body, func(inner *outline.Statement) bool { return !c.onlyPrints(inner) })
	}
	start := outline.Span{From: s.From, To: c.Find(s.From, s.Head.To, "(", "<<", "=")}
	return c.mentions(start, "print", "pprint", "println", "printf", "console", "cout")
}
