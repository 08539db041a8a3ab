package main

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"friends4block/internal/check"
	"friends4block/internal/judge"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// checkFolder checks the files that are named, and this puzzle's in the folders that are.
func (c *checkCommand) checkFolder(ctx context.Context, args []string) error {
	found := gather(args)
	if found.others > 0 {
		c.con.note(words.SkippedFiles.With(words.Files.Of(found.others)))
	}
	if len(found.paths)+len(found.unrun) == 0 {
		return words.NoneFound.With()
	}
	results, err := c.checkAll(ctx, found)
	if err != nil {
		return err
	}
	if !c.asJSON {
		group := report.Group{Results: results, Others: found.others, HasAReport: c.output != ""}
		group.Table(c.con.out, c.con.locale, stdoutTerminal().Width) // a failure shows at the last flush
	}
	if len(found.paths) == 0 {
		return words.NoneFound.With()
	}
	return c.conclude(results)
}

// checkPullRequest checks this puzzle's among some changed files. A member's choice of language does not fail it.
func (c *checkCommand) checkPullRequest(ctx context.Context, changed []string) error {
	found, deleted := gatherChanged(changed)
	if deleted > 0 {
		c.con.note(words.NotThere.With(words.Files.Of(deleted)))
	}
	results, err := c.checkAll(ctx, found)
	if err != nil {
		return err
	}
	for i, r := range results {
		if slices.ContainsFunc(cannotRunTheLanguage, func(p words.Phrase) bool { return p.IsOf(r.Err) }) {
			results[i] = report.Skipped(r.Path, words.Verbatim.With(c.con.locale.Brief(r.Err)))
		}
	}
	report.Group{Results: results}.Annotate(c.con.out, c.con.locale) // a failure shows at the last flush
	return c.conclude(results)
}

var cannotRunTheLanguage = []words.Phrase{words.NoDriver, words.NotInstalled, words.ToolchainTooOld}

// conclude writes the file of -o, and returns how to exit.
func (c *checkCommand) conclude(results []report.Result) error {
	var status error
	if c.output != "" {
		if err := c.con.writeGroup(c.output, report.Group{Results: results}); err != nil {
			c.con.complain(err)
			status = exitUnable
		}
	}
	for _, r := range results {
		if r.Verdict.IsFault() {
			return exitFault
		} else if r.Verdict == check.Error {
			status = exitUnable
		}
	}
	return status
}

// checkAll checks files on all cores, and returns the results in their order. With --json, it prints them as they come.
func (c *checkCommand) checkAll(ctx context.Context, found gathering) ([]report.Result, error) {
	con, paths := c.con, found.paths
	var done atomic.Int64
	con.startProgress(200*time.Millisecond, func(time.Duration) string { return con.say(words.Checking, done.Load(), len(paths)) })
	options := c.judging(c.options)
	options.Timed = true
	pending := make([]chan report.Result, len(paths)+len(found.unrun))
	for i := range pending {
		pending[i] = make(chan report.Result, 1)
	}
	for i, r := range found.unrun {
		pending[len(paths)+i] <- r
	}
	go func() {
		var cores errgroup.Group
		cores.SetLimit(runtime.NumCPU())
		for i, path := range paths {
			cores.Go(func() error {
				pending[i] <- c.readAndCheck(ctx, path, options)
				done.Add(1)
				return nil
			})
		}
	}()

	var results []report.Result
	for _, result := range pending {
		r := <-result
		results = append(results, r)
		if c.asJSON && ctx.Err() == nil {
			con.reported = true
			r.JSON(con.out, con.locale) // a failure sticks, and shows at the last flush
			con.out.Flush()
		}
	}
	con.stopProgress()
	if ctx.Err() != nil {
		return nil, words.Interrupted.With()
	}
	return results, nil
}

func (c *checkCommand) readAndCheck(ctx context.Context, path string, options judge.Options) report.Result {
	in, err := c.read(c.con, path)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return report.Failed(path, nil, err)
	}
	return checkInput(ctx, in, options)
}
