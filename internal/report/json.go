package report

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"friends4block/internal/check"
	"friends4block/internal/check/trace"
	"friends4block/internal/fix"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// The keys here are promises: add to them, but never rename or remove one.
type resultJSON struct {
	Verdict        check.Verdict       `json:"verdict"`
	Boards         int                 `json:"boards"`
	Seed           uint64              `json:"seed"`
	Counterexample *counterexampleJSON `json:"counterexample,omitempty"`
	Diagnosis      *diagnosisJSON      `json:"diagnosis,omitempty"`
	Diagnoses      []diagnosisJSON     `json:"diagnoses,omitempty"`
	Trace          *traceJSON          `json:"trace,omitempty"`
	Fix            *fixJSON            `json:"fix,omitempty"`
	Mended         *mendedJSON         `json:"mended,omitempty"`
	Unsearched     string              `json:"unsearched,omitempty"`
	Block          *placeJSON          `json:"block,omitempty"`
	Untraced       string              `json:"untraced,omitempty"`
	Crash          *remarkJSON         `json:"crash,omitempty"`
	Timeout        check.Hang          `json:"timeout,omitempty"`
	Warnings       []remarkJSON        `json:"warnings,omitempty"`
	Slowest        *slowestJSON        `json:"slowest,omitempty"`
	Review         *reviewJSON         `json:"review,omitempty"`
	Seconds        float64             `json:"seconds,omitempty"`
	Error          string              `json:"error,omitempty"`
	Reason         string              `json:"reason,omitempty"`
	Stages         []stageJSON         `json:"stages,omitempty"`
	Next           stage.ID            `json:"next,omitempty"`
	placeJSON
	Function string `json:"function,omitempty"`
	File     string `json:"file,omitempty"`
}

type counterexampleJSON struct {
	Board    []string `json:"board"`
	Expected int      `json:"expected"`
	Got      any      `json:"got,omitempty"`
	Answers  []any    `json:"answers,omitempty"`
}

type diagnosisJSON struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

type placeJSON struct {
	Line int    `json:"line,omitempty"`
	Cell int    `json:"cell,omitempty"`
	In   string `json:"in,omitempty"` // a file beside the solution
}

type remarkJSON struct {
	ID string `json:"id,omitempty"`
	placeJSON
	Text    string `json:"text"`
	Meaning string `json:"meaning,omitempty"`
}

type slowestJSON struct {
	Rows    int     `json:"rows"`
	Cols    int     `json:"cols"`
	Seconds float64 `json:"seconds"`
}

type reviewJSON struct {
	Ratio float64 `json:"ratio"`
	placeJSON
}

type traceJSON struct {
	What     trace.What `json:"what"`
	Round    int        `json:"round"`
	Got      []string   `json:"got"`
	Expected []string   `json:"expected"`
	Cells    [][2]int   `json:"cells"`
	Variable string     `json:"variable"`
	linesJSON
}

type stageJSON struct {
	ID    stage.ID    `json:"id"`
	State stage.State `json:"state"`
	Text  string      `json:"text,omitempty"`
	linesJSON
	Fix *fixJSON `json:"fix,omitempty"`
}

type fixJSON struct {
	linesJSON
	Added []int  `json:"added,omitempty"`
	Diff  string `json:"diff"`
	Text  string `json:"text,omitempty"`
}

type mendedJSON struct {
	linesJSON
	Diff           string              `json:"diff"`
	Verdict        check.Verdict       `json:"verdict"`
	Counterexample *counterexampleJSON `json:"counterexample,omitempty"`
}

type linesJSON struct {
	Lines []int `json:"lines"`
	placeJSON
}

// linesOf keeps the lines that are in the same cell or file as the first.
func linesOf(f *source.File, lines []int) linesJSON {
	out := linesJSON{Lines: []int{}}
	for i, line := range lines {
		place := placeOf(f, line)
		part := placeJSON{Cell: place.Cell, In: place.In}
		if i == 0 || part == out.placeJSON {
			out.Lines, out.placeJSON = append(out.Lines, place.Line), part
		}
	}
	return out
}

func placeOf(f *source.File, line int) placeJSON {
	if f == nil || line == 0 {
		return placeJSON{}
	}
	place := f.Place(line)
	return placeJSON{place.Line, place.Cell, place.File}
}

func traceOf(f *source.File, t *trace.Trace) *traceJSON {
	if t == nil || t.What == trace.Nothing {
		return nil
	}
	out := &traceJSON{What: t.What, Round: t.Round, Got: t.Got, Expected: t.Expected, Cells: [][2]int{}, Variable: t.Variable, linesJSON: linesOf(f, t.Lines)}
	for _, cell := range t.Cells {
		out.Cells = append(out.Cells, [2]int{cell.Row, cell.Column})
	}
	return out
}

func answerOf(o runner.Outcome) any {
	if n, ok := o.Got(); ok {
		return n
	}
	return nil
}

func (r Result) counterexampleJSON() *counterexampleJSON {
	t := r.Counterexample
	if t == nil {
		return nil
	}
	out := &counterexampleJSON{Board: t.Rows, Expected: t.Want.Removed, Got: answerOf(t.Outcome)}
	if r.Again != nil {
		out.Answers = []any{answerOf(t.Outcome), answerOf(r.Again.Outcome)}
	}
	return out
}

