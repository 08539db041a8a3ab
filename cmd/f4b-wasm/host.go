//go:build js && wasm

package main

import (
	"context"
	"errors"
	"io/fs"
	"syscall/js"
	"time"

	"friends4block/internal/judge"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// A host is the [lang.Host] of the site. It only converts values: web/src/host.ts does the work.
type host struct {
	js js.Value
	// stop ends the check, when the user has stopped it or a download has failed.
	stop context.CancelCauseFunc
}

// call waits for one of the promises of host.ts.
func (h *host) call(method string, args ...any) (js.Value, error) {
	done := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, results []js.Value) any {
		done <- results[0]
		return nil
	})
	defer settle.Release()
	h.js.Call(method, args...).Call("then", settle, settle)
	result := <-done
	if result.InstanceOf(js.Global().Get("Error")) {
		err := errors.New(result.Get("message").String())
		h.stop(err)
		return js.Undefined(), err
	}
	return result, nil
}

func listOf(texts []string) (list []any) {
	for _, text := range texts {
		list = append(list, text)
	}
	return list
}

func (h *host) Home() string            { return "/home" }
func (h *host) Cores() int              { return 1 }
func (h *host) Path(name string) string { return name }

// another returns a host for an example. The two may only be used one after the other.
func (h *host) another() (judge.Host, error) {
	return &host{js: h.js.Call("another"), stop: h.stop}, nil
}

// Close has nothing to do: the files are in memory.
func (h *host) Close() error { return nil }

// now leaves out the time for which the page has stood still.
func (h *host) now() time.Time {
	paused := millisecondsOf(h.js.Get("pauses").Call("total"))
	return time.Now().Add(-paused)
}

func millisecondsOf(number js.Value) time.Duration {
	return time.Duration(number.Float() * float64(time.Millisecond))
}

func (h *host) Write(files lang.Files) error {
	for name, content := range files {
		h.js.Call("write", name, content)
	}
	return nil
}

func (h *host) Read(name string) (string, error) {
	content := h.js.Call("read", name)
	if content.Type() != js.TypeString {
		return "", fs.ErrNotExist
	}
	return content.String(), nil
}

func (h *host) Run(_ context.Context, c lang.Command) (lang.Output, error) {
	out, err := h.call("tool", listOf(c.Args))
	if err != nil {
		return lang.Output{}, err
	}
	return lang.Output{OK: out.Get("ok").Bool(), Said: out.Get("said").String()}, nil
}

func (h *host) Start(_ context.Context, c lang.Command, listen bool) (lang.Driver, lang.Reply, error) {
	d := &driver{host: h, args: js.ValueOf(listOf(c.Args)), listen: listen}
	greeting, err := h.call("start", d.args, lang.StartLimit.Milliseconds())
	if err != nil {
		return nil, lang.Reply{}, err
	}
	if greeting.IsUndefined() {
		return nil, lang.Reply{}, words.NotStarted.With(words.Duration(lang.StartLimit))
	}
	return d, lang.Reply{Line: greeting.String()}, nil
}

// A driver is a way to ask a runtime's worker. That keeps nothing of one board for
// the next, so several drivers share it, and closing one leaves it alone.
type driver struct {
	host    *host
	args    js.Value
	listen  bool
	printed runner.Printed
}

func (d *driver) Ask(ctx context.Context, request string, limit time.Duration) (lang.Reply, error) {
	replies, err := d.AskAll(ctx, []string{request}, limit)
	if err != nil {
		return lang.Reply{Status: runner.TimedOut}, err
	}
	return replies[0], nil // a request that goes alone is the one to blame for a lost driver
}

// AskAll implements [lang.Batcher].
func (d *driver) AskAll(_ context.Context, requests []string, limit time.Duration) (replies []lang.Reply, _ error) {
	runs, err := d.host.call("run", d.args, listOf(requests), limit.Milliseconds(), d.listen)
	if err != nil {
		return nil, err
	}
	for i := range runs.Length() {
		replies = append(replies, d.replyOf(runs.Index(i)))
	}
	return replies, nil
}

func (d *driver) replyOf(run js.Value) lang.Reply {
	if d.listen {
		d.printed = runner.Printed{Stdout: ends(run.Get("stdout")), Stderr: ends(run.Get("stderr")), Bytes: int64(run.Get("printed").Int())}
	}
	reply := lang.CutReply(run.Get("written").String())
	reply.Took = millisecondsOf(run.Get("took"))
	return reply
}

func (d *driver) Close() runner.Printed { return d.printed }

func ends(printed js.Value) string {
	capture := lang.NewCapture(lang.KeptOfASolution)
	capture.Write([]byte(printed.String()))
	return capture.Ends(lang.PrintedLines)
}
