package judge

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/frame"
	"friends4block/internal/gen"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

func stepsOf(t *testing.T, p *Program, rows []string) *check.Steps {
	t.Helper()
	r, err := p.RunOn(t.Context(), rows, true)
	if err != nil || r.Steps == nil {
		t.Fatal(rows, err, r.Unstepped)
	}
	return r.Steps
}

func framesOn(t *testing.T, name, board string) []frame.Frame {
	t.Helper()
	return stepsOf(t, build(t, solutionPath(t, "steps/"+name)), strings.Fields(board)).Frames
}

func TestTheLastFrameIsWhereTheRunEnds(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, board string
		line        int
		values      string
	}{
		{"helper-returns-none.py", "AA AA", 18, "answer=0"},
		{"long-condition.js", "AA AA", 10, "i=1 j=0"},
		{"NullFromAHelper.java", "AA AA", 11, "answer=0"},
		{"index-from-a-helper.cpp", "AA AA", 10, "answer=0"},
		{"recursive.py", "AA BB BB BB AA", 15, "cnt=6 m=5 n=2"},
		{"CopiedBack.java", "AA AA", 47, "answer=4"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			frames := framesOn(t, c.name, c.board)
			last := frames[len(frames)-1]
			var values []string
			for _, v := range last.Values {
				values = append(values, fmt.Sprintf("%s=%d", v.Name, v.Number))
			}
			if last.Line != c.line || strings.Join(values, " ") != c.values {
				t.Errorf("got line %d with %s, want line %d with %s", last.Line, values, c.line, c.values)
			}
		})
	}
}

func TestEachGridHasItsFramesUnderItsOwnName(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{ // the third has each stretch of round 1 that writes one variable on one line
		{"new-grid.py", "AA BB BB BB AA", "9 board, 19 new, 21 new, 22 board"},
		{"turned-copy.py", "CD AA AA", "17 board, 22 board, 5 columns in drop(), 23 board"},
		{"new-columns.js", "CD AA AA", "10 grid, 23 columns, 27 grid"},
		{"CopiedBack.java", "CD AA AA", "15 next in remove(), 23 map, 30 map, 23 map, 30 map"},
		{"falls-in-an-argument.js", "CD AA AA", "11 board, 2 columns in fall(), 15 board"},
		{"../right/numpy_arrays.py", "CD AA AA", "8 a, 12 a, 13 a"}, // a slice is no grid
		{"falls-in-a-copy.cpp", "CD AA AA", "25 board, 35 board, 10 board in drop()"},
	} {
		t.Run(c[0], func(t *testing.T) {
			t.Parallel()
			var got []string
			for _, f := range framesOn(t, c[0], c[1]) {
				if f.Round == 1 && f.Written != nil {
					got = append(got, fmt.Sprint(f.Line, " ", f.Variable.In(words.English)))
				}
			}
			if got := strings.Join(slices.Compact(got), ", "); got != c[2] {
				t.Errorf("got %s, want %s", got, c[2])
			}
		})
	}
}

func TestAHelpersCopyIsNotTakenForTheCallersBoard(t *testing.T) {
	t.Parallel()
	rows := []string{"CB", "AA", "AA", "DE"}
	r, err := build(t, solutionPath(t, "steps/by-value.cpp")).RunOn(t.Context(), rows, true)
	if err != nil || r.Trace == nil || r.Trace.Flaw != stage.ChangesACopy || !slices.Equal(r.Trace.Got, rows) {
		t.Fatalf("got %+v, %v", r.Trace, err)
	}
	inTheHelper := 0
	for _, f := range r.Steps.Frames {
		if f.Variable.Function == "erase" {
			inTheHelper++
		} else if got := blocksOf(f); !slices.Equal(got, rows) {
			t.Fatalf("on line %d, the caller's board is %s", f.Line, got)
		}
	}
	if inTheHelper == 0 {
		t.Error("the helper's copy has no frames")
	}
}

