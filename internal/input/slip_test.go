package input

import (
	"strings"
	"testing"

	"friends4block/internal/gen"
)

// One wrong, missing or extra character, anywhere, never gives a number without a note.
func TestNoSlipGoesUnnoticed(t *testing.T) {
	apart := func(row, separator string) string { return strings.Join(strings.Split(row, ""), separator) }
	forms := []func(rows []string) string{
		func(rows []string) string { return strings.Join(rows, "\n") },
		func(rows []string) string { return strings.ToLower(strings.Join(rows, "\n")) },
		func(rows []string) string { return "Example 1\n" + strings.Join(rows, "\n\n") },
		func(rows []string) string {
			return strings.ReplaceAll(apart(strings.Join(rows, "\n"), " "), " \n ", "\n")
		},
		func(rows []string) string {
			return strings.ReplaceAll(apart(strings.Join(rows, "\n"), ","), ",\n,", "\n")
		},
		func(rows []string) string { return strings.Join(rows, "/") },
		func(rows []string) string { return "[" + strings.Join(rows, ", ") + "]" },
		func(rows []string) string { return "b = [" + join(rows, `"`, `"`, ", ") + "]" },
		func(rows []string) string {
			return "[['" + strings.ReplaceAll(apart(strings.Join(rows, "\n"), "', '"), ", '\n', ", "], [") + "']]"
		},
	}
	s := gen.New(1)
	for _, board := range [][]string{s.Random(4, 5, "ABC"), s.Random(5, 3, gen.Alphabet), s.Random(3, 12, "XY")} {
		for i := range len(board) * len(board[0]) {
			r, c := i/len(board[0]), i%len(board[0])
			for _, slip := range append(strings.Split("0178!@#$%^&*()-_=+[]{}\\|;:'\",<>/?~ ㅁéС", ""), "", "AA") {
				rows := append([]string{}, board...)
				rows[r] = rows[r][:c] + slip + rows[r][c+1:]
				for _, form := range forms {
					if got := summary(t, strings.NewReader(form(rows))); !strings.Contains(got, "error") && !strings.Contains(got, "<line") {
						t.Errorf("%q gave %s", form(rows), got)
					}
				}
			}
		}
	}
}
