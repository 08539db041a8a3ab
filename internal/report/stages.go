package report

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"friends4block/internal/check/trace"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// A Stage is one of the six, in words.
type Stage struct {
	ID        stage.ID    `json:"id"`
	Name      string      `json:"name"`
	State     stage.State `json:"state"`
	Sign      string      `json:"sign"`
	StateName string      `json:"stateName"`
}

var signs = map[stage.State]string{stage.Right: "✓", stage.Wrong: "✗", stage.Missing: "–", stage.Unknown: "?"}

func wordsOf(id stage.ID) words.Stage { return words.Stages[string(id)] }

// StageNames lists some stages by their short names.
func StageNames(l words.Locale, ids []stage.ID) string {
	var names []string
	for _, id := range ids {
		names = append(names, l.Say(wordsOf(id).Short))
	}
	return strings.Join(names, ", ")
}

// stagesInWords returns none if nothing is known of any.
func stagesInWords(l words.Locale, stages stage.List) (all []Stage) {
	if !slices.ContainsFunc(stages, func(s stage.Stage) bool { return s.State != stage.Unknown }) {
		return nil
	}
	for _, s := range stages {
		all = append(all, Stage{s.ID, l.Say(wordsOf(s.ID).Short), s.State, signs[s.State], l.Say(words.StageStates[string(s.State)])})
	}
	return all
}

// showNext makes the finding that of the next stage, and gives each further fault its sentence.
func (r Result) showNext(l words.Locale, v *View) {
	next := r.Stages.Next()
	if next == nil {
		return
	}
	f, t := &v.Finding, r.Trace
	f.Heading = l.Say(words.NextIs, wordsOf(next.ID).Name)
	if isOfTheTrace := t != nil && t.Flaw.Stage == next.ID && next.ID != stage.Count; !isOfTheTrace && next.Says != nil {
		f.Sentence = capitalised(next.Says.In(l)) + "."
	}
	if f.Panels == nil && next.ID.IsBefore(stage.Fall) {
		f.Panels, f.ShowsPicks = squaresOfEachRound(l, r.Counterexample.Rows), true
	}
	switch {
	case next.State == stage.Missing:
		f.Lines, f.LinesDo = nil, ""
		r.showMissing(l, v, *next)
	case next.Flaw == stage.TooSlow:
		f.Lines, f.LinesDo = next.Lines, l.Say(words.BusiestHere)
	case next.ID == stage.Letters && next.Lines != nil:
		f.Lines, f.LinesDo = next.Lines, l.Say(words.LettersHere)
	case t != nil && t.Flaw.Stage == next.ID && t.Lines != nil:
		f.Lines = t.StageLines
	}
	if f.Lines == nil {
		f.LinesDo = ""
	}

	for _, s := range r.Stages.Faulty()[1:] {
		switch {
		case s.Says == nil, s.State == stage.Missing && s.Flaw != stage.ReturnsNothing: // it is not written yet, which is no fault
		case s.Lines != nil && s.ID == stage.Letters: // each of these is at fault, and others' lines may lie between them
			v.Also = append(v.Also, l.Say(words.AlsoAt, s.Says, r.linesInWords(l, s.Lines)))
		case s.Lines != nil && s.State == stage.Wrong:
			v.Also = append(v.Also, l.Say(words.AlsoAt, s.Says, r.linesInWords(l, r.narrowedByTheFix(s.Lines))))
		default:
			v.Also = append(v.Also, l.Say(words.Also, s.Says))
		}
	}
}

// narrowedByTheFix returns the lines that a whole fix changes among those of a stage, or else all of the stage's.
func (r Result) narrowedByTheFix(lines []int) []int {
	if r.Fix == nil {
		return lines
	}
	isElsewhere := func(line int) bool { return line < slices.Min(lines) || line > slices.Max(lines) }
	if changed := slices.DeleteFunc(slices.Clone(r.Fix.Changed), isElsewhere); len(changed) > 0 {
		return changed
	}
	return lines
}

// showMissing says what a stage must do and where it belongs, unless a change has shown that little is missing.
func (r Result) showMissing(l words.Locale, v *View, s stage.Stage) {
	if r.Fix != nil || r.Step != nil {
		return
	}
	switch s.Flaw {
	case stage.NothingFalls:
		v.Missing = l.Say(words.MustOnlyFall)
	case stage.ReturnsNothing:
		v.Missing = l.Say(words.MustReturn)
	default:
		v.Missing = l.Say(wordsOf(s.ID).Must)
	}
	switch {
	case s.ID == stage.Find:
		v.Missing += " " + l.Say(words.BelongsFirst)
	case s.Lines == nil:
	case s.ID == stage.Repeat:
		v.Missing += " " + l.Say(words.BelongsAround, r.File.Place(s.Lines[0]), r.File.Place(slices.Max(s.Lines)))
	default:
		first, last := s.Lines[0], slices.Max(s.Lines)
		where := words.BelongsAfter.With(r.File.Place(last))
		if first < last {
			where = words.BelongsOutside.With(r.File.Place(last), r.File.Place(first))
		}
		text := v.Code[first-1].Text
		v.Missing += " " + where.In(l)
		v.Finding.Gaps = []Gap{{last, text[:len(text)-len(strings.TrimLeft(text, " \t"))], l.Say(words.BelongsHere)}}
	}
}

// sentenceOf says what a trace shows, and in which round.
func sentenceOf(l words.Locale, t *trace.Trace) string {
	switch {
	case t.Flaw.Stage == stage.Count:
		return capitalised(t.Says.In(l)) + "."
	case t.Flaw == stage.OneRound || t.Flaw == stage.StopsEarly:
		return l.Say(words.AfterARound, t.Round-1, t.Says)
	case t.What == trace.Board && t.Flaw.Stage == stage.Fall:
		return l.Say(words.AfterARound, t.Round, t.Says)
	}
	return l.Say(words.InRound, t.Round, t.Says)
}

func capitalised(clause string) string {
	first, size := utf8.DecodeRuneInString(clause)
	if isAParameter := strings.HasPrefix(clause, "m "); isAParameter {
		return clause
	}
	return string(unicode.ToUpper(first)) + clause[size:]
}

// linesInWords names some lines in their order: "line 4", "lines 4 and 9", or "lines 4 to 9".
func (r Result) linesInWords(l words.Locale, lines []int) string {
	lines = slices.Compact(slices.Sorted(slices.Values(lines)))
	var places, numbers []string
	isAllOneFile := true
	for _, line := range lines {
		place := r.File.Place(line)
		places, numbers = append(places, place.In(l)), append(numbers, strconv.Itoa(place.Line))
		isAllOneFile = isAllOneFile && place.File == "" && place.Cell == 0
	}
	last := len(lines) - 1
	switch {
	case last == 0 || !isAllOneFile:
		return l.List(places)
	case last > 1 && r.File.Place(lines[last]).Line-r.File.Place(lines[0]).Line == last:
		return l.Say(words.LinesFromTo, numbers[0], numbers[last])
	}
	return l.Say(words.LinesAnd, strings.Join(numbers[:last], ", "), numbers[last])
}
