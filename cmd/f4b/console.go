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
	empty  string       // the marker of --empty
	// reported says that a check has written its result.
	reported bool

	mu       sync.Mutex
	progress *progressLine // nil when there is none to show
	shown    bool
}

type progressLine func(elapsed time.Duration) string

func newConsole() *console {
	catchClosedPipe()
	c := &console{locale: chosenLocale(os.Args[1:])}
	c.out = bufio.NewWriterSize(c, 64<<10)
	return c
}

func (c *console) say(p words.Phrase, args ...any) string { return c.locale.Say(p, args...) }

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
func (c *console) note(message words.Text) {
	c.out.Flush() // a failure sticks, and shows at the next write
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clear()
	fmt.Fprintln(os.Stderr, "f4b:", render.Printable(message.In(c.locale)))
}

// complain tells of an error that does not end the command, after the results so far.
func (c *console) complain(err error) {
	c.out.Flush() // a failure sticks, and shows at the next write
	fmt.Fprint(os.Stderr, describe(c.locale, err))
}

func (c *console) clear() {
	if c.shown {
		fmt.Fprint(os.Stderr, "\r\x1b[K")
		c.shown = false
	}
}

// startProgress shows a line on a terminal's stderr, once the work has taken a while.
func (c *console) startProgress(after time.Duration, line progressLine) {
	if !takesEscapes(os.Stderr) {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.progress = &line
	start := time.Now()
	go func() {
		for time.Sleep(after); c.drawProgress(&line, time.Since(start)); {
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

// drawProgress reports whether the line is still the one to show.
func (c *console) drawProgress(line *progressLine, elapsed time.Duration) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.progress == line {
		fmt.Fprint(os.Stderr, "\r", (*line)(elapsed), "\x1b[K")
		c.shown = true
	}
	return c.progress == line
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
