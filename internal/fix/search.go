package fix

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/dialect"
	"friends4block/internal/fix/edit"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/stage"
)

const (
	mostEdits = 3
	// mostLeads is how many variants are kept, to try a further edit on.
	mostLeads = 3
	// mostProofs is how many may be tried. One fails when a fault is too rare for the screen.
	mostProofs = 6
	// The first batch is small, since most fixes are in it. Each of the next is so many times larger.
	smallestBatch, batchGrowth = 50, 4
)

// budgetShares are the parts of the budget that may be spent by the end of the search for one, two and three edits.
var budgetShares = [mostEdits]float64{0.6, 0.9, 1}

// A search is what has been learnt so far.
type search struct {
	Subject
	ctx context.Context

	start     *variant // the solution as it failed
	screen    [][]string
	allowance int             // a factor on the passes of loops that a copy may make
	seen      map[string]bool // the texts that have been tried
	leads     []*variant      // the best with one more edit, so far

	// These are for a [Step], should there be no fix.
	markers   []*variant // that change a letter, if that is next
	nearest   []*variant // the leads of every depth
	improved  []*variant // by one edit, the likeliest first
	unchanged []*variant // the likeliest, of those whose one edit has changed no answer

	work         int // as Costs count
	proofs       int
	isCalibrated bool              // the solution itself has run as a copy
	isOver       bool              // it cannot go on
	forbidden    *runner.Forbidden // the first thing, such as writing a file, that has stopped a copy
}

// run returns a variant that has been proved, or nil.
func (s *search) run() *variant {
	s.start = s.mended()
	s.start.failures = []check.Trial{*s.Report.Counterexample}
	s.screen = check.Screen(s.Report)
	s.seen, s.allowance = map[string]bool{s.start.file.Text: true}, 1
	if proved := s.tryMarkers(); proved != nil || s.Copy == nil {
		return proved
	}
	var untried []proposal
	for depth, parents := 0, []*variant{s.start}; depth < s.deepest() && len(parents) > 0; depth++ {
		budget := int(budgetShares[depth] * float64(s.Costs.Budget))
		proved, rest := s.tryAll(s.childrenOf(parents), budget)
		if proved != nil {
			return proved
		}
		s.nearest = append(s.nearest, s.leads...)
		untried, parents, s.leads = append(untried, rest...), s.leads, nil
	}
	proved, _ := s.tryAll(untried, s.Costs.Budget) // with what the later edits have left
	return proved
}

// deepest returns how many edits are worth trying together. None can write two whole stages.
func (s *search) deepest() int {
	if next := s.Report.Stages.Next(); next != nil && next.State == stage.Missing && s.missingStages() > 1 {
		return 1
	}
	return mostEdits
}

func (s *search) missingStages() int {
	return len(slices.DeleteFunc(s.Report.Stages.Faulty(), func(faulty stage.Stage) bool { return faulty.State != stage.Missing }))
}

// tryMarkers goes straight to the proof, if the check has shown that a letter is the next fault. That saves a build.
func (s *search) tryMarkers() *variant {
	clues, text := s.cluesOf(s.start), s.start.file.Text
	if len(clues.Causes) == 0 || clues.Causes[0] != dialect.LetterAsMarker || s.Report.Diagnoses[0].Stage != s.Report.Stages.Next().ID {
		return nil
	}
	kinds := strings.Join(s.Report.Counterexample.Rows, "")
	for _, e := range edit.ProposeMarkers(text, s.Dialect, clues) {
		literal := text[e.Changes[0].Start:e.Changes[0].End]
		if v := s.start.with(e); v != nil && strings.ContainsAny(literal, kinds) {
			s.markers = append(s.markers, v)
		}
	}
	if len(s.Report.Stages.Faulty()) > 1 {
		return nil
	}
	return s.firstProved(s.markers)
}

// cluesOf returns what tells where a variant's next edit is likeliest.
func (s *search) cluesOf(v *variant) edit.Clues {
	failure := v.failures[0]
	clues := edit.Clues{Function: s.Function, Lines: []int{failure.Line}, EqualSides: len(failure.Rows) == len(failure.Rows[0])}
	clues.Crashed, clues.Undefined = failure.Status == runner.Crashed, failure.UndefinedName()
	for _, d := range s.Report.Diagnoses {
		clues.Causes = append(clues.Causes, d.ID)
	}
	if v != s.start { // a slip is often made twice, close by
		clues.Lines = append(clues.Lines, v.parent.file.LineAt(v.edit.Points[0].Start))
	}
	if s.Report.Trace != nil {
		clues.Lines = append(clues.Lines, s.Report.Trace.Lines...)
	}
	for _, faulty := range s.Report.Stages.Faulty() {
		if faulty.State == stage.Wrong && v != s.start { // the first edit is for the next stage alone
			clues.Lines = append(clues.Lines, faulty.Lines...)
		}
	}
	return clues
}

// A proposal is an edit that has not been made yet.
type proposal struct {
	parent *variant
	edit.Edit
}

// childrenOf returns the edits of some variants, the likeliest first. Those of a worse variant count for less.
func (s *search) childrenOf(parents []*variant) (all []proposal) {
	for rank, parent := range parents {
		for _, e := range edit.Propose(parent.file.Text, s.Dialect, s.cluesOf(parent)) {
			e.Odds /= dialect.Odds(1 + 2*rank)
			all = append(all, proposal{parent, e})
		}
	}
	slices.SortStableFunc(all, func(a, b proposal) int { return cmp.Compare(b.Odds, a.Odds) })
	return all
}

