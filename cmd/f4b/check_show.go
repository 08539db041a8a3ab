package main

import (
	"cmp"
	"os"
	"sync/atomic"
	"time"

	"friends4block/internal/board"
	"friends4block/internal/check"
	"friends4block/internal/judge"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// A showing writes one result wherever the flags say: its verdict as soon as that
// is known, and the rest after the review or the search for a fix.
type showing struct {
	*checkCommand
	announce func(report.Result) // before the verdict; may be nil
	hasBegun bool
	err      error // the first in writing
}

// show is for a result that comes all at once.
func (c *checkCommand) show(r report.Result) error { return (&showing{checkCommand: c}).finish(r) }

// options returns those of a check that shows its progress, and its verdict early.
func (s *showing) options(options check.Options) judge.Options {
	judging := s.judging(s.withProgress(options))
	judging.EarlyVerdict = func(r report.Result) {
		s.begin(r)
		s.con.out.Flush() // a failure sticks, and shows at the next write
		doing := words.SeekingAFix
		if r.Verdict == check.Pass {
			doing = words.Reviewing
		}
		s.con.startProgress(200*time.Millisecond, func(time.Duration) string { return s.con.say(doing) })
	}
	return judging
}

func (s *showing) printer() report.Printer {
	return report.Printer{Writer: s.con.out, Terminal: stdoutTerminal(), Locale: s.con.locale, ShowsDiff: s.diff, IsAScreen: isTerminal(os.Stdout)}
}

func (s *showing) begin(r report.Result) {
	s.con.stopProgress()
	s.con.reported, s.hasBegun = true, true
	if s.announce != nil {
		s.announce(r)
	}
	if r.FunctionGuessed {
		s.con.note(words.Calling.With(r.Function))
	}
	if r.Err != nil {
		s.con.complain(r.Err)
	} else if !s.asJSON {
		s.keep(s.printer().ShowVerdict(r))
	}
	if s.save != "" && r.Counterexample != nil {
		s.keep(boardFile(s.save).write([]byte(board.Sized(r.Counterexample.Rows))))
	}
}

// finish returns how to exit.
func (s *showing) finish(r report.Result) error {
	con := s.con
	if !s.hasBegun {
		s.begin(r)
	}
	con.stopProgress()
	if s.asJSON {
		s.keep(r.JSON(con.out, con.locale))
	} else if r.Err == nil || r.Mended != nil {
		s.keep(s.printer().ShowFault(r))
	}
	if r.Err != nil {
		return exitUnable
	}
	if isPage(s.output) {
		s.keep(con.writePage(s.output, r.View(con.locale)))
	} else if s.output != "" {
		s.keep(con.writeGroup(s.output, report.Group{Results: []report.Result{r}}))
	}
	if !r.Verdict.IsFault() {
		return s.err
	}
	if s.err != nil {
		con.complain(s.err)
	}
	return exitFault
}

// keep lets a closed pipe pass: a fault is a fault even if no one reads of it.
func (s *showing) keep(err error) {
	if !isClosedPipe(err) {
		s.err = cmp.Or(s.err, err)
	}
}

func (c *checkCommand) withProgress(options check.Options) check.Options {
	var done atomic.Int64
	var shrinking atomic.Bool
	options.Progress = func(faulty bool) {
		done.Add(1)
		shrinking.Store(faulty)
	}
	total := options.Boards + len(options.Cases)
	c.con.startProgress(200*time.Millisecond, func(time.Duration) string {
		switch done := int(done.Load()); {
		case shrinking.Load():
			return c.con.say(words.Shrinking)
		case done == 0:
			return c.con.say(words.Preparing)
		default:
			return c.con.say(words.Checking, min(done, total), total)
		}
	})
	return options
}
