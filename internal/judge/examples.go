package judge

import (
	"context"
	"io"
	"sync"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/lesson"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// An exampleSpec is an example, by the ids of its lesson and its language.
type exampleSpec struct {
	lesson, language string
	// warmUps are runs before it is timed. A solution has had a thousand boards in which to be compiled by its runtime.
	warmUps int
}

func (spec exampleSpec) code() *source.File {
	l, _ := lesson.Named(spec.lesson)
	language, _ := lesson.LanguageNamed(spec.language)
	return l.Code(language, words.English)
}

// quickestExample has one for each language that has examples. BenchmarkExamples in cmd/f4b shows which it is.
var quickestExample = map[string]exampleSpec{
	"python":     {"columns", "python", 3},
	"javascript": {"columns", "javascript", 12},
	"typescript": {"columns", "javascript", 12}, // which is what runs
	"java":       {"queue", "java", 4},
	"cpp":        {"queue", "cpp", 4},
}

// A Host builds and runs one example, and is closed afterwards. On the solution's host, its files would replace the solution's.
type Host interface {
	lang.Host
	io.Closer
}

// Examples times the examples that solutions are compared with, each only once.
// It is safe for concurrent use. Close it after use.
type Examples struct {
	ctx     context.Context
	stop    context.CancelFunc
	newHost func() (Host, error)

	mu      sync.Mutex
	started map[exampleSpec]*example
}

type example struct {
	ready   sync.WaitGroup // once it is built and warm
	host    Host           // nil if there was none to be had
	program *Program       // nil if it could not be built
	seen    time.Duration  // its best time while it warmed up
	took    func() time.Duration
}

// NewExamples builds nothing yet.
func NewExamples(ctx context.Context, newHost func() (Host, error)) *Examples {
	ctx, stop := context.WithCancel(ctx)
	return &Examples{ctx: ctx, stop: stop, newHost: newHost, started: map[exampleSpec]*example{}}
}

// start begins to build an example, unless that has begun.
func (all *Examples) start(spec exampleSpec) *example {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.started[spec] != nil {
		return all.started[spec]
	}
	e := &example{}
	e.ready.Go(func() {
		if e.host, e.program = all.build(spec); e.program != nil {
			e.seen = check.BestTime(all.ctx, e.program, spec.warmUps)
		}
	})
	e.took = sync.OnceValue(func() time.Duration { // again, now that the machine is as busy as it was for the solution
		e.ready.Wait()
		return check.Retime(all.ctx, e.program, e.seen, timeToRetime)
	})
	all.started[spec] = e
	return e
}

// build drops its errors. Whatever is amiss with a toolchain, the solution's own build meets it too, and says so.
func (all *Examples) build(spec exampleSpec) (Host, *Program) {
	host, err := all.newHost()
	if err != nil {
		return nil, nil
	}
	code := spec.code()
	solution, err := Read(Input{Name: code.Name, Text: code.Text})
	if err != nil {
		return host, nil
	}
	program, _ := Build(all.ctx, host, solution)
	return host, program
}

// Close ends any build that is under way, and removes the examples' files.
func (all *Examples) Close() {
	all.stop()
	all.mu.Lock()
	defer all.mu.Unlock()
	for _, e := range all.started {
		if e.ready.Wait(); e.program != nil {
			e.program.Close()
		}
		if e.host != nil {
			e.host.Close() // at worst, the system clears its directory later
		}
	}
}
