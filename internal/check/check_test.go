package check

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"friends4block"
)

func TestPlan(t *testing.T) {
	o := Options{Boards: 1000, Seed: 7}
	var boards []string
	counts, size, deepest := tallies(), 0, 0
	for sort, rows := range plan(o) {
		if _, err := friends4block.Solution(len(rows), len(rows[0]), rows); err != nil || cells(rows) < size {
			t.Fatalf("%s after %d cells: %v", key(rows), size, err)
		}
		counts[sort].Count++
		boards, size, deepest = append(boards, key(rows)), cells(rows), max(deepest, solve(rows).Rounds)
	}
	if slices.ContainsFunc(counts[1:], func(t Tally) bool { return t.Count == 0 }) || len(boards) != 1000 || deepest != 224 {
		t.Errorf("%d boards, at most %d rounds: %v", len(boards), deepest, counts)
	}
	for kind := 'A'; kind <= 'Z'; kind++ {
		if square := strings.ReplaceAll("../..", ".", string(kind)); !slices.Contains(boards, square) {
			t.Errorf("no %s", square)
		}
	}
	for _, rows := range plan(o) {
		if key(rows) != boards[0] {
			t.Fatal("the same seed gave other boards")
		}
		boards = boards[1:]
	}
}

// A fake is a solution in memory. It is told the limit, and how many boards
// its process has seen.
type fake struct {
	answer  func(rows []string, limit time.Duration, seen int) (int, error)
	seen    int
	printed int64
}

var errSlow = errors.New("too slow")

func (f *fake) Restart() { f.seen = 0 }

func (f *fake) Listen(context.Context, []string, time.Duration) (Printed, error) {
	return Printed{Size: f.printed}, nil
}

func (f *fake) Run(_ context.Context, r Request, limit time.Duration) (Outcome, error) {
	f.seen++
	n, err := f.answer(r.Rows, limit, f.seen)
	if err == errSlow {
		return Outcome{Status: TimedOut}, nil
	}
	return Outcome{Value: strconv.Itoa(n)}, err
}

func TestFailureMustHappenAgainInANewProcess(t *testing.T) {
	leaky := &fake{answer: func(rows []string, _ time.Duration, seen int) (int, error) { return solve(rows).Removed + seen/60, nil }}
	r, err := Run(t.Context(), leaky, Options{Boards: 100, Timeout: time.Second, Budget: time.Minute})
	if err != nil || r.Verdict != Pass || r.Unconfirmed != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestOnlyPrintingEarnsMoreTime(t *testing.T) {
	for printed, want := range map[int64]Verdict{0: Timeout, 1 << 20: Pass} {
		slow := &fake{printed: printed, answer: func(rows []string, limit time.Duration, _ int) (int, error) {
			if solve(rows).Rounds > 200 && limit < 3*time.Second {
				return 0, errSlow
			}
			return solve(rows).Removed, nil
		}}
		if r, err := Run(t.Context(), slow, Options{Boards: 100, Timeout: time.Second, Budget: time.Minute}); err != nil || r.Verdict != want || r.Diagnosis != nil {
			t.Errorf("printing %d bytes: got %+v, %v", printed, r, err)
		}
	}
}

func TestLoudHangGetsTheLongTimeoutOnce(t *testing.T) {
	var waits []time.Duration
	hanging := &fake{printed: 1 << 20, answer: func(rows []string, limit time.Duration, _ int) (int, error) {
		if isLarge(rows) {
			waits = append(waits, limit)
			return 0, errSlow
		}
		return solve(rows).Removed, nil
	}}
	c := &checker{Options: Options{Boards: 1000, Timeout: time.Second}, ctx: t.Context(), solution: hanging, known: map[string]int{}}
	if _, first := c.search(); first == nil || !slices.Equal(waits, []time.Duration{time.Second, 10 * time.Second}) {
		t.Errorf("got %+v after waiting %v", first, waits)
	}
}

func TestErrorWhileShrinkingIsNoVerdict(t *testing.T) {
	failing := &fake{answer: func(_ []string, _ time.Duration, seen int) (int, error) {
		if seen > 5 {
			return 0, context.Canceled
		}
		return -1, nil
	}}
	if _, err := Run(t.Context(), failing, Options{Boards: 100, Timeout: time.Second, Budget: time.Minute}); err != context.Canceled {
		t.Errorf("got %v", err)
	}
}

// A model that no board tells from the right answer, or from a model of another
// mistake, could never be named.
func TestEachModelIsNamedAsItsOwnMistake(t *testing.T) {
	for _, m := range mistakes {
		for i, model := range m.models[:min(len(m.models), 30)] {
			solution := &fake{answer: func(rows []string, _ time.Duration, _ int) (int, error) {
				if answer := model.run(rows); answer != never {
					return answer, nil
				}
				return 0, errSlow
			}}
			c := &checker{Options: Options{Boards: 1000, Budget: time.Minute}, ctx: t.Context(), solution: solution, known: map[string]int{}}
			_, first := c.search()
			if first == nil {
				t.Fatalf("%s %d passes", m.id, i)
			}
			if c.gatherEvidence(*first); !c.onlyFits(m.id) {
				t.Errorf("%s %d is not named: %d models fit %d trials", m.id, i, len(c.fitting), len(c.trials))
			}
		}
	}
}
