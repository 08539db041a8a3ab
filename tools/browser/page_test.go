// Package browser drives the page of f4b explain in headless Chromium.
package browser

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"friends4block"
	"friends4block/internal/cascade"
	"friends4block/internal/fixture"
	"friends4block/internal/gen"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// A page is an open tab, and the steps that it must show.
type page struct {
	*testing.T
	ctx   context.Context
	url   string
	steps []friends4block.Step
}

func open(t *testing.T, rows []string, locale words.Locale) page {
	browser := fixture.Need(t, "chromium", "chromium-browser", "google-chrome")
	c, err := cascade.Of(rows)
	if err != nil {
		t.Fatal(err)
	}
	var html bytes.Buffer
	path := filepath.Join(t.TempDir(), "page.html")
	err = render.HTML(&html, render.Cascade{Cascade: c, Locale: locale})
	if err := errors.Join(err, os.WriteFile(path, html.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopBrowser := chromedp.NewExecAllocator(t.Context(), options...)
	t.Cleanup(stopBrowser)
	ctx, closeTab := chromedp.NewContext(ctx)
	t.Cleanup(closeTab)
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	t.Cleanup(cancel)
	p := page{t, ctx, "file://" + filepath.ToSlash(path), slices.Collect(c.Steps)}
	p.do(chromedp.Navigate(p.url))
	return p
}

func (p page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

func (p page) eval(script string) string {
	p.Helper()
	got, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+script+")"))
	if err != nil {
		p.Fatal(err)
	}
	return got
}

func (p page) want(script, want string) {
	p.Helper()
	if got := p.eval(script); got != want {
		p.Fatalf("%s\n got %s\nwant %s", script, got, want)
	}
}

func (p page) prefer(feature, value string) {
	p.Helper()
	_, err := chromedp.Call(p.ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
	if err != nil {
		p.Fatal(err)
	}
}

// shownBoard reads the board off the screen, with lit blocks in lower case.
const shownBoard = `((rows, cols) => {
	document.getAnimations().forEach((a) => a.finish());
	const area = board.getBoundingClientRect();
	const cells = Array.from({length: rows}, () => Array(cols).fill("."));
	for (const block of board.children) {
		const style = getComputedStyle(block), box = block.getBoundingClientRect();
		if (style.opacity === "0") continue;
		const lit = style.backgroundColor === "rgb(255, 255, 255)";
		cells[Math.round((box.y - area.y) / area.height * rows)][Math.round((box.x - area.x) / area.width * cols)] =
			lit ? block.textContent.toLowerCase() : block.textContent;
	}
	return cells.map((row) => row.join("")).join("/");
})(%d, %d)`

// wantFrame checks the board and the count: 0 is the start, and then each
// round is marked and fallen.
func (p page) wantFrame(frame int) {
	p.Helper()
	rows, total := p.steps[0].Before, 0
	for i, step := range p.steps[:(frame+1)/2] {
		rows, total = step.After, total+len(step.Removed)
		if 2*i+1 == frame {
			rows = gen.Fill(len(rows), len(rows[0]), func(r, c int) byte {
				if slices.Contains(step.Removed, friends4block.Cell{Row: r, Column: c}) {
					return step.Before[r][c] - 'A' + 'a'
				}
				return step.Before[r][c]
			})
		}
	}
	p.want(fmt.Sprintf(shownBoard, len(rows), len(rows[0])), strings.Join(rows, "/"))
	p.want("total.textContent", fmt.Sprint(total))
}

var sample = strings.Fields("TTTANT RRFACC RRRFCC TRRRAA TTMMMF TMMTTJ")

func TestButtonsKeysAndFragment(t *testing.T) {
	p := open(t, sample, words.English)
	p.wantFrame(0)
	for _, frame := range []int{1, 2, 3, 4, 4} {
		p.do(chromedp.Click(chromedp.CSS("#forward")))
		p.wantFrame(frame)
	}
	p.do(chromedp.Click(chromedp.CSS("#back")))
	p.wantFrame(3)
	p.want("location.hash", "#round=2-marked")
	p.do(chromedp.Reload())
	p.wantFrame(3)

	for _, press := range []struct {
		key   string
		frame int
	}{{kb.ArrowLeft, 2}, {kb.End, 4}, {kb.Home, 0}, {kb.ArrowLeft, 0}, {kb.ArrowRight, 1}} {
		p.do(chromedp.KeyEvent(press.key))
		p.wantFrame(press.frame)
	}
	p.want("document.querySelector('[aria-live]').textContent", "Round 1 7 R and 4 C removed, 11 so far")

	for fragment, frame := range map[string]int{"#round=1": 2, "#round=99": 4, "#round=0-marked": 0, "#nonsense": 0} {
		p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(p.url+fragment))
		p.wantFrame(frame)
	}
}

func TestScrubAndPlay(t *testing.T) {
	p := open(t, gen.Deep(30, 30), words.Korean)
	scrub := func(frame int) {
		p.eval(fmt.Sprintf("(scrubber.value = %d, scrubber.dispatchEvent(new Event('input')))", frame))
		p.wantFrame(frame)
	}
	for _, frame := range []int{301, 17, 448, 200} {
		scrub(frame)
	}
	p.do(chromedp.KeyEvent(" "))
	p.want("play.textContent", "일시 정지")
	p.do(chromedp.KeyEvent(" "))
	p.want("play.textContent", "재생")

	scrub(440)
	p.do(chromedp.SetValue(chromedp.CSS("#speed"), "16"), chromedp.Click(chromedp.CSS("#play")))
	if _, err := chromedp.Run(p.ctx, chromedp.Poll[bool]("location.hash === '#round=224'")); err != nil {
		t.Fatal(err)
	}
	p.wantFrame(448)
	p.want("play.textContent", "재생")
}

func TestPhoneAndPreferences(t *testing.T) {
	p := open(t, gen.New(1).Random(30, 30, "RMA"), words.English)
	p.do(chromedp.EmulateViewport(360, 640), chromedp.KeyEvent(kb.ArrowRight))
	p.wantFrame(1)
	p.want("board.getBoundingClientRect().right <= 360 && document.documentElement.scrollWidth <= 360", "true")
	p.want("performance.getEntriesByType('resource').length", "0")

	const still = "getComputedStyle(board.firstChild).transitionDuration === '0s'"
	p.want(still, "false")
	p.prefer("prefers-reduced-motion", "reduce")
	p.want(still, "true")

	const background = "getComputedStyle(document.body).backgroundColor"
	p.prefer("prefers-color-scheme", "light")
	p.want(background, "rgb(247, 245, 240)")
	p.prefer("prefers-color-scheme", "dark")
	p.want(background, "rgb(18, 21, 30)")
}
