package process

import (
	"context"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/driver"
)

// keptLines is how many lines of output are kept from each end.
const keptLines = 20

// Memory limits, in MB.
const (
	unlimited     = 0
	driverMemory  = 1024
	heapMemory    = driverMemory / 2 // so that Java and Node fail first, with a message
	commandMemory = 4095             // its runtime cannot be told to start small
)

// A process is a child, with whatever it starts in turn.
type process struct {
	cmd            *exec.Cmd
	stdin          io.WriteCloser
	stdout, stderr *driver.Capture
	exited         chan struct{}
	tree           *tree
	killTree       func()
}

// inDir returns a command that keeps its files in the temporary directory.
func (p *Program) inDir(argv []string, env ...string) *exec.Cmd {
	cmd := exec.Command(argv[0], argv[1:]...)
	cmd.Dir = p.dir
	cmd.Env = append(os.Environ(), "TMPDIR="+p.dir, "TMP="+p.dir, "TEMP="+p.dir, "F4B_ECHO=",
		"OPENBLAS_NUM_THREADS=1") // or numpy reserves memory for every core
	cmd.Env = append(cmd.Env, env...)
	return cmd
}

func start(cmd *exec.Cmd, memory uint64) (*process, error) {
	p := &process{cmd: cmd, stdout: driver.NewCapture(), stderr: driver.NewCapture(), exited: make(chan struct{})}
	cmd.Stdout, cmd.Stderr = p.stdout, p.stderr
	cmd.WaitDelay = 500 * time.Millisecond // a child's child may hold the pipes open
	var err error
	if p.stdin, err = cmd.StdinPipe(); err != nil {
		return nil, err
	}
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
func (p *process) printed() check.Printed {
	return check.Printed{Stdout: p.stdout.Ends(keptLines), Stderr: p.stderr.Ends(keptLines)}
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
