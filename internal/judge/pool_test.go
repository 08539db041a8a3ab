package judge

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/dialect"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/source"
)

// A fakeHost has drivers that need no toolchain. Each answers a board by its first
// cell: C crashes, D kills the driver, H hangs, and anything else gives 0.
type fakeHost struct {
	lang.Host
	mu  sync.Mutex
	log []string
}

func (h *fakeHost) Cores() int { return 1 }

func (h *fakeHost) note(event string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.log = append(h.log, event)
}

func (h *fakeHost) Start(_ context.Context, c lang.Command, listen bool) (lang.Driver, lang.Reply, error) {
	d := fakeDriver{h, c.Args[0]}
	if listen {
		d.name += "(listening)"
	}
	h.note("+" + d.name)
	return d, lang.Reply{Line: "ready"}, nil
}

type fakeDriver struct {
	host *fakeHost
	name string
}

func (d fakeDriver) Ask(_ context.Context, request string, _ time.Duration) (lang.Reply, error) {
	first := strings.Fields(request)[7][:1]
	d.host.note(first)
	switch first {
	case "C":
		return lang.Reply{Line: "crash\t\tTooDeep"}, nil
	case "D":
		return lang.Reply{Status: runner.Crashed, Line: "killed"}, nil
	case "H":
		return lang.Reply{Status: runner.TimedOut}, nil
	}
	return lang.Reply{Line: "ok\t\t0"}, nil
}

func (d fakeDriver) Close() runner.Printed {
	d.host.note("-" + d.name)
	return runner.Printed{Stdout: d.name}
}

// fakeLanguage has a driver for each purpose, named after it.
func fakeLanguage(lasts lang.Lifetime) *lang.Language {
	names := map[lang.Purpose]string{lang.Search: "search", lang.Confirm: "confirm", lang.Listen: "confirm", lang.Record: "record"}
	launch := func(purpose lang.Purpose) (lang.Launch, error) {
		return lang.Launch{Command: lang.Command{Args: []string{names[purpose]}}, Lasts: lasts}, nil
	}
	return &lang.Language{
		Extensions: []string{".fake"}, StackOverflow: "TooDeep", Dialect: &dialect.Dialect{},
		Build: func(context.Context, lang.Host, *lang.Solution) (*lang.Program, error) {
			return &lang.Program{Function: "play", Launch: launch}, nil
		},
	}
}

func TestPoolKeepsADriverForAsLongAsItLasts(t *testing.T) {
	for _, c := range []struct {
		lasts       lang.Lifetime
		steps, want string
	}{
		{lang.ForAllBoards, "A C A D A H A", "+search A C A D -search +search A H -search +search A -search"},
		{lang.UntilACrash, "A A C A", "+search A A C -search +search A -search"},
		{lang.ForOneBoard, "A A", "+search A -search +search A -search"},
		{lang.ForAllBoards, "A restart A restart A", "+search A -search +confirm A -confirm +confirm A -confirm"},
		{lang.ForAllBoards, "A restart A listen record record",
			"+search A -search +confirm A +confirm(listening) A -confirm(listening) +record A A -confirm -record"},
	} {
		host := &fakeHost{}
		p, err := Build(t.Context(), host, &lang.Solution{File: &source.File{}, Language: fakeLanguage(c.lasts)})
		if err != nil {
			t.Fatal(err)
		}
		for step := range strings.FieldsSeq(c.steps) {
			r := runner.Request{Rows: []string{"A"}}
			switch step {
			case "restart":
				p.PrepareToConfirm()
				continue
			case "listen":
				r.Listen = true
			case "record":
				r.Record.Steps = 1
			default:
				r.Rows[0] = step
			}
			if o, err := p.Run(t.Context(), r); err != nil || o.StackOverflow != (step == "C") {
				t.Errorf("%s: got %+v, %v", step, o, err)
			}
		}
		p.Close()
		if got := strings.Join(host.log, " "); got != c.want {
			t.Errorf("%s\n got %s\nwant %s", c.steps, got, c.want)
		}
	}
}

func TestCheckGoesFromTextToResult(t *testing.T) {
	r := Check(t.Context(), &fakeHost{}, Input{Text: "code", Language: fakeLanguage(lang.ForAllBoards)}, Options{Options: check.Defaults()})
	if r.Verdict != check.WrongAnswer || r.Counterexample.Printed.Stdout != "confirm(listening)" {
		t.Fatalf("got %+v", r)
	}
	if r.File.Name != "solution.fake" || r.Function != "play" || !r.FunctionGuessed {
		t.Errorf("got %s in %s", r.Function, r.File.Name)
	}
}

func TestTheEditorsTextIsReadAsAPasteIs(t *testing.T) {
	const post = "My try:\n\n```\ndef solution(m, n, board):\n    return 0\n```\n"
	for _, name := range []string{"", "stdin"} {
		s, err := Read(Input{Name: name, Text: post})
		if err != nil || s.Language.ID != "python" || s.Place(2).Line != 5 {
			t.Errorf("%q: got %+v, %v", name, s, err)
		}
	}
}
