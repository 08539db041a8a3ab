// Package runner builds a solution and runs it on boards. It is no sandbox.
//
// A driver in the solution's language does the calling. It reads requests from
// stdin, one to a line:
//
//	m,n,CELLS     a board, row after row
//	m,n,,JSON     a board filled with a value that is not a character
//
// and appends replies to the file named in F4B_REPLIES, so that nothing a
// solution prints can be taken for one:
//
//	ready         once, when start-up is over
//	ok VALUE
//	crash TYPE    with the traceback on stderr
//
// A NUL on stdout then says that there is something to read. Files and
// standard streams are used because every language has them on every system.
// A driver shows each board fresh globals, by loading the solution again or by
// exiting, and silences the solution unless F4B_ECHO is set.
package runner

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"friends4block/internal/check"
)

func requestLine(r check.Request) string {
	cells := strings.Join(r.Rows, "")
	if r.Fill != "" {
		cells = "," + r.Fill
	}
	return fmt.Sprintf("%d,%d,%s\n", len(r.Rows), len(r.Rows[0]), cells)
}

// A Program is a solution that is ready to run. Close it after use.
type Program struct {
	Source  string // empty for a command
	Untyped bool   // it takes a check.Request with Fill

	dir     string   // temporary
	argv    []string // of the driver
	oneShot bool     // the driver exits after one board
	command *command // instead of a driver

	started []*driver // the first takes the next board
}

// Run gives the solution one board. The limit does not count start-up. An
// error means that it could not be run, and says nothing of its answers.
func (p *Program) Run(ctx context.Context, r check.Request, limit time.Duration) (check.Outcome, error) {
	if p.command != nil {
		outcome, _, err := p.command.run(ctx, r.Rows, limit)
		return outcome, err
	}
	want := 1
	if p.oneShot { // starting is most of the work, so it goes on ahead
		want = 3
	}
	for len(p.started) < want {
		d, err := p.startDriver()
		if err != nil {
			return check.Outcome{}, err
		}
		p.started = append(p.started, d)
	}
	outcome, alive, err := p.started[0].ask(ctx, r, limit)
	if p.oneShot || !alive {
		p.Restart()
	}
	return outcome, err
}

// Restart makes the next Run use a new process.
func (p *Program) Restart() {
	if len(p.started) > 0 {
		p.started[0].close()
		p.started = p.started[1:]
	}
}

// Listen runs a board in a new process, only to hear what the solution prints.
func (p *Program) Listen(ctx context.Context, rows []string, limit time.Duration) (check.Printed, error) {
	if p.command != nil {
		_, printed, err := p.command.run(ctx, rows, limit)
		return printed, err
	}
	d, err := p.startDriver("F4B_ECHO=1")
	if err != nil {
		return check.Printed{}, err
	}
	if err = d.awaitReady(ctx); err == nil {
		_, err = d.finish(ctx, requestLine(check.Request{Rows: rows}), limit)
	}
	d.close()
	printed := d.printed()
	printed.Stderr = strings.ReplaceAll(printed.Stderr, filepath.ToSlash(p.dir)+"/", "") // in Go's tracebacks
	return printed, err
}

// Close ends the solution's processes and removes its files.
func (p *Program) Close() error {
	for len(p.started) > 0 {
		p.Restart()
	}
	err := os.RemoveAll(p.dir)
	if err != nil { // on Windows, a dying process holds its files a moment longer
		time.Sleep(time.Second / 2)
		err = os.RemoveAll(p.dir)
	}
	return err
}

func (p *Program) path(name string) string { return filepath.Join(p.dir, name) }
