package lang

import (
	"slices"
	"strings"
	"testing"
)

func TestCaptureKeepsTheEndsReadable(t *testing.T) {
	ends := func(output string, lines int) string {
		c := NewCapture(KeptOfASolution)
		for piece := range slices.Chunk([]byte(output), 1000) {
			c.Write(piece)
		}
		return c.Ends(lines)
	}
	if got := ends("1\n2\x00\n3\n4\n5\n6\n\n", 2); got != "1\n2\n[...]\n5\n6" {
		t.Errorf("got %q", got)
	}
	if got := ends("\xff 보드", 2); got != "\ufffd 보드" {
		t.Errorf("a stray byte spoils the rest: %q", got)
	}
	for _, start := range []string{"", "a", "ab"} { // so that a cut comes at each byte of a character
		got := ends(start+strings.Repeat("보드", 7000)+start, 2)
		if rest := strings.NewReplacer("보", "", "드", "").Replace(got); rest != start+"\n[...]\n"+start || len(got) < KeptOfASolution {
			t.Errorf("%d bytes, with %.60q", len(got), rest)
		}
	}
}
