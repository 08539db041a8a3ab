package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const stringSize = 16

// loader holds what reading the rows needs.
type loader struct {
	constants
	end, height reg.Register // of the string headers
	rowLen      reg.Register
	head, tail  reg.Register // offsets of the first cell and of the last four
	whole       vec          // the bytes of a row that fill whole uint32s
	least, most vec          // of all bytes read
}

// load fills the planes of the tile at t from the parameter rows, or jumps to
// the label "bad". It needs scratch the size of the planes.
func load(k constants, t, scratch mem, rowLen, x, width reg.Register) {
	l := loader{constants: k, rowLen: rowLen, head: x, tail: GP64(), end: GP64()}
	LEAQ(mem{Base: x, Index: width, Scale: 1, Disp: -4}, l.tail)
	first := Load(Param("rows").Base(), GP64())
	l.height = Load(Param("rows").Len(), GP64())
	IMUL3Q(imm(stringSize), l.height, l.end)
	ADDQ(first, l.end)
	l.prefetch(first)
	l.least, l.most = loadVec(k.letterA), loadVec(k.letterZ)
	trim := l.shape(width)

	band := func(p, g int) mem { return scratch.Offset(p*tilePlane + g*ymmSize) }
	for g := range 4 {
		Commentf("Rows %d to %d become one byte a column in each plane.", 8*g, 8*g+7)
		CMPQ(l.height, imm(8*g))
		JBE(label(fmt.Sprint("empty", g)))
		for p, v := range l.band(g) {
			VMOVDQU(op(VPSHUFB, trim, v), band(p, g))
		}
	}
	JMP(label("join"))
	for g := range 4 {
		Label(fmt.Sprint("empty", g))
		none := zeroVec()
		for p := range planes {
			VMOVDQU(none, band(p, g))
		}
	}
	Label("join")
	for p := range planes {
		Commentf("Join the four bytes of each column of plane %d.", p)
		join(band(p, 0), band(p, 1), band(p, 2), band(p, 3), t.Offset(p*tilePlane))
	}

	Comment("All were letters if neither bound has moved.")
	moved := or(xor(k.letterA, l.least), xor(k.letterZ, l.most))
	VPTEST(moved, moved)
	JNE(label("bad"))
}

// prefetch asks for every other row at once. The transposes put too many
// instructions between loads for the CPU to overlap their cache misses itself.
func (l *loader) prefetch(header reg.Register) {
	cells := GP64()
	Label("prefetch")
	MOVQ(mem{Base: header}, cells)
	PREFETCHT0(mem{Base: cells, Index: l.head, Scale: 1})
	ADDQ(imm(2*stringSize), header)
	CMPQ(header, l.end)
	JB(label("prefetch"))
}

// shape sets l.whole, and returns the VPSHUFB control that moves the cells
// after the whole uint32s into place and zeroes the columns beyond them.
func (l *loader) shape(width reg.Register) (trim vec) {
	whole, overlap, last := GP64(), GP64(), GP64()
	MOVQ(width, whole)
	ANDQ(operand.I8(-4), whole)
	LEAQ(mem{Base: whole, Disp: 4}, overlap)
	SUBQ(width, overlap)
	LEAQ(mem{Base: width, Disp: -1}, last)

	column, shift := loadVec(l.index), YMM()
	l.whole = op(VPCMPGTB, column, broadcast(whole))
	VPANDN(broadcast(overlap), l.whole, shift)
	return or(op(VPADDB, column, shift), op(VPCMPGTB, broadcast(last), column))
}

func broadcast(b reg.Register) vec {
	v := YMM()
	VMOVQ(b, v.AsX())
	VPBROADCASTB(v.AsX(), v)
	return v
}

// row reads row y from the bottom, or zeros above the top one. A masked load takes
// the whole uint32s, and the last four cells fill the rest of the vector, so
// no byte outside the row is touched.
func (l *loader) row(y int) vec {
	above := fmt.Sprintf("after%d", y)
	v, tail, cells := zeroVec(), YMM(), GP64()
	header := mem{Base: l.end, Disp: -(y + 1) * stringSize}
	CMPQ(l.height, imm(y))
	JBE(label(above))
	CMPQ(header.Offset(8), l.rowLen)
	JNE(label("bad"))
	MOVQ(header, cells)
	VPMASKMOVD(mem{Base: cells, Index: l.head, Scale: 1}, l.whole, v)
	VPBROADCASTD(mem{Base: cells, Index: l.tail, Scale: 1}, tail)
	VPBLENDVB(l.whole, v, tail, v)
	VPMINUB(v, l.least, l.least)
	VPMAXUB(v, l.most, l.most)
	Label(above)
	return v
}

// band transposes eight rows of bits within each byte lane.
func (l *loader) band(g int) (plane [planes]vec) {
	var r [4]vec
	for i := range r {
		r[i] = l.row(8*g + i)
	}
	for i := range r {
		var top vec
		r[i], top = swap(r[i], l.row(8*g+4+i), 4, l.low4)
		if top = and(l.bit4, top); i == 0 {
			plane[4] = top
		} else {
			plane[4] = or(plane[4], op(VPSLLW, imm(i), top))
		}
	}
	r[0], r[2] = swap(r[0], r[2], 2, l.low2)
	r[1], r[3] = swap(r[1], r[3], 2, l.low2)
	plane[0], plane[1] = swap(r[0], r[1], 1, l.low1)
	plane[2], plane[3] = swap(r[2], r[3], 1, l.low1)
	return plane
}

func swap(a, b vec, half imm, low mem) (_, _ vec) {
	diff := and(low, xor(b, op(VPSRLW, half, a)))
	return xor(a, op(VPSLLW, half, diff)), xor(b, diff)
}

// join interleaves four vectors of bytes into 32 uint32s.
func join(b0, b1, b2, b3, to mem) {
	v0, v2 := loadVec(b0), loadVec(b2)
	for half, unpack := range []func(...operand.Op){VPUNPCKLBW, VPUNPCKHBW} {
		low, high := op(unpack, b1, v0), op(unpack, b3, v2)
		a, b := op(VPUNPCKLWD, high, low), op(VPUNPCKHWD, high, low)
		// Unpacking stays within a lane, so columns 16 and up are in the high ones.
		for lane, pick := range []imm{0x20, 0x31} {
			v := YMM()
			VPERM2I128(pick, b, a, v)
			VMOVDQU(v, to.Offset((2*lane+half)*ymmSize))
		}
	}
}
