package process

import "time"

const (
	// sampling is how often processor time is asked for. Most boards end sooner.
	sampling = 25 * time.Millisecond
	// backstop is how many times the limit may pass on the clock.
	backstop = 10
)

// A stopwatch counts the processor time of a process and its children, so that
// a busy machine does not time a solution out.
type stopwatch struct {
	*process
	limit                  time.Duration
	start, sampled, active time.Time
	total, used            time.Duration // of the process, and since the start
}

func newStopwatch(p *process, limit time.Duration) *stopwatch {
	now := time.Now()
	return &stopwatch{process: p, limit: limit, start: now, sampled: now, active: now, total: -1}
}

func (w *stopwatch) expired() bool {
	now := time.Now()
	passed := now.Sub(w.sampled)
	if passed < sampling {
		return false
	}
	total, runnable, known := w.tree.processorTime()
	switch {
	case !known:
		w.used += passed
	case w.total >= 0:
		w.used += min(passed, max(0, total-w.total)) // a runtime's other threads are not the solution's
	}
	if !known || runnable || total > w.total {
		w.active = now
	}
	w.total, w.sampled = total, now
	// One that sleeps or waits for input uses no time at all.
	return w.used >= w.limit || now.Sub(w.active) >= w.limit || now.Sub(w.start) >= backstop*w.limit
}
