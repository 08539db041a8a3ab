package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/reg"
)

// cascade runs every round on the tile at t.
func cascade(k constants, t, width reg.Register) (removed, rounds reg.GPVirtual) {
	removed, rounds = zero(), zero()
	rotate, none := loadVec(k.rotate), zeroVec()

	Label("round")
	changed, spill := zero(), zeroVec()
	for g := range 4 {
		Commentf("Mark columns %d to %d.", 8*g, 8*g+7)
		at := mem{Base: t, Disp: g * ymmSize}
		left := squares(at)
		if g == 3 {
			VPBLENDD(imm(0x80), none, left, left) // column 31 has no neighbour
		}
		// A square's right column is one lane on, or in the next group.
		rotated, right := YMM(), YMM()
		VPERMD(left, rotate, rotated)
		VPBLENDD(imm(1), spill, rotated, right)
		spill = rotated
		corners := or(left, right)
		VMOVDQU(or(corners, op(VPADDD, corners, corners)), at.Offset(gonePlane*tilePlane))

		columns := GP32()
		VMOVMSKPS(op(VPCMPGTD, none, corners), columns) // bit 31 is never a corner
		if g > 0 {
			SHLL(imm(8*g), columns)
		}
		ORL(columns, changed.As32())
		if g < 3 {
			CMPQ(width, imm(8*g+8))
			JLE(label("marked"))
		}
	}
	Label("marked")
	TESTL(changed.As32(), changed.As32())
	JZ(label("done"))
	INCQ(rounds)
	fall(t, changed, removed)
	JMP(label("round"))

	Label("done")
	return removed, rounds
}

// squares returns the bottom left corners in the eight columns at an address.
func squares(at mem) vec {
	var across, up, occupied vec
	for p := range planes {
		a := loadVec(at.Offset(p * tilePlane))
		x, u := xor(at.Offset(p*tilePlane+4), a), xor(a, op(VPSRLD, imm(1), a))
		if p == 0 {
			across, up, occupied = x, u, a
		} else {
			across, up, occupied = or(across, x), or(up, u), or(occupied, a)
		}
	}
	corners := YMM()
	VPANDN(occupied, or(or(across, up), op(VPSRLD, imm(1), across)), corners)
	return corners
}

// fall closes up each changed column.
func fall(t reg.Register, changed, removed reg.GPVirtual) {
	Label("column")
	x, keep, count := GP64(), GP32(), GP64()
	TZCNTL(changed.As32(), x.As32())
	plane := func(p int) mem { return mem{Base: t, Index: x, Scale: 4, Disp: p * tilePlane} }
	MOVL(plane(gonePlane), keep)
	POPCNTL(keep, count.As32())
	ADDQ(count, removed)
	NOTL(keep)
	for p := range planes {
		cells := GP32()
		MOVL(plane(p), cells)
		PEXTL(keep, cells, cells)
		MOVL(cells, plane(p))
	}
	BLSRL(changed.As32(), changed.As32())
	JNZ(label("column"))
}
