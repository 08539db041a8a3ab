package trace_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"friends4block/internal/check/trace"
	"friends4block/internal/fixture"
	"friends4block/internal/frame"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

func framesOf(record trace.Recorder, s subject) (*frame.Run, error) {
	run, _, err := s.follower(record).Frames(s.rows, s.endless, 0)
	return run, err
}

// stepped are solutions that each keep their board, their flags or their indexes in another way, on small boards.
func stepped(t *testing.T) (all []subject) {
	for _, c := range [][2]string{
		{"slips/p01_visited_not_reset.py", "AA BB AA AA BB"}, {"slips/p02_alias_rows.py", "AA AA AB"}, {"slips/p03_zip_wrong_side.py", "CD AA AA"},
		{"slips/p07_flags_unchanged.py", "AAA AAB BAB"}, {"slips/p10_index.py", "AA AA"}, {"slips/p11_negative_wrap.py", "AA AA"},
		{"slips/j02_default_sort.js", "CD AA AA"}, {"slips/j04_count_outside.js", "AA BB BB AA"},
		{"slips/J02_SetNoEquals.java", "AA AA AA"}, {"slips/J03_StringBuilder.java", "CD AA AA"}, {"slips/J05_KeyConcat.java", "CD AA AA"},
		{"slips/c01_by_value.cpp", "AA BB BB AA"}, {"slips/c02_macro_chain.cpp", "AA BB"}, {"slips/c04_memset_size.cpp", "AA AA AA AA AA AA BA AA AA"},
		{"layouts/class_border_codes.py", "CD AA AA"}, {"layouts/stacks_recursive.ts", "AA BB BB AA"}, {"layouts/ListStacks.java", "CD AA AA"},
		{"steps/Signs.java", "CD AA AA"}, {"steps/turns.py", "CD AA AA"}, {"steps/recursive_marks.js", "AAA AAA"}, {"steps/recursive_marks.cpp", "AAA AAA"},
		{"steps/marks_a_copy.py", "BX AA AA"}, {"steps/writes_and_returns.js", "AA AA"},
	} {
		_, name, _ := strings.Cut(c[0], "/")
		all = append(all, subject{name + "+steps", fixture.Solution(t, c[0]), strings.Fields(c[1]), false})
	}
	// It never returns a count but 0.
	all = append(all, subject{"never_clears.py+steps", fixture.Solution(t, "wrong/never_clears.py"), []string{"AA", "AA"}, true})
	return all
}

func TestFramesOnSavedRecordings(t *testing.T) {
	const mostShown = 50
	var out strings.Builder
	for _, s := range stepped(t) {
		run, err := framesOf(recorderFor(t, s), s)
		if err != nil {
			t.Fatal(s.name, err)
		}
		fmt.Fprintf(&out, "%s: count %q, flags %q, wrong in round %d, uncompared %t\n", s.name, run.Counter.In(words.English), run.FlagsName, run.WrongRound, run.Uncompared)
		for _, f := range run.Frames[1:min(len(run.Frames), mostShown)] {
			fmt.Fprintln(&out, " ", describeFrame(f))
		}
		fmt.Fprintln(&out)
	}
	fixture.Golden(t, "frames.txt", out.String())
}

// describeFrame has ' after a flagged cell, ! after one that is left over, and after a pointer its row or column.
func describeFrame(f frame.Frame) string {
	text := fmt.Sprintf("%d:%d %s: ", f.Round, f.Line, f.Title.In(words.English))
	for r, row := range f.Board.Rows() {
		for c, letter := range row {
			content := f.Board[r][c]
			if content.Held != "" {
				text += "(" + content.Held + ")"
			}
			text += string(letter) + []string{"", "'", "!"}[content.Flag]
		}
		text += " "
	}
	for _, v := range f.Values {
		text += fmt.Sprintf(" %s=%d", v.Name, v.Number)
		if v.PointsAt != frame.NoAxis {
			text += fmt.Sprintf("@%s%d", []string{"", "row", "column"}[v.PointsAt], v.At)
		}
	}
	if f.Caption != nil {
		text += "  " + f.Caption.In(words.English)
	}
	return text
}

func TestEachRoundsLastFrameHasTheBoardOfTheTrace(t *testing.T) {
	for _, s := range subjects(t) {
		if strings.HasSuffix(s.name, "+deep") { // only a few of their lines are recorded
			continue
		}
		found, err := s.follower(recorderFor(t, s)).Trace(s.rows, s.endless)
		if err != nil {
			continue
		}
		run, err := framesOf(recorderFor(t, s), s)
		if err != nil {
			t.Fatal(s.name, err)
		}
		last := map[int][]string{}
		for _, f := range run.Frames {
			last[f.Round] = strings.Fields(strings.ToUpper(strings.Join(f.Board.Rows(), " ")))
		}
		for round, want := range found.Boards {
			if !slices.Equal(last[round], want) {
				t.Errorf("%s, round %d: got %s, want %s", s.name, round, last[round], want)
			}
		}
		if found.What != trace.Count && run.WrongRound != found.Round {
			t.Errorf("%s opens in round %d, and not %d", s.name, run.WrongRound, found.Round)
		}
	}
}

func TestARecordingThatIsCutSaysSo(t *testing.T) {
	s := stepped(t)[0]
	whole := recorderFor(t, s)
	run, err := framesOf(func(rows []string, limits runner.Limits) (trace.Recording, error) {
		r, err := whole(rows, limits)
		if slices.Equal(rows, s.rows) {
			r = trace.Recording{Text: r.Text[:len(r.Text)/3], Ending: trace.Cut}
		}
		return r, err
	}, s)
	if err != nil || !run.IsCut || run.Frames[len(run.Frames)-1].Round != 1 {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestFramesAfterATraceRecordNothingAgain(t *testing.T) {
	s := stepped(t)[0]
	saved, times := recorderFor(t, s), map[string]int{}
	follower := s.follower(func(rows []string, limits runner.Limits) (trace.Recording, error) {
		times[keyOf(rows, limits)]++
		return saved(rows, limits)
	})
	if _, err := follower.Trace(s.rows, s.endless); err != nil {
		t.Fatal(err)
	}
	if run, _, err := follower.Frames(s.rows, s.endless, 0); err != nil || run.WrongRound != 2 {
		t.Fatalf("got %+v, %v", run, err)
	}
	for key, n := range times {
		if n > 1 {
			t.Errorf("%s was recorded %d times", key, n)
		}
	}
}
