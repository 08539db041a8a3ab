package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"
)

// markAsm gives each plane a lane. Two loads that overlap cover the five, which
// does no harm, since all that follows is an OR over the planes.
func markAsm() {
	TEXT("markAsm", NOSPLIT, "func(l, r []byte, from int, top uint64) (marked uint64)")
	l, r := Load(Param("l").Base(), GP64()), Load(Param("r").Base(), GP64())
	from, top, left := param("from"), param("top"), Load(Param("l").Len(), GP64())
	marked, bit, skipped := zero(), zero(), GP64()
	BTSQ(from, bit)
	SUBQ(from, left)
	IMUL3Q(imm(wordSize), from, skipped)
	ADDQ(skipped, l)
	ADDQ(skipped, r)

	stride := GP64()
	MOVQ(r, stride)
	SUBQ(l, stride)

	// read returns the two halves of a word of l, and where it differs from r.
	read := func(offset int) (a, b, across vec) {
		a, b = loadVec(mem{Base: l, Disp: offset}), loadVec(mem{Base: l, Disp: offset + wordPlane})
		return a, b, or(xor(mem{Base: r, Disp: offset}, a), xor(mem{Base: r, Disp: offset + wordPlane}, b))
	}
	// carry holds the top bit of each of those three in the word below.
	carry := [...]vec{zeroVec(), zeroVec(), zeroVec()}
	keep := func(all ...vec) {
		for i, v := range all {
			VPSRLQ(imm(63), v, carry[i])
		}
	}
	Comment("Under the bottom the planes are 0, from which any block differs.")
	TESTQ(from, from)
	JZ(label("word"))
	keep(read(-wordSize))

	Label("word")
	Comment("Ask for a column to come: each is too short for the CPU to catch on.")
	PREFETCHT0(mem{Base: r, Index: stride, Scale: 2})
	a, b, across := read(0)
	raise := func(v, carry vec) vec { return or(op(VPADDQ, v, v), carry) }
	unlike := or(or(xor(a, raise(a, carry[0])), xor(b, raise(b, carry[1]))), or(across, raise(across, carry[2])))
	keep(a, b, across)
	corners := orLanes(unlike)
	NOTQ(corners)

	masked, gone := GP64(), GP64()
	MOVQ(top, masked)
	ANDQ(corners, masked)
	CMPQ(left, imm(1))
	CMOVQEQ(masked, corners)
	MOVQ(corners, gone)
	SHRQ(imm(1), gone)
	JCS(label("below"))
	Label("this")
	ORQ(corners, gone)
	CMOVQNE(bit, corners)
	ORQ(corners, marked)
	ORQ(gone, mem{Base: l, Disp: gonePlane * wordPlane})
	ORQ(gone, mem{Base: r, Disp: gonePlane * wordPlane})
	ADDQ(imm(wordSize), l)
	ADDQ(imm(wordSize), r)
	ADDQ(bit, bit)
	DECQ(left)
	JNZ(label("word"))
	Store(marked, Return("marked"))
	VZEROUPPER()
	RET()

	Label("below")
	for _, column := range []reg.Register{l, r} {
		ORB(imm(0x80), mem{Base: column, Disp: -1}) // the top bit of the gone mask
	}
	RORXQ(imm(1), bit, masked)
	ORQ(masked, marked)
	JMP(label("this"))
}

func orLanes(v vec) reg.GPVirtual {
	half, all := XMM(), GP64()
	VEXTRACTI128(imm(1), v, half)
	VPOR(v.AsX(), half, half)
	VPUNPCKHQDQ(half, half, v.AsX())
	VPOR(v.AsX(), half, half)
	VMOVQ(half, all)
	return all
}
