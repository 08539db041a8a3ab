package trace

import (
	"slices"
	"testing"
)

func TestEveryLayoutGivesItsBoardBack(t *testing.T) {
	rows := []string{"ABC", "DEF"}
	for name, value := range map[string]string{
		"rows":                  `["ABC", "DEF"]`,
		"columns, bottom first": `["DA", "EB", "FC"]`,
		"mirrored":              `["CBA", "FED"]`,
		"flat":                  `"ABCDEF"`,
		"flat, with a gap":      `"ABC#DEF#"`,
		"with a border":         `["#####", "#ABC#", "#DEF#", "#####"]`,
		"small letters":         `["abc", "def"]`,
		"counted from 0":        `[[0, 1, 2], [3, 4, 5]]`,
		"counted from 1":        `[[1, 2, 3], [4, 5, 6]]`,
		"cells that are lists":  `[[[0, "A"], [0, "B"], [0, "C"]], [[0, "D"], [0, "E"], [0, "F"]]]`,
		"cells with fields":     `[[{"k": "A"}, {"k": "B"}, {"k": "C"}], [{"k": "D"}, {"k": "E"}, {"k": "F"}]]`,
	} {
		held := &change{text: value}
		r := run{rows: rows, variables: map[string][]*change{"grid": {held}}}
		found := r.layoutsOf("grid")
		if len(found) == 0 {
			t.Errorf("%s: no layout was found", name)
			continue
		}
		if got := found[0].read(held.value(), rows); !slices.Equal(got, rows) {
			t.Errorf("%s: got %s", name, got)
		}
	}
}
