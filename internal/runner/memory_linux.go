package runner

import "golang.org/x/sys/unix"

// capMemory limits data and not address space, of which runtimes reserve far
// more than they use. It fails only if the limit is lower already.
func capMemory(pid int, bytes uint64) {
	unix.Prlimit(pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: bytes, Max: bytes}, nil)
	unix.Prlimit(pid, unix.RLIMIT_CORE, &unix.Rlimit{}, nil)
}
