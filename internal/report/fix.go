package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/fix"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// A Fix is where a solution is wrong, as a change there has proved.
type Fix struct {
	Sentence string  `json:"sentence"`
	Tokens   []Token `json:"tokens"`
	Diff     string  `json:"diff"`
	Text     string  `json:"text"` // all that the user gave, changed
}

// A Token is the part of a line that is at fault.
type Token struct {
	Line   int    `json:"line"` // of Code, from 1
	Before string `json:"before"`
	Text   string `json:"text"`
}

// Mended is a change that gets a file past what stops it as it is written.
type Mended struct {
	Advice []words.Text
	Change *fix.Fix
	Then   Result // of the text with that change
}

// showChange adds the fix, or else the mends.
func (r Result) showChange(l words.Locale, v *View) {
	switch {
	case r.Mended != nil && (r.Fix == nil || r.Fix == r.Mended.Change):
		r.show(l, v, r.Mended.Change, r.mendsInWords(l))
	case r.Mended != nil:
		v.Notes = append(v.Notes, r.Mended.advice(l)+" "+r.Mended.apart(l))
		fallthrough
	case r.Fix != nil:
		r.show(l, v, r.Fix, r.whereInWords(l, r.Fix)+" "+l.Say(words.ItPasses, changeInWords(r.Fix), withCommas(r.Fix.Boards)))
	case r.Step != nil:
		var left []stage.ID
		for _, s := range r.Step.Stages.Faulty() {
			left = append(left, s.ID)
		}
		outcome := l.Say(words.StageIsRight, changeInWords(r.Step.Fix), wordsOf(r.Stages.Next().ID).Name, StageNames(l, left))
		r.show(l, v, r.Step.Fix, r.whereInWords(l, r.Step.Fix)+" "+outcome)
	}
	if r.Forbidden != nil {
		v.Notes = append(v.Notes, l.Say(words.NoSearch, r.Forbidden.Reason))
	}
	if r.Failure != nil {
		v.Notes = append(v.Notes, r.Failure.In(l))
	}
}

func (r Result) mendsInWords(l words.Locale) string {
	where := l.Say(words.ChangeIsOn, r.linesInWords(l, r.Mended.Change.Lines()))
	return strings.Join([]string{r.Mended.advice(l), where, r.Mended.apart(l)}, " ")
}

func (m *Mended) advice(l words.Locale) string {
	var sentences []string
	for _, advice := range m.Advice {
		sentences = append(sentences, advice.In(l))
	}
	return strings.Join(sentences, " ")
}

// apart says whether the function is right apart from what has been mended.
func (m *Mended) apart(l words.Locale) string {
	const mostCellsInASentence = 40
	t := m.Then.Counterexample
	switch {
	case m.Then.Err != nil:
		return l.Say(words.UnknownApart, l.Brief(m.Then.Err))
	case t == nil:
		return l.Say(words.RightApart, withCommas(m.Then.Boards))
	case len(t.Rows)*len(t.Rows[0]) > mostCellsInASentence:
		return l.Say(words.WrongApartLarge, len(t.Rows), len(t.Rows[0]), m.Then.headline(l))
	}
	return l.Say(words.WrongApart, board.Arguments(t.Rows), m.Then.headline(l))
}

// show puts the lines of a change in the place of those that the trace names. A crash keeps its own.
func (r Result) show(l words.Locale, v *View, change *fix.Fix, sentence string) {
	f := &v.Finding
	f.Lines, f.LinesDo, f.Gaps = slices.Clone(change.Changed), "", nil
	for _, line := range change.Added {
		f.Gaps = append(f.Gaps, Gap{line, change.Indents[line], l.Say(words.MissingHere)})
	}
	if t := r.Counterexample; t != nil && t.Line > 0 && r.Mended == nil && !slices.Contains(f.Lines, t.Line) {
		sentence = l.Say(words.CrashesOn, r.File.Place(t.Line)) + " " + sentence
		f.CrashLine = t.Line
	}
	v.Fix = &Fix{Sentence: sentence, Diff: change.Diff, Text: change.Text}
	for _, spot := range change.Spots {
		if line := v.Code[spot.Line-1].Text; spot.From < spot.To {
			v.Fix.Tokens = append(v.Fix.Tokens, Token{spot.Line, line[:spot.From], line[spot.From:spot.To]})
		}
	}
}

// whereInWords says which lines are at fault, and after which one is missing.
func (r Result) whereInWords(l words.Locale, change *fix.Fix) string {
	var sentences []string
	if change.AddsALoop && change.Edits == 1 {
		return l.Say(words.LoopIsMissing, r.linesInWords(l, change.Changed))
	}
	if change.Changed != nil {
		sentences = append(sentences, l.Say(words.FaultIsOn, r.linesInWords(l, change.Changed)))
	}
	if change.Added != nil {
		sentences = append(sentences, l.Say(words.LineIsMissing, r.linesInWords(l, change.Added)))
	}
	return strings.Join(sentences, " ")
}

func changeInWords(change *fix.Fix) words.Text {
	switch {
	case change.Edits > 1:
		return words.WithChanges.With(change.Edits)
	case change.AddsALoop || change.Added != nil:
		return words.WithThatAdded
	case len(change.Changed) > 1:
		return words.WithOneChangeInEach
	}
	return words.WithOneChange
}

// withCommas writes 1,000, as both languages do.
func withCommas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
