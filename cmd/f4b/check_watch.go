package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/judge"
	"friends4block/internal/report"
	"friends4block/internal/words"
)

// untilSaved returns a context that ends when one of some files has new content. It looks by
// name, a few times a second, which works however an editor saves and on any disk.
func untilSaved(ctx context.Context, solution string, needed []string) (context.Context, context.CancelFunc) {
	look := func() (contents []string, hasSolution bool) {
		own, err := os.ReadFile(solution)
		contents = []string{string(own)}
		for _, path := range needed {
			content, _ := os.ReadFile(path) // one that is not there counts as empty
			contents = append(contents, string(content))
		}
		return contents, err == nil
	}
	ctx, saved := context.WithCancel(ctx)
	checked, _ := look()
	go func() {
		for previous := checked; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
			now, hasSolution := look()
			if hasSolution && !slices.Equal(now, checked) && slices.Equal(now, previous) { // and the editor has finished
				saved()
			}
			previous = now
		}
	}()
	return ctx, saved
}

// needs returns the other files that a solution may use. If it cannot be read, its check says so.
func (c *checkCommand) needs(path string) []string {
	in, err := c.read(c.con, path)
	if err != nil {
		return nil
	}
	solution, err := judge.Read(in)
	if err != nil {
		return nil
	}
	return solution.Needs(filepath.Dir(path))
}

// watch checks a file after each save, until it is interrupted.
func (c *checkCommand) watch(ctx context.Context, path string) error {
	if _, err := os.Stat(path); err != nil {
		return fileError(path, err)
	}
	var last report.Result // that was a verdict
	var status error
	for ctx.Err() == nil {
		current, stop := untilSaved(ctx, path, c.needs(path))
		options := c.options
		if last.Counterexample != nil {
			options.Cases = slices.Concat([][]string{last.Counterexample.Rows}, options.Cases)
		}
		shown := &showing{checkCommand: c, announce: func(now report.Result) { c.announce(last, now) }}
		r := c.readAndCheck(current, path, shown.options(options))
		if current.Err() == nil || shown.hasBegun { // a save may break off the search for a fix, after the verdict
			status = shown.finish(r)
			if _, hasBeenSaid := errors.AsType[exitStatus](status); status != nil && !hasBeenSaid {
				c.con.complain(status)
				status = exitUnable
			}
			if r.Verdict != check.Error {
				last = r
			}
			c.con.note(words.Watching.With(path))
			if err := c.con.out.Flush(); err != nil { // no one is reading
				stop()
				return status
			}
		}
		c.con.stopProgress()
		<-current.Done()
		stop()
	}
	return status
}

// announce says what a save has changed.
func (c *checkCommand) announce(last, now report.Result) {
	if last.Verdict == "" {
		return
	}
	var change words.Text
	switch {
	case now.Verdict == check.Error, last.Verdict == check.Pass && now.Verdict == check.Pass:
		change = words.SavedAgain
	case last.Verdict == check.Pass:
		change = words.NewFailure
	case now.Verdict == check.Pass:
		change = words.AllMended
	case now.FailedAt == 1:
		change = words.StillFails
	default:
		change = words.NextFailure
	}
	if turned := now.Stages.TurnedRight(last.Stages); turned != nil {
		change = words.Sentences.With(change, words.TurnedRight.With(report.StageNames(c.con.locale, turned)))
	}
	c.con.stopProgress()
	if c.asJSON {
		c.con.note(change)
	} else {
		fmt.Fprintf(c.con.out, "\n%s %s\n%s\n\n", strings.Repeat("-", 40), time.Now().Format(time.TimeOnly), change.In(c.con.locale))
	}
}
