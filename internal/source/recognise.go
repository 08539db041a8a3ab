package source

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A function is a definition as a pattern sees it.
type function struct {
	name       string
	parameters []string // with their types
}

func (l *Language) functions(text string) (all []function) {
	for _, found := range pattern(l.function).FindAllStringSubmatch(text, -1) {
		parameters := strings.Split(strings.Trim(found[2], ", \n"), ",")
		if strings.TrimSpace(parameters[0]) == "self" {
			parameters = parameters[1:]
		}
		for len(parameters) > 3 && strings.Contains(parameters[len(parameters)-1], "=") { // it has a default
			parameters = parameters[:len(parameters)-1]
		}
		all = append(all, function{found[1], parameters})
	}
	return all
}

// takesABoard goes by the types where there are any, and else by the names.
func (f function) takesABoard(l *Language) bool {
	if len(f.parameters) != 3 {
		return false
	}
	if !l.Untyped {
		return !strings.ContainsAny(f.parameters[0]+f.parameters[1], "[<") &&
			pattern(`(?i)^[^<]*(<\s*(std::)?string\s*>|\[\]string|string\s*\w*\s*\[\]|\[string\])[^[]*$`).MatchString(f.parameters[2])
	}
	return !pattern(`(?i)board|grid|arr|list`).MatchString(f.parameters[0]+f.parameters[1]) &&
		pattern(`(?i)^\s*(_?\w*board\w*|grid|b|arr|maps?|blocks?|field|table|matrix|rows|data)\s*(:|$)`).MatchString(f.parameters[2])
}

// isTemplate reports the signature that Programmers gives for this puzzle.
func (f function) isTemplate() bool {
	return f.name == "solution" && pattern(`^[^,]*\bm\b[^,]*,[^,]*\bn\b[^,]*,[^,]*\bboard\b`).MatchString(strings.Join(f.parameters, ","))
}

// IsThisPuzzle reports whether a file solves this puzzle and not another,
// without running it. Beside a function that takes a board, it wants the
// puzzle's name in the text, or code that looks for squares round after round,
// or the puzzle's name in the path together with its very signature.
func IsThisPuzzle(path, text string) bool {
	if !strings.Contains(text, ",") {
		return false
	}
	language := byExtension(path)
	if isDocument(path) {
		f, err := New(path, text, nil)
		if err != nil {
			return false
		}
		language, text = f.Language, f.Text
	}
	if language == nil {
		return false
	}
	all := language.functions(text)
	fitting := slices.DeleteFunc(slices.Clone(all), func(f function) bool { return !f.takesABoard(language) })
	isSolution := func(f function) bool { return f.name == "solution" }
	if len(fitting) == 0 || slices.ContainsFunc(all, isSolution) && !slices.ContainsFunc(fitting, isSolution) {
		return false
	}
	names := pattern(`(?i)\b17679\b|_17679|프렌즈[ _]*4?[ _]*블[록럭]|friends?[ _-]*(4|four)[ _-]*block|CCBDE|TTTANT`)
	named := names.MatchString(norm.NFC.String(path)) // macOS stores Hangul in pieces
	template := slices.ContainsFunc(fitting, function.isTemplate)
	return names.MatchString(text) || named && template || seeksSquares(text, named || template)
}

// seeksSquares looks for a cell's diagonal neighbour, without the steps of
// a search in four or eight directions, and for rounds.
func seeksSquares(text string, likely bool) bool {
	text = pattern(`[ \t]+|\b[mnMN] *- *1\b`).ReplaceAllString(text, "") // the last cell is no neighbour
	const plus, minus = `\w+\+1`, `\w+-1`
	diagonal := pattern(plus + `(\]\[|,|\]\.charAt\()` + plus + `|` + minus + `(\]\[|,)` + minus + `|[(\[{]1,1[)\]}]|[\[{(](0,)*(0,1,1|1,1,0|1,0,1)(,0)*[\]})]`)
	other := pattern(minus + `(\]\[|,)` + plus + `|[(\[{]-1,1[)\]}]|[\[{(](-?[01],){7}-?[01][\]})]|[\[{](-1,1,0,0|1,-1,0,0|0,0,-1,1|0,0,1,-1|-1,0,1,0|0,1,0,-1|1,0,-1,0|0,-1,0,1)[\]}]`)
	rounds := pattern(`while|for\(;;\)|for\{|return.*solution\(`)
	compares := pattern(`\]={2,3}\w+\[|\]!={1,2}\w+\[|(==|!=)=?\w+\[[^=\n]*\]\[`)
	return diagonal.MatchString(text) && !other.MatchString(text) && rounds.MatchString(text) && (likely || compares.MatchString(text))
}
