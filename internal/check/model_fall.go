package check

import (
	"bytes"
	"slices"
)

// Mistaken ways for a column to fall. A column runs from the top down, and 0 is
// an empty cell.

func falls(ways ...func(column []byte)) (models []model) {
	for _, fall := range ways {
		models = append(models, model{fall: afterClearing(fall)})
	}
	return models
}

func afterClearing(fall func(column []byte)) func([]byte, []bool) {
	return func(column []byte, gone []bool) {
		for r := range column {
			if gone[r] {
				column[r] = 0
			}
		}
		fall(column)
	}
}

// closeUp is the right way.
func closeUp(column []byte) {
	write := len(column)
	for _, block := range slices.Backward(column) {
		if block != 0 {
			write--
			column[write] = block
		}
	}
	clear(column[:write])
}

// staleTops close a column up, but leave old blocks in the cells that frees.
func staleTops() (models []model) {
	// What the freed cell in row r is left with.
	own := func(old []byte, r int) byte { return old[r] }
	top := func(old []byte, _ int) byte { return old[0] }
	onlyTop := func(old []byte, r int) byte {
		if r > 0 {
			return 0
		}
		return old[0]
	}
	for _, m := range []model{
		{mark: markBelowTopRow},
		{fall: staleFall(own, 0)},
		{fall: staleFall(own, clearsFirst)},
		{fall: staleFall(own, closesOldHoles)},
		{fall: staleFall(own, clearsFirst|closesOldHoles)},
		{fall: staleFall(top, clearsFirst)},
		{fall: staleFall(top, clearsFirst|closesOldHoles)},
		{fall: staleFall(onlyTop, closesOldHoles)},
		{fall: staleFall(onlyTop, clearsFirst|closesOldHoles)},
	} {
		counting := m
		counting.countEmpty = true
		models = append(models, m, counting)
	}
	return models
}

// Habits of a stale fall.
const (
	clearsFirst    = 1 << iota // it empties the gone cells before anything moves
	closesOldHoles             // and not only this round's
)

func staleFall(leftover func([]byte, int) byte, habits int) func([]byte, []bool) {
	return func(column []byte, gone []bool) {
		old, write := slices.Clone(column), len(column)
		for r, block := range slices.Backward(old) {
			if !gone[r] && (block != 0 || habits&closesOldHoles == 0) {
				write--
				column[write] = block
			} else if habits&clearsFirst != 0 {
				old[r] = 0
			}
		}
		for r := range write {
			column[r] = leftover(old, r)
		}
	}
}

func sink(column []byte, r int) {
	if column[r+1] == 0 {
		column[r], column[r+1] = 0, column[r]
	}
}

func sweepDown(column []byte) {
	for r := range len(column) - 1 {
		sink(column, r)
	}
}

func sweepUp(column []byte) {
	for r := len(column) - 2; r >= 0; r-- {
		sink(column, r)
	}
}

func twice(fall func([]byte)) func([]byte) {
	return func(column []byte) { fall(column); fall(column) }
}

// dropFromTheTop moves each block to the lowest empty cell, but the upper first.
func dropFromTheTop(column []byte) {
	for r := range column {
		if hole := bytes.LastIndexByte(column, 0); hole > r && column[r+1] == 0 {
			column[r], column[hole] = 0, column[r]
		}
	}
}

// shiftOnceAtEachHole goes up, and does not look again at a cell it has filled.
func shiftOnceAtEachHole(column []byte) {
	for r := len(column) - 1; r > 0; r-- {
		if column[r] == 0 {
			copy(column[1:], column[:r])
			column[0] = 0
		}
	}
}

func closeLowestGap(column []byte) {
	end := bytes.LastIndexByte(column, 0) + 1
	above := bytes.TrimRight(column[:end], "\x00")
	copy(column[end-len(above):], above)
	clear(column[:end-len(above)])
}

func closeHighestGap(column []byte) {
	blocks := bytes.TrimLeft(column, "\x00")
	if gap := bytes.IndexByte(blocks, 0); gap >= 0 {
		below := bytes.TrimLeft(blocks[gap:], "\x00")
		closeUp(blocks[:len(blocks)-len(below)])
	}
}

func leaveTopRow(column []byte) { closeUp(column[1:]) }

// fillFromTop moves the top block into a hole below it, until there is none.
func fillFromTop(column []byte, find func([]byte, byte) int) {
	for {
		blocks := bytes.TrimLeft(column, "\x00")
		hole := find(blocks, 0)
		if hole < 0 {
			return
		}
		blocks[0], blocks[hole] = 0, blocks[0]
	}
}

func fillLowestFromTop(column []byte)  { fillFromTop(column, bytes.LastIndexByte) }
func fillHighestFromTop(column []byte) { fillFromTop(column, bytes.IndexByte) }

func reverseFalling(column []byte) { reverseAll(column[:bytes.LastIndexByte(column, 0)+1]) }

func reverseChanged(column []byte) {
	if bytes.IndexByte(bytes.TrimLeft(column, "\x00"), 0) >= 0 {
		reverseAll(column)
	}
}

func reverseAll(column []byte) {
	slices.Reverse(column)
	closeUp(column)
}
