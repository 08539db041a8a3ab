package judge

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/fix/edit"
	"friends4block/internal/gen"
	"friends4block/internal/lang"
	"friends4block/internal/runner"
)

// hintsOf returns what a check may learn from a solution's text.
func hintsOf(s *lang.Solution) runner.Hints {
	hints := runner.Hints{Parameters: s.Parameters(), Code: s.Outline().List}
	markers, letters := edit.Markers(s.Text, s.Language.Dialect, s.Called())
	hints.Letters = letters
	for _, marker := range markers {
		filled, ok := filledWith(marker, s.Language.Untyped)
		isKnown := slices.ContainsFunc(hints.MarkerBoards, func(r runner.Request) bool { return slices.Equal(r.Rows, filled.Rows) && r.Fill == filled.Fill })
		if ok && !isKnown {
			hints.MarkerBoards = append(hints.MarkerBoards, filled)
		}
	}
	return hints
}

// asJSON has the markers that are neither a character nor a number.
var asJSON = map[string]string{"None": "null", "null": "null", "undefined": "null", `''`: `""`, `""`: `""`}

// filledWith returns a 2×2 board of a marker, if a driver can give a solution that.
func filledWith(marker string, isUntyped bool) (_ runner.Request, ok bool) {
	_, notANumber := strconv.Atoi(marker)
	switch content := strings.Trim(marker, `'"`); {
	case len(content) == 1 && content != marker: // a block is no marker, and a request has no room for a comma
		return runner.Request{Rows: gen.Uniform(2, 2, content[0])}, !strings.Contains(gen.Alphabet+",", content)
	case !isUntyped:
		return runner.Request{Rows: gen.Uniform(2, 2, 0)}, marker == "0" || marker == `'\0'`
	}
	return runner.Request{Rows: gen.Uniform(2, 2, board.Empty), Fill: cmp.Or(asJSON[marker], marker)}, notANumber == nil || asJSON[marker] != ""
}
