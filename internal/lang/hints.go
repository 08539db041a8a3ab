package lang

import (
	"regexp"
	"slices"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/gen"
	"friends4block/internal/lazy"
	"friends4block/internal/runner"
)

// Hints returns what a check may learn from the solution's text.
func (s *Solution) Hints() runner.Hints {
	return runner.Hints{Letters: s.quotedLetters(), MarkerBoards: s.markerBoards(), Parameters: s.Parameters(), Code: s.Language.Dialect.Split(s.Text)}
}

// Parameters counts those of the wanted function. They fit unless it is there, and no definition of it takes three.
func (s *Solution) Parameters() runner.Parameters {
	named := slices.DeleteFunc(s.Language.functions(s.Text), func(f function) bool { return f.name != s.Wanted() })
	mayTakeThree := func(f function) bool { // a comma within a type or a pattern, or a rest, would mislead the count
		return len(f.parameters) == PuzzleParameters || unsureParameters().MatchString(strings.Join(f.parameters, ","))
	}
	switch {
	case len(named) == 0 || slices.ContainsFunc(named, mayTakeThree):
		return runner.Fitting
	case len(named[0].parameters) < PuzzleParameters:
		return runner.TooFew
	}
	return runner.TooMany
}

var unsureParameters = lazy.Regexp(`[<\[{][^>\]}]*,|\*|\.\.\.|#|//`)

func (s *Solution) quotedLetters() (letters string) {
	code := strings.ReplaceAll(s.Text, `"`, "'")
	for _, letter := range gen.Alphabet {
		if strings.Contains(code, "'"+string(letter)+"'") {
			letters += string(letter)
		}
	}
	return letters
}

// quotedSign is a character in quotes, other than a block, a quote, a comma or a backslash.
const quotedSign = `['"][ -&(-+\-./0-9:-@\[\]^_a-z{-~]['"]`

// markerBoards returns a 2×2 board of each thing that the code might use for an
// empty cell. It returns none unless the code stores one in a cell.
func (s *Solution) markerBoards() (boards []runner.Request) {
	has := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(s.Text) }
	anyMarker := quotedSign + `|'\\0'|0\b|-1\b|''|""`
	if s.Language.Null != "" {
		anyMarker += "|" + s.Language.Null
	}
	if !has(`\]\s*=\s*(` + anyMarker + `)`) {
		return nil
	}

	var signs []byte
	for _, literal := range regexp.MustCompile(quotedSign).FindAllString(s.Text, -1) {
		if !slices.Contains(signs, literal[1]) {
			signs = append(signs, literal[1])
		}
	}
	if !s.Language.Untyped { // there 0 is a character too
		signs = append(signs, 0)
	}
	for _, sign := range signs {
		boards = append(boards, runner.Request{Rows: gen.Uniform(2, 2, sign)})
	}
	if !s.Language.Untyped {
		return boards
	}
	for _, value := range []struct{ json, spelling string }{
		{"0", `\b0\b`}, {"-1", `=\s*-1\b`}, {"null", s.Language.Null}, {`""`, `''|""`},
	} {
		if has(value.spelling) {
			boards = append(boards, runner.Request{Rows: gen.Uniform(2, 2, board.Empty), Fill: value.json})
		}
	}
	return boards
}
