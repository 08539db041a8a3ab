//go:build unix

package process

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"syscall"
)

// A tree is a process group.
type tree struct{ leader *os.Process }

func startTree(cmd *exec.Cmd, memory uint64) (*tree, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	guard.set(cmd.Process.Pid, true)
	if memory != unlimited {
		capMemory(cmd.Process.Pid, memory<<20)
	}
	return &tree{cmd.Process}, nil
}

func (t *tree) kill() {
	syscall.Kill(-t.leader.Pid, syscall.SIGKILL)
	t.leader.Kill() // in case it has left the group
	guard.set(t.leader.Pid, false)
}

// A guardian is a shell that is told which groups are running, and ends them when
// its input closes. That happens however f4b ends, even by SIGKILL.
type guardian struct {
	sync.Mutex
	input  io.Writer
	groups map[int]bool
}

var guard guardian

func (g *guardian) set(group int, running bool) {
	g.Lock()
	defer g.Unlock()
	if g.groups == nil {
		g.groups, g.input = map[int]bool{}, io.Discard
		cmd := shell(`while read -r now; do groups=$now; done; [ -z "$groups" ] || kill -s KILL -- $groups`)
		cmd.Dir, cmd.SysProcAttr = "/", &syscall.SysProcAttr{Setpgid: true} // out of reach of Ctrl-C
		if input, err := cmd.StdinPipe(); err == nil && cmd.Start() == nil {
			g.input = input
		}
	}
	delete(g.groups, group)
	if running {
		g.groups[group] = true
	}
	var line []byte
	for group := range g.groups {
		line = fmt.Appendf(line, "-%d ", group)
	}
	g.input.Write(append(line, '\n'))
}

func shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// notFound reports the shell's codes for a command that it cannot run.
func notFound(exitCode int) bool { return exitCode == 126 || exitCode == 127 }
