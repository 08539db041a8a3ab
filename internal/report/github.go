package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// This file writes the workflow commands of GitHub Actions, which a pull request shows beside its lines.
// The runner takes "##[" for a command anywhere in an ordinary line, so users' text goes only within ours.

// A level is the command that makes an annotation.
type level string

const errorLevel, warningLevel, noticeLevel level = "error", "warning", "notice"

const (
	// GitHub shows so many of each level for a step, and drops the rest.
	mostAnnotations = 10
	// It cuts a message at 4,096 UTF-16 units, of which a character may take two.
	longestMessage = 2048
)

type annotation struct {
	file           string // empty for one about the whole step
	line           int    // 0 for one about the whole file
	title, message string
}

// Annotate writes an error for each fault, a warning for what else may fail on the judge, and a notice for each file that was not run.
func (g Group) Annotate(w io.Writer, l words.Locale) error {
	all := map[level][]annotation{}
	for _, r := range g.Results {
		verdict := l.Say(words.Verdicts[string(r.Verdict)])
		switch r.Verdict {
		case check.Skipped:
			all[noticeLevel] = append(all[noticeLevel], r.annotationAt(0, verdict, r.WhySkipped.In(l)))
		case check.Pass:
			for _, warning := range r.Warnings {
				all[warningLevel] = append(all[warningLevel], r.annotationAt(warning.Line, words.InATable(warning.ID).In(l), warning.Text.In(l)))
			}
		default:
			v := r.View(l)
			all[errorLevel] = append(all[errorLevel], r.annotationAt(r.faultsLine(v), verdict, r.messageOf(l, v)))
		}
	}
	var out strings.Builder
	for _, level := range []level{errorLevel, warningLevel, noticeLevel} {
		shown := all[level]
		if len(shown) > mostAnnotations {
			const kept = mostAnnotations - 1
			shown = append(shown[:kept], annotation{message: l.Say(words.MoreAnnotations, len(shown)-kept)})
		}
		for _, a := range shown {
			fmt.Fprintln(&out, a.command(level, l))
		}
	}
	_, err := fmt.Fprintf(w, "%s%s\n", &out, g.sum(l))
	return err
}

// faultsLine returns the first line that the report names, or 0.
func (r Result) faultsLine(v View) int {
	lines := slices.Clone(v.Finding.Lines)
	for _, gap := range v.Finding.Gaps {
		lines = append(lines, gap.After)
	}
	if next := r.Stages.Next(); next != nil {
		lines = append(lines, next.Lines...)
	}
	return cmp.Or(lines...)
}

// messageOf has the counterexample last, since it may be long, and like any report does not give the fix away.
func (r Result) messageOf(l words.Locale, v View) string {
	lines := slices.Concat([]string{v.Headline}, v.Meanings, []string{v.Finding.title(), v.Cause.Title, v.Missing, v.Cause.Look})
	switch {
	case v.Fix != nil:
		lines = append(lines, v.Fix.Sentence)
	case v.Finding.LinesDo != "":
		lines = append(lines, v.Finding.LinesDo+" "+r.linesInWords(l, v.Finding.Lines))
	}
	lines = slices.Concat(lines, v.Also, v.Notes, v.Warnings)
	if v.Arguments != "" {
		lines = append(lines, fmt.Sprintf("solution(%s)", v.Arguments))
	}
	return strings.Join(nonEmpty(lines...), "\n")
}

// annotationAt takes a line of the solution's code. One in a notebook's cell or in another file has no number in this file.
func (r Result) annotationAt(line int, title, message string) annotation {
	a := annotation{file: filepath.ToSlash(filepath.Clean(r.Path)), title: title, message: message}
	if line == 0 || r.File == nil {
		return a
	}
	if place := r.File.Place(line); place == (source.Place{Line: place.Line}) {
		a.line = place.Line
	}
	return a
}

func (a annotation) command(level level, l words.Locale) string {
	inAMessage := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	inAProperty := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	var properties []string
	if a.file != "" {
		properties = append(properties, "file="+render.Printable(inAProperty.Replace(a.file)))
	}
	if a.line > 0 {
		properties = append(properties, fmt.Sprint("line=", a.line))
	}
	properties = append(properties, "title="+inAProperty.Replace(strings.Join(nonEmpty(l.Say(words.Title), a.title), ": ")))
	message := render.Shortened(render.Printable(a.message), longestMessage)
	return fmt.Sprintf("::%s %s::%s", level, strings.Join(properties, ","), inAMessage.Replace(message))
}
