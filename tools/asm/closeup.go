package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// closeUp streams each plane through a register that holds the word being
// filled. It stores that word every time, so that the loop needs no branch.
func closeUp() {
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
	keep, count, room := GP64(), GP64(), GP64()
	gone := mem{Base: from, Disp: gonePlane * wordPlane}
	MOVQ(gone, keep)
	MOVQ(operand.U32(0), gone)
	POPCNTQ(keep, count)
	ADDQ(count, removed)
	NOTQ(keep)
	MOVQ(filled, room)
	NOTQ(room) // as a shift, 63-filled
	for p, word := range filling {
		cells, fitting := GP64(), GP64()
		MOVQ(mem{Base: from, Disp: p * wordPlane}, cells)
		PEXTQ(keep, cells, cells)
		SHLXQ(filled, cells, fitting)
		ORQ(fitting, word)
		MOVQ(word, mem{Base: to, Disp: p * wordPlane})
		SHRQ(imm(1), cells) // in two steps, since a shift by 64 does nothing
		SHRXQ(room, cells, cells)
		CMPQ(filled, count) // 64-count cells fill the word if filled >= count
		CMOVQCC(cells, word)
	}
	next := GP64()
	LEAQ(mem{Base: to, Disp: wordSize}, next)
	SUBQ(count, filled)
	CMOVQCC(next, to)
	ANDQ(imm(63), filled)
	ADDQ(imm(wordSize), from)
	CMPQ(from, end)
	JB(label("word"))

	Comment("Store the last cells, and empty the words above them.")
	Label("top")
	CMPQ(to, from)
	JAE(label("done"))
	for p, word := range filling {
		MOVQ(word, mem{Base: to, Disp: p * wordPlane})
		XORL(word.As32(), word.As32())
	}
	ADDQ(imm(wordSize), to)
	JMP(label("top"))

	Label("done")
	MOVQ(removed, next)
	Store(next, Return("removed"))
	RET()
}
