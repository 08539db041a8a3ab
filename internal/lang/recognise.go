package lang

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// PuzzleParameters is how many a solution has: m, n and the board.
const PuzzleParameters = 3

// A function is a definition in a text that may be about anything.
type function struct {
	name       string
	parameters []string // with their types
	takesThree bool
}

func (l *Language) functions(code string) (all []function) {
	o := outline.Of(source.Plain(code), l.Dialect.Syntax)
	for s := range o.Functions() {
		f := function{name: s.Name, takesThree: s.Takes(PuzzleParameters) && len(s.Parameters) >= PuzzleParameters}
		for _, p := range s.Parameters {
			f.parameters = append(f.parameters, o.Text(p.Span))
		}
		all = append(all, f)
	}
	return all
}

func (f function) isSolution() bool { return f.name == UsualFunction }

const puzzlesParameters = `[^,]*\bm\b[^,]*,[^,]*\bn\b[^,]*,[^,]*\bboard\b`

var (
	listOfStringsType = lazy.Regexp(`(?i)^[^<]*(<\s*(std::)?string\s*>|\[\]string|string\s*\w*\s*\[\]|\[string\])[^[]*$`)
	nameOfAList       = lazy.Regexp(`(?i)board|grid|arr|list`)
	nameOfABoard      = lazy.Regexp(`(?i)^\s*(_?\w*board\w*|grid|b|arr|maps?|blocks?|field|table|matrix|rows|data)\s*(:|$)`)
	mNAndBoard        = lazy.Regexp(`^` + puzzlesParameters)
	// Its number, its title, or a row of one of its samples.
	puzzleName = lazy.Regexp(`(?i)\b17679\b|_17679|프렌즈[ _]*4?[ _]*블[록럭]|friends?[ _-]*(4|four)[ _-]*block|CCBDE|TTTANT`)
)

// namesThePuzzle spares most texts the pattern, which is slow enough to matter for a folder of thousands.
func namesThePuzzle(text string) bool {
	lower := strings.ToLower(text)
	has := func(part string) bool { return strings.Contains(lower, part) }
	return slices.ContainsFunc([]string{"17679", "프렌즈", "friend", "ccbde", "tttant"}, has) && puzzleName().MatchString(text)
}

var solutionsSignature = lazy.Regexp(`solution\s*\(` + puzzlesParameters)

// MayBeForThePuzzle is for a file in a language whose functions we cannot read. It wants the puzzle's name or its signature.
func MayBeForThePuzzle(path, text string) bool {
	return namesThePuzzle(path) || namesThePuzzle(text) || solutionsSignature().MatchString(text)
}

// takesABoard goes by the types where there are any, and else by the names.
func (f function) takesABoard(l *Language) bool {
	if !f.takesThree {
		return false
	}
	sides, board := f.parameters[0]+f.parameters[1], f.parameters[2]
	if l.Untyped {
		return !nameOfAList().MatchString(sides) && nameOfABoard().MatchString(board)
	}
	return !strings.ContainsAny(sides, "[<") && listOfStringsType().MatchString(board)
}

// isTemplate reports the signature that Programmers gives for this puzzle.
func (f function) isTemplate() bool {
	return f.isSolution() && mNAndBoard().MatchString(strings.Join(f.parameters, ","))
}

// ErrAnotherProblem is for a file in which nothing could be a solution to this puzzle.
var ErrAnotherProblem = errors.New("it is about something else")

// A Doubt is why a file is not run, though it may be a solution to this puzzle.
type Doubt struct{ *words.Message }

// Recognise returns nil if a file solves this puzzle and not another, without running it. Beside a
// function that takes a board, it wants the puzzle's name in the text, or code that looks for squares
// round after round, or the puzzle's name in the path together with its very signature.
//
// The error is [ErrAnotherProblem], a [Doubt], or why the file cannot be read.
func (t Table) Recognise(path, text string) error {
	if strings.TrimSpace(text) == "" { // as a new notebook is
		return ErrAnotherProblem
	}
	s, err := t.Read(filepath.Base(path), text, nil)
	if message, ok := errors.AsType[*words.Message](err); ok && message.Phrase == words.NoCode {
		return ErrAnotherProblem
	}
	if err != nil {
		return err
	}
	namedInPath := namesThePuzzle(path)
	if err := s.recognise(namedInPath); err != nil {
		return err
	}
	if isDocument(path) && !s.Language.Runs() {
		return Doubt{words.NoDriver.With(s.Name, s.Language.Name)}
	}
	return nil
}

