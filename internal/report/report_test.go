package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"friends4block"
	"friends4block/internal/check"
	"friends4block/internal/check/trace"
	"friends4block/internal/fix"
	"friends4block/internal/fixture"
	"friends4block/internal/gen"
	"friends4block/internal/render"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

var (
	locales  = []words.Locale{words.English, words.Korean}
	terminal = render.Terminal{Width: 80}

	twoRounds, afterOne, afterTwo = rowsOf("AA BB BB AA"), rowsOf(".. .. AA AA"), rowsOf(".. .. .. ..")
)

func rowsOf(text string) []string { return strings.Fields(text) }

func plainFile() *source.File {
	f := &source.File{Name: "a.py"}
	f.Add(source.Place{Line: 1}, "def solution(m, n, board):\n\n\tone = '\x1b[2J'\n\ttwo\n\tthree\n\tfour\n\tfive\n\tsix\n\tseven\n\t"+strings.Repeat("long ", 40))
	return f
}

// partedFile has two cells of a notebook, and a file beside it.
func partedFile() *source.File {
	f := &source.File{Name: "a.ipynb"}
	f.Add(source.Place{Cell: 1, Line: 1}, "one\ntwo")
	f.Add(source.Place{Cell: 3, Line: 1}, "three\nfour")
	f.Add(source.Place{File: "Game.java", Line: 1}, "five\nsix")
	return f
}

func trial(rows []string, o runner.Outcome) *check.Trial {
	want, _ := friends4block.Solve(rows)
	return &check.Trial{Rows: rows, Want: want, Limit: time.Second, Outcome: o}
}

func wrongBoard(lines ...int) *trace.Trace {
	got := rowsOf("AA .. .. AA")
	return &trace.Trace{
		Variable: "grid", Boards: [][]string{twoRounds, got}, What: trace.Board, Round: 1,
		Before: twoRounds, Got: got, Expected: afterOne, Cells: trace.Differing(got, afterOne),
		Flaw: stage.BlocksHang, Says: stage.BlocksHang.Says, StageLines: slices.Sorted(slices.Values(lines)), Lines: lines, LinesDo: words.MovedHere,
	}
}

func stopped(ending trace.Ending, flaw *stage.Flaw, linesDo words.Phrase) *trace.Trace {
	return &trace.Trace{
		Variable: "grid", Boards: [][]string{twoRounds, afterOne}, Ending: ending, What: trace.Stopped, Round: 2,
		Before: afterOne, Got: afterOne, Expected: afterTwo, Lines: []int{5}, LinesDo: linesDo,
		Flaw: flaw, Says: flaw.Says, StageLines: []int{5},
	}
}

// stagesWith has every other stage right.
func stagesWith(faults ...stage.Stage) stage.List {
	stages := stage.All(stage.Right)
	for _, s := range faults {
		*stages.Of(s.ID) = s
	}
	return stages
}

