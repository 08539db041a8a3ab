package source

import (
	"testing"

	"friends4block/internal/words"
)

func TestNotCompiledFindsTheFirstError(t *testing.T) {
	f := &File{Name: "a.md"}
	f.Add(Place{Line: 11}, "one\ntwo\nthree\n")
	for _, c := range []struct {
		complaints, brief string
		line              int
	}{
		{"unit: In function 'error_of':\nunit:1:1: warning: odd\nunit:2:5: error: bad\nunit:3:1: error: worse", "a.md:12:5: error: bad", 2},
		{"unit:3:1: undefined: x\nunit:1:1: unused", "a.md:13:1: undefined: x", 3},
		{"ld: no such symbol\ncollect2: error: ld failed\n", "collect2: error: ld failed", 0},
	} {
		got := f.NotCompiled("unit", c.complaints)
		if brief := words.English.Brief(got); brief != c.brief || got.Line != c.line {
			t.Errorf("%q: got %q at line %d", c.complaints, brief, got.Line)
		}
	}
}
