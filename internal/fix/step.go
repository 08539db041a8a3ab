package fix

import (
	"cmp"
	"slices"

	"friends4block/internal/stage"
)

// A Step is edits with which the next stage is right and all that were right still are, though the solution still fails.
type Step struct {
	Fix    *Fix
	Stages stage.List // after them
}

const (
	// A look builds a variant as if the user had saved it, and judges its stages. That costs as much as so many batches do to start.
	batchesOfALook = 2
	// The looks may add this part of the budget to a search, but there are always a few.
	lookingDivisor, fewestLooks = 4, 4
)

// findAStep looks at the variants that have come nearest. An answer does not show every stage: a right search
// changes none until something is counted. So the likeliest edits that changed no answer get a look too.
func (s *search) findAStep() *Step {
	if s.Report.Stages.Next() == nil || s.forbidden != nil {
		return nil
	}
	slices.SortStableFunc(s.nearest, func(a, b *variant) int { return cmp.Or(cmp.Compare(a.harm(), b.harm()), a.edits()-b.edits()) })
	causes := s.cluesOf(s.start).Causes
	rank := func(v *variant) int { // the edits that mend a cause come first, in the causes' order
		if i := slices.Index(causes, v.edit.Mends); i >= 0 {
			return i
		}
		return len(causes)
	}
	singleEdits := slices.Concat(s.improved, s.unchanged)
	slices.SortStableFunc(singleEdits, func(a, b *variant) int { return rank(a) - rank(b) })
	var candidates []*variant
	for _, v := range slices.Concat(s.markers, s.nearest[:min(len(s.nearest), mostLeads)], singleEdits) {
		if !slices.Contains(candidates, v) {
			candidates = append(candidates, v)
		}
	}
	allowance, costOfALook := s.Costs.Budget/lookingDivisor, max(1, batchesOfALook*s.Costs.Batch)
	looks := max(fewestLooks, allowance/costOfALook)
	for _, v := range candidates[:min(len(candidates), looks)] {
		if stages := s.Judge(s.ctx, s.patchOf(v).Text); stages.IsAStepOnFrom(s.Report.Stages) {
			return s.withoutNeedlessEdits(v, stages)
		}
	}
	return nil
}

// withoutNeedlessEdits drops the later edits of a variant, if the stage is right before them.
func (s *search) withoutNeedlessEdits(v *variant, stages stage.List) *Step {
	for v.parent != s.start {
		earlier := s.Judge(s.ctx, s.patchOf(v.parent).Text)
		if !earlier.IsAStepOnFrom(s.Report.Stages) {
			break
		}
		v, stages = v.parent, earlier
	}
	if stages.Next() == nil { // it passes a check, but has failed its proof or had none
		return nil
	}
	return &Step{s.fixOf(v), stages}
}

// answersCannotTell reports a next stage whose mending may change no answer, since another is not written, or not seen.
func (s *search) answersCannotTell() bool {
	faulty := s.Report.Stages.Faulty()
	return len(faulty) > 0 && faulty[0].State == stage.Wrong && slices.ContainsFunc(s.Report.Stages, func(other stage.Stage) bool {
		return other.ID.IsBefore(stage.Letters) && (other.State == stage.Missing || other.State == stage.Unknown)
	})
}

// isOnTheNextStage reports an edit among the lines that do its work.
func (s *search) isOnTheNextStage(v *variant) bool {
	lines, line := s.Report.Stages.Next().Lines, s.start.file.LineAt(v.edit.Points[0].Start)
	return len(lines) > 0 && slices.Min(lines) <= line && line <= slices.Max(lines)
}
