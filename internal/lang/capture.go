package lang

import (
	"bytes"
	"strings"
	"sync/atomic"
	"unicode/utf8"
)

// The bytes to keep from each end of an output.
const (
	KeptOfASolution = 16 << 10
	KeptOfATool     = 4 << 20 // a compiler has much to say of many edited copies
)

// PrintedLines is how many lines are kept from each end of what a solution prints.
const PrintedLines = 20

// A Capture takes any amount of UTF-8 output in constant memory.
type Capture struct {
	head, tail []byte
	keptBytes  int
	size       atomic.Int64
	Wrote      chan struct{} // has a value after any write
}

// NewCapture returns an empty Capture, which keeps some bytes from each end.
func NewCapture(keptBytes int) *Capture {
	return &Capture{keptBytes: keptBytes, Wrote: make(chan struct{}, 1)}
}

func (c *Capture) Write(p []byte) (int, error) {
	text := bytes.ReplaceAll(p, []byte{0}, nil) // the driver's signal
	c.size.Add(int64(len(text)))
	n := min(len(text), c.keptBytes-len(c.head))
	c.head, c.tail = append(c.head, text[:n]...), append(c.tail, text[n:]...)
	if extra := len(c.tail) - c.keptBytes; extra > 0 {
		c.tail = c.tail[:copy(c.tail, c.tail[extra:])]
	}
	select {
	case c.Wrote <- struct{}{}:
	default:
	}
	return len(p), nil
}

// Size returns how many bytes have been written. It may be asked during a write.
func (c *Capture) Size() int64 { return c.size.Load() }

// Ends returns the output, without its middle if that is more than some lines from either end.
func (c *Capture) Ends(keptLines int) string {
	const cut = "[...]"
	text := string(c.head) + string(c.tail)
	if c.Size() > 2*int64(c.keptBytes) { // either cut may be within a character
		isBroken := func(r rune) bool { return r == utf8.RuneError }
		text = strings.TrimRightFunc(string(c.head), isBroken) + "\n" + cut + "\n" + strings.TrimLeftFunc(string(c.tail), isBroken)
	}
	text = strings.ReplaceAll(strings.ToValidUTF8(text, string(utf8.RuneError)), "\r\n", "\n")
	lines := strings.Split(strings.TrimRight(text, " \r\n"), "\n")
	if len(lines) > 2*keptLines+1 {
		lines = append(append(lines[:keptLines], cut), lines[len(lines)-keptLines:]...)
	}
	return strings.Join(lines, "\n")
}
