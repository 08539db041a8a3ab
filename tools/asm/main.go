// Command asm writes the engine's amd64 assembly. Each routine has a Go twin
// in internal/bitboard, which is the place to learn what it does.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"
)

// The layout of bitboard.tile and bitboard.word. The gone mask follows the
// planes in both.
const (
	planes    = 5
	gonePlane = planes
	tilePlane = 32 * 4
	wordPlane = 8
	wordSize  = (planes + 1) * wordPlane
	ymmSize   = 32
)

func main() {
	ConstraintExpr("!purego")
	cpuid()
	k := declareConstants()
	loadAsm(k)
	solveAsm(k)
	markAsm()
	closeUpAsm()
	Generate()
}

func cpuid() {
	TEXT("cpuid", NOSPLIT, "func(leaf uint32) (eax, ebx uint32)")
	Load(Param("leaf"), reg.EAX)
	XORL(reg.ECX, reg.ECX)
	CPUID()
	Store(reg.EAX, Return("eax"))
	Store(reg.EBX, Return("ebx"))
	RET()
}

func loadAsm(k constants) {
	TEXT("loadAsm", 0, "func(t *byte, rows []string, rowLen, x, width int) (ok bool)")
	load(k, mem{Base: param("t")}, mem{Base: alignedLocal(planes * tilePlane)}, param("rowLen"), param("x"), param("width"))
	returnOK()
}

// solveAsm keeps its tile on its own stack, where it can be aligned and need
// not be zeroed: a fifth of the time of a board without a square.
func solveAsm(k constants) {
	TEXT("solveAsm", 0, "func(rows []string, width int) (removed, rounds int, ok bool)")
	const tileSize = (planes + 1) * tilePlane
	t, width := alignedLocal(tileSize+planes*tilePlane), param("width")
	load(k, mem{Base: t}, mem{Base: t, Disp: tileSize}, width, zero(), width)
	removed, rounds := cascade(k, t, width)
	Store(removed, Return("removed"))
	Store(rounds, Return("rounds"))
	returnOK()
}

// returnOK returns true, or from the label "bad" false.
func returnOK() {
	for _, ok := range []imm{1, 0} {
		if ok == 0 {
			Label("bad")
		}
		r := GP8()
		MOVB(ok, r)
		Store(r, Return("ok"))
		VZEROUPPER()
		RET()
	}
}
