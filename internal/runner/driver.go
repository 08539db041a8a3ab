package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"friends4block/internal/check"
)

// startLimit is generous, since a virus scanner may hold up a first start.
const startLimit = time.Minute

// A driver is a running process that speaks the package's protocol.
type driver struct {
	*process
	replies *os.File
	unread  string
	ready   bool
}

func (p *Program) startDriver(env ...string) (*driver, error) {
	replies, err := os.CreateTemp(p.dir, "replies")
	if err != nil {
		return nil, err
	}
	process, err := start(p.inDir(p.argv, append(env, "F4B_REPLIES="+filepath.Base(replies.Name()))...), driverMemory)
	if err != nil {
		replies.Close()
		return nil, err
	}
	return &driver{process: process, replies: replies}, nil
}

func (d *driver) awaitReady(ctx context.Context) error {
	if d.ready {
		return nil
	}
	reply, status, err := d.reply(ctx, startLimit)
	if d.ready = reply == "ready"; d.ready {
		return nil
	}
	d.stop()
	switch {
	case err != nil:
		return err
	case status == check.TimedOut:
		return fmt.Errorf("the solution did not start within %v", startLimit)
	case d.printed().Stderr == "":
		return fmt.Errorf("the solution could not be loaded: %v", d.cmd.ProcessState)
	}
	return fmt.Errorf("the solution could not be loaded:\n%s", d.printed().Stderr)
}

// ask runs one board, and reports whether the driver can take another.
func (d *driver) ask(ctx context.Context, r check.Request, limit time.Duration) (_ check.Outcome, alive bool, _ error) {
	if err := d.awaitReady(ctx); err != nil {
		return check.Outcome{}, false, err
	}
	begin := time.Now()
	fmt.Fprint(d.stdin, requestLine(r)) // if the driver has died, reply will see it
	reply, status, err := d.reply(ctx, limit)
	word, value, _ := strings.Cut(reply, " ")
	outcome := check.Outcome{Status: status, Value: value, Took: time.Since(begin)}
	if status == check.Crashed {
		outcome.Value = d.cmd.ProcessState.String()
	} else if word == "crash" {
		outcome.Status = check.Crashed
	}
	return outcome, status == check.Answered, err
}

// reply waits for the next line of replies, the driver's exit or the limit.
func (d *driver) reply(ctx context.Context, limit time.Duration) (string, check.Status, error) {
	deadline := time.After(limit)
	for status := check.Answered; ; {
		more, err := io.ReadAll(d.replies)
		if err != nil {
			return "", check.TimedOut, err
		}
		d.unread += string(more)
		if line, rest, ok := strings.Cut(d.unread, "\n"); ok {
			d.unread = rest
			return strings.TrimSuffix(line, "\r"), check.Answered, nil
		}
		if status != check.Answered {
			return "", status, nil
		}
		select {
		case <-ctx.Done():
			return "", check.TimedOut, ctx.Err()
		case <-deadline:
			status = check.TimedOut
		case <-d.exited:
			status = check.Crashed
		case <-d.stdout.wrote:
		case <-time.After(20 * time.Millisecond): // the solution may have closed stdout
		}
	}
}

func (d *driver) close() {
	d.stop()
	d.replies.Close()
	os.Remove(d.replies.Name())
}
