//go:build !purego

package bitboard

import (
	"encoding/binary"
	"testing"
)

// paths switches to each path that this CPU can run.
func paths(yield func(string) bool) {
	defer func(was bool) { useAsm = was }(useAsm)
	if useAsm && !yield(Path()) {
		return
	}
	useAsm = false
	yield(Path())
}

func TestMicrocodedPEXT(t *testing.T) {
	for _, cpu := range []struct {
		name, vendor string
		signature    uint32
		want         bool
	}{
		{"Excavator", "Auth", 0x660f51, true},
		{"Zen 2", "Auth", 0x830f10, true},
		{"Dhyana", "Hygo", 0x900f01, true},
		{"Zen 3", "Auth", 0xa00f11, false},
		{"Zen 5", "Auth", 0xb40f40, false},
		{"Haswell", "Genu", 0x306c3, false},
	} {
		got := microcodedPEXT(func(leaf uint32) (uint32, uint32) {
			return leaf * cpu.signature, binary.LittleEndian.Uint32([]byte(cpu.vendor))
		})
		if got != cpu.want {
			t.Errorf("%s: got %v", cpu.name, got)
		}
	}
}
