package gen

import (
	"slices"
	"strings"
	"testing"

	"friends4block"
)

func TestDeep(t *testing.T) {
	sides := []int{1, 2, 3, 4, 5, 6, 7, 8, 29, 30, 46, 48, 50, 52, 98, 130}
	for _, rows := range sides {
		for _, cols := range sides {
			want := cols/2*(rows/2-1) + (cols-1)/2
			if rows < 4 {
				want = min(rows, cols, 2) - 1
			}
			got, err := friends4block.Solve(Deep(rows, cols))
			if err != nil || got.Rounds != want || got.Removed != 4*want {
				t.Errorf("%d×%d: %+v, %v; want %d rounds of four", rows, cols, got, err, want)
			}
		}
	}
}

// People keep seeds in their scripts, so these may never change.
func TestSeedIsStable(t *testing.T) {
	s := New(1)
	if got, want := strings.Join(s.Random(3, 6, s.Kinds(4)), "/"), "HFFPPP/JPJJPF/JFJPFP"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTwoKinds(t *testing.T) {
	got := slices.Concat(slices.Collect(TwoKinds(1, 3))...)
	if want := []string{"AAA", "AAB", "ABA", "ABB"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
