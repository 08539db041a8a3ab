// Command asm writes the engine's amd64 assembly. Each routine has a Go twin
// in internal/bitboard, which is the place to learn what it does.
package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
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

type (
	vec   = reg.VecVirtual
	mem   = operand.Mem
	imm   = operand.U8
	label = operand.LabelRef
)

func main() {
	ConstraintExpr("!purego")
	cpuid()
	load()
	cascade()
	closeUp()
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

func param(name string) reg.Register { return Load(Param(name), GP64()) }

func zero() reg.GPVirtual {
	r := GP64()
	XORL(r.As32(), r.As32())
	return r
}

func zeroVec() vec {
	v := YMM()
	VPXOR(v, v, v)
	return v
}

// op emits a three-operand vector instruction into a new register, so that
// formulas nest. Operands are in Go's order: the second is the left-hand side.
func op(instruction func(...operand.Op), a, b operand.Op) vec {
	v := YMM()
	instruction(a, b, v)
	return v
}

func and(a, b operand.Op) vec { v := YMM(); VPAND(a, b, v); return v }
func or(a, b operand.Op) vec  { v := YMM(); VPOR(a, b, v); return v }
func xor(a, b operand.Op) vec { v := YMM(); VPXOR(a, b, v); return v }

func loadVec(from mem) vec {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

// table declares read-only bytes.
func table(name string, data []byte) mem {
	m := GLOBL(name, RODATA|NOPTR)
	DATA(0, operand.String(data))
	return m
}
