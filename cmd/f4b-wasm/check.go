//go:build js && wasm

package main

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/driver"
	"friends4block/internal/lang/javascript"
	"friends4block/internal/report"
	"friends4block/internal/source"
)

// checkCode gives the report's view, and its JSON as the command would print it.
func checkCode(r request) (any, error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	language := source.Named(r.Language)
	file, err := source.New("solution"+language.Extensions[0], r.Text, language)
	if err != nil {
		return nil, err
	}
	file.Function = r.Name
	s := &solution{host: r.host, stop: stop}
	result := report.Result{File: file}
	if result.Function, err = s.start(file); err == nil {
		options := check.Defaults()
		options.Source, options.Untyped = file.Text, language.Untyped
		options.Progress = func(faulty bool) { r.host.Call("progress", faulty) }
		if s.cpp != nil {
			options.Warnings = s.cpp.Warnings
		}
		result.Report, err = check.Run(ctx, s, options)
	}
	if s.broken != nil {
		return nil, s.broken
	} else if err != nil {
		result = report.Failed("", file, err)
	}
	var asJSON strings.Builder
	err = result.JSON(&asJSON, r.Locale)
	return map[string]any{"view": result.View(r.Locale).ForPage(), "json": json.RawMessage(asJSON.String())}, err
}

// A solution runs in a worker that the host ends and replaces on a timeout.
type solution struct {
	host   js.Value
	stop   func()
	broken error // the user stopped the check, or a download failed

	cpp           *driver.CPP
	buildRecorder func() error
}

// call waits for one of the host's promises.
func (s *solution) call(method string, args ...any) (js.Value, error) {
	done := make(chan js.Value, 1)
	settle := js.FuncOf(func(_ js.Value, results []js.Value) any {
		done <- results[0]
		return nil
	})
	defer settle.Release()
	s.host.Call(method, args...).Call("then", settle, settle)
	result := <-done
	if result.InstanceOf(js.Global().Get("Error")) {
		s.broken = errors.New(result.Get("message").String())
		s.stop()
	}
	return result, s.broken
}

func (s *solution) start(f *source.File) (function string, err error) {
	var script javascript.Script
	switch f.Language.ID {
	case "cpp":
		if s.cpp, err = driver.BuildCPP(f, s.compile); err != nil {
			return "", err
		}
		s.buildRecorder = sync.OnceValue(s.cpp.BuildRecorder)
		return s.cpp.Function, nil
	case "javascript", "typescript":
		if script, err = javascript.Prepare(f, s.transpile); err != nil {
			return "", err
		}
	}
	reply, err := s.call("start", f.Language.ID, driver.Setup(f, "/home", script))
	if err != nil {
		return "", err
	}
	return driver.Ready(f, reply.String(), false)
}

func (s *solution) transpile(name, text string, hasTypes bool) (code, complaints string) {
	result, err := s.call("transpile", name, text, hasTypes)
	if err != nil {
		return "", err.Error()
	}
	return result.Get("code").String(), result.Get("complaints").String()
}

func (s *solution) compile(files map[string]string, flags []string, program string) (string, bool, error) {
	arguments := append(flags, "-o", program, program+".cpp", driver.CPPDriver)
	job, _ := json.Marshal(map[string]any{"files": files, "arguments": arguments, "program": program}) // strings cannot fail
	result, err := s.call("compile", string(job))
	if err != nil {
		return "", false, err
	}
	return result.Get("complaints").String(), result.Get("ok").Bool(), nil
}

// Restart has nothing to do: a worker keeps nothing of one board for the next.
func (s *solution) Restart() {}

func (s *solution) Run(_ context.Context, r check.Request) (check.Outcome, error) {
	program := driver.CPPProgram
	if s.cpp != nil && (r.Listen || r.Record.Steps > 0) {
		if err := s.buildRecorder(); err == nil {
			program = driver.CPPRecorder
		} else if !r.Listen {
			return check.Outcome{}, err
		}
	}
	result, err := s.call("run", driver.RequestLine(r), r.Limit.Milliseconds(), r.Listen, program)
	if err != nil {
		return check.Outcome{}, err
	}
	events, reply, _ := driver.CutReply(result.Get("written").String())
	o := driver.Outcome(reply, time.Duration(result.Get("took").Float()*float64(time.Millisecond)))
	if o.Recording = events; r.Listen {
		o.Printed = check.Printed{Stdout: ends(result.Get("stdout")), Stderr: ends(result.Get("stderr"))}
	}
	if s.cpp != nil {
		s.cpp.Explain(&o)
	}
	return o, nil
}

func ends(printed js.Value) string {
	capture := driver.NewCapture()
	capture.Write([]byte(printed.String()))
	return capture.Ends(20)
}
