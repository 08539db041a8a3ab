package check

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"friends4block"
	"friends4block/internal/fixture"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

func TestPlan(t *testing.T) {
	o := Options{Boards: 1000, Seed: 7}
	var boards []string
	counts, size, deepest := make([]int, len(sorts)), 0, 0
	for p := range plan(o) {
		sort, rows := p.sort, p.rows
		if _, err := friends4block.Solution(len(rows), len(rows[0]), rows); err != nil || cells(rows) < size {
			t.Fatalf("%s after %d cells: %v", key(rows), size, err)
		}
		counts[sort]++
		boards, size, deepest = append(boards, key(rows)), cells(rows), max(deepest, solve(rows).Rounds)
	}
	if slices.Contains(counts[1:], 0) || len(boards) != 1000 || deepest != 224 {
		t.Errorf("%d boards, at most %d rounds: %v", len(boards), deepest, counts)
	}
	for kind := 'A'; kind <= 'Z'; kind++ {
		if square := strings.ReplaceAll("../..", ".", string(kind)); !slices.Contains(boards, square) {
			t.Errorf("no %s", square)
		}
	}
	for p := range plan(o) {
		if key(p.rows) != boards[0] {
			t.Fatal("the same seed gave other boards")
		}
		boards = boards[1:]
	}
}

// A fake is a solution in memory. It says how long a board would take.
type fake func(rows []string) (answer int, took time.Duration)

const crashes = -17679

func (f fake) PrepareToConfirm() {}

func (f fake) Run(ctx context.Context, r runner.Request) (runner.Outcome, error) {
	answer, took := f(r.Rows)
	switch {
	case answer == never || took > r.Limit:
		return runner.Outcome{Status: runner.TimedOut, Took: r.Limit}, nil
	case answer == crashes:
		return runner.Outcome{Status: runner.Crashed}, nil
	}
	return runner.Outcome{Value: strconv.Itoa(answer), Took: took}, ctx.Err()
}

func quick(answer func(rows []string) int) fake {
	return func(rows []string) (int, time.Duration) { return answer(rows), 0 }
}

