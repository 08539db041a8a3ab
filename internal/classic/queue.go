package classic

// Queue collects the squares first and marks them afterwards, and then shifts
// the blocks above each mark down.
func Queue(rows []string) (removed, rounds int) {
	g := NewGrid(rows)
	cells, width := g.Cells, g.Width
	for ; ; rounds++ {
		var queue []int // top left corners
		for i := range len(cells) - width {
			kind := cells[i]
			if kind != 0 && (i+1)%width != 0 &&
				kind == cells[i+1] && kind == cells[i+width] && kind == cells[i+width+1] {
				queue = append(queue, i)
			}
		}
		if len(queue) == 0 {
			return removed, rounds
		}

		for _, corner := range queue {
			for _, i := range [...]int{corner, corner + 1, corner + width, corner + width + 1} {
				if cells[i] != mark { // squares overlap, and a block counts once
					cells[i] = mark
					removed++
				}
			}
		}

		// From the top down, so that no mark is ever shifted past the scan.
		for i := range cells {
			if cells[i] == mark {
				hole := i
				for ; hole >= width; hole -= width {
					cells[hole] = cells[hole-width]
				}
				cells[hole] = 0
			}
		}
	}
}
