package main

import (
	"cmp"
	"context"
	"os/signal"
	"path/filepath"
	"time"

	"golang.org/x/text/unicode/norm"

	"friends4block/internal/input"
	"friends4block/internal/judge"
	"friends4block/internal/lang"
	"friends4block/internal/process"
	"friends4block/internal/render"
	"friends4block/internal/report"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// ofSolution shows a solution at work on each board: round by round, or with --steps line by line.
func (e *explainCommand) ofSolution(args []string) error {
	con := e.con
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
		if len(boards) > 1 && e.takesOneBoard() {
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
	if err != nil && ctx.Err() != nil {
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
	program, err := judge.BuildToWatch(ctx, host, solution)
	if err != nil {
		return err
	}
	defer program.Close()
	if program.FunctionGuessed {
		e.con.note(words.Calling.With(program.Function))
	}
	for i, rows := range boards {
		e.separate(i)
		if err := e.follow(ctx, program, solution.File, rows); err != nil {
			return err
		}
	}
	return nil
}

func (e *explainCommand) follow(ctx context.Context, program *judge.Program, file *source.File, rows []string) error {
	con := e.con
	r, err := program.RunOn(ctx, rows, e.stepping || e.output != "")
	con.stopProgress()
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return err
	}
	if e.stepping && r.Unstepped != nil { // a page can do without them
		return r.Unstepped
	}

	followed := render.Key{Name: "solution", Value: report.FollowedJSON(con.locale, file, r.Counterexample.Outcome, r.Trace, r.Untraced)}
	if e.stepping {
		shown := report.Steps(con.locale, file, r.Steps)
		shown.Program.Title = norm.NFC.String(shown.Program.Title) // macOS stores Hangul in pieces, which a picture cannot join
		for _, note := range shown.Program.Notes {
			con.note(words.Verbatim.With(note))
		}
		return e.show(shown, followed)
	}
	if e.asJSON {
		c, err := con.cascade(rows)
		return cmp.Or(err, render.JSON(con.out, c, followed))
	}
	view := report.Followed(con.locale, file, rows, r.Counterexample.Outcome, r.Trace, r.Untraced)
	if e.output != "" {
		return con.writePage(e.output, view.WithSteps(con.locale, file, r.Steps))
	}
	return view.EveryRound(con.out, con.locale, stdoutTerminal())
}
