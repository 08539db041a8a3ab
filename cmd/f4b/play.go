package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"golang.org/x/term"

	"friends4block/internal/render"
	"friends4block/internal/words"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l" // another screen, no cursor, no wrapping
	leaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l"
	playLines   = 3 // besides the rows: the caption, the axis and the keys
)

// play animates a cascade in place, until the user quits.
func play(c render.Cascade) error {
	_, height, _ := term.GetSize(int(os.Stdout.Fd()))
	if !stdoutTerminal().Fits(c.Start) || height > 0 && len(c.Start)+playLines > height {
		return words.SmallTerminal.With(len(c.Start), len(c.Start[0]))
	}
	keyboard, err := os.OpenFile(keyboardPath, os.O_RDWR, 0) // stdin may have been the board
	if err != nil {
		return words.NeedsKeyboard.With(err)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals...)
	defer stop()
	cooked, err := term.MakeRaw(int(keyboard.Fd()))
	if err != nil {
		return words.NeedsKeyboard.With(err)
	}
	defer term.Restore(int(keyboard.Fd()), cooked)
	fmt.Print(enterScreen)
	defer fmt.Print(leaveScreen)

	keys := make(chan byte)
	go readKeys(keyboard, keys)
	p := player{frames: c.Frames(), locale: c.Locale, playing: c.Rounds > 0}
	beat := min(800*time.Millisecond, max(100*time.Millisecond, time.Minute/time.Duration(len(p.frames))))
	for {
		if _, err := fmt.Print(p.screen(stdoutTerminal())); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(beat):
			p.tick()
		case key := <-keys:
			if key == quitKey {
				return nil
			}
			p.press(key)
		}
	}
}

const (
	pauseKey = iota
	backKey
	forwardKey
	quitKey
)

func readKeys(keyboard io.Reader, keys chan<- byte) {
	meanings := map[string]byte{
		" ": pauseKey, "q": quitKey, "Q": quitKey, "\x03": quitKey, "\x04": quitKey,
		"ㅂ":      quitKey, // q, with the Korean keyboard on
		"\x1b[D": backKey, "\x1bOD": backKey, "\x1b[A": backKey,
		"\x1b[C": forwardKey, "\x1bOC": forwardKey, "\x1b[B": forwardKey,
	}
	var recent string
	for b := make([]byte, 1); ; {
		if _, err := io.ReadFull(keyboard, b); err != nil {
			keys <- quitKey
			return
		}
		recent = recent[max(0, len(recent)-2):] + string(b)
		for sequence, key := range meanings {
			if strings.HasSuffix(recent, sequence) {
				keys <- key
			}
		}
	}
}

type player struct {
	frames  []render.Frame
	locale  words.Locale
	at      int
	playing bool
}

func (p *player) tick() {
	if p.playing {
		p.at++
		p.playing = p.at < len(p.frames)-1
	}
}

func (p *player) press(key byte) {
	last := len(p.frames) - 1
	switch key {
	case backKey:
		p.at, p.playing = max(0, p.at-1), false
	case forwardKey:
		p.at, p.playing = min(last, p.at+1), false
	case pauseKey:
		p.playing = !p.playing && last > 0
		if p.at == last {
			p.at = 0
		}
	}
}

func (p *player) screen(t render.Terminal) string {
	frame, help := p.frames[p.at], words.Paused
	if p.playing {
		help = words.Playing
	}
	lines := append([]string{t.Caption(frame.Caption)}, t.Board(frame)...)
	return "\x1b[H" + strings.Join(append(lines, p.locale.Say(help)), "\x1b[K\r\n") + "\x1b[J"
}
