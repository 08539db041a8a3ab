package fix

import (
	"cmp"
	"slices"

	"friends4block/internal/stage"
)

// A Step is edits with which the next stage is right and no other is worse, though the solution still fails.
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
	rank := func(v *variant) int { return slices.Index(append(slices.Clone(causes), v.edit.Mends), v.edit.Mends) }
	slices.SortStableFunc(s.unchanged, func(a, b *variant) int { return rank(a) - rank(b) }) // those that mend a cause first
	var candidates []*variant
	for _, v := range slices.Concat(s.markers, s.nearest[:min(len(s.nearest), mostLeads)], s.improved, s.unchanged) {
		if !slices.Contains(candidates, v) {
			candidates = append(candidates, v)
		}
	}
	looks := max(fewestLooks, s.Costs.Budget/lookingDivisor/max(1, batchesOfALook*s.Costs.Batch))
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

// answersCannotTell reports a next stage whose mending may change no answer, since a later one is not written.
func (s *search) answersCannotTell() bool {
	faulty := s.Report.Stages.Faulty()
	return len(faulty) > 0 && faulty[0].State == stage.Wrong && slices.ContainsFunc(s.Report.Stages, func(later stage.Stage) bool {
		return later.ID.IsBefore(stage.Letters) && (later.State == stage.Missing || later.State == stage.Unknown)
	})
}

// isOnTheNextStage reports an edit among the lines that do its work.
func (s *search) isOnTheNextStage(v *variant) bool {
	lines, line := s.Report.Stages.Next().Lines, s.start.file.LineAt(v.edit.Points[0].Start)
	return len(lines) > 0 && slices.Min(lines) <= line && line <= slices.Max(lines)
}
