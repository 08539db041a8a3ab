package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// closeUpAsm streams each plane through a register that holds the word being
// filled. It stores that word every time, so that the loop needs no branch.
func closeUpAsm() {
	TEXT("closeUpAsm", NOSPLIT, "func(words []byte) (removed int)")
	from, to, size := Load(Param("words").Base(), GP64()), GP64(), Load(Param("words").Len(), GP64())
	MOVQ(from, to)
	end, removed := AllocLocal(8), AllocLocal(8)
	IMUL3Q(imm(wordSize), size, size)
	ADDQ(from, size)
	MOVQ(size, end)
	MOVQ(operand.U32(0), removed)
	var filling [planes]reg.GPVirtual
	for p := range filling {
		filling[p] = zero()
	}
	filled := zero()

	Label("word")
	keep, count, spilling := GP64(), GP64(), GP64()
	gone := mem{Base: from, Disp: gonePlane * wordPlane}
	MOVQ(gone, keep)
	MOVQ(operand.U32(0), gone)
	POPCNTQ(keep, count)
	ADDQ(count, removed)
	NOTQ(keep)
	// PEXT by the top filled bits is the one shift by 64-filled that can be by 64.
	MOVQ(operand.I32(-1), spilling)
	SHRXQ(filled, spilling, spilling)
	NOTQ(spilling)
	Comment("The 64-count cells fill the word if filled >= count. Nothing else sets flags.")
	CMPQ(filled, count)
	for p, word := range filling {
		cells, fitting := GP64(), GP64()
		MOVQ(mem{Base: from, Disp: p * wordPlane}, cells)
		PEXTQ(keep, cells, cells)
		SHLXQ(filled, cells, fitting)
		LEAQ(mem{Base: word, Index: fitting, Scale: 1}, word)
		MOVQ(word, mem{Base: to, Disp: p * wordPlane})
		PEXTQ(spilling, cells, cells)
		CMOVQCC(cells, word)
	}
	next := GP64()
	LEAQ(mem{Base: to, Disp: wordSize}, next)
	CMOVQCC(next, to)
	SUBQ(count, filled)
	ANDQ(imm(63), filled)
	ADDQ(imm(wordSize), from)
	CMPQ(from, end)
	JB(label("word"))

	Comment("Store the last cells. What lies above them is never read.")
	CMPQ(to, from)
	JAE(label("done"))
	for p, word := range filling {
		MOVQ(word, mem{Base: to, Disp: p * wordPlane})
	}

	Label("done")
	MOVQ(removed, next)
	Store(next, Return("removed"))
	RET()
}
