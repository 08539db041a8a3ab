package runner

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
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
	case status == TimedOut:
		return fmt.Errorf("the solution did not start within %v", startLimit)
	case d.printed().Stderr == "":
		return fmt.Errorf("the solution could not be loaded: %v", d.cmd.ProcessState)
	}
	return fmt.Errorf("the solution could not be loaded:\n%s", d.printed().Stderr)
}

// ask runs one board, and reports whether the driver can take another.
func (d *driver) ask(ctx context.Context, r Request, limit time.Duration) (_ Outcome, alive bool, _ error) {
	if err := d.awaitReady(ctx); err != nil {
		return Outcome{}, false, err
	}
	begin := time.Now()
	fmt.Fprint(d.stdin, r.line()) // if the driver has died, reply will see it
	reply, status, err := d.reply(ctx, limit)
	word, value, _ := strings.Cut(reply, " ")
	outcome := Outcome{status, value, time.Since(begin)}
	if status == Crashed {
		outcome.Value = d.cmd.ProcessState.String()
	} else if word == "crash" {
		outcome.Status = Crashed
	}
	return outcome, status == Answered, err
}

// reply waits for the next line of replies, the driver's exit or the limit.
func (d *driver) reply(ctx context.Context, limit time.Duration) (string, Status, error) {
	deadline := time.After(limit)
	for status := Answered; ; {
		more, err := io.ReadAll(d.replies)
		if err != nil {
			return "", TimedOut, err
		}
		d.unread += string(more)
		if line, rest, ok := strings.Cut(d.unread, "\n"); ok {
			d.unread = rest
			return strings.TrimSuffix(line, "\r"), Answered, nil
		}
		if status != Answered {
			return "", status, nil
		}
		select {
		case <-ctx.Done():
			return "", TimedOut, ctx.Err()
		case <-deadline:
			status = TimedOut
		case <-d.exited:
			status = Crashed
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
