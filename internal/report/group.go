package report

import (
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/runner"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// A Group is the results of several files, as a study group's folder has them.
type Group struct {
	Results []Result
	Others  int // files that have no result, since they hold no solution to this puzzle
	// HasAReport says that one is written to a file, so that a table need not offer it.
	HasAReport bool
}

func (g Group) has(matches func(check.Verdict) bool) bool {
	return slices.ContainsFunc(g.Results, func(r Result) bool { return matches(r.Verdict) })
}

// A groupView is a group in words, for a terminal, Markdown or a page to lay out. page/group.js has the same type.
type groupView struct {
	Folder  string   `json:"folder"`  // that holds them all, or ""
	Columns []string `json:"columns"` // the headings of a row's cells
	Rows    []row    `json:"rows"`
	Sum     string   `json:"sum"`
	Keys    []string `json:"keys"` // to the signs and the times
}

type row struct {
	Name        string        `json:"name"`
	Path        string        `json:"path"`
	Language    string        `json:"language"`
	Verdict     check.Verdict `json:"verdict"`
	VerdictName string        `json:"verdictName"`
	Stages      []Stage       `json:"stages"` // nil if nothing is known of any
	Time        string        `json:"time"`
	Cause       string        `json:"cause"`
	Report      *View         `json:"report,omitempty"` // on a page
}

// headings are those of a row's cells, in their order.
var headings = []words.Phrase{
	words.NameColumn, words.LanguageColumn, words.VerdictColumn, words.StagesColumn, words.TimeColumn, words.CauseColumn,
}

// signs returns the stages as one word, such as "✓✓✗✓✓✓".
func (r row) signs() (signs string) {
	for _, s := range r.Stages {
		signs += s.Sign
	}
	return signs
}

// view has a row for each result, in their order.
func (g Group) view(l words.Locale) groupView {
	v := groupView{Sum: g.sum(l)}
	for _, heading := range headings {
		v.Columns = append(v.Columns, l.Say(heading))
	}
	var names []string
	v.Folder, names = g.names()
	for i, r := range g.Results {
		v.Rows = append(v.Rows, row{
			Name: names[i], Path: r.Path, Language: r.Language, Verdict: r.Verdict, VerdictName: l.Say(words.Verdicts[string(r.Verdict)]),
			Stages: stagesInWords(l, r.Stages), Time: r.briefTime(l), Cause: clip(r.brief(l)),
		})
	}
	if slices.ContainsFunc(v.Rows, func(r row) bool { return r.Stages != nil }) {
		v.Keys = append(v.Keys, l.Say(words.StagesKey, StageNames(l, stage.InOrder)))
	}
	if slices.ContainsFunc(v.Rows, func(r row) bool { return r.Time != "" }) {
		v.Keys = append(v.Keys, l.Say(words.TimeKey))
	}
	return v
}

// sum accounts for every result.
func (g Group) sum(l words.Locale) string {
	if len(g.Results) == 0 {
		return l.Say(words.NothingToCheck)
	}
	verdicts := map[check.Verdict]int{}
	for _, r := range g.Results {
		verdicts[r.Verdict]++
	}
	var sums []string
	if tried := len(g.Results) - verdicts[check.Skipped]; tried > 0 {
		sums = append(sums, l.Say(words.TableSum, verdicts[check.Pass], tried))
	}
	count := func(files int, sum words.Phrase) {
		if files > 0 {
			sums = append(sums, l.Say(sum, words.Files.Of(files)))
		}
	}
	count(verdicts[check.Error], words.UnableSum)
	count(verdicts[check.Skipped]+g.Others, words.NotRunSum)
	return strings.Join(sums, " ")
}

// briefTime is that of a pass, with its ratio if it has one.
func (r Result) briefTime(l words.Locale) string {
	switch {
	case r.Review != nil:
		return l.Say(words.TimeAndRatio, words.Duration(r.Review.Took), r.Review.Ratio())
	case r.Yardstick > 0:
		return words.Duration(r.Yardstick).In(l)
	}
	return ""
}

// isSlowByItsLoops reports a pass whose work outgrows the board. In any other, the line that runs most need not be the cause.
func (r Result) isSlowByItsLoops() bool {
	return r.Review != nil && r.Review.Work != nil && r.Review.Work.OutgrowsTheBoard()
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
	case r.isSlowByItsLoops():
		at(nil, words.BriefRunsMost.With(r.File.Place(r.Review.Work.Line)))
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
