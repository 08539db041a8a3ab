package judge

import (
	"fmt"
	"testing"
)

func TestHints(t *testing.T) {
	for _, c := range [][3]string{
		{"a.py", "def solution(m, n, b):\n b[i][j] = None; x = 'X' + \"Q\"; empty = '#'", `QX [.. ..]null [## ##]`},
		{"a.js", `function solution(m, n, b) { b[i][j] = ''; b[j][i] = -1; let k = 0; b[k][k] = "" }`, ` [.. ..]"" [.. ..]-1`},
		{"a.java", `int solution() { b[i][j] = '-'; if (b[j][i] == 0) return 1; }`, " [-- --] [\x00\x00 \x00\x00]"},
		{"a.cpp", `int solution() { if (b[i] != other) return 0; }`, ""},
	} {
		s, _ := Read(Input{Name: c[0], Text: c[1]})
		hints := hintsOf(s)
		got := hints.Letters
		for _, marker := range hints.MarkerBoards {
			got += fmt.Sprint(" ", marker.Rows, marker.Fill)
		}
		if got != c[2] {
			t.Errorf("%s: got %q, want %q", c[0], got, c[2])
		}
	}
}
