//go:build unix

package runner

import (
	"os/exec"
	"syscall"
)

// startTree starts cmd in a process group of its own.
func startTree(cmd *exec.Cmd, memory uint64) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	if memory != unlimited {
		capMemory(cmd.Process.Pid, memory<<20)
	}
	return func() {
		syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		cmd.Process.Kill() // in case it has left the group
	}, nil
}

func shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

// notFound reports the shell's codes for a command that it cannot run.
func notFound(exitCode int) bool { return exitCode == 126 || exitCode == 127 }
