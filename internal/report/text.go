package report

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"friends4block"
	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// These keep a report to a screen or two.
const (
	mostCascadeLines = 32
	mostRows         = 14
	mostQuoted       = 12  // lines
	longestLine      = 160 // characters
	context          = 2   // lines of code above one that is lit
)

// A sheet is paragraphs for a terminal.
type sheet struct {
	render.Terminal
	l          words.Locale
	paragraphs []string
	partial    bool // something was left out
}

// say takes text that may be the user's.
func (s *sheet) say(lines ...string) {
	if text := strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n"); text != "" {
		s.paragraphs = append(s.paragraphs, render.Printable(text))
	}
}

func (s *sheet) heading(text string) {
	if text != "" {
		s.paragraphs = append(s.paragraphs, s.Bold(render.Printable(text)))
	}
}

func (s *sheet) write(w io.Writer) error {
	_, err := fmt.Fprintln(w, strings.Join(s.paragraphs, "\n\n"))
	return err
}

// Text writes a verdict for a terminal.
func (r Result) Text(w io.Writer, l words.Locale, terminal render.Terminal) error {
	v, s := r.View(l), &sheet{Terminal: terminal, l: l}
	s.heading(v.Headline)
	if r.Verdict == check.Pass {
		var tallies []string
		for _, tally := range r.Sorts {
			if tally.Count > 0 {
				tallies = append(tallies, fmt.Sprintf("%7d  %s", tally.Count, l.Say(tally.Sort)))
			}
		}
		s.say(tallies...)
	} else {
		s.say(fmt.Sprintf("    solution(%s)", v.Arguments))
		if v.Finding.Panels == nil && r.Verdict != check.Flaky {
			s.cascade(*v.cascade)
		}
		s.finding(v)
	}
	for _, q := range v.Printed {
		s.quote(q)
	}
	for _, c := range v.Causes {
		s.say(c.Title, c.Evidence, c.Look)
	}
	s.say(v.Notes...)
	s.say(v.Warnings...)
	if s.partial {
		s.say(l.Say(words.SeeTheRest))
	}
	return s.write(w)
}

// EveryRound writes their board beside the right one for each round, and then the finding.
func (v View) EveryRound(w io.Writer, l words.Locale, terminal render.Terminal) error {
	s := &sheet{Terminal: terminal, l: l}
	for _, round := range v.Rounds {
		s.heading(round.Title)
		if lines, cropped := s.Beside(printable(round.Panels), friends4block.Cell{}, render.MaxSide); !cropped {
			s.paragraphs = append(s.paragraphs, strings.Join(lines, "\n"))
			continue
		}
		for _, panel := range printable(round.Panels)[1:] { // one under the other, however wide
			lines, _ := render.Terminal{Width: 4 * render.MaxSide, Color: s.Color}.Beside([]render.Panel{panel}, friends4block.Cell{}, render.MaxSide)
			s.paragraphs = append(s.paragraphs, strings.Join(lines, "\n"))
		}
	}
	if v.Finding.Heading == "" {
		var right bytes.Buffer
		s.Text(&right, *v.cascade) // to memory
		s.paragraphs = append(s.paragraphs, strings.TrimSpace(right.String()))
	}
	if len(v.Finding.Panels) == 3 { // they are above
		v.Finding.Panels = nil
	}
	s.say(v.Headline)
	s.finding(v)
	s.say(v.Notes...)
	return s.write(w)
}

func printable(panels []render.Panel) []render.Panel {
	panels = slices.Clone(panels)
	for i := range panels {
		panels[i].Title = render.Printable(panels[i].Title)
	}
	return panels
}

func (s *sheet) cascade(c render.Cascade) {
	var drawn bytes.Buffer
	rows, cols := c.Size()
	if c.Rounds*rows <= mostCascadeLines {
		s.Text(&drawn, c) // to memory
	}
	if lines := bytes.Count(drawn.Bytes(), []byte("\n")); lines == 0 || lines > mostCascadeLines {
		s.say(s.l.Say(words.LargeBoard, rows, cols, words.Rounds.Of(c.Rounds)))
		s.partial = true
		return
	}
	s.paragraphs = append(s.paragraphs, strings.TrimRight(drawn.String(), "\n"))
}

func (s *sheet) finding(v View) {
	f := v.Finding
	s.heading(f.Heading)
	if f.Panels != nil {
		around := slices.Concat(f.Panels[1].Picked, f.Panels[0].Picked, []friends4block.Cell{{}})[0]
		lines, cropped := s.Beside(printable(f.Panels), around, mostRows)
		if cropped {
			lines, s.partial = append(lines, s.l.Say(words.PartShown)), true
		}
		s.paragraphs = append(s.paragraphs, strings.Join(lines, "\n"))
	}
	s.say(strings.TrimSpace(f.Sentence + " " + f.LinesDo))
	s.code(v.Code, f.Lines)
}

// code quotes the lines that are lit, each with those just above.
func (s *sheet) code(code []Line, lit []int) {
	var shown []int
	for _, line := range lit {
		for i := max(1, line-context); i <= min(line, len(code)); i++ {
			inSamePart := code[i-1].Part == code[min(line, len(code))-1].Part
			if i == line || inSamePart && strings.TrimSpace(code[i-1].Text) != "" {
				shown = append(shown, i)
			}
		}
	}
	shown = slices.Compact(slices.Sorted(slices.Values(shown)))
	width := 0
	for _, i := range shown {
		width = max(width, len(strconv.Itoa(code[i-1].Number)))
	}
	var lines []string
	for n, i := range shown {
		line := code[i-1]
		if n == 0 && line.Part != "" || n > 0 && line.Part != code[shown[n-1]-1].Part {
			lines = append(lines, render.Printable(line.Part))
		} else if n > 0 && i > shown[n-1]+1 {
			lines = append(lines, fmt.Sprintf("%*s :", width, ""))
		}
		text := render.Printable(clip(strings.ReplaceAll(strings.TrimRight(line.Text, " \t"), "\t", "    ")))
		if slices.Contains(lit, i) {
			lines = append(lines, s.Bold(fmt.Sprintf("%*d > %s", width, line.Number, text)))
		} else {
			lines = append(lines, fmt.Sprintf("%*d | %s", width, line.Number, text))
		}
	}
	if lines != nil {
		s.paragraphs = append(s.paragraphs, strings.Join(lines, "\n"))
	}
}

func (s *sheet) quote(q Quote) {
	lines := strings.Split(q.Text, "\n")
	if len(lines) > mostQuoted+1 {
		lines = slices.Concat(lines[:mostQuoted/2], []string{"[...]"}, lines[len(lines)-mostQuoted/2:])
	}
	for i, line := range lines {
		lines[i] = "    " + clip(line)
	}
	s.say(q.Title)
	s.say(lines...)
}

func clip(line string) string {
	if runes := []rune(line); len(runes) > longestLine {
		return string(runes[:longestLine]) + "…"
	}
	return line
}
