package judge

import (
	"context"
	"slices"
	"time"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
)

// This file sends a [lang.Batcher] the requests that are foreseen along with the one that is
// asked for, and keeps their replies. A check still takes them one by one, and so comes out the same.

// A foreseen request has its reply once it has gone in a batch.
type foreseen struct {
	line  string
	limit time.Duration
	reply *lang.Reply
}

// largestBatch makes the message a small part of the cost, and wastes little when a batch ends early.
const largestBatch = 16

// Foresee implements [runner.Foreseer].
func (p *pool) Foresee(requests []runner.Request) {
	if !p.inBatches {
		return
	}
	p.foreseen = nil
	for _, r := range requests {
		p.foreseen = append(p.foreseen, foreseen{line: lang.RequestLine(r), limit: r.Limit})
	}
}

// ask returns the reply to a request. Each reply is used once, so a board that is asked for again is run again.
func (p *pool) ask(ctx context.Context, d *driver, r runner.Request) (lang.Reply, error) {
	line := lang.RequestLine(r)
	if at := slices.IndexFunc(p.foreseen, func(f foreseen) bool { return f.line == line }); at >= 0 && !r.Listen {
		rest := p.foreseen[at:] // those before it were not wanted after all
		p.foreseen = rest[1:]
		if rest[0].reply == nil {
			if err := d.askAll(ctx, rest[:min(len(rest), largestBatch)]); err != nil {
				return lang.Reply{Status: runner.TimedOut}, err
			}
		}
		if rest[0].reply != nil {
			return *rest[0].reply, nil
		}
		p.foreseen = nil // one of them takes the driver down, so they go singly
	}
	return d.Ask(ctx, line, d.withLoading(r.Limit))
}

// askAll gives the first few of a batch their replies.
func (d *driver) askAll(ctx context.Context, batch []foreseen) error {
	var lines []string
	var longest time.Duration
	for _, f := range batch {
		lines, longest = append(lines, f.line), max(longest, f.limit)
	}
	replies, err := d.Driver.(lang.Batcher).AskAll(ctx, lines, d.withLoading(longest))
	for i := range replies {
		batch[i].reply = &replies[i]
	}
	return err
}