// checked has no limits of time, so that the machine's speed changes nothing.
func checked(t *testing.T, solution fake) Report {
	t.Helper()
	o := Defaults()
	o.Deadline = time.Hour
	r, err := Run(t.Context(), solution, o)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func causes(r Report) string {
	var ids []string
	for _, d := range r.Diagnoses {
		ids = append(ids, d.ID)
	}
	return strings.Join(ids, " ")
}

func TestTwoAnswersToOneBoardAreFlaky(t *testing.T) {
	for _, every := range []int{2, 3, 60} {
		runs := 0
		r := checked(t, quick(func(rows []string) int {
			runs++
			return solve(rows).Removed + (runs%every+1)/every
		}))
		if r.Verdict != Flaky || r.Again.failed() || !r.Counterexample.failed() || key(r.Again.Rows) != key(r.Counterexample.Rows) {
			t.Errorf("wrong once in %d: got %+v", every, r)
		}
	}
}

func TestRunsThatDisturbEachOtherAreNotFlaky(t *testing.T) {
	var running atomic.Int64
	o := Defaults()
	o.Boards, o.Parallel = 40, 4
	r, err := Run(t.Context(), quick(func(rows []string) int {
		others := running.Add(1) - 1
		defer running.Add(-1)
		time.Sleep(time.Millisecond)
		return solve(rows).Removed + int(others)
	}), o)
	if err != nil || r.Verdict != Pass || r.Boards != 40 {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestSlowIsToldFromEndless(t *testing.T) {
	perRound := func(cost time.Duration) func([]string) time.Duration {
		return func(rows []string) time.Duration {
			return cost * time.Duration(cells(rows)*cells(rows)*solve(rows).Rounds)
		}
	}
	for name, c := range map[string]struct {
		took    func(rows []string) time.Duration
		verdict Verdict
		tooSlow bool
	}{
		"slow":        {perRound(30), Pass, false},
		"slower":      {perRound(100), Timeout, true},
		"exponential": {func(rows []string) time.Duration { return time.Microsecond << min(40, solve(rows).Removed) }, Timeout, true},
		"endless":     {func(rows []string) time.Duration { return time.Hour * time.Duration(solve(rows).Rounds/3) }, Timeout, false},
	} {
		r := checked(t, func(rows []string) (int, time.Duration) { return solve(rows).Removed, c.took(rows) })
		if r.Verdict != c.verdict || (r.Hang == TooSlow) != c.tooSlow || r.Diagnoses != nil {
			t.Errorf("%s: got %s, %s, causes %q", name, r.Verdict, r.Hang, causes(r))
		} else if c.tooSlow && r.Counterexample.Limit != 10*time.Second {
			t.Errorf("%s had only %v", name, r.Counterexample.Limit)
		} else if c.verdict == Pass && (len(r.Warnings) != 1 || r.Warnings[0].ID != "slow" || r.Slowest.Want.Rounds != 224) {
			t.Errorf("%s: got %+v", name, r)
		}
	}
}

func TestSlowSolutionGetsFewerBoardsOfEverySize(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		r, err := Run(t.Context(), fake(func(rows []string) (int, time.Duration) {
			took := 200*time.Millisecond + 10*time.Microsecond*time.Duration(cells(rows)*solve(rows).Rounds)
			time.Sleep(took)
			return solve(rows).Removed, took
		}), Defaults())
		if err != nil || r.Verdict != Pass || r.Boards+r.Skipped != 1000 || r.Boards < 50 || time.Since(start) > 25*time.Second ||
			r.Stages.Of(stage.Sizes).State != stage.Right || r.Yardstick == 0 {
			t.Errorf("after %v: %+v, %v", time.Since(start), r, err)
		}
	})
}

func TestErrorWhileShrinkingIsNoVerdict(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	runs := 0
	r, err := Run(ctx, quick(func([]string) int {
		if runs++; runs > 20 {
			cancel()
		}
		return -1
	}), Defaults())
	if cancel(); err != context.Canceled || r.Verdict != Error {
		t.Errorf("got %s, %v", r.Verdict, err)
	}
}

// A model that no board tells from the right answer, or from a model of another
// mistake, could never be named.
func TestEachModelIsNamedAsItsOwnMistake(t *testing.T) {
	models := modelsFor(Trial{})
	for _, rounds := range []int{2, 3, 10, 50, 200, 223} {
		limited := fixedLimit(rounds)
		limited.of = mistakes[slices.Index(MistakeIDs(), "round-limit")]
		models = append(models, limited)
	}
	for i, m := range models {
		t.Run(fmt.Sprint(m.of.id, i), func(t *testing.T) {
			t.Parallel()
			c := newChecker(t.Context(), quick(m.run), Defaults())
			c.Deadline, c.follower = time.Hour, c.followerOf(time.Second)
			if _, first := c.find(); first == nil {
				t.Fatal("no board breaks it")
			}
			c.examine()
			found := c.modelledMistake()
			stages := c.stages(found)
			if got := causes(Report{Diagnoses: causesOf(stages, found)}); got != m.of.id {
				t.Errorf("named %q: %d models fit %d trials", got, len(c.fitting), len(c.trials))
			}
			sortsByLetter := m.of.id == "reordered-fall" && stages.Of(stage.Letters).NeedsWork()
			for _, s := range stages {
				if s.ID == m.of.stage && s.State == stage.Right || s.ID != m.of.stage && s.NeedsWork() && !sortsByLetter {
					t.Errorf("%s is called %s", s.ID, s.State)
				}
			}
		})
	}
}

// Answers alone show these beside any other fault.
func TestLettersAndSizesShowBesideAnotherFault(t *testing.T) {
	fours := model{mark: markAndCountFour}.run
	crashesIf := func(test func([]string) bool) func([]string) int {
		return func(rows []string) int {
			if test(rows) {
				return crashes
			}
			return fours(rows)
		}
	}
	for want, answer := range map[string]func([]string) int{
		"double-count swapped-sides":    crashesIf(func(rows []string) bool { return len(rows) != len(rows[0]) }),
		"double-count size-dependent":   crashesIf(func(rows []string) bool { return len(rows) > 20 }),
		"double-count letter-as-marker": func(rows []string) int { return fours(rename(rows, "X", "\x00")) },
	} {
		r := checked(t, quick(answer))
		if got := causes(r); got != want || r.Stages.Next().ID != stage.Count || r.Verdict != WrongAnswer || cells(r.Counterexample.Rows) > 9 {
			t.Errorf("got %q, want %q, on %s", got, want, r.Counterexample.Rows)
		}
	}
}

func TestAPassOfAFewBoardsCallsNoStageRight(t *testing.T) {
	o := Defaults()
	o.Boards = 5
	r, err := Run(t.Context(), quick(model{}.run), o)
	if err != nil || r.Verdict != Pass || slices.ContainsFunc(r.Stages, func(s stage.Stage) bool { return s.State != stage.Unknown }) {
		t.Errorf("got %+v, %v", r.Stages, err)
	}
}

// A solution without a second round is recorded only where its answer is wrong, so a showcase of the fall has to have one.
func TestShowcasesHaveTheirRounds(t *testing.T) {
	for s, rounds := range map[sketch]int{overlaps: 1, corners: 1, nearSquares: 1, unevenFall: 2, twoGaps: 2, longGap: 2, threeRounds: 3, everyUseOfA: 2} {
		if got := solve(s.board(sampleKinds)).Rounds; got != rounds {
			t.Errorf("%s has %d", s, got)
		}
	}
}

// Each of these is wrong, and agrees with a mistake on many boards, but does not make it.
func TestLookalikesAreNotNamed(t *testing.T) {
	// stopsWhen plays rightly, until a test of the board after a round says to stop.
	stopsWhen := func(stop func(step friends4block.Step) bool) func([]string) int {
		return func(rows []string) (answer int) {
			steps, _ := friends4block.Steps(rows)
			for step := range steps {
				if answer += len(step.Removed); stop(step) {
					break
				}
			}
			return answer
		}
	}
	// only makes a mistake on some boards.
	only := func(m model, on func(rows []string) bool) func([]string) int {
		return func(rows []string) int {
			if on(rows) {
				return m.run(rows)
			}
			return solve(rows).Removed
		}
	}
	corner := func(rows []string) bool { return rows[0][0] == rows[1][0] }
	lookalikes := map[string]func([]string) int{
		"single-round: stops after a small round": stopsWhen(func(s friends4block.Step) bool { return len(s.Removed) < 9 }),
		"round-limit: stops at an empty column":   stopsWhen(func(s friends4block.Step) bool { return strings.Contains(s.After[len(s.After)-1], ".") }),
		"letter-as-marker: a table one short": func(rows []string) int {
			if strings.Contains(key(rows), "Z") {
				return crashes
			}
			return solve(rows).Removed
		},
		"swapped-sides: an odd number of rows": only(fixedLimit(0), func(rows []string) bool { return len(rows)%2 == 1 }),
		"size-dependent: many kinds":           only(fixedLimit(0), func(rows []string) bool { return len(kindsOf(rows)) > 12 }),
	}
	for _, m := range mistakes {
		if len(m.models) > 0 {
			lookalikes[m.id+": only with a pair in the corner"] = only(m.models[len(m.models)/2], corner)
		}
	}
	for name, answer := range lookalikes {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, "a_table_one_short", "many_kinds")
			t.Parallel()
			if r := checked(t, quick(answer)); r.Verdict == Pass || r.Diagnoses != nil {
				t.Errorf("got %s, %q", r.Verdict, causes(r))
			}
		})
	}
}

