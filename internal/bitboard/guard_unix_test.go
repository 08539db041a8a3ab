//go:build unix

package bitboard

import (
	"os"
	"slices"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Rows touch a page that faults, first at their end and then at their start.
func TestReadsNothingOutsideARow(t *testing.T) {
	size := os.Getpagesize()
	pages, err := unix.Mmap(-1, 0, 3*size, unix.PROT_NONE, unix.MAP_ANON|unix.MAP_PRIVATE)
	if err != nil {
		t.Fatal(err)
	}
	defer unix.Munmap(pages)
	page := pages[size : 2*size]
	if err := unix.Mprotect(page, unix.PROT_READ|unix.PROT_WRITE); err != nil {
		t.Fatal(err)
	}
	for i := range page {
		page[i] = 'A'
	}
	for width := 1; width <= 100; width++ {
		for _, start := range []int{size - width, 0} {
			for _, height := range []int{1, 9, 32, 33} {
				rows := slices.Repeat([]string{unsafe.String(&page[start], width)}, height)
				agree(t, rows)

				rows[0] += "A" // now the guarded rows are too short
				for path := range paths {
					if _, _, ok := Solve(rows); ok && height > 1 {
						t.Fatalf("%s took short rows of width %d", path, width)
					}
				}
			}
		}
	}
}
