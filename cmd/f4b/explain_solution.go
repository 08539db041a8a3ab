package main

import (
	"cmp"
	"context"
	"fmt"
	"os/signal"
	"path/filepath"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/input"
	"friends4block/internal/judge"
	"friends4block/internal/lang"
	"friends4block/internal/process"
	"friends4block/internal/render"
	"friends4block/internal/report"
	"friends4block/internal/source"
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
	in, err := e.read(con, e.solution)
	if err != nil {
		return err
	}
	solution, err := judge.Read(in)
	if err != nil {
		return err
	}
	var boards [][]string
	err = con.eachBoard(args, func(b input.Board) error {
		boards = append(boards, b.Rows)
		if len(boards) > 1 && e.output != "" {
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
	err = e.followAll(ctx, solution, boards)
	if ctx.Err() != nil {
		return words.Interrupted.With()
	}
	return err
}

func (e *explainCommand) followAll(ctx context.Context, solution *lang.Solution, boards [][]string) error {
	host, err := process.NewHost(filepath.Dir(e.solution))
	if err != nil {
		return err
	}
	defer host.Close() // at worst, the system clears its directory later
	program, err := judge.Build(ctx, host, solution)
	if err != nil {
		return err
	}
	defer program.Close()
	if program.FunctionGuessed {
		e.con.note(words.Calling.With(program.Function))
	}
	for i, rows := range boards {
		if i > 0 && !e.asJSON {
			fmt.Fprintln(e.con.out)
		}
		if err := e.follow(ctx, program, solution.File, rows); err != nil {
			return err
		}
	}
	return nil
}

func (e *explainCommand) follow(ctx context.Context, program *judge.Program, file *source.File, rows []string) error {
	con := e.con
	r, err := check.RunOn(ctx, program, rows)
	con.stopProgress()
	if err != nil {
		return err
	}
	if e.asJSON {
		c, err := con.cascade(rows)
		followed := report.FollowedJSON(con.locale, file, r.Counterexample.Outcome, r.Trace, r.Untraced)
		return cmp.Or(err, render.JSONWith(con.out, c, "solution", followed))
	}
	view := report.Followed(con.locale, file, rows, r.Counterexample.Outcome, r.Trace, r.Untraced)
	if e.output != "" {
		return con.writePage(e.output, view)
	}
	return view.EveryRound(con.out, con.locale, stdoutTerminal())
}
