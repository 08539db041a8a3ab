package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// Table writes a line for each result. The paths lose what they all start with. Others is
// how many files have no line, since they hold no solution to this puzzle.
func Table(w io.Writer, l words.Locale, results []Result, others int) error {
	shared := results[0].Path
	for _, r := range results {
		for !strings.HasPrefix(r.Path, shared) {
			shared = shared[:len(shared)-1]
		}
	}
	shared = shared[:strings.LastIndexAny(shared, `/\`)+1]

	rows := [][]string{{l.Say(words.FileColumn), l.Say(words.VerdictColumn), l.Say(words.StagesColumn), l.Say(words.TimeColumn), l.Say(words.CauseColumn)}}
	widths := make([]int, len(rows[0]))
	for _, r := range results {
		took := "-"
		if r.Verdict == check.Pass {
			took = words.Duration(r.Yardstick).In(l)
		}
		stages := ""
		for _, s := range stagesInWords(l, r.Stages) {
			stages += s.Sign
		}
		rows = append(rows, []string{r.Path[len(shared):], l.Say(words.Verdicts[string(r.Verdict)]), stages, took, clip(r.brief(l))})
	}
	for _, row := range rows {
		for i := range row {
			row[i] = render.Printable(strings.NewReplacer("\n", " ", "\t", " ").Replace(row[i]))
			widths[i] = max(widths[i], render.Columns(row[i]))
		}
	}
	var out strings.Builder
	if shared != "" {
		fmt.Fprintf(&out, "%s\n\n", render.Printable(shared))
	}
	for _, row := range rows {
		pad := func(i int) string { return strings.Repeat(" ", widths[i]-render.Columns(row[i])) }
		fmt.Fprintln(&out, strings.TrimRight(row[0]+pad(0)+"  "+row[1]+pad(1)+"  "+row[2]+pad(2)+"  "+pad(3)+row[3]+"  "+row[4], " "))
	}
	_, err := fmt.Fprintf(w, "%s\n%s\n%s\n", &out, l.Say(words.StagesKey, StageNames(l, stage.InOrder)), lastLine(l, results, others))
	return err
}

// lastLine accounts for every file.
func lastLine(l words.Locale, results []Result, others int) string {
	verdicts := map[check.Verdict]int{}
	for _, r := range results {
		verdicts[r.Verdict]++
	}
	var sums []string
	if tried := len(results) - verdicts[check.Skipped]; tried > 0 {
		sums = append(sums, l.Say(words.TableSum, verdicts[check.Pass], tried))
	}
	if slices.ContainsFunc(results, func(r Result) bool { return r.Verdict.IsFault() }) {
		sums = append(sums, l.Say(words.SeeOneFile))
	}
	count := func(files int, sum words.Phrase) {
		if files > 0 {
			sums = append(sums, l.Say(sum, words.Files.Of(files)))
		}
	}
	count(verdicts[check.Error], words.UnableSum)
	count(verdicts[check.Skipped]+others, words.NotRunSum)
	return strings.Join(sums, " ")
}

// brief is the cause, and the line of the fix, or else the next stage and its line.
func (r Result) brief(l words.Locale) string {
	var parts []string
	for _, d := range r.Diagnoses {
		parts = append(parts, words.InATable(d.ID).In(l))
	}
	t, next := r.Counterexample, r.Stages.Next()
	at := func(lines []int, text words.Text) {
		if len(lines) > 0 && lines[0] > 0 && r.File != nil {
			text = words.Joined.With(text, r.File.Place(lines[0]))
		}
		parts = append(parts, text.In(l))
	}
	switch {
	case r.Err != nil && r.Mended != nil && r.Mended.Then.Verdict == check.Pass:
		return l.Say(words.BriefRightApart, l.Brief(r.Err))
	case r.Err != nil:
		return l.Brief(r.Err)
	case r.WhySkipped != nil:
		return r.WhySkipped.In(l)
	case r.Fix != nil && r.Fix.Changed == nil:
		at(nil, words.BriefGap.With(r.File.Place(r.Fix.Added[0])))
	case r.Fix != nil:
		at(nil, words.BriefFix.With(r.File.Place(r.Fix.Changed[0])))
	case t == nil, r.cannotBeCalled():
	case r.Verdict == check.Crash:
		at([]int{t.Line}, t.Message)
	case r.Hang == check.TooSlow:
		at(next.Lines, words.BriefSlow)
	case r.Hang == check.DidNotFinish:
		at(nil, words.BriefUnfinished)
	case next != nil && next.State == stage.Wrong:
		at(next.Lines, words.BriefNext.With(wordsOf(next.ID).Short))
	case next != nil:
		at(nil, words.BriefNext.With(wordsOf(next.ID).Short))
	case r.Verdict == check.Timeout:
		at(nil, words.BriefEndless)
	default:
		at(nil, words.BriefAnswer.With(t.Want.Removed, answer(l, t.Outcome)))
	}
	for _, w := range slices.CompactFunc(slices.Clone(r.Warnings), func(a, b runner.Warning) bool { return a.ID == b.ID }) {
		if t == nil || w.Line != t.Line || w.Line == 0 {
			at([]int{w.Line}, words.InATable(w.ID))
		}
	}
	return strings.Join(parts, "; ")
}
