package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os/signal"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"friends4block"
	"friends4block/internal/check"
	"friends4block/internal/input"
	"friends4block/internal/report"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

type checkCommand struct {
	con                  *console
	options              check.Options
	command, cases, save string
	asJSON               bool
}

func newCheck(con *console) *cobra.Command {
	c := checkCommand{con: con, options: check.Options{Timeout: 2 * time.Second, Budget: 1500 * time.Millisecond}}
	cmd := &cobra.Command{
		Use:   "check {SOLUTION | --exec COMMAND}",
		Short: "Find the smallest board that breaks a solution",
		Long: `Check runs a solution on many boards. If one fails, it finds the smallest board
that fails too, and names the mistake where it can.

SOLUTION is a .py, .js, .cpp, .java or .go file as written for Programmers, with
a solution(m, n, board). It runs with your own rights: check is no sandbox.

The exit code is 0 for a pass, 1 for a fault, and 2 if it could not be run.`,
		Example: `  f4b check solution.py
  f4b check --save counterexample.txt Solution.java
  f4b check --exec './my-solution'`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 || (len(args) == 1) == (c.command != "") {
				return errors.New("give one solution file, or --exec with a command; see f4b check --help")
			}
			return nil
		},
		RunE: func(_ *cobra.Command, args []string) error { return c.run(args) },
	}
	flags := cmd.Flags()
	flags.StringVar(&c.command, "exec", "", "run a `COMMAND` that reads \"m n\" and the rows, and prints the answer")
	flags.IntVar(&c.options.Boards, "boards", 1000, "try `N` boards")
	flags.Uint64Var(&c.options.Seed, "seed", 1, "choose other boards")
	flags.Var((*seconds)(&c.options.Timeout), "timeout", "time for one board, such as 5 or 500ms")
	flags.StringVar(&c.cases, "cases", "", "try the boards in `FILE` first")
	flags.StringVar(&c.save, "save", "", "write the counterexample to `FILE`")
	flags.BoolVar(&c.asJSON, "json", false, "print the result as JSON")
	localeFlag(cmd, con)
	return cmd
}

func (c *checkCommand) run(args []string) error {
	if err := c.prepare(args); err != nil {
		return err
	}
	found, printed, err := c.check(args)
	c.con.stopProgress()
	if errors.Is(err, context.Canceled) {
		return errors.New("interrupted")
	} else if err != nil {
		return err
	}
	if found.Unconfirmed > 0 {
		c.con.note(c.con.locale.Say(words.Unconfirmed, c.con.locale.Count(found.Unconfirmed, words.Boards)))
	}
	if c.asJSON {
		err = report.JSON(c.con.out, c.con.locale, found, c.options.Seed)
	} else {
		err = report.Text(c.con.out, c.con.locale, stdoutTerminal(), found, printed, c.options)
	}
	if err != nil || found.Verdict == check.Pass {
		return err
	}
	if c.save != "" {
		err = replaceFile(c.save, func(w io.Writer) error { return writeSized(w, found.Counterexample.Rows) })
	}
	return cmp.Or(err, errFault)
}

// prepare checks the flags and reads --cases.
func (c *checkCommand) prepare(args []string) error {
	fewest := 1
	if c.cases != "" {
		fewest = 0
	}
	err := cmp.Or(inRange("boards", c.options.Boards, fewest, math.MaxInt32), checkNotAnInput(c.save, append(args, c.cases)...))
	if err != nil || c.cases == "" {
		return err
	}
	return c.con.readFile(c.cases, func(b input.Board) error {
		if _, err := friends4block.Solution(len(b.Rows), len(b.Rows[0]), b.Rows); err != nil {
			return fmt.Errorf("%s, line %d: this board is outside the puzzle's limits: %w", c.cases, b.Line, err)
		}
		c.options.Cases = append(c.options.Cases, b.Rows)
		return nil
	})
}

// check leaves no process and no file behind, even when interrupted.
func (c *checkCommand) check(args []string) (report check.Report, printed check.Printed, err error) {
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals...)
	defer stop()
	c.showProgress()

	program := runner.Command(c.command)
	if len(args) == 1 {
		if program, err = runner.Build(ctx, args[0]); err != nil {
			if failed := (*fs.PathError)(nil); errors.As(err, &failed) && failed.Path == args[0] {
				err = fileError(args[0], failed)
			}
			return report, printed, err
		}
	}
	defer func() {
		if err := program.Close(); err != nil {
			c.con.note(err.Error())
		}
	}()
	c.options.Markers = check.Markers(program.Source, program.Untyped)
	report, err = check.Run(ctx, program, c.options)
	if t := report.Counterexample; err == nil && t != nil && !c.asJSON {
		limit := time.Second + 2*t.Took // printing takes time too
		if t.Status == check.TimedOut {
			limit = time.Second / 4
		}
		printed, err = program.Listen(ctx, t.Rows, limit)
	}
	return report, printed, err
}

func (c *checkCommand) showProgress() {
	var shrinking atomic.Bool
	c.options.Progress = func(faulty bool) {
		c.con.boards.Add(1)
		shrinking.Store(faulty)
	}
	locale, total := c.con.locale, c.options.Boards+len(c.options.Cases)
	c.con.startProgress(200*time.Millisecond, func(time.Duration) string {
		switch done := int(c.con.boards.Load()); {
		case shrinking.Load():
			return locale.Say(words.Shrinking)
		case done == 0:
			return locale.Say(words.Preparing)
		default:
			return locale.Say(words.Checking, min(done, total), total)
		}
	})
}
