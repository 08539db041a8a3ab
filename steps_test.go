package friends4block

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"friends4block/internal/gen"
)

// settled returns the board without some cells, by the plainest means.
func settled(rows []string, gone []Cell) []string {
	columns := make([]string, len(rows[0]))
	for c := range columns {
		for r, row := range rows {
			if row[c] != '.' && !slices.Contains(gone, Cell{r, c}) {
				columns[c] += row[c : c+1]
			}
		}
		columns[c] = strings.Repeat(".", len(rows)-len(columns[c])) + columns[c]
	}
	return gen.Fill(len(rows), len(columns), func(r, c int) byte { return columns[c][r] })
}

func inSquares(rows []string) (cells []Cell) {
	square := func(r, c int) bool {
		return r >= 0 && c >= 0 && r+1 < len(rows) && c+1 < len(rows[0]) && rows[r][c] != '.' &&
			rows[r][c:c+2]+rows[r+1][c:c+2] == strings.Repeat(rows[r][c:c+1], 4)
	}
	for r, row := range rows {
		for c := range row {
			if square(r, c) || square(r-1, c) || square(r, c-1) || square(r-1, c-1) {
				cells = append(cells, Cell{r, c})
			}
		}
	}
	return cells
}

func TestStepsFollowTheRules(t *testing.T) {
	s := gen.New(1)
	for i := range 200 {
		rows := s.Random(s.Between(1, 140), s.Between(1, 7), s.Kinds(2)+"."[:i%2])
		var want []Step
		for board := settled(rows, nil); inSquares(board) != nil; board = want[len(want)-1].After {
			want = append(want, Step{board, inSquares(board), settled(board, inSquares(board))})
		}
		steps, err := Steps(rows)
		if got := slices.Collect(steps); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q:\n got %v, %v\nwant %v", rows, got, err, want)
		}
	}
}

func TestFallsInTheirOrderMakeTheBoardAfter(t *testing.T) {
	s, falls := gen.New(2), 0
	for i := range 200 {
		steps, _ := Steps(s.Random(s.Between(1, 70), s.Between(1, 7), s.Kinds(2)+"."[:i%2]))
		for step := range steps {
			var cells [][]byte
			for _, row := range step.Before {
				cells = append(cells, []byte(row))
			}
			for _, at := range step.Removed {
				cells[at.Row][at.Column] = '.'
			}
			for _, fall := range step.Falls() {
				from, to := &cells[fall.From.Row][fall.From.Column], &cells[fall.To.Row][fall.To.Column]
				if *from == '.' || *to != '.' || fall.To.Column != fall.From.Column {
					t.Fatalf("%q: %v", step.Before, fall)
				}
				*from, *to, falls = '.', *from, falls+1
			}
			if got := gen.Fill(len(cells), len(cells[0]), func(r, c int) byte { return cells[r][c] }); !slices.Equal(got, step.After) {
				t.Fatalf("got %q, want %q", got, step.After)
			}
		}
	}
	if falls < 1000 {
		t.Errorf("only %d blocks fell", falls)
	}
}

func TestStepsShareNothing(t *testing.T) {
	rows := gen.Deep(6, 6)
	steps, _ := Steps(rows)
	want := slices.Collect(steps)
	clear(rows)
	i := 0
	for step := range steps {
		if !reflect.DeepEqual(step, want[i]) {
			t.Fatalf("step %d: got %v, want %v", i, step, want[i])
		}
		clear(step.Before)
		clear(step.After)
		i++
	}
	if i != 8 || len(want) != 8 {
		t.Errorf("got %d steps and then %d, want 8", len(want), i)
	}
}

func TestStepsAreLazy(t *testing.T) {
	steps, _ := Steps(gen.Deep(40, 40))
	if n := testing.AllocsPerRun(1, func() { steps(func(Step) bool { return false }) }); n > 200 {
		t.Errorf("the first of 399 steps took %v allocations", n)
	}
}
