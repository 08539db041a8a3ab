package runner

import (
	"bytes"
	"strings"
)

// What a capture keeps of each end.
const (
	keptBytes = 2000
	keptLines = 20
)

// A capture takes any amount of output in constant memory.
type capture struct {
	head, tail []byte
	size       int64
	wrote      chan struct{}
}

func newCapture() *capture { return &capture{wrote: make(chan struct{}, 1)} }

func (c *capture) Write(p []byte) (int, error) {
	text := bytes.ReplaceAll(p, []byte{0}, nil) // the driver's signal
	c.size += int64(len(text))
	n := min(len(text), keptBytes-len(c.head))
	c.head, c.tail = append(c.head, text[:n]...), append(c.tail, text[n:]...)
	if extra := len(c.tail) - keptBytes; extra > 0 {
		c.tail = c.tail[:copy(c.tail, c.tail[extra:])]
	}
	select {
	case c.wrote <- struct{}{}:
	default:
	}
	return len(p), nil
}

// String returns the output, with its middle cut if it is long.
func (c *capture) String() string {
	const cut = "[...]"
	text := string(c.head) + string(c.tail)
	if c.size > 2*keptBytes {
		text = string(c.head) + "\n" + cut + "\n" + string(c.tail)
	}
	lines := strings.Split(strings.TrimRight(text, " \r\n"), "\n")
	if len(lines) > 2*keptLines+1 {
		lines = append(append(lines[:keptLines], cut), lines[len(lines)-keptLines:]...)
	}
	return strings.ToValidUTF8(strings.Join(lines, "\n"), "\ufffd")
}
