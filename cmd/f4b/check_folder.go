package main

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"friends4block/internal/charset"
	"friends4block/internal/check"
	"friends4block/internal/judge"
	"friends4block/internal/lang/languages"
	"friends4block/internal/report"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isNotTheUsers reports a folder that is hidden, or holds libraries.
func isNotTheUsers(folder string) bool {
	return strings.HasPrefix(folder, ".") || folder == "node_modules" || folder == "site-packages"
}

// gather returns the files that are named, and this puzzle's among those in the
// folders that are. Skipped counts the other files of code there.
func (c *console) gather(args []string) (paths []string, skipped int) {
	for _, arg := range args {
		if !isDirectory(arg) {
			paths = append(paths, arg)
			continue
		}
		absolute, _ := filepath.Abs(arg) // the puzzle's name may be above the folder
		fs.WalkDir(os.DirFS(arg), ".", func(name string, entry fs.DirEntry, err error) error {
			path := filepath.Join(arg, name)
			switch {
			case err != nil:
				c.note(words.Verbatim.With(c.locale.Tell(fileError(path, err))))
			case entry.IsDir() && name != "." && isNotTheUsers(entry.Name()):
				return fs.SkipDir
			case entry.Type().IsRegular() && languages.Table.MayHold(name):
				text, _ := charset.ReadFile(path, source.MaxSize)
				if languages.Table.IsThisPuzzle(filepath.Join(absolute, name), text) {
					paths = append(paths, path)
				} else {
					skipped++
				}
			}
			return nil
		})
	}
	return paths, skipped
}

// checkAll checks files on all cores, and reports them in their order.
func (c *checkCommand) checkAll(ctx context.Context, args []string) error {
	con := c.con
	paths, skipped := con.gather(args)
	if skipped > 0 {
		con.note(words.SkippedFiles.With(words.Files.Of(skipped)))
	}
	if len(paths) == 0 {
		return words.NoneFound.With()
	}
	var done atomic.Int64
	con.startProgress(200*time.Millisecond, func(time.Duration) string { return con.say(words.Checking, done.Load(), len(paths)) })
	options := c.judging(c.options)
	options.Timed = true
	pending := make([]chan report.Result, len(paths))
	for i := range pending {
		pending[i] = make(chan report.Result, 1)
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
		report.Table(con.out, con.locale, results)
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
