package main

import (
	"cmp"
	"context"
	"fmt"
	"os/signal"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/input"
	"friends4block/internal/process"
	"friends4block/internal/render"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// beside shows a solution's board beside the right one, for each board.
func (e *explainCommand) beside(args []string) error {
	con := e.con
	if e.output != "" {
		if err := pageRefusal(e.output, append(args, e.solution)...); err != nil {
			return err
		}
	}
	file, err := e.read(con, e.solution)
	if err != nil {
		return err
	}
	var boards [][]string
	err = con.eachBoard(args, func(b input.Board) error {
		if boards = append(boards, b.Rows); len(boards) > 1 && e.output != "" {
			return words.WantOneBoard.With(b.Line)
		}
		return forSolution(b)
	})
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals...)
	defer stop()
	con.startProgress(200*time.Millisecond, func(time.Duration) string { return con.say(words.Preparing) })
	return withProgram(ctx, file, e.solution, func(program *process.Program) error {
		con.noteFunction(file, program.Function)
		for i, rows := range boards {
			if i > 0 && !e.asJSON {
				fmt.Fprintln(con.out)
			}
			if err := e.follow(ctx, program, rows); err != nil {
				return err
			}
		}
		return nil
	})
}

func (e *explainCommand) follow(ctx context.Context, program *process.Program, rows []string) error {
	con := e.con
	r, err := check.RunOn(ctx, program, rows)
	if con.stopProgress(); err != nil {
		return err
	}
	if e.asJSON {
		c, err := con.cascade(rows)
		return cmp.Or(err, render.JSONWith(con.out, c, "solution", report.FollowedJSON(con.locale, program.File, r.Counterexample.Outcome, r.Trace, r.Untraced)))
	}
	view := report.Followed(con.locale, program.File, rows, r.Counterexample.Outcome, r.Trace, r.Untraced)
	if e.output != "" {
		return con.writePage(e.output, view)
	}
	return view.EveryRound(con.out, con.locale, stdoutTerminal())
}
