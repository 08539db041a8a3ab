package process

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

const (
	// A driver that can stop a board by itself gets a twentieth of the limit to
	// do so, since ending it means a new start.
	graceDivisor = 20
	// polling is how often to look for a reply unasked. The solution may have
	// closed the stdout on which the driver says that there is one.
	polling = 10 * time.Millisecond
	// mostMemory, in MB, is for a system that sets no limit itself. It is above a driver's,
	// so that elsewhere the solution's own error comes first, with its line.
	mostMemory = lang.DriverMemory * 5 / 4
)

// A driver is a [lang.Driver] in a process.
type driver struct {
	*process
	replies      *os.File
	enoughOutput int64
	buffer       [16 << 10]byte
}

// Start implements [lang.Host].
func (h *Host) Start(ctx context.Context, c lang.Command, listen bool) (lang.Driver, lang.Reply, error) {
	replies, err := os.CreateTemp(h.dir, "replies")
	if err != nil {
		return nil, lang.Reply{}, err
	}
	echo := "F4B_ECHO="
	if listen {
		echo += "1"
	}
	cmd := h.command(c)
	cmd.Env = append(cmd.Env, "F4B_REPLIES="+filepath.Base(replies.Name()), echo)
	process, err := start(cmd, lang.DriverMemory, lang.KeptOfASolution)
	if err != nil {
		replies.Close()
		return nil, lang.Reply{}, err
	}
	d := &driver{process: process, replies: replies}
	greeting, err := d.await(ctx, lang.StartLimit)
	if err == nil && greeting.Status == runner.TimedOut {
		err = words.NotStarted.With(words.Duration(lang.StartLimit))
	}
	if err != nil {
		d.Close()
		return nil, lang.Reply{}, err
	}
	d.enoughOutput = c.EnoughOutput
	return d, greeting, nil
}

func (d *driver) Ask(ctx context.Context, request string, limit time.Duration) (lang.Reply, error) {
	begin := time.Now()
	io.WriteString(d.stdin, request) // it fits in the pipe; if the driver has died, await will see it
	reply, err := d.await(ctx, limit+limit/graceDivisor)
	reply.Took = time.Since(begin)
	return reply, err
}

// await waits for a reply, the driver's exit or the limit.
func (d *driver) await(ctx context.Context, limit time.Duration) (lang.Reply, error) {
	var written strings.Builder
	watch := newStopwatch(d.process, limit)
	tick := time.NewTicker(polling)
	defer tick.Stop()
	for exited := false; ; {
		if _, err := io.CopyBuffer(&written, io.LimitReader(d.replies, lang.MaxRecording), d.buffer[:]); err != nil {
			return lang.Reply{Status: runner.TimedOut}, err
		}
		reply := lang.CutReply(written.String())
		reply.Memory = int(watch.memory >> 20)
		switch {
		case reply.Status == runner.Answered:
			return reply, nil
		case exited:
			reply.Status, reply.Line = runner.Crashed, d.cmd.ProcessState.String()
			return reply, nil
		case reply.Memory > mostMemory:
			reply.Status, reply.Line = runner.Crashed, lang.MemoryExceeded
			return reply, nil
		case len(reply.Events) >= lang.MaxRecording || watch.expired():
			return reply, nil
		case d.enoughOutput > 0 && d.stdout.Size() > d.enoughOutput:
			return reply, nil
		}
		select {
		case <-ctx.Done():
			return reply, ctx.Err()
		case <-d.exited:
			exited = true // but it may have replied first
		case <-d.stdout.Wrote:
		case <-tick.C:
		}
	}
}

func (d *driver) Close() runner.Printed {
	d.stop()
	d.replies.Close()
	os.Remove(d.replies.Name())
	return d.printed()
}
