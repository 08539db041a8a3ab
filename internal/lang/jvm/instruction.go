package jvm

import "slices"

// Opcodes, from chapter 6 of the JVM's specification.
const (
	opSipush          = 0x11
	opLdcW            = 0x13
	opIload           = 0x15
	opLload           = 0x16
	opAload           = 0x19
	opIinc            = 0x84
	opI2L             = 0x85
	opIfeq            = 0x99
	opJsr             = 0xa8
	opTableSwitch     = 0xaa
	opLookupSwitch    = 0xab
	opInvokeVirtual   = 0xb6
	opInvokeStatic    = 0xb8
	opInvokeInterface = 0xb9
	opInvokeDynamic   = 0xba
	opWide            = 0xc4
	opIfNull          = 0xc6
	opIfNonNull       = 0xc7
)

// operandBytes has a digit for each opcode, sixteen to a string.
const operandBytes = "0000000000000000" + "1212211111000000" + "0000000000000000" + "0000001111100000" +
	"0000000000000000" + "0000000000000000" + "0000000000000000" + "0000000000000000" +
	"0000200000000000" + "0000000002222222" + "2222222221000000" + "0022222224421200" + "2200032244"

// A switch's operands start at a multiple of this.
const switchAlignment = 4

// An instruction is one, cut where it refers to others. The four-byte jumps are
// not cut: they are only in methods that are too long to record.
type instruction struct {
	at      int      // in the old code
	head    []byte   // the opcode, and operands that stay as they are
	targets []int    // in the old code
	keys    [][]byte // of a switch: what goes before each target
}

func isJump(op byte) bool { return opIfeq <= op && op <= opJsr || op == opIfNull || op == opIfNonNull }

func decode(code []byte) (all []instruction) {
	const wideIincBytes, wideBytes = 6, 4
	for r := (&reader{code}); len(r.data) > 0; {
		in := instruction{at: len(code) - len(r.data)}
		switch op := r.data[0]; {
		case isJump(op):
			in.head = r.bytes(1)
			in.targets = []int{in.at + int(int16(r.u2()))}
		case op == opTableSwitch, op == opLookupSwitch:
			in.decodeSwitch(r)
		case op == opWide && r.data[1] == opIinc:
			in.head = r.bytes(wideIincBytes)
		case op == opWide:
			in.head = r.bytes(wideBytes)
		default:
			in.head = r.bytes(1 + int(operandBytes[op]-'0'))
		}
		all = append(all, in)
	}
	return all
}

// decodeSwitch reads, in numbers of four bytes,
//
//	tableswitch   padding default low high {target}
//	lookupswitch  padding default count {key target}
func (in *instruction) decodeSwitch(r *reader) {
	in.head = r.bytes(switchAlignment - in.at%switchAlignment)[:1]
	in.targets, in.keys = []int{in.at + r.u4()}, [][]byte{nil}

	bounds := reader{r.data}
	cases, headerBytes, keyBytes := bounds.u4(), 4, 4
	if in.head[0] == opTableSwitch {
		low, high := cases, bounds.u4()
		cases, headerBytes, keyBytes = high-low+1, 8, 0
	}
	in.keys = append(in.keys, r.bytes(headerBytes))
	for range cases {
		last := &in.keys[len(in.keys)-1]
		*last = slices.Concat(*last, r.bytes(keyBytes))
		in.targets, in.keys = append(in.targets, in.at+r.u4()), append(in.keys, nil)
	}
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
	for len(code)%switchAlignment != 0 {
		code = append(code, 0)
	}
	for i, key := range in.keys {
		code = append(code, key...)
		if i < len(in.targets) {
			code = u4(code, moved[in.targets[i]]-at)
		}
	}
	return code
}
