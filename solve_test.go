package friends4block

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"

	"friends4block/internal/fixture"
	"friends4block/internal/gen"
)

func TestSolveConcurrently(t *testing.T) {
	var group sync.WaitGroup
	for _, a := range slices.Repeat(fixture.Answers(t), 4) {
		group.Go(func() {
			if got, err := Solve(a.Rows); err != nil || got != (Result{a.Removed, a.Rounds}) {
				t.Errorf("%s: got %+v, %v", a.Note, got, err)
			}
		})
	}
	group.Wait()
}

func TestSolveDoesNotAllocate(t *testing.T) {
	for _, side := range []int{1, 6, 30, 32} {
		for _, cells := range []string{"AB", "AB."} {
			rows := gen.New(1).Random(side, side, cells)
			if n := testing.AllocsPerRun(10, func() { Solve(rows) }); n != 0 {
				t.Errorf("side %d of %s: %v allocations", side, cells, n)
			}
		}
	}
}

func filled(rows, cols int) []string { return gen.Uniform(rows, cols, 'A') }

func wantFault(t *testing.T, err error, want BoardError) {
	t.Helper()
	var got *BoardError
	if !errors.As(err, &got) || got.Row != want.Row || got.Column != want.Column || !strings.Contains(got.Error(), want.Cause) {
		t.Errorf("got %#v, want %+v", err, want)
	}
}

func TestBadBoards(t *testing.T) {
	for want, rows := range map[BoardError][]string{
		{-1, -1, "rows, not 0"}:        nil,
		{-1, -1, "rows, not 4097"}:     filled(4097, 1),
		{0, 0, "columns, not 0"}:       {""},
		{0, 4096, "columns, not 4097"}: filled(1, 4097),
		{1, 1, "has 1 cells"}:          {"AA", "A"},
		{1, 2, "has 3 cells"}:          {"AA", "AAA"},
		{0, 1, "row 0, column 1: 'a'"}: {"Aa", "AA"},
		{1, 0, "'가' is not"}:           {"AA", "가A"},
		{40, 39, `'\x00' is not`}:      append(filled(40, 40), strings.Repeat("A", 39)+"\x00"),
	} {
		_, err := Solve(rows)
		wantFault(t, err, want)
		_, err = Steps(rows)
		wantFault(t, err, want)
	}
}

func TestSolutionKeepsThePuzzlesLimits(t *testing.T) {
	for _, side := range []int{2, 30} {
		if got, err := Solution(side, side, filled(side, side)); got != side*side || err != nil {
			t.Errorf("side %d: got %d, %v", side, got, err)
		}
	}
	for _, c := range []struct {
		m, n  int
		board []string
		want  BoardError
	}{
		{1, 2, filled(1, 2), BoardError{-1, -1, "2 to 30 rows"}},
		{31, 2, filled(31, 2), BoardError{-1, -1, "2 to 30 rows"}},
		{2, 1, filled(2, 1), BoardError{0, 1, "2 to 30 columns"}},
		{2, 31, filled(2, 31), BoardError{0, 30, "2 to 30 columns"}},
		{2, 2, []string{"AA", "A."}, BoardError{1, 1, "'.'"}},
		{3, 3, filled(2, 3), BoardError{-1, -1, "m and n"}},
		{2, 2, filled(2, 3), BoardError{-1, -1, "m and n"}},
	} {
		_, err := Solution(c.m, c.n, c.board)
		wantFault(t, err, c.want)
	}
}