func (s *Solution) recognise(namedInPath bool) error {
	all := s.Language.functions(s.Text)
	fitting := slices.DeleteFunc(slices.Clone(all), func(f function) bool { return !f.takesABoard(s.Language) })
	namedInText := len(all) > 0 && namesThePuzzle(s.Text)
	if len(fitting) == 0 {
		// As in 17679.py, with solution(a, b, c).
		mayBeASolution := func(f function) bool { return f.isSolution() || f.takesThree }
		if (namedInPath || namedInText) && slices.ContainsFunc(all, mayBeASolution) {
			return Doubt{words.OtherParameters.With()}
		}
		return ErrAnotherProblem
	}
	// As with solution(maps), which calls search(y, x, board).
	if slices.ContainsFunc(all, function.isSolution) && !slices.ContainsFunc(fitting, function.isSolution) {
		return Doubt{words.OtherParameters.With()}
	}
	hasTemplate := slices.ContainsFunc(fitting, function.isTemplate)
	isNamed := namedInText || namedInPath && hasTemplate
	if !isNamed && !seeksSquares(s.Text, namedInPath || hasTemplate) {
		return Doubt{words.NoSignOfThePuzzle.With()}
	}
	return nil
}

// These patterns are for code without its spaces.
const plusOne, minusOne = `\w+\+1`, `\w+-1`

var (
	// The last cell, as in [m-1][n-1], is no neighbour.
	spaceOrLastIndex = lazy.Regexp(`[ \t]+|\b[mnMN] *- *1\b`)
	// [i+1][j+1], [i-1][j-1], the step (1,1), or a list of steps such as [0,1,1].
	diagonalStep = lazy.Regexp(plusOne + `(\]\[|,|\]\.charAt\()` + plusOne + `|` + minusOne + `(\]\[|,)` + minusOne +
		`|[(\[{]1,1[)\]}]|[\[{(](0,)*(0,1,1|1,1,0|1,0,1)(,0)*[\]})]`)
	// Two cells of a line and of the next, as in [j+1][i:i+2] or [j+1].substring(i,i+2).
	pairOfTheNextLine = lazy.Regexp(plusOne + `\](\[|\.\w+\()\w+[:,](\w+\+)?2[\])]`)
	// The other diagonal, or the steps of a search in eight or four directions.
	mazeStep = lazy.Regexp(minusOne + `(\]\[|,)` + plusOne + `|[(\[{]-1,1[)\]}]|[\[{(](-?[01],){7}-?[01][\]})]` +
		`|[\[{](-1,1,0,0|1,-1,0,0|0,0,-1,1|0,0,1,-1|-1,0,1,0|0,1,0,-1|1,0,-1,0|0,-1,0,1)[\]}]`)
	loopOfRounds   = lazy.Regexp(`while|for\([^;\n]*;;|for\{|return.*solution\(`)
	cellComparison = lazy.Regexp(`\]={2,3}\w+\[|\]!={1,2}\w+\[|(==|!=)=?\w+\[[^=\n]*\]\[`)
)

// seeksSquares reports code that looks at a cell's diagonal neighbour, round after
// round. Unless the file is likely for another reason, it must also compare two cells.
func seeksSquares(code string, likely bool) bool {
	code = spaceOrLastIndex().ReplaceAllString(source.Plain(code), "")
	looksAtSquares := (diagonalStep().MatchString(code) || pairOfTheNextLine().MatchString(code)) && !mazeStep().MatchString(code)
	return looksAtSquares && loopOfRounds().MatchString(code) && (likely || cellComparison().MatchString(code))
}
