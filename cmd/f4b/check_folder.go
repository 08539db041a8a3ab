package main

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"friends4block/internal/check"
	"friends4block/internal/judge"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// checkAll checks files on all cores, and reports them in their order.
func (c *checkCommand) checkAll(ctx context.Context, args []string) error {
	con := c.con
	found := gather(args)
	paths := found.paths
	if found.others > 0 {
		con.note(words.SkippedFiles.With(words.Files.Of(found.others)))
	}
	if len(paths)+len(found.unrun) == 0 {
		return words.NoneFound.With()
	}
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
	var status error
	for _, result := range pending {
		r := <-result
		results = append(results, r)
		if r.Verdict.IsFault() {
			status = exitFault
		} else if r.Verdict == check.Error && status == nil {
			status = exitUnable
		}
		if c.asJSON && ctx.Err() == nil {
			con.reported = true
			r.JSON(con.out, con.locale) // a failure sticks, and shows at the last flush
			con.out.Flush()
		}
	}
	con.stopProgress()
	if ctx.Err() != nil {
		return words.Interrupted.With()
	}
	if !c.asJSON {
		report.Table(con.out, con.locale, results, found.others)
	}
	if len(paths) == 0 {
		return words.NoneFound.With()
	}
	return status
}

func (c *checkCommand) readAndCheck(ctx context.Context, path string, options judge.Options) report.Result {
	in, err := c.read(c.con, path)
	if err := cmp.Or(err, ctx.Err()); err != nil {
		return report.Failed(path, nil, err)
	}
	return checkInput(ctx, in, options)
}
