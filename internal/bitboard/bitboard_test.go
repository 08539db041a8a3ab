package bitboard

import (
	"slices"
	"strings"
	"testing"

	"friends4block/internal/board"
	"friends4block/internal/classic"
	"friends4block/internal/fixture"
	"friends4block/internal/gen"
)

// agree checks both layouts, on every path, and the other classic algorithms
// against the reference.
func agree(t *testing.T, rows []string) {
	t.Helper()
	wantRemoved, wantRounds := classic.Columns(rows)
	expect := func(name string, removed, rounds int) {
		t.Helper()
		if removed != wantRemoved || rounds != wantRounds {
			t.Fatalf("%s: %d in %d rounds, want %d in %d, on\n%s",
				name, removed, rounds, wantRemoved, wantRounds, strings.Join(rows, "\n"))
		}
	}
	for path := range paths {
		removed, rounds, ok := Solve(rows)
		if !ok {
			t.Fatalf("%s refused %q", path, rows)
		}
		expect(path, removed, rounds)

		b, _ := Load(rows)
		removed, rounds = b.cascade()
		expect(path+" Board", removed, rounds)
	}
	removed, rounds := classic.InPlace(rows)
	expect("inplace", removed, rounds)
	removed, rounds = classic.Queue(rows)
	expect("queue", removed, rounds)
}

func TestAnswers(t *testing.T) {
	for _, a := range fixture.Answers(t) {
		if removed, rounds := classic.Columns(a.Rows); removed != a.Removed || rounds != a.Rounds {
			t.Errorf("%s: the reference gives %d in %d rounds, want %d in %d", a.Note, removed, rounds, a.Removed, a.Rounds)
		}
		agree(t, a.Rows)
	}
}

func TestEveryTinyBoard(t *testing.T) {
	for rows := 1; rows <= 16; rows++ {
		for cols := 1; rows*cols <= 16; cols++ {
			for board := range gen.TwoKinds(rows, cols) {
				agree(t, board)
			}
		}
	}
}

var edgeSides = []int{1, 2, 7, 8, 9, 15, 16, 17, 24, 25, 30, 31, 32, 33, 47, 48, 63, 64, 65, 127, 128, 129, 200}

func TestSeededBoards(t *testing.T) {
	s := gen.New(1)
	for _, rows := range edgeSides {
		for _, cols := range edgeSides {
			three := s.Kinds(3)
			for _, cells := range []string{three[:1], three[:2], three, three[:2] + ".", three[:1] + "......", gen.Alphabet} {
				agree(t, s.Random(rows, cols, cells))
			}
		}
	}
}

func TestEveryPairOfKinds(t *testing.T) {
	s := gen.New(2)
	for _, a := range gen.Alphabet {
		for _, b := range gen.Alphabet {
			agree(t, s.Random(9, 17, string(a)+string(b)))
		}
	}
}

func TestDeepAndExtremeBoards(t *testing.T) {
	s := gen.New(3)
	for _, rows := range [][]string{
		gen.Deep(32, 32), gen.Deep(66, 9), gen.Deep(260, 8),
		s.Random(board.MaxSide, 3, "AB"), s.Random(3, board.MaxSide, "AB"), s.Random(board.MaxSide, 2, "A"),
		s.Random(150, 600, "AAB."), s.Random(300, 300, "AB"),
	} {
		agree(t, rows)
	}
}

func TestRefusesAnyBadByteAnywhere(t *testing.T) {
	s := gen.New(4)
	for path := range paths {
		for _, side := range []int{1, 7, 9, 16, 30, 32, 50} {
			board := s.Random(side, side, gen.Alphabet)
			try := func(r, c int, cell byte) {
				rows := slices.Clone(board)
				rows[r] = rows[r][:c] + string([]byte{cell}) + rows[r][c+1:]
				want := cell == '.' || 'A' <= cell && cell <= 'Z'
				if _, _, ok := Solve(rows); ok != want {
					t.Fatalf("%s, side %d: byte %#x at %d,%d: ok is %v", path, side, cell, r, c, ok)
				}
			}
			for cell := range 256 {
				try(s.Between(0, side-1), s.Between(0, side-1), byte(cell))
			}
			for i := range side * side {
				try(i/side, i%side, "@[\x00\xc1"[i%4])
			}
		}
	}
}

func TestRefusesAnyRaggedRow(t *testing.T) {
	for path := range paths {
		for _, side := range []int{2, 16, 32, 50} {
			for r := range side {
				for _, length := range []int{0, side - 1, side + 1} {
					rows := gen.Deep(side, side)
					rows[r] = strings.Repeat("A", length)
					if _, _, ok := Solve(rows); ok {
						t.Fatalf("%s, side %d: took row %d of length %d", path, side, r, length)
					}
				}
			}
		}
	}
}

func FuzzSolve(f *testing.F) {
	for _, a := range fixture.Answers(f) {
		f.Add([]byte(strings.Join(a.Rows, "")), uint8(len(a.Rows[0])-1), uint8(26))
	}
	f.Fuzz(func(t *testing.T, data []byte, lastColumn, kinds uint8) {
		cols := int(lastColumn) + 1
		rows := min(len(data)/cols, 300)
		if rows == 0 {
			return
		}
		cells := (gen.Alphabet + ".")[26-kinds%27:]
		agree(t, gen.Fill(rows, cols, func(r, c int) byte {
			return cells[int(data[r*cols+c]-'A')%len(cells)]
		}))
	})
}
