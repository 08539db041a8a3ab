package runner

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"friends4block/internal/check"
	"friends4block/internal/check/trace"
)

// slips are mistakes that the catalogue lacks, and what each does to a board,
// worked out on paper.
var slips = map[string]struct {
	board []string
	what  trace.What
	round int
	got   string
	part  string
}{
	"corner":      {sample, trace.Board, 1, "...A.. ..TA.T T.FFNC TTRRAA TTMMMF TMMTTJ", "search"},
	"last-column": {strings.Fields("CDE FAG BBH BBA IAA"), trace.Board, 2, "..E ..G C.H F.. ID.", "fall"},
	"early":       {sample, trace.Stopped, 2, "...A.. ...A.. T.TFNT TTFRAA TTMMMF TMMTTJ", "stop"},
	"overwrite":   {sample, trace.Count, 2, "...A.. ...A.. ..TFNT ..FRAA T.MMMF TMMTTJ", "count"},
}

// See the README beside the layouts for the comments that this reads.
func TestTraces(t *testing.T) {
	t.Parallel()
	paths, _ := filepath.Glob(solutionPath("layouts/*"))
	comment := regexp.MustCompile(`^(.*?) +(?:#|//)(?: \((\w+)\))?(?: ([\w-]+): (.*) =>(.*))?$`)
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return filepath.Ext(path) == ".md" }) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			right := open(t, path)
			if right.Language.Untyped { // the others' right twins are not worth a compile
				wantRight(t, build(t, path))
			}
			parts, tried := []string{""}, 0
			for i, line := range right.Lines() {
				found := append(comment.FindStringSubmatch(line), "", "", "", "")
				if parts = append(parts, cmp.Or(found[2], parts[i])); found[3] == "" {
					continue
				}
				tried++
				t.Run(found[3], func(t *testing.T) {
					t.Parallel()
					wrong, lines, want := *right, right.Lines(), slips[found[3]]
					lines[i] = strings.Replace(found[1], found[4], strings.TrimSpace(found[5]), 1)
					wrong.Text = strings.Join(lines, "\n") + "\n"
					p, err := tryBuild(t, &wrong, t.TempDir())
					if err != nil {
						t.Fatal(err)
					}
					r, err := check.RunOn(t.Context(), p, want.board)
					got := r.Trace
					if err != nil || got == nil {
						t.Fatal(err, r.Untraced)
					}
					if got.What != want.what || got.Round != want.round || strings.Join(got.Got, " ") != want.got ||
						len(got.Lines) > 5 || !slices.ContainsFunc(got.Lines[:min(2, len(got.Lines))], func(line int) bool { return parts[line] == want.part }) {
						t.Errorf("got %s\nwant %+v", observed(r), want)
					}
				})
			}
			if tried == 0 {
				t.Error("it has no mistake to try")
			}
		})
	}
}
