package report

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"friends4block"
	"friends4block/internal/check"
	"friends4block/internal/lazy"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// These keep a report to a screen or two.
const (
	mostCascadeLines = 32
	mostRows         = 14
	mostQuoted       = 12  // lines
	longestLine      = 160 // characters
)

// A sheet is paragraphs for a terminal.
type sheet struct {
	render.Terminal
	l          words.Locale
	wraps      bool // its sentences, between words
	paragraphs []string
	isOpen     bool // the last paragraph may go on
	partial    bool // something was left out
}

// say takes text that may be the user's.
func (s *sheet) say(lines ...string) {
	s.add(render.Printable(strings.Join(nonEmpty(lines...), "\n")))
}

// goOn adds lines to the last paragraph, which introduces them.
func (s *sheet) goOn(lines string) {
	if last := len(s.paragraphs) - 1; last >= 0 && s.isOpen {
		s.paragraphs[last] += "\n" + lines
	} else {
		s.paragraphs = append(s.paragraphs, lines)
	}
	s.isOpen = true
}

// add starts a paragraph, and leaves it open.
func (s *sheet) add(text string) {
	s.isOpen = false
	if text != "" {
		s.goOn(text)
	}
}

// tell goes on with a sentence, if there is one.
func (s *sheet) tell(sentence string) {
	if sentence != "" {
		s.goOn(s.wrapped(render.Printable(sentence)))
	}
}

func (s *sheet) heading(text string) {
	if s.add(""); text != "" {
		s.add(s.Bold(s.wrapped(render.Printable(text))))
	}
}

// wrapped breaks a sentence before the terminal does, which would cut "1,000" in two.
func (s *sheet) wrapped(sentence string) string {
	if !s.wraps {
		return sentence
	}
	return strings.Join(render.Wrap(sentence, s.Width), "\n")
}

func (s *sheet) String() string { return strings.Join(s.paragraphs, "\n\n") }

func (s *sheet) write(w io.Writer) error {
	_, err := fmt.Fprintln(w, s)
	return err
}

// A Printer writes reports for a terminal. A report has two halves, since the first must not wait for a fix.
type Printer struct {
	io.Writer
	render.Terminal
	Locale    words.Locale
	ShowsDiff bool
	IsAScreen bool // and no pipe, in which a sentence stays on one line
}

func (out Printer) newSheet() *sheet {
	return &sheet{Terminal: out.Terminal, l: out.Locale, wraps: out.IsAScreen}
}

// ShowVerdict writes the first half: what is wrong, and on which board. No fix changes that.
func (out Printer) ShowVerdict(r Result) error {
	return out.verdict(r.View(out.Locale)).write(out)
}

// ShowFault writes the second half: why, and where.
func (out Printer) ShowFault(r Result) error {
	s := out.fault(r.View(out.Locale))
	if len(s.paragraphs) == 0 {
		return nil
	}
	fmt.Fprintln(out)
	return s.write(out)
}

func (out Printer) verdict(v View) *sheet {
	s := out.newSheet()
	headline, inItsOwnWords, _ := strings.Cut(v.Headline, "\n")
	s.heading(headline)
	s.tell(inItsOwnWords)
	s.stages(v.Stages)
	if v.Arguments != "" {
		s.heading(v.Finding.title())
		s.tell(v.Cause.Title)
		s.counterexample(v)
	}
	for _, q := range v.Printed {
		s.quote(q)
	}
	if s.partial {
		s.say(s.l.Say(words.SeeTheRest))
	}
	return s
}

func (out Printer) fault(v View) *sheet {
	s := out.newSheet()
	s.say(v.Notes...)
	s.say(v.Warnings...)
	if v.Review != nil {
		s.say(s.wrapped(v.Review.Time))
	}
	s.say(s.wrapped(v.Missing), s.wrapped(v.Cause.Look))
	if v.Fix == nil {
		s.lines(v)
	} else {
		s.heading(v.Fix.Sentence)
		s.excerpt(v.Code, v.Finding, v.Fix.Tokens)
	}
	if v.Fix != nil && !out.ShowsDiff {
		s.tell(s.l.Say(words.TryItFirst))
	}
	s.add("")
	if v.Review != nil {
		s.tell(v.Review.Growth)
		s.say(v.Review.Example) // a command, which must stay on one line
	}
	for _, sentence := range v.Also {
		s.tell(sentence)
	}
	s.list(v.ToSubmit)
	switch { // the diff comes last, so that a program can take all from its start
	case v.Fix == nil || !out.ShowsDiff:
	case out.IsAScreen:
		s.diff(v.Fix.Diff, keptOnAScreen)
	default:
		s.diff(v.Fix.Diff, keptInAPipe)
	}
	return s
}

func (s *sheet) counterexample(v View) {
	s.say(fmt.Sprintf("    solution(%s)", v.Arguments))
	s.boards(v.Finding)
	if v.Finding.Panels == nil && v.Verdict != check.Flaky {
		s.cascade(*v.cascade)
	}
}

func (s *sheet) stages(stages []Stage) {
	var row []string
	for _, stage := range stages {
		row = append(row, stage.Sign+" "+stage.Name)
	}
	s.say(strings.Join(row, "   "))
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
	if v.Finding.Sentence == "" {
		var right bytes.Buffer
		s.Text(&right, *v.cascade) // to memory
		s.paragraphs = append(s.paragraphs, strings.TrimSpace(right.String()))
	}
	if len(v.Finding.Panels) == 3 { // they are above
		v.Finding.Panels = nil
	}
	s.say(v.Headline)
	s.heading(v.Finding.Sentence)
	s.boards(v.Finding)
	s.lines(v)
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

func (s *sheet) cascade(c render.Subject) {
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

// What cannot be seen has to stay in a diff, or it would not apply. On a screen that is what does no harm there: Windows's line
// ends, and the marks of no width that files and web pages bring. In a pipe it is words that are not in UTF-8 too.
const harmlessOnAScreen = `\r\n|[\x{200b}-\x{200d}\x{2060}\x{feff}]`

var (
	keptOnAScreen = lazy.Regexp(harmlessOnAScreen)
	keptInAPipe   = lazy.Regexp(harmlessOnAScreen + `|[^\x00-\x9f]*\x{fffd}[^\x00-\x9f]*`)
)

func (s *sheet) diff(text string, unseen lazy.Pattern) {
	var shown strings.Builder
	kept := append(unseen().FindAllString(text, -1), "")
	for i, piece := range unseen().Split(text, -1) {
		shown.WriteString(render.Printable(piece) + kept[i])
	}
	s.paragraphs = append(s.paragraphs, strings.TrimSuffix(shown.String(), "\n"))
}

// boards shows what a finding says of the solution's board.
func (s *sheet) boards(f Finding) {
	if f.Panels != nil {
		around := slices.Concat(f.Panels[min(1, len(f.Panels)-1)].Picked, f.Panels[0].Picked, []friends4block.Cell{{}})[0]
		lines, cropped := s.Beside(printable(f.Panels), around, mostRows)
		if cropped {
			lines, s.partial = append(lines, s.l.Say(words.PartShown)), true
		}
		s.goOn(strings.Join(lines, "\n"))
	}
}

// lines shows those of a finding.
func (s *sheet) lines(v View) {
	s.say(s.wrapped(v.Finding.LinesDo))
	s.excerpt(v.Code, v.Finding, nil)
}

func (s *sheet) list(l *List) {
	if l == nil {
		return
	}
	lines := []string{l.Title}
	for _, item := range l.Items {
		lines = append(lines, s.wrapped("- "+item))
	}
	s.say(lines...)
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
