package judge

import (
	"context"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// A pool is the drivers of one program that wait for a board. It makes a
// [runner.Solution] of any language on any host.
type pool struct {
	host     lang.Host
	solution *lang.Solution
	program  *lang.Program

	building errgroup.Group // a recorder, before it is needed

	inBatches bool       // its drivers are [lang.Batcher]s
	foreseen  []foreseen // only then, so by one goroutine

	mu         sync.Mutex
	idle       []*driver
	sawFailure bool // so boards are now run to confirm, not to search
}

type driver struct {
	lang.Driver
	launch lang.Launch
	loaded lang.Loaded
	used   bool
}

// Run implements [runner.Solution]. It is safe for concurrent use.
func (p *pool) Run(ctx context.Context, r runner.Request) (runner.Outcome, error) {
	d, err := p.driverFor(ctx, p.purposeOf(r))
	if err != nil {
		return runner.Outcome{}, err
	}
	d.used = true
	reply, err := p.ask(ctx, d, r)
	if text, failed := reply.Failure(); failed {
		d.Close()
		return runner.Outcome{}, p.solution.OurFailure(text)
	}
	outcome := reply.Outcome()
	outcome.Unable = p.solution.Inability(reply)
	if reply.Status == runner.Answered && d.outlives(outcome) && !r.Listen {
		p.put(d)
	} else {
		outcome.Printed = d.Close()
	}
	if outcome.Status == runner.Crashed {
		p.explain(&outcome)
	}
	return outcome, err
}

// loadingMargin is how many times its usual time a solution's top level may take, before a board's limit begins.
const loadingMargin = 3

func (d *driver) withLoading(limit time.Duration) time.Duration {
	return limit + loadingMargin*d.loaded.Takes
}

// explain adds what the language knows of a crash.
func (p *pool) explain(o *runner.Outcome) {
	language := p.solution.Language
	o.StackOverflow = o.Value == language.StackOverflow || o.SmallStack
	if p.program.Explain != nil {
		p.program.Explain(o)
	}
	lastWords := o.Message.In(words.English)
	if o.Line == 0 { // the runtime has ended, with no exception to catch
		lastWords += o.Printed.Stderr
	}
	if language.OutOfMemory != "" && strings.Contains(lastWords, language.OutOfMemory) {
		o.OutOfMemory = true
	}
	if o.OutOfMemory {
		o.Value, o.Message, o.Printed.Stderr = "out of memory", words.OutOfMemory, ""
	}
	o.Meaning = language.MeaningOf(o.Message.In(words.English))
}

func (d *driver) outlives(o runner.Outcome) bool {
	lasts := d.launch.Lasts
	return lasts == lang.ForAllBoards || lasts == lang.UntilACrash && o.Status == runner.Answered
}

func (p *pool) purposeOf(r runner.Request) lang.Purpose {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case r.Count:
		return lang.Count
	case r.Record.Steps > 0:
		return lang.Record
	case r.Weigh:
		return lang.Weigh
	case r.Listen:
		return lang.Listen
	case p.sawFailure:
		return lang.Confirm
	}
	return lang.Search
}

// driverFor takes a driver that is waiting, or starts one.
func (p *pool) driverFor(ctx context.Context, purpose lang.Purpose) (*driver, error) {
	launch, err := p.program.Launch(purpose)
	if err != nil {
		return nil, err
	}
	listens := purpose == lang.Listen || purpose == lang.Weigh
	if purpose == lang.Weigh {
		launch.EnoughOutput = runner.TooMuchOutput
	}
	if !listens { // those that wait keep the solution silent
		if d := p.take(launch); d != nil {
			return d, nil
		}
	}
	d, err := p.start(ctx, launch, listens)
	if err != nil && purpose == lang.Record {
		return nil, words.RecorderFailed.With()
	}
	return d, err
}

func (p *pool) start(ctx context.Context, launch lang.Launch, listen bool) (*driver, error) {
	started, greeting, err := p.host.Start(ctx, launch.Command, listen)
	if err != nil {
		return nil, err
	}
	if greeting.Status == runner.Crashed {
		printed := started.Close()
		return nil, p.whyNotStarted(ctx, strings.TrimSpace(greeting.Line+"\n"+printed.Stderr))
	}
	loaded, err := p.solution.ReadGreeting(greeting.Line)
	if err != nil {
		started.Close()
		return nil, err
	}
	return &driver{Driver: started, launch: launch, loaded: loaded}, nil
}

// whyNotStarted is for a driver that has died before its greeting. The toolchain may be
// too old for it, or the solution's top level may have ended the process.
func (p *pool) whyNotStarted(ctx context.Context, lastWords string) error {
	if isUnfit := p.solution.Language.Toolchain.IsUnfit; isUnfit != nil && isUnfit(ctx, p.host) {
		return p.solution.Language.Toolchain.Missing()
	}
	return p.solution.DiedLoading(lastWords)
}

func (p *pool) take(launch lang.Launch) *driver {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.idle, func(d *driver) bool {
		return slices.Equal(d.launch.Args, launch.Args) && slices.Equal(d.launch.Env, launch.Env)
	})
	if i < 0 {
		return nil
	}
	d := p.idle[i]
	p.idle = slices.Delete(p.idle, i, i+1)
	return d
}

func (p *pool) put(d *driver) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, d)
}

// PrepareToConfirm implements [runner.Solution].
func (p *pool) PrepareToConfirm() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closeIdle(func(d *driver) bool { return d.used })
	if !p.sawFailure && p.host.Cores() > 1 { // a trace is coming, and a core is free while the board shrinks
		p.building.Go(func() error {
			_, err := p.program.Launch(lang.Record)
			return err
		})
	}
	p.sawFailure, p.foreseen = true, nil
}

// close ends every driver.
func (p *pool) close() {
	p.building.Wait() // a trace that needed the recorder has met its error itself
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closeIdle(func(*driver) bool { return true })
}

func (p *pool) closeIdle(which func(*driver) bool) {
	for _, d := range p.idle {
		if which(d) {
			d.Close()
		}
	}
	p.idle = slices.DeleteFunc(p.idle, which)
}
