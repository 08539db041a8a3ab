package judge

import (
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
)

// As in a browser, nothing tells these apart but the recording.
func TestOnlyALoopThatIsSeenNeverEnds(t *testing.T) {
	t.Parallel()
	const inPython = "def solution(m, n, board):\n    "
	for name, c := range map[string]struct {
		text string
		want check.Hang
	}{
		"rounds.py":   {fixture.Solution(t, "wrong/no_empty_check.py"), check.NeverEnds},
		"Rounds.java": {fixture.Solution(t, "wrong/no_empty_check.java"), check.NeverEnds},
		"rounds.cpp":  {fixture.Solution(t, "browser/never-ends.cpp"), check.NeverEnds},
		"step.js":     {"function solution(m, n, board) {\n  for (let i = 0, j = 0; i < m; j = 1 - j)\n    n++\n}", check.NeverEnds},
		"table.py":    {inPython + "t = [[0 for _ in range(99) for _ in range(10**9) if n < 0] for _ in range(9)]", check.DidNotFinish},
		"ranges.py":   {inPython + "for _ in range(10**9):\n        for _ in range(9):\n            pass", check.DidNotFinish},
		"counts.js":   {"function solution(m, n, board) {\n  for (let i = 0; i < 1e15; i++)\n    for (let j = 0; j < 9; j++) n++\n}", check.DidNotFinish},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, "step.js", "counts.js")
			t.Parallel()
			p := build(t, saved(t, name, c.text))
			o := p.options(check.Defaults())
			o.SeesMemory, o.SmallTimeout, o.Timeout = false, 200*time.Millisecond, 400*time.Millisecond
			if r, err := check.Prove(t.Context(), p, o, []string{"AA", "AA"}); err != nil || r.Hang != c.want {
				t.Errorf("got %s, %q, %v", r.Verdict, r.Hang, err)
			}
		})
	}
}