// results has one for each way in which a report can go. Its path names it.
func results() (all []Result) {
	add := func(name string, file *source.File, r check.Report) {
		r.Seed, r.Boards = 7, 321
		all = append(all, Result{Path: "study/" + name, File: file, Function: "solution", Report: r})
	}
	fault := func(t *check.Trial, found *trace.Trace) check.Report {
		r := check.Report{Verdict: t.Verdict(), Counterexample: t, Trace: found, Stages: stage.All(stage.Unknown)}
		if found != nil {
			r.Stages = stagesWith(found.Flaw.With(t.Rows, found.StageLines))
		}
		if r.Verdict == check.Timeout {
			r.Hang = check.NeverEnds
		}
		return r
	}
	four, hang := trial(twoRounds, runner.Outcome{Value: "4"}), trial(twoRounds, runner.Outcome{Status: runner.TimedOut})
	crash := trial(twoRounds, runner.Outcome{
		Status: runner.Crashed, Value: "IndexError", Line: 5, Message: words.Verbatim.With("IndexError: 9"),
		Printed: runner.Printed{Stdout: strings.Repeat("보드\x07\n", 20), Stderr: "oops\n"},
	})

	add("pass", plainFile(), check.Report{
		Verdict: check.Pass, Stages: stagesWith(), Skipped: 679, Yardstick: 1234 * time.Millisecond,
		Slowest: *trial(twoRounds, runner.Outcome{Value: "8", Took: 25 * time.Millisecond}),
		Warnings: []runner.Warning{
			{ID: "missing-return", Line: 4, Text: words.MissingReturn},
			{ID: "missing-return", Text: words.MissingReturn}, // without a line
		},
	})
	addReviewed := func(name string, took time.Duration, work *check.Work) {
		review := &check.Review{Example: "columns", Language: "python", Took: took, ExampleTook: 19 * time.Millisecond, Work: work}
		add(name, plainFile(), check.Report{Verdict: check.Pass, Stages: stagesWith(), Yardstick: 2 * took, Review: review})
	}
	addReviewed("quick", 57*time.Millisecond, nil)
	addReviewed("outgrows", 415*time.Millisecond, &check.Work{Line: 5, Times: 123456, Growth: 7.94})
	addReviewed("keeps-pace", 60*time.Millisecond, &check.Work{Line: 5, Times: 5887, Growth: 4.3})
	addReviewed("uncounted", 3*time.Second, nil)
	diagnosed := fault(four, wrongBoard(10, 3, 4))
	diagnosed.Diagnoses = []check.Diagnosis{
		{ID: "partial-fall", Stage: stage.Fall, Mistake: words.PartialFall, IsInferred: true},
		{ID: "letter-as-marker", Stage: stage.Letters, Mistake: words.LetterAsMarker},
	}
	marker := stage.LetterIsAMarker.With(nil, []int{3, 6})
	marker.Says = stage.LetterIsAMarker.Says.With("X")
	*diagnosed.Stages.Of(stage.Letters) = marker
	add("보드", plainFile(), diagnosed)
	addFixed := func(name string, file *source.File, r check.Report, edits int, spots ...fix.Spot) {
		add(name, file, r)
		patch := source.Patch{Text: "whole", Diff: "--- a/a.py\n+++ b/a.py\n@@ -4 +4 @@\n-\ttwo\r\n+\t2 # \x1b[2J\r\n"}
		f := &fix.Fix{Patch: patch, Edits: edits, Spots: spots, Boards: 1000}
		f.Changed = slices.Sorted(slices.Values(f.Lines()))
		all[len(all)-1].Fix = f
	}
	addFixed("fixed", plainFile(), fault(four, wrongBoard(7)), 1, fix.Spot{Line: 4, From: 1, To: 4})
	addFixed("fixed-everywhere", plainFile(), diagnosed, 1, fix.Spot{Line: 10, From: 151, To: 155}, fix.Spot{Line: 3}, fix.Spot{Line: 4}, fix.Spot{Line: 5}, fix.Spot{Line: 6})
	addFixed("fixed-twice", partedFile(), fault(crash, nil), 2, fix.Spot{Line: 4}, fix.Spot{Line: 1})
	addFixed("line-missing", plainFile(), fault(crash, stopped(trace.Crashed, stage.FallCrashes, words.CrashedHere)), 1, fix.Spot{Line: 3})
	all[len(all)-1].Fix.Changed, all[len(all)-1].Fix.Added = nil, []int{1}
	addFixed("step", plainFile(), diagnosed, 1, fix.Spot{Line: 4})
	all[len(all)-1].Finding = fix.Finding{Step: &fix.Step{Fix: all[len(all)-1].Fix, Stages: stagesWith(marker)}}
	add("unfixed", plainFile(), fault(four, wrongBoard(7)))
	all[len(all)-1].Sought = true
	stub := fault(trial(twoRounds, runner.Outcome{Value: "0"}), nil)
	stub.Diagnoses = []check.Diagnosis{{ID: "nothing-removed", Mistake: words.NothingRemoved}}
	stub.Stages = stagesWith(stage.ReturnsZero.With(nil, []int{6}), stage.NothingGoes.With(nil, []int{6}))
	add("stub", plainFile(), stub)
	add("parts", partedFile(), fault(four, wrongBoard(4, 2, 3, 6)))
	add("stops", plainFile(), fault(four, stopped(trace.Returned, stage.StopsEarly, words.StopsHere)))
	add("count", plainFile(), fault(four, &trace.Trace{
		Variable: "grid", Boards: [][]string{twoRounds, afterOne, afterTwo}, What: trace.Count, Round: 2,
		Before: afterTwo, Got: afterTwo, Expected: afterTwo, Lines: []int{6}, LinesDo: words.CountedHere,
		Flaw: stage.Miscounts, Says: stage.Miscounts.Says, StageLines: []int{6},
	}))
	add("crash", plainFile(), fault(crash, stopped(trace.Crashed, stage.SearchCrashes, words.CrashedHere)))
	add("crash-later", plainFile(), fault(crash, wrongBoard(7)))
	add("crash-untraced", plainFile(), fault(crash, nil))
	add("endless", plainFile(), fault(hang, stopped(trace.Cut, stage.EmptiesMatch, words.LoopsHere)))
	add("endless-command", nil, fault(hang, nil))

	slow := fault(trial(gen.Deep(8, 8), hang.Outcome), nil)
	slow.Hang = check.TooSlow
	slow.Stages = stagesWith(stage.TooSlow.With(nil, []int{4, 5, 6}))
	add("slow", plainFile(), slow)
	slow.Hang, slow.Stages = check.DidNotFinish, stage.All(stage.Unknown)
	add("unfinished", plainFile(), slow)
	add("forbidden", plainFile(), fault(four, wrongBoard(7)))
	all[len(all)-1].Forbidden = &runner.Forbidden{Reason: words.StatementDoesMore.With("open")}
	add("dressed", plainFile(), check.Report{Verdict: check.Pass, Warnings: []runner.Warning{
		{ID: runner.ToSubmit, Line: 1, Text: words.DropPackage}, {ID: runner.ToSubmit, Line: 4, Text: words.MakePublic},
	}})
	for _, then := range []check.Report{{Verdict: check.Pass, Boards: 1000}, fault(four, nil)} {
		add("mended-"+string(then.Verdict), plainFile(), fault(crash, nil))
		change := &fix.Fix{Patch: source.Patch{Text: "whole", Diff: "-\tfive\n"}, Spots: []fix.Spot{{Line: 7}}, Changed: []int{7}}
		all[len(all)-1].Mended = &Mended{Advice: []words.Text{words.TestChangesGlobals}, Change: change, Then: Result{Report: then}}
	}
	flaky := fault(four, nil)
	flaky.Verdict, flaky.Again = check.Flaky, trial(twoRounds, runner.Outcome{Value: "8"})
	add("flaky", plainFile(), flaky)
	untraced := fault(trial(twoRounds, runner.Outcome{Value: "None"}), nil)
	untraced.Untraced = words.NoBoardVariable.With()
	add("untraced", plainFile(), untraced)

	parted := partedFile()
	return append(all,
		Failed("study/syntax", parted, parted.NotCompiled("unit", "unit:1:1: warning: odd\nunit:4:2: error: no such name\n  four")),
		Failed("study/several", plainFile(), words.SeveralFunctions.With("a.py", "first, second").Then(words.ChooseAFunction.With("first"))),
		Failed("study/missing", nil, words.NoSuchFile.With("missing")),
	)
}

