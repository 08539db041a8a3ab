package lesson

import (
	"slices"
	"strings"
	"testing"

	"friends4block"
	"friends4block/internal/cascade"
	"friends4block/internal/fixture"
	"friends4block/internal/frame"
	"friends4block/internal/gen"
	"friends4block/internal/words"
)

func boards(t *testing.T) [][]string {
	all := append(gen.Tricky(), gen.Deep(12, 12), []string{"AAAA"}, []string{"A", "A"}, []string{"..", ".."}, []string{".B.", "AAA", "AA."})
	for _, a := range fixture.Answers(t) {
		if CheckSize(a.Rows) == nil {
			all = append(all, a.Rows)
		}
	}
	source := gen.New(19)
	for i := range 300 {
		all = append(all, source.Random(2+i%7, 2+i/7%6, "ABX"[:2+i%2]))
	}
	return all
}

func played(l Lesson, rows []string) *frame.Run {
	return l.Play(rows, l.Code(Languages[0], words.English))
}

func TestFramesAgreeWithTheEngine(t *testing.T) {
	for _, rows := range boards(t) {
		c, err := cascade.Of(rows)
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range All {
			frames := played(l, c.Start).Frames
			round, removed := 0, 0
			for step := range c.Steps {
				round, removed = round+1, removed+len(step.Removed)
				wantRound(t, l.ID, step, removed, slices.DeleteFunc(slices.Clone(frames), func(f frame.Frame) bool { return f.Round != round }))
			}
			first, last := frames[0], frames[len(frames)-1]
			if !slices.Equal(first.Board.Rows(), c.Start) || last.Round != max(1, c.Rounds) || last.Count != c.Removed {
				t.Fatalf("%s on %s: it ends in round %d with %d", l.ID, rows, last.Round, last.Count)
			}
		}
	}
}

func wantRound(t *testing.T, id string, step friends4block.Step, removed int, frames []frame.Frame) {
	t.Helper()
	allMarked := frame.BoardOf(step.Before).Marking(step.Removed).Rows()
	if !slices.ContainsFunc(frames, func(f frame.Frame) bool { return slices.Equal(f.Board.Rows(), allMarked) }) {
		t.Fatalf("%s never shows %s", id, allMarked)
	}
	if last := frames[len(frames)-1]; !slices.Equal(last.Board.Rows(), step.After) || last.Count != removed {
		t.Fatalf("%s on %s: got %s and %d, want %s and %d", id, step.Before, last.Board.Rows(), last.Count, step.After, removed)
	}
	outlined := map[frame.Cell]bool{}
	for _, f := range frames {
		for _, corner := range f.Squares {
			outlined[corner] = true
		}
	}
	if want := frame.SquaresOf(step.Before); len(outlined) != len(want) || slices.ContainsFunc(want, func(at frame.Cell) bool { return !outlined[at] }) {
		t.Fatalf("%s on %s outlines %v", id, step.Before, outlined)
	}
}

func TestEveryFrameHasAWholeCaptionInBothLanguages(t *testing.T) {
	for _, rows := range gen.Tricky() {
		for _, l := range All {
			for _, f := range played(l, rows).Frames[1:] {
				english, korean := f.Caption.In(words.English), f.Caption.In(words.Korean)
				if strings.Contains(english+korean, "%") || !strings.HasSuffix(english, ".") || !strings.HasSuffix(korean, "다.") {
					t.Fatalf("%s: %q, %q", l.ID, english, korean)
				}
			}
		}
	}
}

// One square costs the same few frames however large the rest of the board is.
func TestIdleStretchesGetNoFrames(t *testing.T) {
	withOneSquare := func(side int) []string {
		return gen.Fill(side, side, func(r, c int) byte {
			if r < 2 && c >= side-2 {
				return 'X'
			}
			return "AB"[(r+c)%2]
		})
	}
	for _, l := range All {
		if small, large := len(played(l, withOneSquare(4)).Frames), len(played(l, withOneSquare(30)).Frames); small != large {
			t.Errorf("%s: %d frames, and %d on a large board", l.ID, small, large)
		}
	}
}

func TestTheScanNeverFindsItsOwnCellMarked(t *testing.T) {
	inPlace, _ := Named("inplace")
	for _, rows := range boards(t) {
		for _, f := range played(inPlace, rows).Frames {
			isOfTheScan := len(f.Squares) == 1 && f.Written != nil
			if isOfTheScan && !slices.Contains(f.Written, cell(f.Values[0].At, f.Values[1].At)) {
				t.Fatalf("%s: %v", rows, f.Values)
			}
		}
	}
}
