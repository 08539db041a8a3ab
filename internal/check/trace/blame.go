package trace

import (
	"maps"
	"slices"

	"friends4block/internal/words"
)

// The functions here name the lines that did what a trace shows, the most telling first. They say
// what ran, and not what is at fault: only a fix can prove that. Where it is not plain, they name none.

const mostLines = 3

// firstDistinct returns the first few different lines.
func firstDistinct(lists ...[]int) (lines []int) {
	for _, line := range slices.Concat(lists...) {
		if line > 0 && len(lines) < mostLines && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// firstAction returns the first step in [from, to) that acts on a square. The probe has
// no square, so there its line never ran. The step before it is the test. If that is in
// no loop, the squares were found within a line, and we have not seen where.
func (r *run) firstAction(from, to int, probe *run) (step int, followsATest bool) {
	for step := max(from, 1); step < to; step++ {
		if len(probe.arrivals[r.steps[step].line]) == 0 {
			return step, len(probe.arrivals[r.steps[step-1].line]) > 1
		}
	}
	return 0, false
}

// blameBoard sets the lines behind a wrong board, and the step of the round that they belong to.
func (f *Follower) blameBoard(t *Trace, s reading, before, got sighting) {
	writes := s.writes(before.step, got.step)
	if len(writes) == 0 {
		return
	}
	removals, fall := splitAtTheFall(writes)
	removing, falling := s.linesOf(removals), s.linesOf(fall)
	action, acted := s.firstAction(before.step, writes[0].step, f.probe)
	t.RemovesWhileSearching = !acted || s.searchGoesOn(before.step, action, writes[0].step)

	beforeTheFall := before.rows
	if len(removals) > 0 {
		beforeTheFall = boardAt(s.history, removals[len(removals)-1].step).rows
	}
	// One block too few proves nothing: a fall may lift a block before it puts it down.
	rightBlocksWent := within(beforeTheFall, t.Expected) && blocks(beforeTheFall)+1 >= blocks(t.Expected)
	fallAlsoRemoves := slices.ContainsFunc(removing, func(line int) bool { return slices.Contains(falling, line) })
	removesCellByCell := len(removals) > 0 && !slices.ContainsFunc(removals, write.isWholesale)
	switch {
	case t.Flaw == NothingFalls:
	case acted && fall != nil && s.runsAgain(s.steps[action-1].line, action, fall[0].step):
		t.Lines, t.LinesDo = []int{s.lineInCall(s.steps[action].call, fall[0].step)}, words.MovedEarlyHere
	case t.Flaw == Hanging && fall == nil: // nothing has moved here, but the sample shows where it does
		t.Step, t.Lines, t.LinesDo = TheFall, firstDistinct(f.sample.linesOf(f.sample.moves())), words.MovedHere
	case t.Flaw == Hanging || t.Flaw == Reordered || rightBlocksWent && fall != nil:
		t.Step, t.LinesDo = TheFall, words.MovedHere
		moves := only(fall, write.movesABlock)
		t.Lines = firstDistinct(s.linesOf(touching(moves, t.Cells)), s.linesOf(moves), falling)
	case acted && removesCellByCell && !fallAlsoRemoves:
		t.Step, t.LinesDo = TheSearch, words.ChosenHere
		slices.Reverse(removing)
		t.Lines = firstDistinct([]int{s.steps[action].line, s.steps[action-1].line}, removing)
	default: // the same lines remove and move
		t.LinesDo = words.ChangedHere
		t.Lines = firstDistinct(s.linesOf(touching(writes, t.Cells)), s.linesOf(writes))
	}
}

// searchGoesOn reports that a line which led up to a round's first action runs again after
// the board's first change, within that round.
func (s reading) searchGoesOn(start, action, change int) bool {
	if head := slices.IndexFunc(s.arrivals[s.head], func(at int) bool { return at > start }); head > 0 {
		start = s.arrivals[s.head][head-1] // we may look at the board only late in a pass
	}
	return slices.ContainsFunc(s.steps[min(start, action):action], func(earlier step) bool { return s.runsAgain(earlier.line, action, change) })
}

// runsAgain reports a line that runs after a change, in the pass of the outer loop that an action is in.
func (s reading) runsAgain(line, action, change int) bool {
	end, hasNext := s.firstArrival(s.head, action, len(s.steps))
	if !hasNext {
		end = len(s.steps)
	}
	_, again := s.firstArrival(line, change, end)
	return again
}

// linesOfTheLoop returns those that a whole pass of the outer loop has run.
func (s reading) linesOfTheLoop() map[int]bool {
	lines := map[int]bool{}
	if s.run == nil {
		return lines
	}
	if heads := s.arrivals[s.head]; len(heads) > 1 {
		for _, step := range s.steps[heads[0]:heads[len(heads)-1]] {
			lines[step.line] = true
		}
	}
	return lines
}

// blameStop sets the test or the bound that decided to stop while a square remained.
func (f *Follower) blameStop(t *Trace, s reading) {
	if test := f.lastTestOfASquare(s); test > 0 {
		t.Step, t.Lines, t.LinesDo = TheSearch, []int{test}, words.MissedHere
		return
	}
	// A "break" is no line of a whole pass, so the last of those is the test that led to it.
	inLoop := s.linesOfTheLoop()
	maps.Copy(inLoop, f.sample.linesOfTheLoop())
	for _, step := range slices.Backward(s.steps[:s.endOfPlay(s.head)+1]) {
		if inLoop[step.line] {
			t.Lines, t.LinesDo = []int{step.line}, words.StopsHere
			return
		}
	}
}

// lastTestOfASquare is for a run whose last pass searched the board and found nothing. On the sample,
// some lines led up to the first action. It returns the last of them that this pass reached, or 0.
func (f *Follower) lastTestOfASquare(s reading) int {
	lastPass := s.rounds[len(s.rounds)-1].step
	if heads := s.arrivals[s.head]; len(heads) > 0 {
		lastPass = heads[len(heads)-1]
	}
	searchedLastBoard := slices.Equal(boardAt(s.history, lastPass).rows, s.last.rows)
	if f.sample.run == nil || !searchedLastBoard {
		return 0
	}
	path := f.probe.scanLines() // if it acts on no square at all
	if action, followsATest := f.sample.firstAction(0, len(f.sample.steps), f.probe); action > 0 {
		_, acted := s.firstArrival(f.sample.steps[action].line, lastPass, len(s.steps))
		if acted || !followsATest {
			return 0
		}
		path = f.sample.steps[:action]
	}
	for _, step := range slices.Backward(path) {
		isInALoop := len(f.probe.arrivals[step.line]) > 1
		if _, reached := s.firstArrival(step.line, lastPass, len(s.steps)); reached && isInALoop {
			return step.line
		}
	}
	return 0
}

// scanLines returns a step of each line that ran once for every place at which the board could have a square.
func (r *run) scanLines() (steps []step) {
	for _, line := range r.lines() {
		if len(r.arrivals[line]) == (len(r.rows)-1)*(len(r.rows[0])-1) {
			steps = append(steps, step{line: line})
		}
	}
	return steps
}

// blameLoop returns the lines that a run that never ends goes round, outermost first.
func (s reading) blameLoop() []int {
	halfway := len(s.steps) / 2 // by then it is surely in its loop
	if _, ok := s.firstArrival(s.head, halfway, len(s.steps)); ok {
		return []int{s.head}
	}
	recent := s.steps[halfway:]
	outermost := slices.MinFunc(recent, func(a, b step) int { return a.call - b.call }).call
	var lines []int
	for _, step := range recent {
		if step.call == outermost {
			lines = append(lines, step.line)
		}
	}
	slices.Sort(lines)
	return firstDistinct(lines)
}
