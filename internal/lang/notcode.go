package lang

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// OrNotCode says more than a compiler's complaints, if they are about what is no code: the bytes of
// another encoding, or a post's text that was pasted with it. Otherwise it says what they mean.
func (s *Solution) OrNotCode(err error) error {
	if mayBeUTF16 := strings.Contains(s.Text, "\x00\n") || strings.Contains(s.Text, "\n\x00"); mayBeUTF16 {
		return words.NotUTF8.With(s.Name)
	}
	problem, ok := errors.AsType[*source.Problem](err)
	if !ok {
		return err
	}
	lines := s.Lines()
	if 0 < problem.Line && problem.Line <= len(lines) && !utf8.ValidString(lines[problem.Line-1]) {
		problem.Message = words.WithANote.With(problem.Message, words.NotUTF8.With(s.Place(problem.Line))).Briefly(words.NotUTF8.With(s.Name))
		return err
	}
	first := 1 + slices.IndexFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	for _, number := range []int{first, problem.Line} { // after a title, a compiler may stumble only further on
		if 0 < number && number <= len(lines) && isProse(lines[number-1]) {
			message := words.NotCode.With(s.Name, s.Place(number), strings.TrimSpace(lines[number-1]))
			return &source.Problem{Message: message.Then(words.PasteOnlyCode), Line: number}
		}
	}
	s.explain(problem)
	return err
}

var (
	// A capital, Hangul, a number or a bracket. A line of code nearly always starts otherwise.
	startsAsATitle = lazy.Regexp(`^[\p{Lu}\p{Hangul}\d\[]`)
	// Three plain words, two before a colon or a full stop, or any Hangul.
	readsAsProse = lazy.Regexp(`\pL[,'’]? \pL+[,'’]? \pL|\pL \pL+[:.!?]$|\p{Hangul}`)
	// An assignment, a call, or the end of a statement.
	hasSignsOfCode = lazy.Regexp(`[={};]|\w\(`)
)

// isProse reports the likes of "Here is my solution:" and "[프로그래머스] 프렌즈4블록".
func isProse(line string) bool {
	return startsAsATitle().MatchString(line) && readsAsProse().MatchString(line) && !hasSignsOfCode().MatchString(line)
}
