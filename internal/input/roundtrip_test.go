package input

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"friends4block/internal/gen"
)

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	flag.Set("rapid.checks", "2000")
	flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "") }

func join(items []string, before, after, separator string) string {
	return before + strings.Join(items, after+separator+before) + after
}

// printed writes a board in one of the accepted forms.
func printed(t *rapid.T, rows []string) string {
	m, n := len(rows), len(rows[0])
	rows = slices.Clone(rows)
	quote, apart := pick(t, "", `"`, "'"), pick(t, "", "", " ", ", ", ";", "\t")
	spread := func(quote, apart string) {
		for i, row := range rows {
			rows[i] = join(strings.Split(row, ""), quote, quote, apart)
		}
	}
	size := fmt.Sprintf(pick(t, "%d %d\n", "%d\n%d\n", "%dx%d\n", "m = %d\nn = %d\n"), m, n)
	// Without its size, a very small board can also be a word.
	if m > 1 && n > 1 && !slices.ContainsFunc(rows, isCommonWord) {
		size = pick(t, size, "")
	}
	switch pick(t, "grid", "joined", "list", "cells") {
	case "grid":
		if apart == "" {
			return size + join(rows, pick(t, "", "  ", "\t")+quote, quote, pick(t, "\n", "\n\n", " \n", "\n# note\n"))
		}
		spread(quote, apart)
		return size + strings.Join(rows, "\n")
	case "joined":
		return size + strings.Join(rows, pick(t, "/", " / "))
	case "cells":
		if n == 1 || m == 1 {
			quote = `"` // [[i, j]] is an index
		}
		spread(quote, ", ")
		return size + "[" + join(rows, "[", "]", pick(t, ", ", ",\n")) + "]"
	}
	if quote == "" {
		return fmt.Sprintf("%d, %d, [%s]", m, n, strings.Join(rows, ", "))
	}
	return fmt.Sprintf(pick(t,
		"%d, %d, [%s]", "print(solution(%d, %d, [%s]))  # 0", "%d\t%d\t[%s]\t7", `{"board": [%[3]s], "m": %[1]d, "n": %d}`,
		"assertEquals(7, solution(%d, %d, new String[] {%s}));", "board = [%[3]s]",
	), m, n, join(rows, quote, quote, pick(t, ",", ", ", ",\n    ")))
}

// saved gives text the accidents of an editor.
func saved(t *rapid.T, text string) string {
	text = pick(t, "", "예제 입력 1\n", "Example 2:\n\n```\n", "// boards\n") + text + pick(t, "", "\n", "\n\n")
	text = strings.ReplaceAll(text, "\n", pick(t, "\n", "\r\n", "\r"))
	switch pick(t, "plain", "web", "utf16", "cp949") {
	case "web":
		text = "\ufeff" + strings.NewReplacer(" ", "\u00a0", `"`, "”", "'", "’").Replace(text)
	case "utf16":
		text, _ = unicode.UTF16(pick(t, unicode.LittleEndian, unicode.BigEndian), unicode.UseBOM).NewEncoder().String(text)
	case "cp949":
		text, _ = korean.EUCKR.NewEncoder().String(text)
	}
	return text
}

func roundTrip(t *rapid.T) {
	side := rapid.IntRange(1, 12)
	want := gen.New(rapid.Uint64().Draw(t, "seed")).Random(side.Draw(t, "rows"), side.Draw(t, "cols"), pick(t, "AB", "XY.", gen.Alphabet))
	rows := slices.Clone(want)
	if pick(t, false, true) {
		for i := range rows {
			rows[i] = strings.ToLower(rows[i])
		}
	}
	text := saved(t, printed(t, rows))
	var got [][]string
	err := Read(Source{Reader: strings.NewReader(text)}, func(b Board) error {
		got = append(got, b.Rows)
		return nil
	})
	if err != nil || len(got) != 1 || !slices.Equal(got[0], want) {
		t.Fatalf("%q\nread as %q, %v\nwant %q", text, got, err, want)
	}
}

func TestRoundTrip(t *testing.T) { rapid.Check(t, roundTrip) }

func FuzzRoundTrip(f *testing.F) { f.Fuzz(rapid.MakeFuzz(roundTrip)) }

// Whatever the text, summary gets valid boards or an *Error. A byte at a time
// keeps the fast paths out of play, and must make no difference.
func FuzzRead(f *testing.F) {
	for _, c := range append(gridCases, listCases...) {
		f.Add(samples.Replace(c[0]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		fast, slow := summary(t, strings.NewReader(text)), summary(t, iotest.OneByteReader(strings.NewReader(text)))
		if fast != slow {
			t.Errorf("at once: %s\nbyte by byte: %s", fast, slow)
		}
	})
}
