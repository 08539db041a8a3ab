package frame

import (
	"slices"
	"strings"
	"testing"
)

func TestABoardIsNeverChanged(t *testing.T) {
	rows := []string{".A", "BB", "BB"}
	start := BoardOf(rows)
	emptied := func(at Cell, c Content) Content {
		if c.Kind == 'A' {
			return Content{}
		}
		return c
	}
	for want, changed := range map[string]Board{
		"CA/BB/BB": start.With(Cell{}, Content{Kind: 'C'}),
		".A/bb/bb": start.Marking(CellsOfSquare(Cell{Row: 1})),
		"../BB/BB": start.Map(emptied),
	} {
		if got := strings.Join(changed.Rows(), "/"); got != want || !slices.Equal(start.Rows(), rows) {
			t.Errorf("got %s, want %s; the start is now %s", got, want, start.Rows())
		}
	}
}

func TestOnlyAChangedRowIsCopied(t *testing.T) {
	start, at := BoardOf([]string{"AB", "CD"}), Cell{Row: 1, Column: 1}
	changed := start.With(at, Content{Held: "0"})
	if !shareRow(start, changed, 0) || shareRow(start, changed, 1) {
		t.Error("the rows are not shared as they should be")
	}
	if got := changed.Differing(start); !slices.Equal(got, []Cell{at}) || BoardOf(start.Rows()).Differing(start) != nil {
		t.Errorf("they differ at %v", got)
	}
}

func TestLabels(t *testing.T) {
	for content, want := range map[Content]string{{}: "", {Kind: 'A'}: "A", {Kind: 'A', Held: "-A"}: "-A", {Held: "None"}: "Non", {Held: "빈칸이다"}: "빈칸이"} {
		if got := content.Label(); got != want {
			t.Errorf("%+v: got %q, want %q", content, got, want)
		}
	}
}

func TestAListIsAsHighAsItsCellsFromTheBottom(t *testing.T) {
	b := BoardOf([]string{"A..", "A..", "AB."}).With(Cell{Row: 1, Column: 1}, Content{Held: "0"})
	if got := []int{b.Height(0), b.Height(1), b.Height(2)}; !slices.Equal(got, []int{3, 2, 0}) {
		t.Errorf("got %v", got)
	}
}

func TestSquaresOverlapAndAreNeverEmpty(t *testing.T) {
	if got := SquaresOf([]string{"..AAA", "..AAA"}); !slices.Equal(got, []Cell{{Column: 2}, {Column: 3}}) {
		t.Errorf("got %v", got)
	}
}
