//go:build !purego

package bitboard

import "golang.org/x/sys/cpu"

//go:generate go -C ../../tools run ./asm -out ../internal/bitboard/asm_amd64.s

var useAsm = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT &&
	!microcodedPEXT(cpuid)

// microcodedPEXT reports whether the CPU is an AMD design from before Zen 3,
// where one PEXT takes up to hundreds of cycles.
func microcodedPEXT(cpuid func(leaf uint32) (eax, ebx uint32)) bool {
	const (
		amd   = 'A' | 'u'<<8 | 't'<<16 | 'h'<<24 // AuthenticAMD
		hygon = 'H' | 'y'<<8 | 'g'<<16 | 'o'<<24 // HygonGenuine, a Zen 1
		zen3  = 0x19
	)
	_, vendor := cpuid(0)
	signature, _ := cpuid(1)
	family := signature>>8&0xf + signature>>20&0xff
	return (vendor == amd || vendor == hygon) && family < zen3
}

func cpuid(leaf uint32) (eax, ebx uint32)

// loadAsm is the twin of tile.loadLetters, for widths from asmMinWidth up.
//
//go:noescape
func loadAsm(t *tile, rows []string, rowLen, x, width int) (ok bool)

// solveAsm is the twin of solveTile, for letters only and widths from
// asmMinWidth up. Unless ok, the counts mean nothing.
//
//go:noescape
func solveAsm(rows []string, width int) (removed, rounds int, ok bool)

// markAsm is the twin of mark, for at least one word from from on.
//
//go:noescape
func markAsm(l, r []word, from int, top uint64) (marked uint64)

// closeUpAsm is the twin of closeUp, for at least one word.
//
//go:noescape
func closeUpAsm(words []word) (removed int)
