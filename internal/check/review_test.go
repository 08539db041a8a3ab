package check

import (
	"testing"
	"time"
)

func TestAShortTimeIsTakenAgainAndTheBestCounts(t *testing.T) {
	for seen, want := range map[time.Duration]struct {
		runs int
		best time.Duration
	}{0: {0, 0}, time.Millisecond: {6, time.Millisecond}, 9 * time.Millisecond: {3, 4 * time.Millisecond}, time.Second: {0, time.Second}} {
		boards := 0
		best := Retime(t.Context(), fake(func(rows []string) (int, time.Duration) {
			boards++
			if isTheSecondRun := boards == 3 || boards == 4; isTheSecondRun {
				return solve(rows).Removed, 2 * time.Millisecond
			}
			return solve(rows).Removed, 7 * time.Millisecond
		}), seen, 30*time.Millisecond)
		if best != want.best || boards != 2*want.runs {
			t.Errorf("after %v: %v, in %d boards", seen, best, boards)
		}
	}
	if took := BestTime(t.Context(), fake(func([]string) (int, time.Duration) { return -1, time.Second }), 3); took != 0 {
		t.Errorf("a wrong answer was timed: %v", took)
	}
}

func TestOnlyAFullCheckHasAYardstickUnlessItIsTimed(t *testing.T) {
	right := fake(func(rows []string) (int, time.Duration) { return solve(rows).Removed, time.Millisecond })
	for _, c := range []struct {
		boards int
		timed  bool
		want   time.Duration
	}{{1000, false, 2 * time.Millisecond}, {5, false, 0}, {5, true, 2 * time.Millisecond}} {
		o := Defaults()
		o.Boards, o.Timed = c.boards, c.timed
		if r, _ := Run(t.Context(), right, o); r.Yardstick != c.want {
			t.Errorf("%+v: got %v", c, r.Yardstick)
		}
	}
}

func TestAWrongAnswerIsNoYardstick(t *testing.T) {
	o := Defaults()
	o.Boards, o.Timed = 5, true
	r, _ := Run(t.Context(), fake(func(rows []string) (int, time.Duration) {
		if solve(rows).Rounds > 100 {
			return 0, time.Millisecond
		}
		return solve(rows).Removed, time.Millisecond
	}), o)
	if r.Verdict != Pass || r.Yardstick != 0 {
		t.Errorf("%s, in %v", r.Verdict, r.Yardstick)
	}
}
