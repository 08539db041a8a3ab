package lang

import (
	"bytes"
	"strings"

	"friends4block/internal/charset"
)

// keptBytes is what a Capture keeps of each end. A compiler has much to say.
const keptBytes = 16 << 10

// PrintedLines is how many lines are kept from each end of what a solution prints.
const PrintedLines = 20

// A Capture takes any amount of output in constant memory.
type Capture struct {
	head, tail []byte
	size       int64
	Wrote      chan struct{} // has a value after any write
}

// NewCapture returns an empty Capture.
func NewCapture() *Capture { return &Capture{Wrote: make(chan struct{}, 1)} }

func (c *Capture) Write(p []byte) (int, error) {
	text := bytes.ReplaceAll(p, []byte{0}, nil) // the driver's signal
	c.size += int64(len(text))
	n := min(len(text), keptBytes-len(c.head))
	c.head, c.tail = append(c.head, text[:n]...), append(c.tail, text[n:]...)
	if extra := len(c.tail) - keptBytes; extra > 0 {
		c.tail = c.tail[:copy(c.tail, c.tail[extra:])]
	}
	select {
	case c.Wrote <- struct{}{}:
	default:
	}
	return len(p), nil
}

// Ends returns the output, without its middle if that is more than some lines from either end.
func (c *Capture) Ends(keptLines int) string {
	const cut = "[...]"
	text := string(c.head) + string(c.tail)
	if c.size > 2*keptBytes {
		text = string(c.head) + "\n" + cut + "\n" + string(c.tail)
	}
	lines := strings.Split(strings.TrimRight(text, " \r\n"), "\n")
	if len(lines) > 2*keptLines+1 {
		lines = append(append(lines[:keptLines], cut), lines[len(lines)-keptLines:]...)
	}
	for i, line := range lines { // a Korean system's programs write CP949
		lines[i] = charset.FromLegacy([]byte(line))
	}
	return strings.Join(lines, "\n")
}
