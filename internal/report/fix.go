package report

import (
	"fmt"
	"strconv"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/fix"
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

// mostPlaces is how many lines a sentence names. A literal may stand on ten.
const mostPlaces = 3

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
		r.show(v, r.Mended.Change, r.mendsInWords(l))
	case r.Mended != nil:
		v.Notes = append(v.Notes, r.Mended.advice(l)+" "+r.Mended.apart(l))
		fallthrough
	case r.Fix != nil:
		r.show(v, r.Fix, r.fixInWords(l))
	}
	if r.Forbidden != nil {
		v.Notes = append(v.Notes, l.Say(words.NoSearch, r.Forbidden.Reason))
	}
	if r.Failure != nil {
		v.Notes = append(v.Notes, r.Failure.In(l))
	}
}

func (r Result) mendsInWords(l words.Locale) string {
	where := l.Say(words.ChangeIsOn, l.List(r.places(l, r.Mended.Change)))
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

// show puts the lines of a change in the place of those that the trace names.
func (r Result) show(v *View, change *fix.Fix, sentence string) {
	v.Fix = &Fix{Sentence: sentence, Diff: change.Diff, Text: change.Text}
	v.Finding.Lines, v.Finding.LinesDo = change.Lines(), ""
	for _, spot := range change.Spots {
		if line := v.Code[spot.Line-1].Text; spot.From < spot.To {
			v.Fix.Tokens = append(v.Fix.Tokens, Token{spot.Line, line[:spot.From], line[spot.From:spot.To]})
		}
	}
}

func (r Result) places(l words.Locale, change *fix.Fix) (places []string) {
	for _, line := range change.Lines() {
		places = append(places, r.File.Place(line).In(l))
	}
	if more := len(places) - mostPlaces; more > 0 {
		places = append(places[:mostPlaces], l.Count(more, words.MoreLines))
	}
	return places
}

func (r Result) fixInWords(l words.Locale) string {
	places := r.places(l, r.Fix)
	boards := withCommas(r.Fix.Boards)
	switch {
	case r.Fix.AddsALoop:
		return l.Say(words.LoopIsMissing, l.List(places), boards)
	case r.Fix.Edits > 1:
		return l.Say(words.FaultsAreOn, l.List(places), r.Fix.Edits, boards)
	case len(places) > 1:
		return l.Say(words.FaultRepeats, places[0], l.List(places[1:]), boards)
	}
	return l.Say(words.FaultIsOn, places[0], boards)
}

// withCommas writes 1,000, as both languages do.
func withCommas(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", withCommas(n/1000), n%1000)
}
