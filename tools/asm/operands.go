package main

import (
	"bytes"

	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type (
	vec   = reg.VecVirtual
	mem   = operand.Mem
	imm   = operand.U8
	label = operand.LabelRef
)

// constants are read-only vectors.
type constants struct {
	letterA, letterZ mem
	low1, low2, low4 mem // as in load.go
	bit4             mem
	index            mem // 0 to 31
	rotate           mem // for VPERMD: each lane from the one before
}

func declareConstants() constants {
	table := func(name string, data []byte) mem {
		m := GLOBL(name, RODATA|NOPTR)
		DATA(0, operand.String(data))
		return m
	}
	repeat := func(name string, b byte) mem { return table(name, bytes.Repeat([]byte{b}, ymmSize)) }
	index, rotate := make([]byte, ymmSize), make([]byte, ymmSize)
	for i := range byte(ymmSize) {
		index[i], rotate[i&^3] = i, (i/4+7)%8
	}
	return constants{
		repeat("letterA", 'A'), repeat("letterZ", 'Z'),
		repeat("low1", 0x55), repeat("low2", 0x33), repeat("low4", 0x0f), repeat("bit4", 0x11),
		table("index", index), table("rotate", rotate),
	}
}

func param(name string) reg.Register { return Load(Param(name), GP64()) }

// alignedLocal returns the address of stack space that starts on a vector's boundary.
func alignedLocal(size int) reg.Register {
	r := GP64()
	LEAQ(AllocLocal(size+ymmSize).Offset(ymmSize-1), r)
	ANDQ(operand.I8(-ymmSize), r)
	return r
}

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

func loadVec(from mem) vec {
	v := YMM()
	VMOVDQU(from, v)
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
