package check

import (
	"slices"

	"friends4block/internal/check/trace"
)

// A model can give a solution's answers for another reason than the solution's own. So a
// cause is named only if it agrees with what else is known: the trace, and the fix.

// byTrace returns the causes if the trace bears the first one out. If there are then
// none, it returns what the boards plainly show.
func byTrace(causes []Diagnosis, t *trace.Trace) []Diagnosis {
	if t == nil {
		return causes
	}
	if len(causes) > 0 {
		if shows := mistakeOf(causes[0].ID).shownBy; shows == nil || shows(t) {
			return causes
		}
	}
	if id, isPlain := plainFlaws[t.Flaw]; isPlain {
		return []Diagnosis{diagnosisOf(id, nil)}
	}
	return nil
}

var plainFlaws = map[trace.Flaw]string{trace.NothingFalls: "no-fall", trace.Hanging: "partial-fall", trace.Reordered: "reordered-fall"}

func stopsEarly(t *trace.Trace) bool { return t.What == trace.Stopped && t.Step != trace.TheSearch }

func miscounts(t *trace.Trace) bool { return t.What == trace.Count }

func removesEarly(t *trace.Trace) bool { return t.What == trace.Board && t.RemovesWhileSearching }

func spoilsTheSearch(t *trace.Trace) bool { return t.What != trace.Count && t.Step != trace.TheFall }

func spoilsTheFall(t *trace.Trace) bool {
	return t.What != trace.Count && t.Step != trace.TheSearch && t.Flaw != trace.NothingFalls
}

func has(flaw trace.Flaw) func(*trace.Trace) bool {
	return func(t *trace.Trace) bool { return t.Flaw == flaw }
}

// ByFix returns the causes that agree with a fix. For each of its edits, mends has
// the cause that such an edit is the usual cure for, or "".
func ByFix(causes []Diagnosis, mends []string) (agreeing []Diagnosis) {
	// An edit such as "one more" may cure anything, but only one cause.
	spareEdits := len(slices.DeleteFunc(slices.Clone(mends), func(id string) bool { return id != "" }))
	for _, cause := range causes {
		switch {
		case mistakeOf(cause.ID).isAFact || slices.Contains(mends, cause.ID):
			agreeing = append(agreeing, cause)
		case spareEdits > 0:
			agreeing, spareEdits = append(agreeing, cause), spareEdits-1
		}
	}
	return agreeing
}
