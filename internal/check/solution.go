package check

import (
	"context"
	"time"
)

// A Solution runs boards, in a process or in a browser.
type Solution interface {
	Run(ctx context.Context, r Request, limit time.Duration) (Outcome, error)
	Restart()
	Listen(ctx context.Context, rows []string, limit time.Duration) (Printed, error)
}

// A Status is how a run ended.
type Status int

// The statuses.
const (
	Answered Status = iota
	Crashed
	TimedOut
)

// An Outcome is what a solution did with a board.
type Outcome struct {
	Status Status
	Value  string // the answer, or the kind of crash
	Took   time.Duration
}

// A Request is a board to run.
type Request struct {
	Rows []string
	Fill string // JSON to put in every cell instead, in a language with untyped lists
}

// Printed is the start and the end of what a solution wrote.
type Printed struct {
	Stdout, Stderr string
	Size           int64 // of it all, in bytes
}
