package check

import (
	"context"
	"testing"
	"time"

	"friends4block/internal/runner"
)

// onASmallStack is a solution in a browser, whose recursion is too deep on some boards.
type onASmallStack struct {
	fake
	overflows func(rows []string) bool
}

func (s onASmallStack) Run(ctx context.Context, r runner.Request) (runner.Outcome, error) {
	if s.overflows(r.Rows) {
		return runner.Outcome{Status: runner.Crashed, StackOverflow: true, SmallStack: true}, nil
	}
	return s.fake.Run(ctx, r)
}

func TestASmallStackIsNoFaultOfTheSolution(t *testing.T) {
	right := quick(func(rows []string) int { return solve(rows).Removed })
	capped := quick(func(rows []string) int { return min(solve(rows).Removed, 6) })
	uniform := func(rows []string) bool { return solve(rows).Removed == maxSide*maxSide && solve(rows).Rounds == 1 }
	large := func(rows []string) bool { return cells(rows) > 2*shallowCells }
	// It overflows on the first row of one large board, whatever is below that.
	var met string
	wide := func(rows []string) bool {
		if met == "" && cells(rows) > shallowCells && len(rows[0]) > 12 {
			met = rows[0]
		}
		return met != "" && rows[0] == met
	}
	// A check meets such a board only as a part of the uniform one.
	isUniformPart := func(rows []string) bool {
		return len(rows) == 9 && len(rows[0]) == 11 && solve(rows).Removed == cells(rows)
	}
	onAUniformPart := func(answer int) fake {
		return quick(func(rows []string) int {
			if isUniformPart(rows) {
				return answer
			}
			return solve(rows).Removed
		})
	}
	for name, c := range map[string]struct {
		onASmallStack
		verdict Verdict
		warns   bool
	}{
		"on one large board":            {onASmallStack{right, uniform}, Pass, true},
		"on every large board":          {onASmallStack{right, large}, Pass, true},
		"beside a fault of its own":     {onASmallStack{capped, large}, WrongAnswer, false},
		"on a small part of a board":    {onASmallStack{right, wide}, Crash, false},
		"with a wrong answer on a part": {onASmallStack{onAUniformPart(0), uniform}, WrongAnswer, false},
		"with a hang on a part":         {onASmallStack{onAUniformPart(never), uniform}, Timeout, false},
		"on every board":                {onASmallStack{right, func([]string) bool { return true }}, Crash, false},
	} {
		r, err := Run(t.Context(), c.onASmallStack, Defaults())
		warns := len(r.Warnings) == 1 && r.Warnings[0].ID == TooDeepWarning
		if err != nil || r.Verdict != c.verdict || warns != c.warns || r.Skipped != 0 {
			t.Errorf("%s: got %s, %d skipped, %v, %v", name, r.Verdict, r.Skipped, r.Warnings, err)
		}
		if r.Verdict == Pass && (r.Boards < 500 || r.Boards >= 1000) {
			t.Errorf("%s: passed on %d boards", name, r.Boards)
		}
	}
}

// slowToOverflow recurses for ever on a board with a square, and has a stack that takes seconds to fill.
type slowToOverflow struct {
	fake
	overflowed map[string]bool // by board
}

func (s slowToOverflow) Run(ctx context.Context, r runner.Request) (runner.Outcome, error) {
	if solve(r.Rows).Removed == 0 {
		return s.fake.Run(ctx, r)
	}
	s.overflowed[key(r.Rows)] = true
	return runner.Outcome{Status: runner.Crashed, StackOverflow: true, Took: 7 * time.Second}, nil
}

func TestASlowOverflowIsNotRepeatedOnTheBoardsOfTheStages(t *testing.T) {
	solution := slowToOverflow{quick(func([]string) int { return 0 }), map[string]bool{}}
	if r, err := Run(t.Context(), solution, Defaults()); err != nil || r.Verdict != Crash {
		t.Fatalf("got %s, %v", r.Verdict, err)
	}
	for _, s := range showcases {
		if solution.overflowed[key(s.board(sampleKinds))] {
			t.Errorf("it was run on %q", s)
		}
	}
}
