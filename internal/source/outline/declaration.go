package outline

// A Variable is one that a declaration makes.
type Variable struct {
	Name string
	At   int // its token
	Rank int // how many [] follow it
}

var (
	builtIn    = []string{"int", "char", "bool", "long", "short", "unsigned", "signed", "auto", "float", "double", "void"}
	qualifiers = []string{"static", "const", "constexpr", "register", "volatile", "struct", "inline", "mutable", "typename",
		"final", "public", "private", "protected"}
	notTypes = []string{"return", "delete", "goto", "using", "typedef", "throw", "else", "case", "extern", "friend",
		"template", "enum", "new", "class", "namespace", "operator", "not", "import", "package", "assert", "break", "continue"}
	// declarers stand for a type in JavaScript and Kotlin.
	declarers = []string{"const", "let", "var", "val"}
)

// AfterTypes returns the token after a list of types that starts at i, as in vector<int>. If none does, it returns i.
func (o *Outline) AfterTypes(i int) int {
	if !o.Generics || !o.At(i).Is("<") {
		return i
	}
	for j, depth := i, 0; ; j = o.At(j).Close + 1 {
		switch t := o.At(j); {
		case t.Is("<"):
			depth++
		case t.Is(">") && depth == 1:
			return j + 1
		case t.Is(">"):
			depth--
		case !t.IsName() && !t.IsNumber() && !t.Is(",", "::", ".", "?", "[", "(", "|", "*", "&"):
			return i
		}
	}
}

// afterType reads
//
//	type = {qualifier} (builtIn {builtIn} | name [<...>] {("::" | ".") name [<...>]}) {qualifier} {"[]"}
//
// and returns the token after it, or -1.
func (o *Outline) afterType(i int) int {
	for o.At(i).Is(qualifiers...) {
		i++
	}
	switch {
	case o.At(i).Is(builtIn...):
	case !o.At(i).IsName() || o.At(i).Is(notTypes...):
		return -1
	default:
		for i = o.AfterTypes(i + 1); o.At(i).Is("::", "."); {
			i = o.AfterTypes(i + 2)
		}
	}
	for o.At(i).Is(builtIn...) || o.At(i).Is(qualifiers...) {
		i++
	}
	for o.At(i).Is("[") && o.At(i+1).Is("]") {
		i += len("[]")
	}
	return i
}

// Declared reads
//
//	declaration = (type | declarer) declarator {"," declarator}
//	declarator  = {"*" | "&"} name {[...]} [initialiser] | "[" name {"," name} "]"
//
// Python has no declarations.
func (o *Outline) Declared(s Span) (all []Variable) {
	first := -1
	if o.OptionalSemicolons && o.At(s.From).Is(declarers...) {
		first = s.From + 1
	} else if !o.OptionalSemicolons && !o.Indented {
		first = o.afterType(s.From)
	}
	open := first
	if o.At(open).Is("&", "&&") {
		open++
	}
	mayUnpack := o.At(first-1).Is("auto") || o.OptionalSemicolons
	if !mayUnpack || !o.At(open).Is("[", "{") {
		return o.Declarators(Span{first, s.To})
	}
	for i := open; i < o.At(open).Close; i++ {
		if o.At(i).IsName() {
			all = append(all, Variable{Name: o.At(i).Text, At: i})
		}
	}
	return all
}

// Declarators reads what follows the type in a declaration.
func (o *Outline) Declarators(s Span) (all []Variable) {
	for i := s.From; 0 < i && i < s.To; i++ {
		for o.At(i).Is("*", "&", "&&", "const", "...") {
			i++
		}
		endsAsOneDoes := i+1 >= s.To || o.At(i+1).Is("=", ",", ";", ":", "(", "{", "[", "of", "in")
		if !o.At(i).IsName() || o.At(i).Is(notTypes...) || !endsAsOneDoes || o.isPrototype(i+1) {
			break
		}
		v := Variable{Name: o.At(i).Text, At: i}
		for i++; o.At(i).Is("["); i = o.At(i).Close + 1 {
			v.Rank++
		}
		all = append(all, v)
		for i < s.To && !o.At(i).Is(",") {
			i = max(o.At(i).Close+1, o.AfterTypes(i))
		}
	}
	return all
}

// isPrototype tells f(int) from v(n).
func (o *Outline) isPrototype(open int) bool {
	if !o.At(open).Is("(") {
		return false
	}
	first, next := o.At(open+1), o.At(o.afterType(open+1))
	startsAsAType := first.Is("string") || first.Is(builtIn...) || first.Is(qualifiers...)
	namesAParameter := next.IsName() || next.Is("&")         // f(Cell c)
	isATemplate := o.At(open+2).Is("<") && next.Is(",", ")") // f(vector<int>)
	return first.Is(")") || startsAsAType || namesAParameter || isATemplate
}