func TestABusyMachineChangesNoReport(t *testing.T) {
	describe := func(byTheClock time.Duration) (report string) {
		synctest.Test(t, func(t *testing.T) {
			r, err := Run(t.Context(), fake(func(rows []string) (int, time.Duration) {
				time.Sleep(byTheClock)
				return fixedLimit(100).run(rows), time.Millisecond // only the budget ends its shrinking
			}), Defaults())
			report = fmt.Sprint(r.Verdict, r.Boards, r.Counterexample.Rows, causes(r), err)
		})
		return report
	}
	if idle, busy := describe(time.Millisecond), describe(6*time.Millisecond); idle != busy {
		t.Errorf("idle: %s\nbusy: %s", idle, busy)
	}
}

// A sleeper is a fake that also takes its time by the clock.
type sleeper struct{ fake }

func (s sleeper) Run(ctx context.Context, r runner.Request) (runner.Outcome, error) {
	outcome, err := s.fake.Run(ctx, r)
	time.Sleep(outcome.Took)
	return outcome, err
}

func TestASlowBoardIsPaidForOnce(t *testing.T) {
	countsTwice := func(rows []string) int { return 2 * solve(rows).Removed }
	want := checked(t, quick(countsTwice))
	synctest.Test(t, func(t *testing.T) {
		o := Defaults()
		got, err := Run(t.Context(), sleeper{func(rows []string) (int, time.Duration) {
			if slices.Equal(rows, deepest()) {
				return countsTwice(rows), o.Deadline - o.Patience // there is no time for a try that is cut short as well
			}
			return countsTwice(rows), 0
		}}, o)
		if err != nil || got.Boards != want.Boards {
			t.Errorf("got %d boards, want %d: %v", got.Boards, want.Boards, err)
		}
	})
}

func TestEveryCauseHasAKoreanName(t *testing.T) {
	for _, id := range MistakeIDs() {
		if words.InATable(id).In(words.Korean) == "" {
			t.Error(id)
		}
	}
}

func TestAConstantAnswerShowsNoStageToWork(t *testing.T) {
	for _, s := range checked(t, quick(func([]string) int { return 14 })).Stages {
		if s.State == stage.Right {
			t.Errorf("%s is called right", s.ID)
		}
	}
}
