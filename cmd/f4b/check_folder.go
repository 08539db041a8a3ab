package main

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"friends4block/internal/charset"
	"friends4block/internal/check"
	"friends4block/internal/report"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

func isDirectory(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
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
			case entry.IsDir() && name != "." && (strings.HasPrefix(entry.Name(), ".") || slices.Contains([]string{"node_modules", "site-packages"}, entry.Name())):
				return fs.SkipDir
			case !entry.Type().IsRegular() || !source.MayHold(name):
			default:
				if text, _ := charset.ReadFile(path, source.MaxSize); source.IsThisPuzzle(filepath.Join(absolute, name), text) {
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
	var next, done atomic.Int64
	con.startProgress(200*time.Millisecond, func(time.Duration) string { return con.say(words.Checking, done.Load(), len(paths)) })
	options := c.options
	options.Timed = true
	pending := make([]chan report.Result, len(paths))
	for i := range pending {
		pending[i] = make(chan report.Result, 1)
	}
	for range runtime.NumCPU() {
		go func() {
			for i := int(next.Add(1)) - 1; i < len(paths); i = int(next.Add(1)) - 1 {
				pending[i] <- c.readAndCheck(ctx, paths[i], options)
				done.Add(1)
			}
		}()
	}

	var results []report.Result
	var status error
	for _, result := range pending {
		r := <-result
		if results = append(results, r); r.Verdict.IsFault() {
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

func (c *checkCommand) readAndCheck(ctx context.Context, path string, options check.Options) report.Result {
	file, err := c.read(c.con, path)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return report.Failed(path, nil, err)
	}
	return c.check(ctx, path, file, options)
}
