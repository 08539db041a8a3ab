package process

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/driver"
	"friends4block/internal/words"
)

// startLimit is generous, since a virus scanner may hold up a first start.
const startLimit = time.Minute

// A session is a driver that is running.
type session struct {
	*process
	replies  *os.File
	buffer   [16 << 10]byte
	used     bool
	function string
}

// open starts a driver, and waits until it is ready.
func (p *Program) open(ctx context.Context, how launch, echo bool) (*session, error) {
	replies, err := os.CreateTemp(p.dir, "replies")
	if err != nil {
		return nil, err
	}
	cmd := p.inDir(how.argv, "F4B_REPLIES="+filepath.Base(replies.Name()))
	if echo {
		cmd.Env = append(cmd.Env, "F4B_ECHO=1")
	}
	process, err := start(cmd, driverMemory)
	if err != nil {
		replies.Close()
		return nil, err
	}
	s := &session{process: process, replies: replies}
	_, reply, status, err := s.await(ctx, startLimit)
	if err == nil && status == check.Answered {
		if s.function, err = driver.Ready(p.File, reply, true); err == nil {
			return s, nil
		}
	}
	s.close()
	switch {
	case err != nil:
		return nil, err
	case status == check.TimedOut:
		return nil, words.NotStarted.With(words.Duration(startLimit))
	}
	return nil, words.NotLoaded.With(p.File.Name, strings.TrimSpace(s.cmd.ProcessState.String()+"\n"+s.printed().Stderr))
}

// ask runs one board, and reports whether the driver can take another.
func (s *session) ask(ctx context.Context, r check.Request) (o check.Outcome, alive bool, _ error) {
	begin := time.Now()
	s.used = true
	io.WriteString(s.stdin, driver.RequestLine(r))                 // it fits in the pipe; if the driver has died, await will see it
	events, reply, status, err := s.await(ctx, r.Limit+r.Limit/20) // a driver that can stops itself first
	switch o = (check.Outcome{Status: status, Took: time.Since(begin)}); status {
	case check.Answered:
		o = driver.Outcome(reply, o.Took)
	case check.Crashed:
		o.Value = s.cmd.ProcessState.String()
		o.Message = o.Value
		if strings.Contains(s.printed().Stderr, "out of memory") {
			o.Message = "out of memory"
		}
	}
	o.Recording = events
	return o, status == check.Answered, err
}

// await waits for a reply, the driver's exit or the limit.
func (s *session) await(ctx context.Context, limit time.Duration) (events, reply string, _ check.Status, _ error) {
	var written strings.Builder
	watch := newStopwatch(s.process, limit)
	tick := time.NewTicker(10 * time.Millisecond) // the solution may have closed stdout
	defer tick.Stop()
	for status := check.Answered; ; {
		if _, err := io.CopyBuffer(&written, io.LimitReader(s.replies, driver.MaxRecording), s.buffer[:]); err != nil {
			return "", "", check.TimedOut, err
		}
		events, reply, ok := driver.CutReply(written.String())
		switch {
		case ok:
			return events, reply, check.Answered, nil
		case status != check.Answered:
			return events, "", status, nil
		case len(events) >= driver.MaxRecording || watch.expired():
			return events, "", check.TimedOut, nil
		}
		select {
		case <-ctx.Done():
			return "", "", check.TimedOut, ctx.Err()
		case <-s.exited:
			status = check.Crashed
		case <-s.stdout.Wrote:
		case <-tick.C:
		}
	}
}

func (s *session) close() {
	s.stop()
	s.replies.Close()
	os.Remove(s.replies.Name())
}
