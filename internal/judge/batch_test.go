package judge

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/source"
)

// A batchingHost gives another host's drivers their requests as a browser's workers get them, and counts the messages.
type batchingHost struct {
	lang.Host
	messages, requests int
}

func (h *batchingHost) Cores() int { return 1 }

func (h *batchingHost) Start(ctx context.Context, c lang.Command, listen bool) (lang.Driver, lang.Reply, error) {
	d, greeting, err := h.Host.Start(ctx, c, listen)
	return batchingDriver{d, h}, greeting, err
}

type batchingDriver struct {
	lang.Driver
	host *batchingHost
}

func (d batchingDriver) Ask(ctx context.Context, request string, limit time.Duration) (lang.Reply, error) {
	d.host.messages++
	d.host.requests++
	return d.Driver.Ask(ctx, request, limit)
}

func (d batchingDriver) AskAll(ctx context.Context, requests []string, limit time.Duration) (replies []lang.Reply, _ error) {
	d.host.messages++
	for _, request := range requests {
		d.host.requests++
		reply, err := d.Driver.Ask(ctx, request, limit)
		if err != nil || reply.Status == runner.Crashed {
			return nil, err
		}
		replies = append(replies, reply)
		if !strings.HasPrefix(reply.Line, "ok") {
			break
		}
	}
	return replies, nil
}

func TestForeseenBoardsAreRunOnceAndTogether(t *testing.T) {
	for _, c := range []struct {
		foreseen, asked, run string
		messages             int
	}{
		{"A B E", "A B E", "A B E", 1},
		{"A B E", "A E", "A B E", 1},
		{"A B", "A A F B", "A B A F", 3},
		{"A C B E", "A C B E", "A C B E", 2},
		{"A D B", "A D B", "A D A D B", 4},
	} {
		fake := &fakeHost{}
		host := &batchingHost{Host: fake}
		p, err := Build(t.Context(), host, &lang.Solution{File: &source.File{}, Language: fakeLanguage(lang.ForAllBoards)})
		if err != nil {
			t.Fatal(err)
		}
		requestsOf := func(boards string) (requests []runner.Request) {
			for board := range strings.FieldsSeq(boards) {
				requests = append(requests, runner.Request{Rows: []string{board}})
			}
			return requests
		}
		p.Foresee(requestsOf(c.foreseen))
		for _, r := range requestsOf(c.asked) {
			o, err := p.Run(t.Context(), r)
			if crashes := strings.Contains("CD", r.Rows[0]); err != nil || (o.Status == runner.Crashed) != crashes {
				t.Errorf("%+v: %s got %+v, %v", c, r.Rows[0], o, err)
			}
		}
		run := strings.NewReplacer("+search ", "", "-search ", "").Replace(strings.Join(fake.log, " "))
		if run != c.run || host.messages != c.messages {
			t.Errorf("%+v: ran %s in %d messages", c, run, host.messages)
		}
		p.Close()
	}
}

func TestBatchesChangeNoResult(t *testing.T) {
	fixture.Slow(t)
	fixture.Need(t, "node")
	for _, name := range []string{"right/filtered.js", "slips/j02_default_sort.js"} {
		in, options := Input{Text: fixture.Solution(t, name)}, Options{Options: check.Defaults(), SeekAFix: true}
		host := &batchingHost{Host: hostIn(t, t.TempDir())}
		batched, single := Check(t.Context(), host, in, options), Check(t.Context(), hostIn(t, t.TempDir()), in, options)
		if batched.Verdict != single.Verdict || batched.Boards != single.Boards || !reflect.DeepEqual(batched.Fix, single.Fix) {
			t.Errorf("%s: got %+v, want %+v", name, batched, single)
		}
		if host.messages > host.requests/2 {
			t.Errorf("%s: %d requests took %d messages", name, host.requests, host.messages)
		}
	}
}
