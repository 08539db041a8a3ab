// Package runner is what passes between a check and whatever runs a solution: a board goes
// one way, and its outcome the other. Languages and hosts fill these in, and know no more of a check.
package runner

import (
	"context"
	"strconv"
	"time"

	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

// A Solution runs boards, in processes or in a browser.
type Solution interface {
	// Run gives the solution one board, with fresh globals. An error means that
	// it could not be run, and says nothing of its answers.
	Run(ctx context.Context, r Request) (Outcome, error)
	// PrepareToConfirm says that a board has failed. The next Run must owe nothing
	// to the runs before, and a recording will soon be asked for.
	PrepareToConfirm()
}

// A Foreseer is a [Solution] that runs boards faster if it is told of them beforehand.
type Foreseer interface {
	// Foresee tells of the requests that are likely to come next, in their order. It changes no outcome.
	Foresee([]Request)
}

// The judge at Programmers is reported to give a test JudgesTime. Any right solution takes far less than ShortTime for a small board.
const JudgesTime, ShortTime = 10 * time.Second, time.Second

// A Request is a board to run.
type Request struct {
	Rows []string
	// Limit is in processor time where the system can count that, without start-up.
	Limit time.Duration
	// Listen asks for what the solution prints, and all that is known of a crash.
	Listen bool
	Weigh  bool   // with Listen, asks only how much it prints, up to [TooMuchOutput]
	Record Limits // asks for a recording, if it allows any steps
	Count  bool   // asks instead how often each line runs
	// Copy, from 1, asks for one of a batch of edited copies instead. It is cut off after so many Passes of its loops.
	Copy, Passes int
}

// Limits bound a recording.
type Limits struct {
	Steps int
	// Only, if set, names the lines to report, each time that another line ran before.
	Only []int
}

// A Status is how a run ended.
type Status int

// The statuses.
const (
	Answered Status = iota
	Crashed
	TimedOut
	// TooDeep says nothing of the solution: its recursion may be right, but the host's stack is too small for it.
	TooDeep
)

// An Outcome is what a solution did with a board.
type Outcome struct {
	Status Status
	Value  string // the answer, or the kind of crash
	Took   time.Duration
	// UsesMuchMemory says of a run that timed out that it may have been about to run out of memory.
	UsesMuchMemory bool
	// Message and Line tell of a crash. Line is 0 if it is not known.
	Message       words.Text
	Line          int
	Meaning       words.Text // of the message, in a plain sentence; may be nil
	StackOverflow bool       // the crash is how an endless recursion ends
	SmallStack    bool       // and the stack was far smaller than the judge's, as a browser's is
	OutOfMemory   bool

	// Unable says why the host could not go on with the board, which counts as a crash only for an edited copy.
	Unable error

	Printed   Printed
	Warnings  []Warning
	Recording string
}

// Got returns the solution's answer, if it gave a whole number.
func (o Outcome) Got() (int, bool) {
	got, err := strconv.Atoi(o.Value)
	return got, err == nil && o.Status == Answered
}

// Python and JavaScript say it alike.
var notDefined = lazy.Regexp(`([\pL\d_$]+)'? is not defined`)

// UndefinedName returns the name that a run has crashed for want of, or "".
func (o Outcome) UndefinedName() string {
	if o.Status != Crashed {
		return ""
	}
	if found := notDefined().FindStringSubmatch(o.Message.In(words.English)); found != nil {
		return found[1]
	}
	return ""
}

// Printed is the start and the end of what a solution wrote.
type Printed struct {
	Stdout, Stderr string
	Bytes          int64 // of all its stdout
}

// TooMuchOutput is about how many bytes for one board may fail a submission. The judge's own limit is not known.
const TooMuchOutput = 100 << 10

// Forbidden is the error for a changed copy of a solution that would do more than compute.
type Forbidden struct {
	*words.Message
	Reason words.Text // what it uses, and where
}

// ToSubmit is the id of a warning that says what to change before the judge will take a right solution.
const ToSubmit = "to-submit"

// A Warning is something that may fail on the judge. The ids are part of f4b's JSON.
type Warning struct {
	ID   string
	Line int
	Text words.Text
}
