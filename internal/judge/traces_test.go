package judge

import (
	"path"
	"strings"
	"testing"

	"friends4block/internal/check/trace"
	"friends4block/internal/fixture"
	"friends4block/internal/stage"
)

// findings are what each slip does to its board, worked out on paper. The lines are in the golden file of package trace.
var findings = map[string]struct {
	what  trace.What
	round int
	got   string
	stage stage.ID
}{
	"corner":      {trace.Board, 1, "...A.. ..TA.T T.FFNC TTRRAA TTMMMF TMMTTJ", stage.Find},
	"last-column": {trace.Board, 2, "..E ..G C.H F.. ID.", stage.Fall},
	"early":       {trace.Stopped, 2, "...A.. ...A.. T.TFNT TTFRAA TTMMMF TMMTTJ", stage.Repeat},
	"overwrite":   {trace.Count, 2, "...A.. ...A.. ..TFNT ..FRAA T.MMMF TMMTTJ", stage.Count},
}

func TestTraces(t *testing.T) {
	t.Parallel()
	for _, name := range fixture.SolutionNames(t, "layouts/*") {
		t.Run(path.Base(name), func(t *testing.T) {
			fixture.Slow(t, ".py", ".js")
			t.Parallel()
			if open(t, solutionPath(t, name)).Language.Untyped { // the others' right twins are not worth a compile
				wantRight(t, build(t, solutionPath(t, name)))
			}
			for _, slip := range fixture.Slips(t, name) {
				t.Run(slip.Name, func(t *testing.T) {
					t.Parallel()
					wrong := open(t, solutionPath(t, name))
					wrong.Text = slip.Text
					p, err := tryBuild(t, wrong, t.TempDir())
					if err != nil {
						t.Fatal(err)
					}
					r, err := p.RunOn(t.Context(), slip.Board, false)
					if err != nil || r.Trace == nil {
						t.Fatal(err, r.Untraced)
					}
					got, want := r.Trace, findings[slip.Name]
					if got.What != want.what || got.Round != want.round || strings.Join(got.Got, " ") != want.got || got.Flaw.Stage != want.stage {
						t.Errorf("got %s, %s, %s\nwant %+v", traceOf(r), got.Got, got.Flaw.Stage, want)
					}
				})
			}
		})
	}
}

func TestABoardThatHoldsStaleBlocksIsNotCalledWrong(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"kept/heights.py", "kept/heights-miscounted.py"} {
		r, err := build(t, solutionPath(t, name)).RunOn(t.Context(), sample, false)
		if err != nil || r.Trace != nil || r.Untraced == nil {
			t.Errorf("%s: got %+v, %v", name, r.Trace, err)
		}
	}
}