func TestTextAndJSON(t *testing.T) {
	for _, l := range locales {
		var text, asJSON strings.Builder
		for _, r := range results() {
			r.JSON(&asJSON, l)
			if r.Err == nil {
				fmt.Fprintf(&text, "==== %s\n", r.Path)
				printer := Printer{Writer: &text, Terminal: terminal, Locale: l, ShowsDiff: r.Path == "study/fixed-twice"}
				printer.ShowVerdict(r)
				printer.ShowFault(r)
			}
		}
		fixture.Golden(t, "text."+string(l)+".txt", text.String())
		fixture.Golden(t, "results."+string(l)+".jsonl", asJSON.String())
	}
}

func TestAUsualReportFitsAScreenAndGivesTheVerdictOnce(t *testing.T) {
	const width, rowsAboveThePrompt = 80, 23
	for _, r := range results() {
		if !slices.Contains([]string{"study/fixed", "study/step", "study/stub", "study/unfixed"}, r.Path) {
			continue
		}
		for _, l := range locales {
			var text strings.Builder
			printer := Printer{Writer: &text, Terminal: render.Terminal{Width: width}, Locale: l, IsAScreen: true}
			printer.ShowVerdict(r)
			printer.ShowFault(r)
			lines := strings.Split(strings.TrimSpace(text.String()), "\n")
			isTooWide := func(line string) bool { return render.Columns(line) > width }
			if len(lines) > rowsAboveThePrompt || slices.ContainsFunc(lines, isTooWide) || strings.Count(text.String(), lines[0]) != 1 {
				t.Errorf("%d rows:\n%s", len(lines), &text)
			}
		}
	}
}

func TestViewsForAPage(t *testing.T) {
	var out strings.Builder
	for _, r := range results() {
		json.NewEncoder(&out).Encode(r.View(words.English).ForPage())
	}
	fixture.Golden(t, "views.jsonl", out.String())
}

func TestEveryRound(t *testing.T) {
	right := &trace.Trace{Variable: "grid", Boards: [][]string{twoRounds, afterOne, afterTwo}}
	cut := &trace.Trace{Variable: "grid", Boards: [][]string{twoRounds, afterOne}, Ending: trace.Cut}
	var out strings.Builder
	for _, found := range []*trace.Trace{wrongBoard(4), right, cut, nil} {
		var untraced error
		if found == nil {
			untraced = words.NoRounds.With()
		}
		outcome := runner.Outcome{Value: "8"}
		out.WriteString("====\n")
		Followed(words.English, plainFile(), twoRounds, outcome, found, untraced).EveryRound(&out, words.English, terminal)
		json.NewEncoder(&out).Encode(FollowedJSON(words.English, plainFile(), outcome, found, untraced))
	}
	fixture.Golden(t, "rounds.txt", out.String())
}
