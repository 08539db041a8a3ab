package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"slices"
	"sort"
	"strings"
	"time"

	"golang.org/x/term"

	"friends4block/internal/render"
	"friends4block/internal/words"
)

const (
	enterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l" // another screen, no cursor, no wrapping
	leaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l"
)

// play animates a subject in place, until the user quits.
func play(s render.Subject, locale words.Locale) error {
	p := player{stills: slices.Collect(s.Stills()), screen: stdoutTerminal().ScreenFor(s), locale: locale}
	p.playing = len(p.stills) > 1
	if !p.fits() {
		return words.SmallTerminal.With(p.stills[0].Board.Size())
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
	for {
		beat := p.stills[p.at].Beat
		if isTheRule := s.Program == nil; isTheRule { // its captions need not be read, so a long one may take just a minute
			beat = min(beat, max(100*time.Millisecond, time.Minute/time.Duration(len(p.stills))))
		}
		if _, err := fmt.Print(p.drawn()); err != nil {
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
	backRoundKey
	forwardRoundKey
	quitKey
)

func readKeys(keyboard io.Reader, keys chan<- byte) {
	meanings := map[string]byte{
		" ": pauseKey, "q": quitKey, "Q": quitKey, "\x03": quitKey, "\x04": quitKey,
		"ㅂ":      quitKey, // q, with the Korean keyboard on
		"\x1b[D": backKey, "\x1bOD": backKey, "\x1b[A": backKey,
		"\x1b[C": forwardKey, "\x1bOC": forwardKey, "\x1b[B": forwardKey,
		"[5~": backRoundKey, "[6~": forwardRoundKey, // Page Up and Page Down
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
	stills  []render.Still
	screen  render.Screen
	locale  words.Locale
	at      int
	playing bool
}

func (p *player) tick() {
	if p.playing {
		p.at++
		p.playing = p.at < len(p.stills)-1
	}
}

func (p *player) press(key byte) {
	last := len(p.stills) - 1
	switch key {
	case backKey:
		p.at, p.playing = max(0, p.at-1), false
	case forwardKey:
		p.at, p.playing = min(last, p.at+1), false
	case backRoundKey:
		p.at, p.playing = p.startOf(p.stills[max(0, p.at-1)].Round), false
	case forwardRoundKey:
		p.at, p.playing = min(last, p.startOf(p.stills[p.at].Round+1)), false
	case pauseKey:
		p.playing = !p.playing && last > 0
		if p.at == last {
			p.at = 0
		}
	}
}

// startOf returns the first still of a round, or the end if there is no such round.
func (p *player) startOf(round int) int {
	return sort.Search(len(p.stills), func(i int) bool { return p.stills[i].Round >= round })
}

// fits reports that the window has room for every still, and a line of keys.
func (p *player) fits() bool {
	height := windowHeight()
	isTooTall := func(still render.Still) bool { return len(p.screen.Lines(still)) >= height }
	return p.screen.Fits(p.stills[0]) && !slices.ContainsFunc(p.stills, isTooTall)
}

func windowHeight() int {
	if _, height, _ := term.GetSize(int(os.Stdout.Fd())); height > 0 {
		return height
	}
	return math.MaxInt
}

func (p *player) drawn() string {
	help := words.Paused
	if p.playing {
		help = words.Playing
	}
	p.screen.Terminal = stdoutTerminal() // the window may have changed
	lines := append(p.screen.Lines(p.stills[p.at]), p.locale.Say(help))
	if legend := p.screen.Legend(); len(lines)+len(legend) <= windowHeight() {
		lines = append(lines, legend...)
	}
	return "\x1b[H" + strings.Join(lines, "\x1b[K\r\n") + "\x1b[J"
}
