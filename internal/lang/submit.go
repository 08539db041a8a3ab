package lang

import (
	"os"
	"slices"

	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// ToSubmit returns something that a right solution has for an IDE, and must lose before the judge takes it.
func ToSubmit(line int, advice words.Text) runner.Warning {
	return runner.Warning{ID: runner.ToSubmit, Line: line, Text: advice}
}

// MoveToTheTop is for a function that the judge could not call by its name alone.
func (s *Solution) MoveToTheTop() runner.Warning {
	return ToSubmit(s.LineOfFunction(), words.MoveToTheTop.With(s.Language.Signature))
}

// OwnImports returns a thing to do for each line that brings in another of the user's files.
func (s *Solution) OwnImports(home string) (warnings []runner.Warning) {
	if InBrowser {
		return nil
	}
	isAFile := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && !info.IsDir()
	}
	for i, line := range s.Lines() {
		if slices.ContainsFunc(s.Language.Imports(line, home, home), isAFile) {
			warnings = append(warnings, ToSubmit(i+1, words.PasteOwnFile))
		}
	}
	return warnings
}
