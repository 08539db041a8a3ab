// Package report words the result of a check.
package report

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/cascade"
	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// mostRoundsDrawn keeps a deep counterexample from burying the rest of the report.
const mostRoundsDrawn = 12

// Text writes a report for a terminal.
func Text(w io.Writer, l words.Locale, terminal render.Terminal, r check.Report, printed check.Printed, o check.Options) error {
	if r.Verdict == check.Pass {
		fmt.Fprintf(w, "%s\n\n", l.Say(words.Passed, l.Count(r.Boards, words.Boards), o.Seed))
		for _, tally := range r.Sorts {
			if tally.Count > 0 {
				fmt.Fprintf(w, "%7d  %s\n", tally.Count, l.Say(tally.Sort))
			}
		}
		return nil
	}

	t := r.Counterexample
	fmt.Fprintf(w, "%s\n\n    solution(%s)\n\n", render.Printable(headline(l, r, o)), board.Arguments(t.Rows))
	if t.Want.Rounds > mostRoundsDrawn {
		fmt.Fprintln(w, l.Say(words.TooDeep, t.Want.Rounds))
	} else if err := drawCascade(w, l, terminal, t.Rows); err != nil {
		return err
	}
	quote := func(heading words.Phrase, text string) {
		if text = strings.TrimRight(render.Printable(text), "\n"); text != "" {
			fmt.Fprintf(w, "\n%s\n\n    %s\n", l.Say(heading), strings.ReplaceAll(text, "\n", "\n    "))
		}
	}
	quote(words.Printed, printed.Stdout)
	quote(words.Complained, printed.Stderr)

	if d := r.Diagnosis; d != nil {
		fmt.Fprintf(w, "\n%s\n%s\n%s\n",
			l.Say(words.LikelyCause, l.Say(d.Cause)), l.Say(d.Evidence.Phrase, d.Evidence.Args...), l.Say(d.Look))
	} else {
		fmt.Fprintf(w, "\n%s\n", l.Say(words.NoCause))
	}
	if t.MayBeOnlySlow() {
		fmt.Fprintln(w, l.Say(words.OnlySlow))
	}
	return nil
}

func headline(l words.Locale, r check.Report, o check.Options) string {
	t := r.Counterexample
	switch r.Verdict {
	case check.Crash:
		return l.Say(words.Crash, t.Want.Removed, t.Value)
	case check.Timeout:
		return l.Say(words.Timeout, t.Want.Removed, o.Timeout)
	}
	return l.Say(words.WrongAnswer, t.Want.Removed, fmt.Sprintf("%.60s", cmp.Or(t.Value, l.Say(words.Nothing))))
}

func drawCascade(w io.Writer, l words.Locale, terminal render.Terminal, rows []string) error {
	c, err := cascade.Of(rows)
	if err != nil {
		return err
	}
	return terminal.Text(w, render.Cascade{Cascade: c, Locale: l})
}

// JSON writes a report as one line.
func JSON(w io.Writer, l words.Locale, r check.Report, seed uint64) error {
	type counterexample struct {
		Board    []string `json:"board"`
		Expected int      `json:"expected"`
		Got      *int     `json:"got,omitempty"`
	}
	type diagnosis struct {
		ID   string `json:"id"`
		Text string `json:"text"`
	}
	out := struct {
		Verdict        check.Verdict   `json:"verdict"`
		Boards         int             `json:"boards"`
		Seed           uint64          `json:"seed"`
		Counterexample *counterexample `json:"counterexample,omitempty"`
		Diagnosis      *diagnosis      `json:"diagnosis,omitempty"`
	}{Verdict: r.Verdict, Boards: r.Boards, Seed: seed}
	if t := r.Counterexample; t != nil {
		out.Counterexample = &counterexample{Board: t.Rows, Expected: t.Want.Removed}
		if got, ok := t.Got(); ok {
			out.Counterexample.Got = &got
		}
	}
	if d := r.Diagnosis; d != nil {
		out.Diagnosis = &diagnosis{d.ID, l.Say(d.Cause) + " " + l.Say(d.Look)}
	}
	return json.NewEncoder(w).Encode(out)
}
