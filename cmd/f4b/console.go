package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/term"

	"friends4block/internal/render"
	"friends4block/internal/words"
)

// A console keeps results, notes and the progress line out of each other's way.
type console struct {
	out    *bufio.Writer // stdout
	locale words.Locale
	boards atomic.Int64 // done so far

	mu       sync.Mutex
	progress func(elapsed time.Duration) string // nil when there is none to show
	shown    bool
}

func newConsole() *console {
	catchClosedPipe()
	c := &console{locale: words.System()}
	c.out = bufio.NewWriterSize(c, 64<<10)
	return c
}

// Write is stdout, unbuffered.
func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.shown && isTerminal(os.Stdout) {
		c.clear()
	}
	return os.Stdout.Write(p)
}

// note tells the user something, after the results so far.
func (c *console) note(message string) {
	c.out.Flush() // a failure sticks, and shows at the next write
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clear()
	fmt.Fprintln(os.Stderr, "f4b:", render.Printable(message))
}

func (c *console) clear() {
	if c.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		c.shown = false
	}
}

// startProgress shows a line on a terminal's stderr, once the work has taken a while.
func (c *console) startProgress(after time.Duration, line func(elapsed time.Duration) string) {
	if !takesEscapes(os.Stderr) {
		return
	}
	c.progress = line
	start := time.Now()
	go func() {
		for time.Sleep(after); c.drawProgress(time.Since(start)); {
			time.Sleep(100 * time.Millisecond)
		}
	}()
}

// countBoards shows how many boards are done as the progress.
func (c *console) countBoards() {
	c.startProgress(time.Second, func(elapsed time.Duration) string {
		return c.locale.Say(words.Progress, c.locale.Count(int(c.boards.Load()), words.Boards), int(elapsed.Seconds()))
	})
}

func (c *console) drawProgress(elapsed time.Duration) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.progress != nil {
		fmt.Fprint(os.Stderr, "\r", c.progress(elapsed), "\x1b[K")
		c.shown = true
	}
	return c.progress != nil
}

func (c *console) stopProgress() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clear()
	c.progress = nil
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func takesEscapes(f *os.File) bool {
	return isTerminal(f) && os.Getenv("TERM") != "dumb" && enableEscapes(f)
}

// stdoutTerminal says how to draw for stdout.
func stdoutTerminal() render.Terminal {
	width, _, _ := term.GetSize(int(os.Stdout.Fd()))
	if width <= 0 {
		width, _ = strconv.Atoi(os.Getenv("COLUMNS"))
	}
	if width <= 0 {
		width = 80
	}
	return render.Terminal{Width: width, Color: os.Getenv("NO_COLOR") == "" && takesEscapes(os.Stdout)}
}
