// Package report words the result of a check: as text, as JSON or as a page. Those of
// a [Group] become a table, Markdown, a page or a pull request's annotations.
package report

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/cascade"
	"friends4block/internal/check"
	"friends4block/internal/check/trace"
	"friends4block/internal/fix"
	"friends4block/internal/render"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// A Result is a check of one solution.
type Result struct {
	Path     string       // as the user gave it; empty for a command
	File     *source.File // nil for a command, or a file that could not be read
	Language string       // its name, if the file could be read
	Function string       // that was called
	// FunctionGuessed says that the function is neither the usual one nor the user's choice.
	FunctionGuessed bool
	check.Report
	Block  source.Place // where the one that was checked starts, if several have a solution
	Mended *Mended      // if it is broken as it is written, and a change gets it past that
	fix.Finding
	Err        error // with the verdict error
	WhySkipped words.Text
}

// Failed returns the Result of a solution that could not be run.
func Failed(path string, file *source.File, err error) Result {
	return Result{Path: path, File: file, Report: check.Report{Verdict: check.Error}, Err: err}
}

// Skipped returns the Result of a file in a folder that was not run.
func Skipped(path string, why words.Text) Result {
	return Result{Path: path, Report: check.Report{Verdict: check.Skipped}, WhySkipped: why}
}

// A View is a result in words and boards, for a terminal or a page to lay out.
// page/report.js has the same type.
type View struct {
	Verdict   check.Verdict `json:"verdict"`
	Headline  string        `json:"headline"`
	Meanings  []string      `json:"meanings"`            // of a compiler's errors, which follow the first line of the headline
	Arguments string        `json:"arguments,omitempty"` // the counterexample
	Expected  int           `json:"-"`
	Fields    []string      `json:"fields"` // those two, as [board.Fields] gives them
	Notes     []string      `json:"notes"`
	Review    *Review       `json:"review,omitempty"`
	Stages    []Stage       `json:"stages"`
	// Missing is what the next stage must do, if it is not written yet.
	Missing  string        `json:"missing,omitempty"`
	Also     []string      `json:"also"` // the further faults
	Finding  Finding       `json:"finding"`
	Fix      *Fix          `json:"fix,omitempty"`
	Rounds   []Round       `json:"rounds"` // their boards beside the right ones
	Cause    Cause         `json:"cause"`
	Printed  []Quote       `json:"printed"`
	Warnings []string      `json:"warnings"`
	ToSubmit *List         `json:"toSubmit,omitempty"`
	Code     []render.Line `json:"code"`

	cascade *render.Subject
	played  *render.Subject // on a page
	Player  *render.Player  `json:"player,omitempty"`
}

// A Finding is where a solution goes wrong. Any part may be missing.
type Finding struct {
	Heading   string         `json:"heading"`
	Round     int            `json:"round"`
	Panels    []render.Panel `json:"panels"`
	Sentence  string         `json:"sentence"`
	LinesDo   string         `json:"linesDo"`
	Lines     []int          `json:"lines"` // of Code, from 1
	Gaps      []Gap          `json:"gaps"`
	CrashLine int            `json:"crashLine"` // if a fix is elsewhere
	// ShowsPicks says that the cells of the second panel are picked to go, and not wrong.
	ShowsPicks bool `json:"showsPicks"`
}

func (f Finding) title() string { return strings.TrimSpace(f.Heading + " " + f.Sentence) }

// A Gap is where code is missing.
type Gap struct {
	After  int    `json:"after"` // a line of Code
	Indent string `json:"-"`     // of what is missing
	Text   string `json:"text"`
}

// A Round is the board before it, and theirs and the right one after it.
type Round struct {
	Title  string         `json:"title"`
	Wrong  bool           `json:"wrong"`
	Panels []render.Panel `json:"panels"`
}

// A Cause is that of the finding, in words. Either part may be missing.
type Cause struct {
	Title string `json:"title"`
	Look  string `json:"look"`
}

