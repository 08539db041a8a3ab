// Package process runs solutions in processes. It is no sandbox.
package process

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A Program is a solution's file, ready to run through its language's driver.
// Close it after use.
type Program struct {
	File     *source.File
	Function string // that is called
	Warnings []check.Warning
	Parallel int // how many boards it gains from running at once

	dir   string // temporary
	home  string // the user's directory, which is only ever read
	plain launch
	// quick, if there is one, stands in for plain until something fails. It leaves
	// memory as the last board did, so what fails there is confirmed in plain.
	quick *launch
	// recorder gets a driver that records ready. It is nil if there is none.
	recorder   func() (launch, error)
	recordsAll bool                 // a crash has a line only in that driver
	explain    func(*check.Outcome) // says more of a crash; may be nil

	slowToStart bool // and cannot stop a board by itself

	background sync.WaitGroup
	sparing    sync.Mutex
	cancel     context.CancelFunc
	mu         sync.Mutex
	idle       []*session
}

// A launch is how to start a driver.
type launch struct {
	argv    []string
	oneShot bool // it exits after one board
}

// builders make each language of [source.Languages] runnable.
var builders = map[string]func(*Program, context.Context) error{
	"python": (*Program).buildPython, "javascript": (*Program).buildScript, "typescript": (*Program).buildScript,
	"cpp": (*Program).buildCPP, "java": (*Program).buildJava, "kotlin": (*Program).buildKotlin, "go": (*Program).buildGo,
}

// Build makes a Program of a file that was in the directory home, and starts it once.
func Build(ctx context.Context, f *source.File, home string) (p *Program, err error) {
	p = &Program{File: f, Parallel: 1}
	if p.home, err = filepath.Abs(home); err != nil {
		return nil, err
	}
	if p.dir, err = os.MkdirTemp("", "f4b-"); err != nil {
		return nil, err
	}
	ctx, p.cancel = context.WithCancel(ctx)
	if p.dir, err = filepath.Abs(p.dir); err == nil {
		err = builders[f.Language.ID](p, ctx)
	}
	var first *session
	if err == nil {
		first, err = p.open(ctx, *cmp.Or(p.quick, &p.plain), false)
	}
	if err != nil {
		p.Close()
		return nil, err
	}
	p.Function, p.idle = cmp.Or(p.Function, first.function), []*session{first}
	if p.plain.oneShot {
		p.Parallel = runtime.NumCPU()
	}
	return p, nil
}

// Run implements [check.Solution]. It is safe for concurrent use.
func (p *Program) Run(ctx context.Context, r check.Request) (check.Outcome, error) {
	how, err := p.launchFor(r)
	if err != nil {
		return check.Outcome{}, err
	}
	s := p.take(how, r.Listen)
	if s == nil {
		if s, err = p.open(ctx, how, r.Listen); err != nil && r.Record.Steps > 0 {
			return check.Outcome{}, words.RecorderFailed.With()
		} else if err != nil {
			return check.Outcome{}, err
		}
	}
	asked := make(chan struct{})
	if p.slowToStart && !r.Listen && r.Record.Steps == 0 {
		p.background.Go(func() { p.openSpare(ctx, how, asked) })
	}
	outcome, alive, err := s.ask(ctx, r)
	if close(asked); !alive {
		p.sparing.Lock() // the next board would only start another
		defer p.sparing.Unlock()
	}
	if alive && !how.oneShot && !r.Listen && (p.quick == nil || outcome.Status != check.Crashed) {
		p.put(s)
	} else {
		s.close()
		outcome.Printed = s.printed()
	}
	if p.explain != nil {
		p.explain(&outcome)
	}
	return outcome, err
}

// openSpare starts the next driver while a board hangs, unless one is waiting.
func (p *Program) openSpare(ctx context.Context, how launch, asked <-chan struct{}) {
	select {
	case <-asked:
		return
	case <-time.After(sampling):
	}
	p.sparing.Lock()
	defer p.sparing.Unlock()
	s := p.take(how, false)
	if s == nil {
		s, _ = p.open(ctx, how, false) // the next board will meet any failure itself
	}
	if s != nil {
		p.put(s)
	}
}

func (p *Program) put(s *session) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, s)
}

func (p *Program) launchFor(r check.Request) (launch, error) {
	switch {
	case r.Record.Steps > 0 && p.recorder == nil:
		return launch{}, words.NoRecorder.With(p.File.Language.Name)
	case r.Record.Steps > 0:
		return p.recorder()
	case r.Listen && p.recordsAll:
		if how, err := p.recorder(); err == nil {
			return how, nil
		}
	}
	return *cmp.Or(p.quick, &p.plain), nil
}

// take returns a driver that is waiting for a board, or nil.
func (p *Program) take(how launch, listening bool) *session {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.idle, func(s *session) bool { return slices.Equal(s.cmd.Args, how.argv) })
	if i < 0 || listening {
		return nil
	}
	s := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return s
}

// Restart implements [check.Solution].
func (p *Program) Restart() {
	p.closeIdle(func(s *session) bool { return s.used })
	if p.quick = nil; p.recorder != nil {
		p.background.Go(func() { p.recorder() })
	}
}

func (p *Program) closeIdle(which func(*session) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, s := range p.idle {
		if which(s) {
			s.close()
		}
	}
	p.idle = slices.DeleteFunc(p.idle, which)
}

// Close ends the solution's processes and removes its files.
func (p *Program) Close() error {
	p.cancel()
	p.background.Wait()
	p.closeIdle(func(*session) bool { return true })
	err := os.RemoveAll(p.dir)
	if err != nil { // on Windows, a dying process holds its files a moment longer
		time.Sleep(time.Second / 2)
		err = os.RemoveAll(p.dir)
	}
	return err
}

func (p *Program) path(name string) string { return filepath.Join(p.dir, name) }

func (p *Program) write(files map[string]string) (err error) {
	for name, content := range files {
		err = errors.Join(err, os.MkdirAll(filepath.Dir(p.path(name)), 0o700), os.WriteFile(p.path(name), []byte(content), 0o600))
	}
	return err
}
