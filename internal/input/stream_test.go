package input

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"friends4block/internal/fixture"
	"friends4block/internal/gen"
)

type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.text[e.at%len(e.text)]
		e.at++
	}
	return len(p), nil
}

func TestEndlessTextMeetsALimit(t *testing.T) {
	padding := strings.Repeat(" ", 100) // the limit is in bytes, and time goes by lines
	for _, c := range [][2]string{
		{"", "A"}, {"", "A "}, {"", "A,"}, {"", "AB\n"}, {"", "y\n"}, {"", "AB\n\n"}, {"", "AB/"}, {"", "\xff"},
		{"[", `"AB", `}, {"[", "AB,\n"}, {"[", `["A", "B"],`}, {`["`, "A"}, {"[", "1,"}, {"[", "[],"}, {"", "["}, {"", "(\n"},
		{"", "\n"}, {"", " "}, {"", "#" + padding + "comment\n"}, {"#", "x" + padding}, {"/*", padding + "x\n"}, {"", "not a board" + padding + "\n"}, {"", "1" + padding + "\n"},
	} {
		t.Run(fmt.Sprintf("%q then %q", c[0], c[1]), func(t *testing.T) {
			fixture.Slow(t, `"A"`, `"AB\n"`, `"["`, `comment\n"`)
			t.Parallel()
			source := &endless{text: c[1]}
			if got := summary(t, io.MultiReader(strings.NewReader(c[0]), source)); !matches(got, "error ~limit~") || source.at > longestPiece+maxIdle {
				t.Errorf("%s after %d bytes", got, source.at)
			}
		})
	}
}

func TestQuotesAndCommasOfCellsAreNotIdleText(t *testing.T) {
	row := "[" + strings.Repeat(`"A", `, 1000) + "], "
	if got := summary(t, strings.NewReader("["+strings.Repeat(row, 1000)+"]")); got != "1000000" {
		t.Errorf("got %s", got)
	}
}

func TestLinesLongerThanTheBuffer(t *testing.T) {
	rows := gen.Deep(600, 600)
	for _, text := range []string{
		strings.Join(rows, "/"),
		"600, 600, [" + join(rows, `"`, `"`, ", ") + "]",
		"# " + strings.Repeat("AA ", pieceSize) + "\n" + strings.Join(rows, "\n"),
	} {
		if got := summary(t, strings.NewReader(text)); got != "359996" {
			t.Errorf("%.20s: got %s", text, got)
		}
	}
	many := "[" + strings.Repeat(`{"m": 2, "n": 2, "board": ["AA", "AA"]}, `, 9999) + `["AA", "A0"]]`
	if got := summary(t, strings.NewReader(many)); !matches(got, strings.Repeat("4 ", 9999)+"error in, line 1, column 409970~") {
		t.Errorf("got ...%s", got[max(0, len(got)-100):])
	}
}

var errWaited = errors.New("the reader waited for more")

type waiting struct{}

func (waiting) Read([]byte) (int, error) { return 0, errWaited }

func TestCompleteBoardIsNotHeld(t *testing.T) {
	for _, text := range []string{"2 2\nAA\nAA\n", "2 2\r\nAA\r\nAA\r\n", "AA\nAA\n\n", "AA/AA\n", `["AA", "AA"]` + "\n", `{"board": ["AA", "AA"]}` + "\n"} {
		boards := 0
		err := Read(Source{Reader: io.MultiReader(strings.NewReader(text), waiting{})}, func(Board) error {
			boards++
			return nil
		})
		if boards != 1 || err != errWaited {
			t.Errorf("%q: %d boards, then %v", text, boards, err)
		}
	}
}

func TestRowAfterAnEarlyAnswerIsStillAnError(t *testing.T) {
	text := io.MultiReader(strings.NewReader("2 2\nAA\nAA\n"), strings.NewReader("AA\n"))
	if got := summary(t, text); !matches(got, "4 error ~m is 2~") {
		t.Errorf("got %s", got)
	}
}
