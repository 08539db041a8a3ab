package trace_test

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"friends4block/internal/check/trace"
	"friends4block/internal/fixture"
	"friends4block/internal/gen"
	"friends4block/internal/lang/languages"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// A subject is a solution and the board to follow it on.
type subject struct {
	name    string // of its recordings; it starts with the solution's file name
	text    string
	rows    []string
	endless bool
}

func (s subject) follower(record trace.Recorder) *trace.Follower {
	name, _, _ := strings.Cut(s.name, "+")
	return trace.NewFollower(record, outline.Of(s.text, languages.Table.ByExtension(name).Dialect.Syntax))
}

// subjects are every slip in every layout, and a solution for each other thing that a trace can say.
func subjects(t *testing.T) (all []subject) {
	for _, name := range fixture.SolutionNames(t, "layouts/*") {
		for _, slip := range fixture.Slips(t, name) {
			all = append(all, subject{path.Base(name) + "+" + slip.Name, slip.Text, slip.Board, false})
		}
	}
	add := func(name, variant string, rows []string, endless bool) {
		all = append(all, subject{path.Base(name) + "+" + variant, fixture.Solution(t, name), rows, endless})
	}
	for _, c := range [][2]string{
		{"right/typical.py", "CCBDE AAADE AAABF CCBBF"}, {"layouts/stacks_recursive.ts", "CCBDE AAADE AAABF CCBBF"},
		{"kept/MarksKept.java", "AA BB BB AA"}, {"kept/crash.cpp", "AA AA"}, {"kept/top-row-stays.py", "AA BB BB AA"},
		{"kept/empty-column.py", "AABA BAAA ABAA ABBA"}, {"wrong/drops_top_row.js", "AA AA"},
		{"wrong/double_count.py", "AA AA AA"}, {"wrong/eager.py", "AA AA AA"}, {"wrong/flood.py", "AA AA AB"},
		{"wrong/falls_up.py", "AAA AAB BAB ABA ABA"}, {"wrong/marker_x.cpp", "XX XX"}, {"wrong/stub.py", "AA AA"},
		{"wrong/one_sweep.py", "AA BB BB AA BB BB"}, {"wrong/single_round.py", "AA BB BB AA"},
		{"wrong/stale_copy.py", "AA BB BB"}, {"wrong/stale_top.py", "AA AA BB BB AA"}, {"wrong/swapped.py", "AA AA AA"},
		{"wrong/top_fills_hole.py", "AA AB BB BB AA"}, {"wrong/first_row.js", "AA AA"},
	} {
		add(c[0], "small", strings.Fields(c[1]), false)
	}
	for _, name := range []string{"wrong/endless.py", "wrong/never_clears.py", "wrong/no_empty_check.java"} {
		add(name, "endless", []string{"AA", "AA"}, true)
	}
	// These are too long for every line to be recorded.
	add("right/floor.py", "deep", gen.Deep(10, 10), false)
	add("wrong/m_rounds.py", "deep", gen.Deep(10, 10), false)

	return append(all,
		subject{"none.js+unseen", "function solution(m, n) { return 0 }", []string{"AA", "AA"}, false},
		subject{"table.py+unseen", "def solution(m, n, board):\n    return {3: 0, 5: 14}.get(m, 4)\n", []string{"AA", "AA"}, false},
	)
}

func TestFollowOnSavedRecordings(t *testing.T) {
	var out strings.Builder
	for _, s := range subjects(t) {
		fmt.Fprintf(&out, "%s on %s\n", s.name, strings.Join(s.rows, " "))
		found, err := s.follower(recorderFor(t, s)).Trace(s.rows, s.endless)
		if err != nil {
			fmt.Fprintf(&out, "  not followed: %v\n\n", err)
			continue
		}
		describe(&out, found)
	}
	fixture.Golden(t, "traces.txt", out.String())
}

func describe(out *strings.Builder, t *trace.Trace) {
	ending := map[trace.Ending]string{trace.Returned: "returned", trace.Crashed: "crashed", trace.Cut: "cut"}[t.Ending]
	fmt.Fprintf(out, "  %s %q after %d rounds of %s\n", ending, t.Answer, len(t.Boards)-1, t.Variable)
	if t.What == trace.Nothing {
		fmt.Fprint(out, "  nothing is wrong\n\n")
		return
	}
	fmt.Fprintf(out, "  %s, round %d, cells %v\n", t.What, t.Round, t.Cells)
	fmt.Fprintf(out, "  before   %s\n  got      %s\n  expected %s\n", t.Before, t.Got, t.Expected)
	fmt.Fprintf(out, "  %s: %s %d\n", t.Flaw.Stage, t.Says.In(words.English), t.StageLines)
	fmt.Fprintf(out, "  %s %d\n\n", t.LinesDo.In(words.English), t.Lines)
}