func (r Result) fixJSON(f *fix.Fix) *fixJSON {
	if f == nil {
		return nil
	}
	out := &fixJSON{linesOf(r.File, f.Lines()), linesOf(r.File, f.Added).Lines, f.Diff, f.Text}
	if !utf8.ValidString(f.Text) { // JSON cannot hold it, and a script would write the loss over the file
		out.Text = ""
	}
	return out
}

// stagesJSON lets a change that mends just the next stage name its lines, since it has proved them.
func (r Result) stagesJSON(l words.Locale) (all []stageJSON) {
	for _, s := range r.Stages {
		out := stageJSON{ID: s.ID, State: s.State, linesJSON: linesOf(r.File, s.Lines)}
		if s.Says != nil {
			out.Text = s.Says.In(l)
		}
		var change *fix.Fix
		switch {
		case !s.NeedsWork() || s.ID != r.Stages.Next().ID:
		case r.Step != nil:
			change, out.Fix = r.Step.Fix, r.fixJSON(r.Step.Fix)
		case len(r.Stages.Faulty()) == 1:
			change = r.Fix
		}
		if change != nil {
			out.linesJSON = linesOf(r.File, slices.Compact(slices.Sorted(slices.Values(slices.Concat(change.Changed, change.Added)))))
		}
		all = append(all, out)
	}
	return all
}

// JSON writes the result as one line.
func (r Result) JSON(w io.Writer, l words.Locale) error {
	out := resultJSON{
		Verdict: r.Verdict, Boards: r.Boards, Seed: r.Seed, Trace: traceOf(r.File, r.Trace),
		Counterexample: r.counterexampleJSON(), Timeout: r.Hang,
		Seconds: r.yardstick().Seconds(), Function: r.Function, File: r.Path,
	}
	if r.Err != nil {
		out.Error = l.Tell(r.Err)
	}
	if r.WhySkipped != nil {
		out.Reason = r.WhySkipped.In(l)
	}
	if problem := (*source.Problem)(nil); errors.As(r.Err, &problem) {
		out.placeJSON = placeOf(r.File, problem.Line)
	}
	out.Fix, out.Stages = r.fixJSON(r.Fix), r.stagesJSON(l)
	if next := r.Stages.Next(); next != nil {
		out.Next = next.ID
	}
	if m := r.Mended; m != nil {
		out.Mended = &mendedJSON{linesOf(r.File, m.Change.Lines()), m.Change.Diff, m.Then.Verdict, m.Then.counterexampleJSON()}
		if out.Line == 0 {
			out.placeJSON = placeOf(r.File, m.Change.Lines()[0])
		}
	}
	if r.Forbidden != nil {
		out.Unsearched = r.Forbidden.Reason.In(l)
	}
	if r.Failure != nil {
		out.Unsearched = r.Failure.In(l)
	}
	if r.Block.Line > 0 {
		out.Block = &placeJSON{Line: r.Block.Line, Cell: r.Block.Cell}
	}
	if r.Untraced != nil {
		out.Untraced = l.Tell(r.Untraced)
	}
	if t := r.Slowest; r.Verdict == check.Pass && t.Rows != nil {
		out.Slowest = &slowestJSON{len(t.Rows), len(t.Rows[0]), t.Took.Seconds()}
	}
	if review := r.Review; review != nil {
		out.Review = &reviewJSON{Ratio: review.Ratio()}
		if review.Work != nil {
			out.Review.placeJSON = placeOf(r.File, review.Work.Line)
		}
	}
	if t := r.Counterexample; t != nil && t.Status == runner.Crashed {
		out.Crash = &remarkJSON{placeJSON: placeOf(r.File, t.Line), Text: t.Message.In(l)}
		if t.Meaning != nil {
			out.Crash.Meaning = t.Meaning.In(l)
		}
	}
	for _, d := range r.Diagnoses {
		out.Diagnoses = append(out.Diagnoses, diagnosisJSON{d.ID, strings.TrimSpace(l.Say(d.Cause) + " " + l.Say(d.Look))})
		out.Diagnosis = &out.Diagnoses[0]
	}
	for _, warning := range r.Warnings {
		out.Warnings = append(out.Warnings, remarkJSON{ID: warning.ID, placeJSON: placeOf(r.File, warning.Line), Text: warning.Text.In(l)})
	}
	return json.NewEncoder(w).Encode(out)
}

// FollowedJSON returns what [Followed] shows, as the value of one key.
func FollowedJSON(l words.Locale, f *source.File, o runner.Outcome, t *trace.Trace, untraced error) any {
	out := struct {
		Got      any        `json:"got,omitempty"`
		Boards   [][]string `json:"boards,omitempty"`
		Trace    *traceJSON `json:"trace,omitempty"`
		Untraced string     `json:"untraced,omitempty"`
	}{Got: answerOf(o), Trace: traceOf(f, t)}
	if untraced != nil {
		out.Untraced = l.Tell(untraced)
	} else {
		out.Boards = t.Boards[1:]
	}
	return out
}
