//go:build unix && !linux

package runner

// macOS has no way to limit another process's memory.
func capMemory(int, uint64) {}
