package report

import (
	"fmt"
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

const (
	// GitHub drops a job's summary of over 1 MiB. This leaves room for the last note and the checksum.
	mostMarkdownBytes = 1<<20 - 1<<10
	// blockWidth is about how many columns of code GitHub shows without scrolling.
	blockWidth = 100
)

// Markdown returns the table, and then a section for each solution that is wrong or could not be run.
func (g Group) Markdown(l words.Locale) []byte {
	v := g.view(l)
	var out render.Markdown
	out.Add("# " + l.Say(words.GroupTitle))
	if v.Folder != "" {
		out.Add(render.Quoted(v.Folder))
	}
	out.Add(v.Sum)
	out.Add(v.markdownTable())
	out.Add(strings.Join(v.Keys, " "))

	leftOut := 0
	for i, r := range g.Results {
		if !r.Verdict.IsFault() && r.Verdict != check.Error {
			continue
		}
		if section := sectionOf(l, v.Rows[i], r.View(l)); out.Len()+len(section) <= mostMarkdownBytes {
			out.Add(section)
		} else {
			leftOut++
		}
	}
	if leftOut > 0 {
		out.Add(l.Say(words.SectionsLeftOut, words.Files.Of(leftOut)))
	}
	return out.Sealed()
}

func (v groupView) markdownTable() string {
	if v.Rows == nil {
		return ""
	}
	lineOf := func(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }
	lines := []string{lineOf(v.Columns...), lineOf(slices.Repeat([]string{"---"}, len(v.Columns))...)}
	for _, r := range v.Rows {
		verdict := r.VerdictName
		if r.Verdict.IsFault() {
			verdict = "**" + verdict + "**"
		}
		lines = append(lines, lineOf(render.Escaped(r.Name), r.Language, verdict, r.signs(), r.Time, render.Escaped(r.Cause)))
	}
	return strings.Join(lines, "\n")
}

// sectionOf leaves out what the solution printed, which is not for a whole group to read.
func sectionOf(l words.Locale, r row, v View) string {
	var out render.Markdown
	say := func(sentences ...string) { out.Add(render.Escaped(strings.Join(sentences, " "))) }
	draw := func(drawing func(*sheet)) {
		s := &sheet{Terminal: render.Terminal{Width: blockWidth}, l: l}
		if drawing(s); s.paragraphs != nil {
			out.Add(render.Fenced(s.String(), "text"))
		}
	}

	out.Add("## " + render.Escaped(r.Name))
	if r.Path != "" && r.Path != r.Name {
		out.Add(render.Quoted(r.Path))
	}
	headline, inItsOwnWords, _ := strings.Cut(v.Headline, "\n")
	out.Add("**" + render.Escaped(headline) + "**")
	say(v.Meanings...)
	draw(func(s *sheet) { s.say(strings.Trim(inItsOwnWords, "\n")) })
	if v.Arguments != "" {
		say(v.Finding.title(), v.Cause.Title)
		draw(func(s *sheet) { s.counterexample(v) })
	}
	for _, note := range slices.Concat(v.Notes, v.Warnings) {
		say(note)
	}
	say(v.Missing, v.Cause.Look)
	if v.Fix == nil {
		say(v.Finding.LinesDo)
		draw(func(s *sheet) { s.excerpt(v.Code, v.Finding, nil) })
	} else {
		say(v.Fix.Sentence)
		draw(func(s *sheet) { s.excerpt(v.Code, v.Finding, v.Fix.Tokens) })
		diff := render.Fenced(strings.TrimSuffix(v.Fix.Diff, "\n"), "diff")
		out.Add(fmt.Sprintf("<details>\n<summary>%s</summary>\n\n%s\n\n</details>", l.Say(words.ShowChange), diff))
	}
	say(v.Also...)
	return strings.TrimSuffix(out.String(), "\n")
}
