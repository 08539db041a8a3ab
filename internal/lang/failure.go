package lang

import (
	"cmp"
	"strings"

	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// OurFailure is the error for when it is our driver or our rewriting that has failed. It
// must never reach a learner as a crash, or as code that does not compile.
func (s *Solution) OurFailure(details string) error {
	return words.OurFailure.With(s.Name).Then(words.ReportIt.With(FirstLines(details)))
}

// CannotBeCalled is the error for a function that compiles, but not with the arguments that the judge gives.
func (s *Solution) CannotBeCalled(function string) error {
	return words.CannotBeCalled.With(s.Name, function, s.Language.Signature)
}

// TooNew is the error for a solution that uses something which the toolchain here does not have yet.
func (s *Solution) TooNew(line int, what string) error {
	toolchain := s.Language.Toolchain
	product := cmp.Or(toolchain.Product, s.Language.Name)
	use := s.placed(line, words.Verbatim.With(what))
	message := words.ToolchainTooOld.With(s.Name, product, use).Then(words.GetANewer.With(toolchain.Get))
	if InBrowser {
		message = words.BrowserLimit.With(words.NotInABrowser.With(what))
	}
	return &source.Problem{Message: message, Line: line}
}

// Forbidden is the error for a copy that does more than compute.
func (s *Solution) Forbidden(line int, what string) error {
	reason := s.placed(line, words.StatementDoesMore.With(what))
	return &runner.Forbidden{Message: words.CopyNotRun.With(s.Name, reason), Reason: reason}
}

// FirstLines returns enough of what a tool said to tell its trouble.
func FirstLines(said string) string {
	const most = 8
	lines := strings.Split(strings.TrimSpace(said), "\n")
	return strings.Join(lines[:min(len(lines), most)], "\n")
}
