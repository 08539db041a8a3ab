package fix_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/fixture"
	"friends4block/internal/judge"
	"friends4block/internal/process"
	"friends4block/internal/report"
	"friends4block/internal/stage"
)

// patient has wide limits, so that a slow machine changes no result.
func patient() judge.Options {
	o := check.Defaults()
	o.Deadline, o.Patience = time.Hour, 200*time.Millisecond
	return judge.Options{Options: o, SeekAFix: true}
}

// judged checks a text under the name of a test solution, and skips the test without its toolchain.
func judged(ctx context.Context, t *testing.T, name, text string, options judge.Options) report.Result {
	t.Helper()
	in := judge.Input{Path: filepath.Base(name), Name: filepath.Base(name), Text: text}
	solution, err := judge.Read(in)
	if err != nil {
		t.Fatal(err)
	}
	fixture.Need(t, solution.Language.Toolchain.Programs...)
	host, err := process.NewHost(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer host.Close()

	r := judge.Check(ctx, host, in, options)
	fixture.SkipIfNotInstalled(t, r.Err)
	if r.Err != nil {
		t.Log(r.Err)
	}
	return r
}

// wantFix holds a fix to a check of our own, with a seed that the search has not used.
func wantFix(t *testing.T, name string, r report.Result) {
	t.Helper()
	if r.Fix == nil {
		t.Fatalf("no fix for a %s", r.Verdict)
	}
	options := patient()
	options.Seed, options.Boards, options.SeekAFix = 99, 200, false
	if again := judged(t.Context(), t, name, r.Fix.Text, options); again.Verdict != check.Pass {
		t.Errorf("the fix gets a %s:\n%s", again.Verdict, r.Fix.Diff)
	}
}

// gistOf returns the lines of a fix as the user sees them, with any token, and the causes.
func gistOf(r report.Result) string {
	var parts []string
	for _, spot := range r.Fix.Spots {
		part := strconv.Itoa(r.File.Place(spot.Line).Line)
		if spot.From < spot.To {
			part += "=" + r.File.Lines()[spot.Line-1][spot.From:spot.To]
		}
		parts = append(parts, part)
	}
	for _, d := range r.Diagnoses {
		parts = append(parts, d.ID)
	}
	return strings.Join(parts, " ")
}

func TestFixesNameTheExactLine(t *testing.T) {
	t.Parallel()
	for _, row := range fixture.Table(t, "solutions", "fixes.tsv") {
		name, want := row[0], row[1]
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, "p09_break_for_continue.py", "j03_shallow_copy.js", "J04_StringEq.java", "c05_no_braces.cpp")
			t.Parallel()
			r := judged(t.Context(), t, name, fixture.Solution(t, name), patient())
			wantFix(t, name, r)
			if got := gistOf(r); got != want {
				t.Errorf("got %q, want %q\n%s", got, want, r.Fix.Diff)
			}
		})
	}
}

// Each breakage is the inverse of an edit in the table. So they do not show that the table is complete,
// but that the search gets to an edit within its budget, wherever the slip is, and names its line.
var breakages = []struct{ pattern, slip string }{
	{` < `, " <= "}, {` >= `, " > "}, {` - 1\b`, ""}, {` \+ 1\b`, ""}, {`\bm\b`, "n"}, {`\bn\b`, "m"},
	{` \+= `, " = "}, {`\bcontinue\b`, "break"}, {` == `, " != "}, {`\[i\]\[j\]`, "[j][i]"},
}

// broken returns a text with one slip, and its line.
func broken(random *rand.Rand, text string) (string, int) {
	for {
		b := breakages[random.IntN(len(breakages))]
		places := regexp.MustCompile(b.pattern).FindAllStringIndex(text, -1)
		if len(places) > 0 {
			at := places[random.IntN(len(places))]
			return text[:at[0]] + b.slip + text[at[1]:], strings.Count(text[:at[0]], "\n") + 1
		}
	}
}

