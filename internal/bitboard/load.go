package bitboard

import (
	"encoding/binary"
	"unsafe"

	"friends4block/internal/board"
)

const (
	eachByte = 0x0101010101010101

	// The low half of every field of 2, 4, 8, 16 and 32 bits.
	low1  = 0x55 * eachByte
	low2  = 0x33 * eachByte
	low4  = 0x0f * eachByte
	low8  = 0x00ff00ff00ff00ff
	low16 = 0x0000ffff0000ffff

	// asmMinWidth is the assembly's smallest load, which must fit in a row.
	asmMinWidth = 4
)

// load fills a zero tile from up to 32 rows, taking up to 32 columns from x on.
// It fails unless each row is rowLen long and all it reads are cells. Empty
// cells are marked as gone and reported as holes, for a fall to settle.
func (t *tile) load(rows []string, rowLen, x int) (holes, ok bool) {
	width := min(rowLen-x, tileSide)
	if useAsm && width >= asmMinWidth {
		ok = loadAsm(t, rows, rowLen, x, width)
	} else {
		ok = t.loadLetters(rows, rowLen, x, width)
	}
	if ok {
		return false, true
	}
	*t = tile{}
	return true, t.loadCells(rows, rowLen, x, width)
}

// loadCells is the plain loader, for rows that are not all letters.
func (t *tile) loadCells(rows []string, rowLen, x, width int) bool {
	for i, row := range rows {
		if len(row) != rowLen {
			return false
		}
		y := len(rows) - 1 - i
		for c, cell := range []byte(row[x : x+width]) {
			switch {
			case cell == board.Empty:
				t.gone[c] |= 1 << y
			case 'A' <= cell && cell <= 'Z':
				for p := range planes {
					t.plane[p][c] |= uint32(cell>>p&1) << y
				}
			default:
				return false
			}
		}
	}
	return true
}

// A strip is eight cells of each row, from the bottom up.
type strip [tileSide]uint64

// loadLetters transposes whole strips, and fails on any non-letter.
func (t *tile) loadLetters(rows []string, rowLen, x, width int) bool {
	if width < 8 {
		return t.loadNarrow(rows, rowLen, x, width)
	}
	// The last strips overlap rather than overrun.
	at := [...]int{0, min(8, width-8), min(16, width-8), width - 8}
	var strips [len(at)]strip
	letters := uint64(AllLetters)
	for i, row := range rows {
		if len(row) != rowLen {
			return false
		}
		// Bounds checks would double the cost of this loop.
		cells := unsafe.Add(unsafe.Pointer(unsafe.StringData(row)), x)
		a, b, c, d := eightAt(cells, 0), eightAt(cells, at[1]), eightAt(cells, at[2]), eightAt(cells, at[3])
		letters &= LetterBits(a) & LetterBits(b) & LetterBits(c) & LetterBits(d)
		y := uint(len(rows)-1-i) % tileSide
		strips[0][y], strips[1][y], strips[2][y], strips[3][y] = a, b, c, d
	}
	for i := range (width + 7) / 8 {
		t.putStrip(&strips[i], len(rows), at[i])
	}
	return letters == AllLetters
}

func (t *tile) loadNarrow(rows []string, rowLen, x, width int) bool {
	var s strip
	letters := uint64(AllLetters)
	for i, row := range rows {
		if len(row) != rowLen {
			return false
		}
		var cells uint64
		if row = row[x:]; len(row) >= 4 { // two loads that overlap
			cells = fourOf(row) | fourOf(row[len(row)-4:])<<(8*uint(len(row)-4)%64)
		} else {
			cells = uint64(row[0]) | uint64(row[width/2])<<(uint(width/2*8)%64) | uint64(row[width-1])<<(uint(8*width-8)%64)
		}
		letters &= LetterBits(cells)
		s[uint(len(rows)-1-i)%tileSide] = cells
	}
	t.putStrip(&s, len(rows), 0)
	return letters == AllLetters>>(64-8*width)
}

func fourOf(s string) uint64 {
	return uint64(uint32(s[3])<<24 | uint32(s[2])<<16 | uint32(s[1])<<8 | uint32(s[0]))
}

func eightAt(p unsafe.Pointer, offset int) uint64 {
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(p, offset))[:])
}

// AllLetters is what LetterBits returns for eight letters.
const AllLetters = 0x80 * eachByte

// LetterBits sets bit 7 of the bytes that are A to Z: the first sum reaches it
// from A on, and the second only after Z. A byte that carries into the next is
// no letter itself, so a word never passes by accident.
func LetterBits(cells uint64) uint64 {
	return (cells + (0x80-'A')*eachByte) &^ (cells + (0x7f-'Z')*eachByte) & AllLetters
}

// putStrip turns a strip's rows into columns x to x+7 of the planes.
func (t *tile) putStrip(s *strip, height, x int) {
	// In band[p][g], byte c is plane p of column c for rows 8g to 8g+7.
	var band [planes][4]uint64
	for g := 0; g < 4 && 8*g < height; g++ {
		r := (*[8]uint64)(s[8*g:])
		a, top0 := swap(r[0], r[4], 4, low4)
		b, top1 := swap(r[1], r[5], 4, low4)
		c, top2 := swap(r[2], r[6], 4, low4)
		d, top3 := swap(r[3], r[7], 4, low4)
		a, c = swap(a, c, 2, low2)
		b, d = swap(b, d, 2, low2)
		band[0][g], band[1][g] = swap(a, b, 1, low1)
		band[2][g], band[3][g] = swap(c, d, 1, low1)
		const bit4 = 0x11 * eachByte // the only bit of a top nibble in the code
		band[4][g] = top0&bit4 | top1&bit4<<1 | top2&bit4<<2 | top3&bit4<<3
	}
	for p := range band {
		out := (*[8]uint32)(t.plane[p][x:])
		if height <= 8 { // each column is one byte already
			w := band[p][0]
			out[0], out[1], out[2], out[3] = uint32(byte(w)), uint32(byte(w>>8)), uint32(byte(w>>16)), uint32(w)>>24
			out[4], out[5], out[6], out[7] = uint32(byte(w>>32)), uint32(byte(w>>40)), uint32(byte(w>>48)), uint32(w>>56)
			continue
		}
		a, b := swap(band[p][0], band[p][1], 8, low8)
		c, d := swap(band[p][2], band[p][3], 8, low8)
		a, c = swap(a, c, 16, low16)
		b, d = swap(b, d, 16, low16)
		out[0], out[1], out[2], out[3] = uint32(a), uint32(b), uint32(c), uint32(d)
		out[4], out[5], out[6], out[7] = uint32(a>>32), uint32(b>>32), uint32(c>>32), uint32(d>>32)
	}
}

// swap is one step of a transpose: it trades the high half of each field of a
// for the low half of the same field of b.
func swap(a, b uint64, half int, low uint64) (_, _ uint64) {
	diff := (a>>half ^ b) & low
	return a ^ diff<<half, b ^ diff
}
