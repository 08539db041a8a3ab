package jvm

import (
	"encoding/binary"
	"slices"
)

// A reader takes a class file apart. It panics if the file is cut short.
type reader struct{ data []byte }

func (r *reader) bytes(n int) []byte {
	head := r.data[:n]
	r.data = r.data[n:]
	return head
}

func (r *reader) u2() int { return int(binary.BigEndian.Uint16(r.bytes(2))) }
func (r *reader) u4() int { return int(int32(binary.BigEndian.Uint32(r.bytes(4)))) }

func u2(to []byte, values ...int) []byte {
	for _, v := range values {
		to = binary.BigEndian.AppendUint16(to, uint16(v))
	}
	return to
}

func u4(to []byte, v int) []byte { return binary.BigEndian.AppendUint32(to, uint32(v)) }

// A pool is a class's constants, and those that are added to them.
type pool struct {
	data  []byte
	texts []string // by index; empty for other constants
}

// The tags of constants.
const (
	tagText, tagLong, tagDouble, tagClass, tagString, tagMethod, tagNameAndType = 1, 5, 6, 7, 8, 10, 12
)

func readPool(r *reader) *pool {
	sizes := [...]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}
	p := &pool{texts: make([]string, r.u2())}
	start := r.data
	for i := 1; i < len(p.texts); i++ {
		if tag := r.bytes(1)[0]; tag == tagText {
			p.texts[i] = string(r.bytes(r.u2()))
		} else if r.bytes(sizes[tag]); tag == tagLong || tag == tagDouble {
			i++
		}
	}
	p.data = slices.Clone(start[:len(start)-len(r.data)])
	return p
}

func (p *pool) add(tag byte, indexes ...int) int {
	p.data, p.texts = u2(append(p.data, tag), indexes...), append(p.texts, "")
	return len(p.texts) - 1
}

func (p *pool) text(s string) int {
	i := p.add(tagText, len(s))
	p.data = append(p.data, s...)
	return i
}

func (p *pool) method(class, name, descriptor string) int {
	return p.add(tagMethod, p.add(tagClass, p.text(class)), p.add(tagNameAndType, p.text(name), p.text(descriptor)))
}

// Opcodes.
const (
	opSipush, opLdcW, opIload, opLload, opAload = 0x11, 0x13, 0x15, 0x16, 0x19
	opI2L, opIinc, opIfeq, opJsr                = 0x85, 0x84, 0x99, 0xa8
	opTableSwitch, opLookupSwitch               = 0xaa, 0xab
	opInvokeStatic, opWide, opIfNull, opGotoW   = 0xb8, 0xc4, 0xc6, 0xc8
)

// operandBytes has a digit for each opcode, from chapter 6 of the JVM's specification.
const operandBytes = "0000000000000000" + "1212211111000000" + "0000000000000000" + "0000001111100000" +
	"0000000000000000" + "0000000000000000" + "0000000000000000" + "0000000000000000" +
	"0000200000000000" + "0000000002222222" + "2222222221000000" + "0022222224421200" + "2200032244"

// An instruction is one, cut where it refers to others.
type instruction struct {
	at      int      // in the old code
	head    []byte   // the opcode, and operands that stay as they are
	targets []int    // in the old code
	keys    [][]byte // of a switch: what goes before each target
}

func decode(code []byte) (all []instruction) {
	for r := (&reader{code}); len(r.data) > 0; {
		in := instruction{at: len(code) - len(r.data)}
		switch op := r.data[0]; {
		case opIfeq <= op && op <= opJsr, op == opIfNull, op == opIfNull+1:
			in.head = r.bytes(1)
			in.targets = []int{in.at + int(int16(r.u2()))}
		case op == opTableSwitch, op == opLookupSwitch:
			in.head = r.bytes(4 - in.at%4)[:1]
			in.targets, in.keys = []int{in.at + r.u4()}, [][]byte{nil}
			bounds, header, key := reader{r.data}, 4, 4
			cases := bounds.u4()
			if op == opTableSwitch {
				cases, header, key = bounds.u4()-cases+1, 8, 0
			}
			in.keys = append(in.keys, r.bytes(header))
			for range cases {
				last := &in.keys[len(in.keys)-1]
				*last = slices.Concat(*last, r.bytes(key))
				in.targets, in.keys = append(in.targets, in.at+r.u4()), append(in.keys, nil)
			}
		case op == opWide && r.data[1] == opIinc:
			in.head = r.bytes(6)
		case op == opWide:
			in.head = r.bytes(4)
		case op >= opGotoW:
			panic("the method is too long")
		default:
			in.head = r.bytes(1 + int(operandBytes[op]-'0'))
		}
		all = append(all, in)
	}
	return all
}

// encode appends the instruction, with its targets where they have moved to.
func (in instruction) encode(code []byte, moved map[int]int) []byte {
	at := len(code)
	code = append(code, in.head...)
	if in.keys == nil {
		for _, target := range in.targets {
			code = u2(code, moved[target]-at)
		}
		return code
	}
	code = append(code, make([]byte, 3-at%4)...)
	for i, key := range in.keys {
		if code = append(code, key...); i < len(in.targets) {
			code = u4(code, moved[in.targets[i]]-at)
		}
	}
	return code
}
