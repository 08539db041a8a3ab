package report

import (
	"fmt"
	"strconv"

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

// showFix puts the proved lines in the place of those that the trace names.
func (r Result) showFix(l words.Locale, v *View) {
	v.Fix = &Fix{Sentence: r.fixInWords(l), Diff: r.Fix.Diff, Text: r.Fix.Text}
	v.Finding.Lines, v.Finding.LinesDo = r.Fix.Lines(), ""
	for _, spot := range r.Fix.Spots {
		if line := v.Code[spot.Line-1].Text; spot.From < spot.To {
			v.Fix.Tokens = append(v.Fix.Tokens, Token{spot.Line, line[:spot.From], line[spot.From:spot.To]})
		}
	}
}

func (r Result) fixInWords(l words.Locale) string {
	var places []string
	for _, line := range r.Fix.Lines() {
		places = append(places, r.File.Place(line).In(l))
	}
	if more := len(places) - mostPlaces; more > 0 {
		places = append(places[:mostPlaces], l.Count(more, words.MoreLines))
	}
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
