package check

import (
	"context"
	"slices"

	"friends4block/internal/gen"
	"friends4block/internal/runner"
)

// A search tries hundreds of copies, and stops at the first that gets through. So one that is wrong
// on a board in a thousand is soon found, and a proof has to be far stronger than a check.
const (
	provedChains = 5000 // at least, of small boards with a second round
	provedBoards = 7000 // at least, in all
	// A proof has the boards of the user's seed, and the first of some more. The check draws on the very next one itself.
	firstOtherSeed, otherSeeds, boardsOfAnotherSeed = 2, 2, 300
	// So many of a counterexample's cells are changed, one at a time.
	changedCells = 40
	// A larger counterexample has only its mirror images tried, since more would take most of the proof's time.
	mostCellsWithRelatives = 100
)

// Prove runs a changed solution on far more boards than a check does. The counterexample is the one that it failed before the change.
// If it fails again, the report has that board as it is.
func Prove(ctx context.Context, solution runner.Solution, options Options, counterexample []string) (Report, error) {
	c := newChecker(ctx, solution, options)
	boards := proofPlan(options, counterexample)
	c.boards, c.boardCount = slices.Values(boards), len(boards)
	tried, f := c.find()
	r := Report{Verdict: Pass, Seed: c.Seed, Boards: tried.boards}
	if f != nil {
		r.Verdict, r.Counterexample, r.Hang = f.verdict(), &f.Trial, f.hang
	}
	return r, c.err
}

func proofPlan(o Options, counterexample []string) (boards []planned) {
	seen := map[string]bool{}
	add := func(p planned) (isNew bool) {
		isNew = !seen[key(p.rows)]
		if isNew {
			seen[key(p.rows)], boards = true, append(boards, p)
		}
		return isNew
	}
	for _, rows := range slices.Concat([][]string{counterexample, gen.Mirrored(counterexample)}, o.Cases) {
		add(planned{rows: rows, isEssential: true})
	}
	first := len(boards)
	for i, rows := range relativesOf(counterexample) {
		add(planned{rows: rows, order: i})
	}
	o.Boards = max(o.Boards, Defaults().Boards)
	for p := range plan(o) {
		add(p)
	}
	for i := range uint64(otherSeeds) {
		for p := range plan(Options{Seed: o.Seed + firstOtherSeed + i, Boards: boardsOfAnotherSeed}) {
			p.isEssential = false
			add(p)
		}
	}
	source := gen.New(o.Seed + firstOtherSeed + otherSeeds)
	for chains := 0; chains < provedChains || len(boards) < provedBoards; {
		if add(planned{rows: chainBoard(source, chains), order: chains}) {
			chains++
		}
	}
	slices.SortStableFunc(boards[first:], func(a, b planned) int { return cells(a.rows) - cells(b.rows) })
	return boards
}

// relativesOf returns boards that are much like one. An edit that only moves a fault elsewhere fails some of them.
func relativesOf(board []string) (relatives [][]string) {
	for _, image := range mirrorImages(board) {
		relatives = append(relatives, image)
		if cells(image) > mostCellsWithRelatives {
			continue
		}
		rows, cols := len(image), len(image[0])
		taller, wider := min(rows+1, maxSide), min(cols+1, maxSide)
		for _, at := range []corner{topLeft, bottomRight} {
			relatives = append(relatives, pad(image, taller, cols, at, likelyMarkers), pad(image, rows, wider, at, likelyMarkers), pad(image, taller, wider, at, likelyMarkers))
		}
		relatives = append(relatives, withACellChanged(image)...)
	}
	return relatives
}

// mirrorImages returns a board, and its reflections from left to right, upside down, both ways, and along its diagonal.
func mirrorImages(board []string) [][]string {
	upsideDown := slices.Clone(board)
	slices.Reverse(upsideDown)
	turned := gen.Fill(len(board[0]), len(board), func(r, c int) byte { return board[c][r] })
	return [][]string{board, gen.Mirrored(board), upsideDown, gen.Mirrored(upsideDown), turned}
}

// withACellChanged returns boards in each of which one block has the board's next kind.
func withACellChanged(board []string) (boards [][]string) {
	kinds, cols := kindsOf(board), len(board[0])
	for i := range min(cells(board), changedCells) {
		r, c := i/cols, i%cols
		next := kinds[(slices.Index(kinds, board[r][c])+1)%len(kinds)]
		boards = append(boards, withCell(board, r, c, next))
	}
	return boards
}
