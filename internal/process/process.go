package process

import (
	"context"
	"io"
	"os/exec"
	"sync"
	"time"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
)

// Memory limits, in MB, beside a driver's.
const (
	unlimited     = 0
	commandMemory = 4095 // its runtime cannot be told to start small
)

// A process is a child, with whatever it starts in turn.
type process struct {
	cmd            *exec.Cmd
	stdin          io.WriteCloser
	stdout, stderr *lang.Capture
	exited         chan struct{}
	tree           *tree
	killTree       func()
}

func start(cmd *exec.Cmd, memory uint64, keptBytes int) (*process, error) {
	p := &process{cmd: cmd, stdout: lang.NewCapture(keptBytes), stderr: lang.NewCapture(keptBytes), exited: make(chan struct{})}
	var err error
	if p.stdin, err = cmd.StdinPipe(); err != nil {
		return nil, err
	}
	cmd.Stdout, cmd.Stderr = p.stdout, p.stderr
	cmd.WaitDelay = 500 * time.Millisecond // a child's child may hold the pipes open
	if p.tree, err = startTree(cmd, memory); err != nil {
		return nil, err
	}
	p.killTree = sync.OnceFunc(p.tree.kill)
	go func() {
		cmd.Wait() // ProcessState tells what there is to know
		close(p.exited)
	}()
	return p, nil
}

func (p *process) stop() {
	p.killTree()
	<-p.exited
}

// printed is valid once the process has stopped.
func (p *process) printed() runner.Printed {
	return runner.Printed{Stdout: p.stdout.Ends(lang.PrintedLines), Stderr: p.stderr.Ends(lang.PrintedLines), Bytes: p.stdout.Size()}
}

// finish gives a process its input, and stops it when it exits or overruns.
func (p *process) finish(ctx context.Context, input string, limit time.Duration) (exited bool, _ error) {
	defer p.stop()
	io.WriteString(p.stdin, input) // a board fits in the pipe, and need not be read
	p.stdin.Close()
	for watch := newStopwatch(p, limit); !watch.expired(); {
		select {
		case <-p.exited:
			return true, nil
		case <-time.After(sampling):
		case <-ctx.Done():
			return false, ctx.Err()
		}
	}
	return false, nil
}