func TestABoardThatIsNotTurnedBackIsDrawnAsItLies(t *testing.T) {
	t.Parallel()
	frames := framesOn(t, "not-turned-back.py", "CDE AAF AAG")
	if got, want := blocksOf(frames[len(frames)-1]), []string{"..C", "..D", "EFG"}; !slices.Equal(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestANegativeIndexPointsAtTheCellThatPythonUses(t *testing.T) {
	t.Parallel()
	frames := framesOn(t, "negative-index.py", "CBD AAD AAB CBB")
	bottom := frame.Value{Name: "k", Number: -1, PointsAt: frame.Row, At: 3}
	i := slices.IndexFunc(frames, func(f frame.Frame) bool { return slices.Contains(f.Values, bottom) })
	if i < 0 || !slices.Equal(frames[i].Read, []frame.Cell{{Row: 3, Column: 0}}) {
		t.Errorf("no frame reads the bottom row with k = -1")
	}
}

func blocksOf(f frame.Frame) []string {
	return strings.Fields(strings.ToUpper(strings.Join(f.Board.Rows(), " ")))
}

// printers have the statements that print a number and a grid, each after a label.
var printers = map[string]struct{ number, grid string }{
	"python":     {`; print("%s", %s, end="|")`, `; print("%s", %s, end="|")`},
	"javascript": {` process.stdout.write("%s " + %s + "|");`, ` process.stdout.write("%s " + JSON.stringify(%s) + "|");`},
	"java":       {` System.out.print("%s " + %s + "|");`, ` System.out.print("%s " + java.util.Arrays.deepToString(%s) + "|");`},
	"cpp":        {` cout << "%s " << %s << "|";`, ` cout << "%s "; for (auto &row : %s) cout << row << "]"; cout << "|";`},
}

// takesAPrint matches a line after which a statement can go: not the head of a block, and not a return.
func takesAPrint(line string) bool {
	return !regexp.MustCompile(`[:{}]\s*$|\breturn\b`).MatchString(line)
}

// withPrints makes each line print, once it has run, the variables that its frames draw.
func withPrints(text, language string, runs []*check.Steps) string {
	lines, printer := strings.Split(text, "\n"), printers[language]
	prints := map[int]map[string]string{}
	for _, run := range runs {
		for _, f := range run.Frames[1:] {
			if f.EndsRound || !takesAPrint(lines[f.Line-1]) {
				continue
			}
			if prints[f.Line] == nil {
				prints[f.Line] = map[string]string{}
			}
			prints[f.Line][f.Variable.Name] = printer.grid
			for _, v := range f.Values {
				prints[f.Line][v.Name] = printer.number
			}
		}
	}
	for line, formats := range prints {
		lines[line-1] += fmt.Sprintf(printer.number, "@", strconv.Itoa(line))
		for _, name := range slices.Sorted(maps.Keys(formats)) {
			lines[line-1] += fmt.Sprintf(formats[name], name, name)
		}
	}
	return strings.Join(lines, "\n")
}

// printsIn returns what each line that ran has printed, by name. The line itself is under "@".
func printsIn(output string) (all []map[string]string) {
	for item := range strings.SplitSeq(output, "|") {
		name, value, _ := strings.Cut(item, " ")
		if name == "@" {
			all = append(all, map[string]string{})
		}
		all[len(all)-1][name] = value
	}
	return all
}

// printedBoard reads a grid upright. The test's boards are not square, so its shape tells whether it holds columns.
func printedBoard(text string, rows, cols int) []string {
	lines := strings.Fields(strings.NewReplacer("]", " ", "0", ".", "#", ".").Replace(regexp.MustCompile(`[^A-Z0#\]]`).ReplaceAllString(text, "")))
	if len(lines) != cols {
		return lines
	}
	return gen.Fill(rows, cols, func(r, c int) byte { return lines[c][r] })
}

func bearsOut(printed map[string]string, f frame.Frame) bool {
	differs := func(v frame.Value) bool { return printed[v.Name] != strconv.Itoa(v.Number) }
	rows, cols := f.Board.Size()
	return printed["@"] == strconv.Itoa(f.Line) && !slices.ContainsFunc(f.Values, differs) &&
		slices.Equal(printedBoard(printed[f.Variable.Name], rows, cols), blocksOf(f))
}

func TestFramesDrawWhatTheSolutionPrints(t *testing.T) {
	t.Parallel()
	const boardsOfEach, seed = 6, 30
	var boards [][]string
	for random := gen.New(seed); len(boards) < boardsOfEach; {
		if rows := random.Random(5, 3, "AAB"); frame.SquaresOf(rows) != nil {
			boards = append(boards, rows)
		}
	}
	for _, name := range []string{"new-grid.py", "reversed-fall.py", "recursive.py", "turned-copy.py", "turns.py", "new-columns.js", "CopiedBack.java", "falls-in-a-copy.cpp"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path, text := solutionPath(t, "steps/"+name), fixture.Solution(t, "steps/"+name)
			plain, lines := build(t, path), strings.Split(text, "\n")
			var runs []*check.Steps
			for _, rows := range boards {
				runs = append(runs, stepsOf(t, plain, rows))
			}
			printing := build(t, saved(t, name, withPrints(text, open(t, path).Language.ID, runs)))
			for _, run := range runs {
				got, err := printing.Run(t.Context(), runner.Request{Rows: run.Rows, Limit: time.Minute, Listen: true})
				if err != nil || got.Status != runner.Answered {
					t.Fatal(err, got.Message)
				}
				prints := printsIn(got.Printed.Stdout)
				for _, f := range run.Frames[1:] {
					if f.EndsRound || !takesAPrint(lines[f.Line-1]) {
						continue
					}
					next := slices.IndexFunc(prints, func(printed map[string]string) bool { return bearsOut(printed, f) })
					if next < 0 {
						t.Fatalf("on %s, line %d never has %s = %s with %v", run.Rows, f.Line, f.Variable.Name, blocksOf(f), f.Values)
					}
					prints = prints[next:]
				}
			}
		})
	}
}
