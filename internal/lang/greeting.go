package lang

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// Loaded is what a driver that is ready tells of the solution's top level.
type Loaded struct {
	Takes    time.Duration // to run, which it does before every board
	Warnings []runner.Warning
}

// A LoadFailure says that a statement at the top of a file has stopped it. The line is that statement's.
type LoadFailure struct {
	*source.Problem
	Why    Why
	Text   string     // as the driver has it
	Reason words.Text // that in words, without the file and the line
}

func (f *LoadFailure) Unwrap() error { return f.Problem }

// A Why is the sort of thing that has stopped a driver. The values are part of the protocol.
type Why string

// The sorts.
const (
	Raises              Why = ""
	NamesWhatIsNotThere Why = "undefined" // the statement itself does, and no function that it calls
	DoesNotEnd          Why = "endless"
	ReadsInput          Why = "input" // from stdin, or a file that is not there
	Awaits              Why = "awaits"
	LacksAModule        Why = "module"
	IsForbidden         Why = "forbidden" // to a copy
	IsTooNew            Why = "too-new"   // for the toolchain
	NeedsATestRunner    Why = "test-runner"
)

// LoadLimit is how long the top level may take: the judge's time, unless it is hurried.
func (s *Solution) LoadLimit() time.Duration {
	if s.IsHurried {
		return runner.ShortTime
	}
	return runner.JudgesTime
}

// ReadGreeting returns what a driver has loaded. The error says why it cannot run the solution.
func (s *Solution) ReadGreeting(greeting string) (Loaded, error) {
	word, field := fields(greeting)
	line, _ := strconv.Atoi(field[0])
	switch word {
	case "ready":
		return loadedIn(greeting), nil
	case "failed":
		return Loaded{}, s.OurFailure(field[0])
	case "uncallable":
		return Loaded{}, s.lacksTheFunction()
	case "no-object":
		return Loaded{}, words.NoObject.With(s.Name, field[0])
	case "syntax":
		return Loaded{}, s.NotCompiled(s.Name, fmt.Sprintf("%s:%d: %s", s.Name, line, field[1]))
	}
	return Loaded{}, s.loadFailure(Why(field[2]), line, field[1])
}

func loadedIn(ready string) (loaded Loaded) {
	field := strings.Split(ready, "\t")[1:]
	if len(field) == 0 {
		return loaded
	}
	micros, _ := strconv.Atoi(field[0])
	loaded.Takes = time.Duration(micros) * time.Microsecond
	for _, number := range field[1:] {
		line, _ := strconv.Atoi(number)
		loaded.Warnings = append(loaded.Warnings, ToSubmit(line, words.DropInput))
	}
	return loaded
}

// DiedLoading is the error for a driver that has ended before its greeting.
func (s *Solution) DiedLoading(lastWords string) error { return s.loadFailure(Raises, 0, lastWords) }

// ofATestRunner matches JavaScript's complaint of the functions that Jest and its like give to a file of tests.
var ofATestRunner = lazy.Regexp(`^ReferenceError: (Can't find variable: )?(describe|it|test)\b`)

func (s *Solution) loadFailure(why Why, line int, text string) error {
	if why == IsTooNew {
		return s.TooNew(line, text)
	}
	if why == NamesWhatIsNotThere && ofATestRunner().MatchString(text) {
		why = NeedsATestRunner
	}
	reason := reasonFor(why, text)
	message := words.NotLoaded.With(s.Name, s.placed(line, reason))
	switch install := s.Language.Toolchain.InstallModule; {
	case why == IsForbidden:
		message = words.CopyNotRun.With(s.Name, s.placed(line, reason))
	case why == Awaits:
		message = words.OurFailure.With(s.Name).Then(s.placed(line, reason))
	case why == LacksAModule && InBrowser:
		message = words.BrowserLimit.With(words.NotInABrowser.With(text))
	case why == LacksAModule && install != "":
		message = words.ModuleNotInstalled.With(s.Name, s.Place(line), text).Then(words.InstallModule.With(install + " " + text))
	}
	return &LoadFailure{&source.Problem{Message: message, Line: line}, why, text, reason}
}

func reasonFor(why Why, text string) words.Text {
	switch why {
	case DoesNotEnd:
		return words.StatementTakesTooLong.With(words.Duration(runner.JudgesTime))
	case ReadsInput:
		return words.StatementReadsInput
	case Awaits:
		return words.StatementAwaits
	case LacksAModule:
		return words.StatementLacksAModule.With(text)
	case IsForbidden:
		return words.StatementDoesMore.With(text)
	}
	return textOf(text)
}

func (s *Solution) placed(line int, text words.Text) words.Text {
	if line == 0 || s.linesHaveMoved {
		return text
	}
	return words.Placed.With(s.Place(line), text)
}
