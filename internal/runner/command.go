package runner

import (
	"context"
	"fmt"
	"strings"
	"time"

	"friends4block/internal/board"
	"friends4block/internal/check"
)

// Command returns a Program that runs a shell command for each board. The
// command reads "m n" and the rows, and its last line of output is the answer.
func Command(line string) *Program {
	return &Program{command: &command{line: line, startUp: 2 * time.Second}}
}

type command struct {
	line     string
	answered bool
	// startUp is added to the limit. A command does not say when it is ready,
	// so its quickest run stands for that, and before any run a guess.
	startUp time.Duration
}

func (c *command) run(ctx context.Context, rows []string, limit time.Duration) (check.Outcome, check.Printed, error) {
	begin := time.Now()
	p, err := start(shell(c.line), commandMemory)
	if err != nil {
		return check.Outcome{}, check.Printed{}, err
	}
	exited, err := p.finish(ctx, board.Sized(rows), limit+c.startUp)
	outcome, printed := check.Outcome{Took: time.Since(begin)}, p.printed()
	switch state := p.cmd.ProcessState; {
	case !exited:
		outcome.Status = check.TimedOut
		if !c.answered { // only a first start is that slow
			c.startUp = time.Second / 4
		}
	case !c.answered && notFound(state.ExitCode()):
		err = fmt.Errorf("the command could not be run (%v):\n%s", state, printed.Stderr)
	case !state.Success():
		outcome.Status, outcome.Value = check.Crashed, state.String()
	default:
		lastLine := strings.LastIndexByte(printed.Stdout, '\n') + 1
		outcome.Value, printed.Stdout = strings.TrimSpace(printed.Stdout[lastLine:]), printed.Stdout[:lastLine]
		if !c.answered || outcome.Took < c.startUp {
			c.answered, c.startUp = true, outcome.Took
		}
	}
	return outcome, printed, err
}