func TestSolutionsBrokenAtRandomAreFixed(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	for name, slips := range map[string]int{
		"right/typical.py": 4, "right/floor.py": 3, "right/filtered.js": 3, "layouts/stacks_recursive.ts": 1,
		"right/one_pass.cpp": 2, "right/static.java": 1,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for random := rand.New(rand.NewPCG(17679, 1)); slips > 0; {
				text, line := broken(random, fixture.Solution(t, name))
				r := judged(t.Context(), t, name, text, patient())
				if !r.Verdict.IsFault() { // the slip does no harm, or does not compile
					continue
				}
				slips--
				t.Log(strings.Split(text, "\n")[line-1])
				wantFix(t, name, r)
				if !slices.Equal(r.Fix.Lines(), []int{line}) {
					t.Errorf("the slip is on line %d, and the fix on %d:\n%s", line, r.Fix.Lines(), r.Fix.Diff)
				}
			}
		})
	}
}

func TestGitAppliesTheDiff(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	git := fixture.Need(t, "git")
	const name = "slips/p05_deque_stale.py"
	saved := strings.ReplaceAll(strings.TrimSpace(fixture.Solution(t, name)), "\n", "\r\n")
	r := judged(t.Context(), t, name, saved, patient())
	wantFix(t, name, r)

	dir := t.TempDir()
	path := filepath.Join(dir, filepath.Base(name))
	os.WriteFile(path, []byte(saved), 0o666)
	apply := exec.CommandContext(t.Context(), git, "apply", "-")
	apply.Dir, apply.Stdin = dir, strings.NewReader(r.Fix.Diff)
	said, err := apply.CombinedOutput()
	if applied, _ := os.ReadFile(path); err != nil || string(applied) != r.Fix.Text {
		t.Errorf("%v: %s\n%q", err, said, applied)
	}
}

func TestASearchThatIsBrokenOffLeavesTheVerdict(t *testing.T) {
	t.Parallel()
	const name = "slips/p10_index.py"
	ctx, stop := context.WithCancel(t.Context())
	options := patient()
	var early report.Result
	options.EarlyVerdict = func(r report.Result) {
		early = r
		stop()
	}
	r := judged(ctx, t, name, fixture.Solution(t, name), options)
	if early.Verdict != check.Crash || r.Verdict != check.Crash || r.Err != nil || r.Fix != nil || r.Sought {
		t.Errorf("got %s, and then %+v", early.Verdict, r)
	}
}

func TestUnfinishedWorkIsNamedAndNotTraced(t *testing.T) {
	t.Parallel()
	for i, c := range []struct{ like, text, want string }{
		{"right/typical.py", "def solution(m, n, board):\n    answer = 0\n    return answer", "nothing-removed"},
		{"right/typical.py", "def solution(m, n, board):\n    print(4)", "no-return"},
		{"right/typical.py", "def solution(m, n, board, count):\n    return count", "wrong-parameters"},
		{"right/filtered.js", "function solution(m, n, board) { board.map((row) => [...row]) }", "no-return"},
		{"right/filtered.js", "function solution(board) { return board.map((row) => row).length }", "wrong-parameters"},
		{"right/static.java", "class Solution { int solution(int m, int n, String[] b, int k) { return k; } }", "must take three parameters"},
		{"right/one_pass.cpp", "int solution(int m, int n) { return 0; }", "must take three parameters"},
	} {
		t.Run(fmt.Sprint(i, filepath.Ext(c.like)), func(t *testing.T) {
			fixture.Slow(t, ".py", ".js")
			t.Parallel()
			r := judged(t.Context(), t, c.like, c.text, patient())
			isNamed := r.Diagnoses != nil && r.Diagnoses[0].ID == c.want || r.Err != nil && strings.Contains(r.Err.Error(), c.want)
			if !isNamed || r.Trace != nil || r.Fix != nil {
				t.Errorf("got %+v, want %s", r, c.want)
			}
		})
	}
}

func TestKotlinAndGoHaveTheirMarkerFixed(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	withMarker := func(text, marker string) string {
		return strings.NewReplacer("' '", marker, "c != 0", "c != "+marker, "[j] = 0", "[j] = "+marker).Replace(text)
	}
	for _, name := range []string{"layouts/Rows.kt", "right/package.go"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			right := fixture.Solution(t, name)
			r := judged(t.Context(), t, name, withMarker(right, "'X'"), patient())
			if r.Fix == nil || r.Fix.Text != withMarker(right, "'#'") {
				t.Errorf("got %s, %+v", r.Verdict, r.Fix)
			}
		})
	}
}