// A List is things to do.
type List struct {
	Title string   `json:"title"`
	Items []string `json:"items"`
}

// A Quote is something that the solution wrote.
type Quote struct {
	Title string `json:"title"`
	Text  string `json:"text"`
}

// View words the result.
func (r Result) View(l words.Locale) View {
	v := View{Verdict: r.Verdict, Headline: r.headline(l), Code: render.Lines(l, r.File), Stages: stagesInWords(l, r.Stages)}
	r.warn(l, &v)
	var problem *source.Problem
	if errors.As(r.Err, &problem) && problem.Line > 0 {
		v.Finding.Lines = []int{problem.Line}
	}
	if problem != nil && problem.Meanings != nil {
		v.Headline = problem.Unexplained().In(l)
		for _, meaning := range problem.Meanings {
			v.Meanings = append(v.Meanings, meaning.In(l))
		}
	}
	if r.Verdict == check.Pass {
		r.showPass(l, &v)
	}
	if t := r.Counterexample; t != nil && !r.cannotBeCalled() {
		v.show(l, t.Rows, r.Trace)
		r.explain(l, &v)
	}
	if r.Block.Line > 0 {
		v.Notes = append(v.Notes, l.Say(words.BlockChecked, r.Block))
	}
	r.showChange(l, &v)
	return v.WithSteps(l, r.File, r.Steps)
}

// warn keeps apart what has to change before a submission.
func (r Result) warn(l words.Locale, v *View) {
	var toSubmit []string
	for _, w := range r.Warnings {
		if text := r.placed(w.Line, w.Text); w.ID == runner.ToSubmit {
			toSubmit = append(toSubmit, text.In(l))
		} else {
			v.Warnings = append(v.Warnings, l.Say(words.Warning, text))
		}
	}
	if toSubmit != nil {
		v.ToSubmit = &List{l.Say(words.ToSubmit), toSubmit}
	}
}

func (r Result) placed(line int, text words.Text) words.Text {
	if line == 0 || r.File == nil {
		return text
	}
	return words.Placed.With(r.File.Place(line), text)
}

func (r Result) headline(l words.Locale) string {
	t := r.Counterexample
	switch {
	case r.Verdict == check.Error:
		return l.Tell(r.Err)
	case r.Verdict == check.Pass:
		return l.Say(words.Passed, words.Boards.Of(r.Boards), r.Seed)
	case r.cannotBeCalled():
		return l.Say(words.WrongParameters.Cause)
	case r.Verdict == check.Flaky:
		return l.Say(words.Flaky, answer(l, t.Outcome), answer(l, r.Again.Outcome), t.Want.Removed)
	case t.OutOfMemory:
		return l.Say(words.RanOutOfMemory, t.Want.Removed)
	case r.Verdict == check.Crash && t.Meaning != nil:
		return l.Say(words.CrashSince, t.Want.Removed, t.Meaning, t.Message)
	case r.Verdict == check.Crash:
		return l.Say(words.Crash, t.Want.Removed, t.Message)
	case r.Verdict == check.Timeout:
		return l.Say(timeouts[r.Hang], t.Want.Removed, words.Duration(t.Limit))
	}
	return l.Say(words.WrongAnswer, t.Want.Removed, answer(l, t.Outcome))
}

var timeouts = map[check.Hang]words.Phrase{check.NeverEnds: words.NeverEnds, check.TooSlow: words.TooSlow, check.DidNotFinish: words.DidNotFinish}

// cannotBeCalled reports a crash that is nothing but a mismatch of parameters.
func (r Result) cannotBeCalled() bool {
	return len(r.Diagnoses) > 0 && r.Diagnoses[0].ID == check.WrongParameters
}

