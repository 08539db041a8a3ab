//go:build unix && !linux

package process

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// macOS has no way to limit another process's memory.
func capMemory(int, uint64) {}

// processorTime asks ps, since the system call for it needs cgo.
func (t *tree) processorTime() (total time.Duration, runnable, known bool) {
	out, _ := exec.Command("/bin/ps", "-o", "state=,time=", "-g", strconv.Itoa(t.leader.Pid)).Output()
	for line := range strings.Lines(string(out)) {
		var state string
		var minutes int
		var seconds float64
		if _, err := fmt.Sscanf(strings.TrimSpace(line), "%s %d:%f", &state, &minutes, &seconds); err == nil {
			total += time.Duration(minutes)*time.Minute + time.Duration(seconds*float64(time.Second))
			runnable, known = runnable || state[0] == 'R', true
		}
	}
	return total, runnable, known
}