// Each of these has an edit that is wrong, and gets through a weaker proof.
func TestAFixIsRight(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	for name, c := range map[string]struct {
		lines []int // of which the fix is on one
		never string
	}{
		"fall-limit.py":     {lines: []int{13}},
		"fall-limit-fix.py": {lines: []int{9}, never: "range(21)"},
		"last-square.py":    {lines: []int{9, 10, 11, 12}},
		"nan-sort.js":       {lines: []int{9, 15, 21}, never: "a - b"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, _ := os.ReadFile(fixture.Path("passes", name))
			r := judged(t.Context(), t, name, string(text), patient())
			wantFix(t, name, r)
			if !slices.Contains(c.lines, r.Fix.Lines()[0]) || c.never != "" && strings.Contains(r.Fix.Text, c.never) || r.Fix.Boards < 7000 {
				t.Errorf("after %d boards:\n%s", r.Fix.Boards, r.Fix.Diff)
			}
		})
	}
}

// Its marks stay in the top row, which no edit mends. Some edits hide that on all but a few boards in a thousand.
func TestAnEditThatIsNearlyRightIsNoFix(t *testing.T) {
	fixture.Slow(t)
	t.Parallel()
	text, _ := os.ReadFile(fixture.Path("passes", "marks-stay.py"))
	if r := judged(t.Context(), t, "marks-stay.py", string(text), patient()); r.Fix != nil || !r.Sought {
		t.Errorf("got %+v", r.Finding)
	}
}

func draft(t *testing.T, name string) string {
	text, err := os.ReadFile(fixture.Path("stages", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestWithoutAFixThereIsAStep(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		text  string
		lines []int
		then  stage.ID
	}{
		"edge.py":                  {strings.Replace(draft(t, "no-fall.py"), "range(n - 1)", "range(n)", 1), []int{5}, stage.Fall},
		"03-find-outside.java":     {draft(t, "03-find-outside.java"), []int{10, 11}, stage.Count},
		"04-find-three-cells.java": {draft(t, "04-find-three-cells.java"), []int{16}, stage.Count},
		"08-fall-one-step.java":    {draft(t, "08-fall-one-step.java"), []int{30}, stage.Repeat},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, ".py")
			t.Parallel()
			r := judged(t.Context(), t, name, c.text, patient())
			if r.Fix != nil || r.Step == nil {
				t.Fatalf("got %+v", r.Finding)
			}
			options := patient()
			options.SeekAFix = false
			after := judged(t.Context(), t, name, r.Step.Fix.Text, options).Stages
			if got := slices.Concat(r.Step.Fix.Changed, r.Step.Fix.Added); !slices.Equal(got, c.lines) || !after.IsAStepOnFrom(r.Stages) || after.Next().ID != c.then {
				t.Errorf("got %d, and then %+v:\n%s", got, after, r.Step.Fix.Diff)
			}
		})
	}
}

func TestWhichLinesAreChangedAndWhichAreMissing(t *testing.T) {
	t.Parallel()
	keyOfM := strings.NewReplacer("'X'", "'.'", "board[k - 1][c] = 'X';\n            }", "}\n            board[0][c] = '.';")
	for name, c := range map[string]struct {
		text           string
		changed, added []int
	}{
		"strings.py":     {draft(t, "strings.py"), nil, []int{1}},
		"falls-up.py":    {draft(t, "falls-up.py"), []int{17}, nil},
		"joined-keys.js": {draft(t, "joined-keys.js"), []int{11, 17}, nil},
		"two-boards.js":  {draft(t, "two-boards.js"), []int{8, 9, 10, 11, 23}, nil},
		"key.cpp":        {keyOfM.Replace(draft(t, "marker-key-top.cpp")), []int{15, 16, 17, 18, 25}, nil},
		"script.py":      {strings.Replace(draft(t, "script.py"), "total +=", "total =", 1), []int{14}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			fixture.Slow(t, "strings.py", "script.py")
			t.Parallel()
			r := judged(t.Context(), t, name, c.text, patient())
			wantFix(t, name, r)
			if !slices.Equal(r.Fix.Changed, c.changed) || !slices.Equal(r.Fix.Added, c.added) {
				t.Errorf("changed %d, added after %d:\n%s", r.Fix.Changed, r.Fix.Added, r.Fix.Diff)
			}
		})
	}
}
