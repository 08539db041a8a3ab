// Package golang is all that f4b knows of Go solutions. They have no recorder.
package golang

import (
	"context"
	_ "embed"
	"strconv"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
	"friends4block/internal/words"
)

// Language is Go's row in the table.
var Language = &lang.Language{
	ID: "go", Name: "Go", Extensions: []string{".go"}, Aliases: []string{"golang"},
	Signature: "func solution(m int, n int, board []string) int {",
	Skeleton: `func solution(m int, n int, board []string) int {
    return 0
}
`,
	Meanings:    meanings,
	Sign:        lazy.Regexp(`\bfunc\s+\S+\s*\(`),
	OutOfMemory: "out of memory",
	Dialect:     spelling,
	Toolchain:   toolchain, Build: build,
}

// spelling is enough to find a letter that is used as a marker.
var spelling = &dialect.Dialect{Syntax: outline.Syntax{OptionalSemicolons: true, Lexer: token.Lexer{
	Comments: token.SlashComments, LongStrings: []token.Marks{{Open: "`", Close: "`"}}, Signs: outline.Signs,
}}}

var toolchain = lang.Toolchain{
	Name:     words.CompilerOf.With("Go"),
	Programs: []string{"go"},
	Get:      words.GetFrom.With("https://go.dev/dl/"),
}

//go:embed driver/driver.go
var driver string

const unit, program = "solution.go", "solution.exe"

func build(ctx context.Context, host lang.Host, s *lang.Solution) (*lang.Program, error) {
	if lang.InBrowser {
		return nil, lang.ErrNotOnSite
	}
	tool, err := toolchain.Find()
	if err != nil {
		return nil, err
	}
	p, err := prepare(s)
	if err != nil {
		return nil, err
	}
	if err := host.Write(lang.Files{unit: p.text, "driver.go": driver}); err != nil {
		return nil, err
	}
	out, err := host.Run(ctx, lang.Command{
		Args: []string{tool, "build", "-ldflags=-s -w", "-o", program, "driver.go", unit},
		Env:  []string{"GOFLAGS=-buildvcs=false", "GOWORK=off", "GOOS=", "GOARCH="},
	})
	if err != nil {
		return nil, err
	}
	if !out.OK {
		return nil, blame(s, p.function, strings.NewReplacer("# command-line-arguments\n", "", "./", "").Replace(out.Said))
	}
	launch := func(purpose lang.Purpose) (lang.Launch, error) {
		if purpose == lang.Record {
			return lang.Launch{}, words.NoRecorder.With(s.Language.Name)
		}
		// Only a new process has fresh globals.
		return lang.Launch{Command: lang.Command{Args: []string{host.Path(program)}}, Lasts: lang.ForOneBoard}, nil
	}
	return &lang.Program{Function: p.function, Warnings: p.toSubmit, Parallel: true, Launch: launch, Explain: explainPanic}, nil
}

// blame goes by the file that the compiler complains of: the solution's, or our driver's.
func blame(s *lang.Solution, function, complaints string) error {
	switch {
	case strings.Contains(complaints, unit+":"):
		return s.NotCompiled(unit, complaints)
	case strings.Contains(complaints, "f4bSolution"):
		return s.CannotBeCalled(function)
	}
	return s.OurFailure(complaints)
}

var (
	panicCause = lazy.Regexp(`(?m)^(?:panic|fatal error): (.*)`)
	panicLine  = lazy.Regexp(`/solution\.go:(\d+)`)
)

// explainPanic moves a panic from what was printed to the crash's message and line.
func explainPanic(o *runner.Outcome) {
	stderr := o.Printed.Stderr
	cause := panicCause().FindStringSubmatch(stderr)
	if cause == nil {
		return
	}
	if at := panicLine().FindStringSubmatch(stderr); at != nil {
		o.Line, _ = strconv.Atoi(at[1])
	}
	o.Message = words.Verbatim.With(cause[1])
	o.Printed.Stderr, _, _ = strings.Cut(stderr, cause[0])
}
