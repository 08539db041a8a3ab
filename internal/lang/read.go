package lang

import (
	"cmp"
	"slices"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// Read finds the code in the text of a file, a paste, a post or a notebook. Without
// a language, the name's extension tells it, or else the text does.
func (t Table) Read(name, text string, language *Language) (*Solution, error) {
	text = source.WithUnixLines(strings.TrimPrefix(text, source.ByteOrderMark))
	s := &Solution{File: &source.File{Name: name}, Language: cmp.Or(language, t.ByExtension(name))}
	switch {
	case extension(name) == source.NotebookExtension:
		return s, t.readNotebook(s, text)
	case extension(name) == source.PostExtension || t.ByExtension(name) == nil && t.isPost(text):
		return s, t.readPost(s, text)
	}
	if s.Language == nil {
		s.Language = t.Detect(text)
	}
	if s.Language == nil {
		return s, words.UnknownLanguage.With(name).Then(words.NameTheLanguage.With(t.Extensions()))
	}
	s.Block = source.Place{Line: 1}
	s.Add(s.Block, text)
	return s, nil
}

// isPost reports a paste whose code is between fences. Code may have fences too, as
// around a board in a comment, but then its functions are all outside them.
func (t Table) isPost(text string) bool {
	definesAFunction := func(l *Language, code string) bool {
		return l != nil && l.Sign().MatchString(code) && len(l.functions(code)) > 0
	}
	blocks := source.Fenced(text)
	if slices.ContainsFunc(blocks, func(b source.Block) bool { return definesAFunction(t.languageOf(b), b.Text) }) {
		return true
	}
	return len(blocks) > 0 && !definesAFunction(t.Detect(text), text)
}

// readPost takes the last of the blocks that are likeliest to solve this puzzle, with the blocks that it needs.
func (t Table) readPost(s *Solution, post string) error {
	blocks := map[*Language][]source.Block{}
	var language *Language
	main, best := 0, someCode
	for _, b := range source.Fenced(post) {
		l := t.languageOf(b)
		if l == nil || s.Language != nil && l != s.Language {
			continue
		}
		if promise := l.promiseOf(b.Text); promise >= best {
			language, main, best = l, len(blocks[l]), promise
		}
		blocks[l] = append(blocks[l], b)
	}
	if language == nil {
		return words.NoCode.With(s.Name)
	}
	s.Language = language
	s.addBlocks(blocks[language], main)
	return nil
}

// languageOf trusts a label only if the code bears it out. Bloggers' labels are often wrong.
func (t Table) languageOf(b source.Block) *Language {
	labelled := t.Named(b.Label)
	if labelled != nil && labelled.Sign().MatchString(b.Text) {
		return labelled
	}
	return cmp.Or(t.Detect(b.Text), labelled)
}

// A promise is how likely a block is to be the one to check.
type promise int

const (
	someCode promise = iota
	aFunctionOfThreeParameters
	aSolutionThatCannotRun
	aSolution
	aSolutionThatTakesABoard
	aSolutionToThisPuzzle
)

func (l *Language) promiseOf(code string) promise {
	functions := l.functions(code)
	hasThreeParameters := func(f function) bool { return f.takesThree }
	at := slices.IndexFunc(functions, function.isSolution)
	switch {
	case at < 0 && slices.ContainsFunc(functions, hasThreeParameters):
		return aFunctionOfThreeParameters
	case at < 0:
		return someCode
	case !l.Runs():
		return aSolutionThatCannotRun
	case functions[at].isTemplate(), hasThreeParameters(functions[at]) && (namesThePuzzle(code) || seeksSquares(code, false)):
		return aSolutionToThisPuzzle
	case functions[at].takesABoard(l):
		return aSolutionThatTakesABoard
	}
	return aSolution
}

func (t Table) readNotebook(s *Solution, notebook string) error {
	cells, kernel, err := source.Cells(notebook)
	if err != nil {
		return words.BadNotebook.With(s.Name, err)
	}
	if len(cells) == 0 {
		return words.NoCode.With(s.Name)
	}
	s.Language = cmp.Or(s.Language, t.Named(kernel), t.first(func(l *Language) bool { return l.RunsCells }))
	main, best := 0, someCode
	for i, cell := range cells {
		if promise := s.Language.promiseOf(cell.Text); promise >= best {
			main, best = i, promise
		}
	}
	s.addBlocks(cells, main)
	return nil
}

// addBlocks adds the main block and those that go with it, in their order. Where blocks run
// as cells, those are all up to the next solution, which belongs to another problem.
func (s *Solution) addBlocks(blocks []source.Block, main int) {
	needed, isAnotherProblems := neededBy(blocks, main), false
	for i, b := range blocks {
		if i != main && slices.ContainsFunc(s.Language.functions(b.Text), function.isSolution) {
			s.OtherBlocks++
			isAnotherProblems = i > main
		}
		if needed[i] || s.Language.RunsCells && !isAnotherProblems {
			s.Add(b.Place, b.Text)
		}
	}
	s.Block = blocks[main].Place
}

var (
	onlyImports = lazy.Regexp(`^(\s*(#include|import|using)\b.*)+\s*$`)
	// Types or keywords at the start of a line, and then a name: "const int K = 2".
	topLevelDefinition = lazy.Regexp(`(?m)^(?:[\w<>:,\[\]]+ +)+([\pL_$][\pL\d_$]*)\s*[=({;\[]`)
	word               = lazy.Regexp(`[\pL\d_$]+`)
)

// neededBy is for a language in which a second definition is an error. It takes the
// last block that defines a missing name, and earlier blocks of imports.
func neededBy(blocks []source.Block, main int) map[int]bool {
	needed, code := map[int]bool{main: true}, blocks[main].Text
	for grew := true; grew; {
		grew = false
		for i, b := range slices.Backward(blocks) {
			isImports := i < main && onlyImports().MatchString(source.Plain(b.Text))
			if !needed[i] && (isImports || completes(b.Text, code)) {
				needed[i], code, grew = true, code+b.Text, true
			}
		}
	}
	return needed
}

// completes reports a block that defines a name that some code uses, and none that the code defines.
func completes(block, code string) bool {
	given := definedIn(block)
	return !overlap(given, definedIn(code)) && overlap(given, word().FindAllString(code, -1))
}

func definedIn(code string) (names []string) {
	for _, found := range topLevelDefinition().FindAllStringSubmatch(source.Plain(code), -1) {
		names = append(names, found[1])
	}
	return names
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(name string) bool { return slices.Contains(b, name) })
}
