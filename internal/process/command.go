package process

import (
	"context"
	"strings"
	"sync"
	"time"

	"friends4block/internal/board"
	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// A Command is a solution that a shell runs for each board. It reads "m n" and
// the rows, and its last line of output is the answer.
type Command struct {
	line string

	mu       sync.Mutex
	answered bool
	// startUp is added to the limit. A command does not say when it is ready,
	// so its quickest run stands for that, and before any run a guess.
	startUp time.Duration
}

// colour matches what sets a terminal's style, or its character set, as tput sgr0 does too.
var colour = lazy.Regexp(`\x1b(\[[\d;:]*[mK]|\(B)`)

// NewCommand returns the Command for a line of the system's shell.
func NewCommand(line string) *Command { return &Command{line: line, startUp: 3 * time.Second} }

// PrepareToConfirm implements [runner.Solution]. Every run is a new process already.
func (c *Command) PrepareToConfirm() {}

// Run implements [runner.Solution]. It is safe for concurrent use.
func (c *Command) Run(ctx context.Context, r runner.Request) (runner.Outcome, error) {
	if r.Record.Steps > 0 {
		return runner.Outcome{}, words.NoRecorder.With("--exec")
	}
	begin := time.Now()
	p, err := start(shell(c.line), commandMemory, lang.KeptOfASolution)
	if err != nil {
		return runner.Outcome{}, err
	}
	c.mu.Lock()
	limit := r.Limit + c.startUp
	c.mu.Unlock()
	exited, err := p.finish(ctx, board.Sized(r.Rows), limit)
	took, state := time.Since(begin), p.cmd.ProcessState

	c.mu.Lock()
	defer c.mu.Unlock()
	o := runner.Outcome{Printed: p.printed()}
	switch {
	case !exited:
		o.Status = runner.TimedOut
		if !c.answered { // only a first start is that slow
			c.startUp = time.Second / 4
		}
	case !c.answered && notFound(state.ExitCode()):
		err = words.CommandNotRun.With(state, o.Printed.Stderr)
	case !state.Success():
		o.Status, o.Value, o.Message = runner.Crashed, state.String(), words.Verbatim.With(state.String())
	default:
		text := strings.TrimRight(colour().ReplaceAllString(o.Printed.Stdout, ""), " \n")
		lastLine := strings.LastIndexByte(text, '\n') + 1
		o.Value, o.Printed.Stdout = strings.TrimSpace(text[lastLine:]), text[:lastLine]
		if !c.answered || took < c.startUp {
			c.answered, c.startUp = true, took
		}
	}
	o.Took = max(0, took-c.startUp)
	return o, err
}
