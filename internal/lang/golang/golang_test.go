package golang

import (
	"testing"

	"friends4block/internal/fixture"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

func TestRewriting(t *testing.T) {
	for name, text := range map[string]string{
		"package.go": fixture.Solution(t, "right/package.go"),
		"bare.go": "func init() { play(2, 2, nil) }\n" +
			"func play(m, n int, board [] string) int { return count(m, n, board) }\n" +
			"func count(m, n int, board []string) int { return 0 }\n" +
			"func show(m, n int, board []string) {}\n" +
			"func area(m, n int) int { return m * n }\n",
	} {
		s, _ := lang.Table{Language}.Read(name, text, nil)
		got, err := prepare(s)
		if err != nil {
			t.Fatal(name, err)
		}
		fixture.Golden(t, name+".golden", got.text)
	}
}

func TestPanicGetsItsLine(t *testing.T) {
	o := runner.Outcome{Printed: runner.Printed{Stderr: "mine\npanic: oops\n\nmain.solution()\n\t/tmp/f4b-1/solution.go:4 +0x1d"}}
	explainPanic(&o)
	if o.Line != 4 || o.Message.In(words.English) != "oops" || o.Printed.Stderr != "mine\n" {
		t.Errorf("got %+v", o)
	}
}