// tryAll goes through proposals in batches, until one is proved or a budget is spent.
func (s *search) tryAll(proposals []proposal, budget int) (proved *variant, untried []proposal) {
	var addedLoops []*variant // they pass, but teach so little that they wait for all the rest
	for size := s.firstBatch(); !s.isOver; size *= batchGrowth {
		if s.isCalibrated && s.affordable(budget) < smallestBatch { // too few to be worth a build
			break
		}
		var batch, loops []*variant
		batch, proposals = s.nextBatch(proposals, min(size, s.affordable(budget)))
		if len(batch) == 0 {
			break
		}
		proved, loops = s.tryBatch(batch, budget)
		if proved != nil {
			return proved, nil
		}
		addedLoops = append(addedLoops, loops...)
	}
	return s.firstProved(addedLoops), proposals
}

// firstBatch is larger where a batch is dear: its copies may add a third to its cost.
func (s *search) firstBatch() int { return max(smallestBatch, s.Costs.Batch/3/s.costOfACopy()) }

// runsOfACopy is about how many boards one runs before it is known to be no use.
const runsOfACopy = 5

// affordable returns how many copies one more batch may have.
func (s *search) affordable(budget int) int {
	return (budget - s.work - s.Costs.Batch) / (s.costOfACopy() + runsOfACopy)
}

func (s *search) costOfACopy() int {
	return max(1, s.Costs.Copy*len(s.File.Text)/1000)
}

func (s *search) nextBatch(proposals []proposal, size int) (batch []*variant, rest []proposal) {
	strays := edit.Strays(s.start.file.Text, s.Dialect)
	for ; len(batch) < size && len(proposals) > 0; proposals = proposals[1:] {
		v := proposals[0].parent.with(proposals[0].Edit)
		if v == nil || s.seen[v.file.Text] {
			continue
		}
		s.seen[v.file.Text] = true
		if edit.Strays(v.file.Text, s.Dialect) <= strays {
			batch = append(batch, v)
		}
	}
	return batch, proposals
}

// tryBatch screens variants, and proves those that pass, the smallest edit first.
// Those that add a loop are returned instead of being proved.
func (s *search) tryBatch(batch []*variant, budget int) (proved *variant, addedLoops []*variant) {
	if !s.isCalibrated { // the solution as it is, to compare the rest with
		batch = slices.Insert(batch, 0, s.start)
	}
	var files []*source.File
	for _, v := range batch {
		files = append(files, v.file)
	}
	s.work += s.Costs.Batch + len(batch)*s.costOfACopy()
	copies, err := s.Copy(s.ctx, files)
	if err != nil {
		s.noteIfForbidden(err)
		s.isOver = true
		return nil, nil
	}
	defer copies.Close()

	var passing []built
	isForeseen := false
	for i, v := range batch {
		if farOverBudget := s.work > budget+s.Costs.Batch; farOverBudget || s.isOver { // as when many copies hang
			break
		}
		c := built{v, copies, i + 1}
		if v == s.start {
			s.calibrate(c)
			continue
		}
		if !isForeseen { // only now, since calibrating changes the requests
			s.foreseeFirstBoards(copies, batch, i)
			isForeseen = true
		}
		if s.clearsTheScreen(c) {
			passing = append(passing, c)
		}
	}
	slices.SortStableFunc(passing, func(a, b built) int {
		return cmp.Or(cmp.Compare(a.edit.Size, b.edit.Size), cmp.Compare(len(a.edit.Points), len(b.edit.Points)))
	})
	screened := len(s.screen)
	for _, c := range passing {
		switch {
		case c.edit.Size == edit.ALoop:
			addedLoops = append(addedLoops, c.variant)
		case !s.clears(c, s.screen[screened:], anyHarm): // those on which earlier proofs have failed
			s.consider(c.variant)
		default:
			if proved := s.prove(c.variant); proved != nil {
				return proved, nil
			}
		}
	}
	return nil, addedLoops
}

func (s *search) firstProved(variants []*variant) *variant {
	for _, v := range variants {
		if proved := s.prove(v); proved != nil {
			return proved
		}
	}
	return nil
}

// prove returns the variant, with any mends that it has needed, if it passes. A board that it fails joins the screen.
func (s *search) prove(v *variant) *variant {
	if s.proofs++; s.proofs > mostProofs {
		s.isOver = true
		return nil
	}
	r, mends, err := s.Prove(s.ctx, s.patchOf(v).Text)
	if err != nil { // as when it compiles only as a copy
		s.noteIfForbidden(err)
		return nil
	}
	if r.Verdict == check.Pass {
		v = v.withAll(mends)
		v.boardsPassed = r.Boards
		return v
	}
	s.screen, v.failures = append(s.screen, r.Counterexample.Rows), []check.Trial{*r.Counterexample}
	s.consider(v)
	return nil
}

func (s *search) noteIfForbidden(err error) {
	if forbidden, ok := errors.AsType[*runner.Forbidden](err); ok && s.forbidden == nil {
		s.forbidden = forbidden
	}
}

// consider keeps a variant that still fails, if it is among the best to go on from.
func (s *search) consider(v *variant) {
	if !slices.ContainsFunc(s.leads, v.failsLike) {
		s.leads = append(s.leads, v)
		slices.SortStableFunc(s.leads, func(a, b *variant) int { return cmp.Compare(a.harm(), b.harm()) })
		s.leads = s.leads[:min(len(s.leads), mostLeads)]
	}
}
