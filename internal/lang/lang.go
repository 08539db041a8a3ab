// Package lang says what a language and a host must do, and holds what all
// languages share.
//
// A [Language] says what to compile and what to start. A [Host] does it: the
// command's with processes, the site's with workers. What it starts is a driver,
// a small program of ours that calls the solution; protocol.go has what it speaks.
//
// Each package under this one holds all of a language, and package languages lists them.
package lang

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/source"
)

// InBrowser reports that this is the site's build. It is a constant, so each
// build leaves out the code for the other.
const InBrowser = runtime.GOOS == "js"

// ErrNotOnSite is what a language that only the command runs returns from Build,
// first thing, if [InBrowser]. The rest of its code then stays out of the site's download.
var ErrNotOnSite = errors.ErrUnsupported

// A Language is one that people solve the puzzle in.
type Language struct {
	ID         string // for --lang, and in a Markdown fence
	Name       string
	Extensions []string // the usual one first
	Aliases    []string // other labels of a fence
	Signature  string   // of the solution, as Programmers gives it
	Skeleton   string   // all that it gives

	Sign lazy.Pattern // matches code in this language, and none in those after it in the table

	Untyped bool // its lists can hold anything
	// RunsTopLevel says that a file's statements run as it loads, so that they can fail, or test the solution.
	RunsTopLevel bool
	Givens       Givens // for a script, in such a language
	// RunsCells says that its code may come in pieces that are all run in order,
	// as in a notebook, since a name may be defined again.
	RunsCells bool
	// StackOverflow is the kind of crash in which an endless recursion ends, if it has its own.
	StackOverflow string
	// OutOfMemory is what its runtime says then, in a crash or in its last words.
	OutOfMemory string

	Meanings []Meaning // of its commonest errors

	// Imports returns the paths of the user's files that some code in dir may use, for a solution in home. It may be nil.
	Imports func(code, dir, home string) []string

	Dialect *dialect.Dialect // its syntax, and what the search for a fix needs

	Toolchain Toolchain
	// Build gets a solution ready on a host. It is nil if f4b cannot run the language.
	Build  func(ctx context.Context, host Host, s *Solution) (*Program, error)
	OnSite bool // Build works in a browser too
	// TakesACompanion says that starting its compiler is most of a check's time, so that a build should serve [Solution.Companion] too.
	TakesACompanion bool
}

// Runs reports whether f4b has a driver for the language.
func (l *Language) Runs() bool { return l.Build != nil }

// A Solution is code in a known language.
type Solution struct {
	*source.File
	Language *Language
	Function string // to call, if the user has named one
	// Block is where the part with the function starts, and OtherBlocks how many more of a post or a notebook have a solution.
	Block       source.Place
	OtherBlocks int
	// Companion, if set, is an example of ours to build beside it.
	Companion *source.File

	Role    Role
	LeftOut []LeftOut // of the text
	// IsHurried gives the top level only a short time to load.
	IsHurried bool
	// IsForgiven leaves out any statement that fails, and that the function can do without. It is never so for a pass or a fix.
	IsForgiven bool
	// LoadsUpTo is the line before which the user's own top level has been seen to work. A copy may skip what it must not run there.
	LoadsUpTo int
	// Unedited is the text that an edited copy was made of.
	Unedited string

	chosen         string // the function, once a build has chosen it
	linesHaveMoved bool   // by a mend, so that their numbers would mislead the user
}

// A Role says whose text a solution is. A copy may take turns that the user's code never would, so
// it may only compute: each language sees to that, by a list of what is safe.
type Role int

// The roles.
const (
	AsWritten Role = iota // but for statements that are left out, as leave.go says
	Mended                // a copy that gets past where the user's code stops
	Edited                // a copy in the search for a fix
)

// EditedLines returns those of a copy's text that the unedited one does not have.
func (s *Solution) EditedLines(text string) (lines []int) {
	if s.Unedited == "" {
		return nil
	}
	before := strings.Split(s.Unedited, "\n")
	for i, line := range strings.Split(text, "\n") {
		if !slices.Contains(before, line) {
			lines = append(lines, i+1)
		}
	}
	return lines
}

// IsACopy reports a text that is not the user's own.
func (s *Solution) IsACopy() bool { return s.Role != AsWritten }

// With returns the solution with another text.
func (s *Solution) With(file *source.File, role Role) *Solution {
	other := *s
	other.File, other.Role = file, role
	return &other
}

// A Program is a solution that has been built.
type Program struct {
	Function string // that is called
	Warnings []runner.Warning
	Parallel bool // it gains from running several boards at once
	// Launch says which driver serves a purpose, and builds it if need be. Its
	// error says why there is none. It must be safe for concurrent use.
	Launch func(Purpose) (Launch, error)
	// Explain says more of a crash than the driver did. It may be nil.
	Explain func(*runner.Outcome)
	// Copy builds copies of the solution in the role [Edited], in the place of any earlier ones. It may be nil.
	// Their driver takes them by number, from 1, and one that does not compile crashes there.
	Copy  func([]*source.File) (Launch, error)
	Costs dialect.Costs // of building and running those
	// Companion runs [Solution.Companion]. It is nil if that was not built.
	Companion *Program
}

// A Purpose is what a driver is wanted for. One driver may serve them all.
type Purpose int

// The purposes.
const (
	// Search runs boards until one fails. That failure is run again, so the
	// driver may cut corners for speed.
	Search Purpose = iota
	// Confirm runs boards once one has failed.
	Confirm
	// Listen runs one board, for what the solution prints and the line of a crash.
	Listen
	// Record runs boards for a trace.
	Record
	// Weigh runs one board, to see how much the solution prints.
	Weigh
	// Count runs boards, to see how often each line runs.
	Count
)

// A Launch is how to start a driver, and how long it lasts.
type Launch struct {
	Command
	Lasts Lifetime
}

// A Lifetime is how long a driver takes boards, unless one hangs or kills it.
type Lifetime int

// The lifetimes.
const (
	ForAllBoards Lifetime = iota
	UntilACrash           // or until a copy is cut off
	ForOneBoard
)

// Always is the Launch of a Program that has one driver for every purpose.
func Always(c Command) func(Purpose) (Launch, error) {
	return func(Purpose) (Launch, error) { return Launch{Command: c}, nil }
}