func answer(l words.Locale, o runner.Outcome) string {
	switch o.Status {
	case runner.Crashed:
		return l.Say(words.ACrash, o.Message)
	case runner.TimedOut:
		return l.Say(words.Nothing)
	}
	return fmt.Sprintf("%.60s", cmp.Or(o.Value, l.Say(words.Nothing)))
}

// explain adds all that is known of a fault beside its trace.
func (r Result) explain(l words.Locale, v *View) {
	t := r.Counterexample
	if t.Line > 0 && r.Trace == nil {
		v.Finding.Lines, v.Finding.LinesDo = []int{t.Line}, l.Say(words.CrashedHere)
	} else if t.Line > 0 && r.Trace.LinesDo != words.CrashedHere && r.Fix == nil && r.Step == nil {
		v.Notes = append(v.Notes, r.placed(t.Line, words.ACrash.With(t.Message)).In(l))
	}
	for _, q := range []Quote{{l.Say(words.Printed), t.Printed.Stdout}, {l.Say(words.Complained), t.Printed.Stderr}} {
		q.Text = strings.TrimRight(q.Text, "\n")
		if q.Text != "" {
			v.Printed = append(v.Printed, q)
		}
	}
	if r.Mended == nil {
		r.showNext(l, v)
		v.Cause = r.cause(l)
	}
	switch {
	case r.Verdict == check.Flaky:
		v.Notes = append(v.Notes, l.Say(words.LookForLuck))
	case r.Hang == check.TooSlow:
		v.Notes = append(v.Notes, l.Say(words.LookForWork))
	case r.Fix != nil, r.Step != nil, r.Mended != nil, v.Missing != "":
	case t.OutOfMemory:
		v.Notes = append(v.Notes, l.Say(words.LookForMemory))
	case r.Untraced != nil && t.Line == 0:
		v.Notes = append(v.Notes, l.Say(words.CannotFollow, l.Tell(r.Untraced)))
		if r.Stages.Next() == nil {
			v.Notes = append(v.Notes, l.Say(words.StageUnseen))
		}
		if r.Diagnoses == nil && r.Stages.Next() == nil {
			v.Notes = append(v.Notes, l.Say(words.NoCause))
		}
	case r.Sought && r.Forbidden == nil:
		v.Notes = append(v.Notes, l.Say(words.NoFixFound))
	}
}

// cause returns that of the next stage. It says where to look only if nothing else does.
func (r Result) cause(l words.Locale) (cause Cause) {
	next := r.Stages.Next()
	if len(r.Diagnoses) == 0 || next != nil && r.Diagnoses[0].Stage != next.ID && r.Diagnoses[0].Stage != "" {
		return cause
	}
	d := r.Diagnoses[0]
	if d.IsInferred {
		cause.Title = l.Say(words.LikelyCause, d.Cause)
	}
	if r.Fix == nil && r.Step == nil && (next == nil || next.State != stage.Missing) {
		cause.Look = l.Say(d.Look)
	}
	return cause
}

// show adds a board, with its trace if there is one.
func (v *View) show(l words.Locale, rows []string, t *trace.Trace) {
	c, _ := cascade.Of(rows) // a board that has been run is legal
	v.cascade = &render.Subject{Cascade: c, Locale: l}
	v.played = v.cascade
	v.Arguments, v.Expected, v.Fields = board.Arguments(rows), c.Removed, board.Fields(rows, c.Removed)
	if t != nil {
		v.Finding, v.Rounds = finding(l, t), rounds(l, c, t)
	}
}

// Followed words a run on a board of the user's choosing: its outcome, and its
// trace or why there is none.
func Followed(l words.Locale, f *source.File, rows []string, o runner.Outcome, t *trace.Trace, untraced error) View {
	v := View{Code: render.Lines(l, f)}
	v.show(l, rows, t)
	v.Headline = l.Say(words.YourAnswer, v.Expected, answer(l, o))
	if untraced != nil {
		v.Notes = []string{l.Say(words.CannotFollow, l.Tell(untraced))}
	}
	return v
}
