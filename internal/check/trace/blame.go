package trace

import (
	"maps"
	"slices"

	"friends4block"
	"friends4block/internal/words"
)

// The functions here pick the lines that are likeliest to be behind a fault, the best first.

const mostLines = 5

// firstDistinct returns the first few different lines.
func firstDistinct(lists ...[]int) (lines []int) {
	for _, line := range slices.Concat(lists...) {
		if line > 0 && len(lines) < mostLines && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// A search is where a solution finds a square. Its lines are 0 if none was seen.
type search struct {
	test, action int // the line that decides, and the one that then runs
	step         int // of the action
}

// searchIn knows the action by the probe, which has no square: there it never ran.
func (r *run) searchIn(from, to int, probe *run) search {
	for i := max(from, 1); i < to; i++ {
		if line := r.steps[i].line; len(probe.arrivals[line]) == 0 {
			return search{test: r.steps[i-1].line, action: line, step: i}
		}
	}
	return search{step: from}
}

// blameBoard returns the lines behind a wrong board, and what they do.
func (s reading) blameBoard(sample reading, probe *run, before, got sighting, want []string) ([]int, words.Phrase) {
	writes, wrong := s.writes(before.step, got.step), Differing(got.rows, want)
	if len(writes) == 0 {
		return nil, words.Phrase{}
	}
	found := s.searchIn(before.step, writes[0].step, probe)
	removals, fall := splitAtTheFall(writes)
	removing, falling := s.linesOf(removals), s.linesOf(fall)
	atFault := s.linesOf(touching(writes, wrong))

	squareStayed := stayed(before.rows, got.rows, want)
	fallAlsoRemoves := !slices.ContainsFunc(removing, func(line int) bool { return !slices.Contains(falling, line) })
	switch {
	case squareStayed && fallAlsoRemoves:
		return firstDistinct(atFault, falling, []int{found.action}), words.ChosenHere
	case squareStayed || s.removedTooMany(removals, got.rows, want):
		slices.Reverse(removing)
		return firstDistinct([]int{found.action, found.test}, removing, s.linesOf(writes)), words.ChosenHere
	case fall != nil:
		return s.blameFall(probe, before, got, wrong), words.MovedHere
	}
	if len(sample.rounds) > 1 { // nothing moved here, but the sample may show where it does
		if lines := sample.blameFall(probe, sample.rounds[0], sample.rounds[1], nil); lines != nil {
			return lines, words.MovedHere
		}
	}
	return firstDistinct(atFault, s.linesOf(writes), s.linesThatCopyBlocks(found.step, got.step)), words.ChangedHere
}

// removedTooMany reports that blocks are missing, and were so before the fall. A fall
// may lift a block before it puts it down, so one too few during it proves nothing.
func (s reading) removedTooMany(removals []write, got, want []string) bool {
	if len(removals) == 0 {
		return false
	}
	beforeTheFall := boardAt(s.history, removals[len(removals)-1].step).rows
	return within(got, want) && blocks(got) < blocks(want) && blocks(beforeTheFall) <= blocks(got)
}

// blameFall returns the lines that move blocks in a round, or nil if none moves.
// Those that move one into a wrong cell go first.
func (s reading) blameFall(probe *run, before, after sighting, wrong []friends4block.Cell) []int {
	writes := s.writes(before.step, after.step)
	_, fall := splitAtTheFall(writes)
	if fall == nil {
		return nil
	}
	moves := only(fall, write.movesABlock)
	lines := firstDistinct(s.linesOf(touching(moves, wrong)), s.linesOf(moves), s.linesOf(fall))
	found := s.searchIn(before.step, writes[0].step, probe)
	copying := s.linesThatCopyBlocks(found.step, fall[len(fall)-1].step)
	if slices.ContainsFunc(fall, write.isWholesale) { // the work was done elsewhere
		return firstDistinct(copying, lines)
	}
	return firstDistinct(lines, copying)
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

// blameStop returns the line that left the outer loop, and the test before it.
func (s reading) blameStop(sample reading, probe *run) []int {
	inLoop := s.linesOfTheLoop()
	maps.Copy(inLoop, sample.linesOfTheLoop())
	last := len(s.steps) - 1
	exit := last // the last step in the loop
	for exit > 0 && !inLoop[s.steps[exit].line] {
		exit--
	}
	if exit == 0 {
		exit = max(0, last-1)
	}
	next := min(exit+1, last)
	lines := []int{s.steps[next].line, s.lineBefore(next, true), s.steps[exit].line, s.steps[last].line}
	returns := s.steps[next].call < s.steps[exit].call
	if returns && s.unwinds(next, s.head) && s.unwinds(exit, s.head) { // a recursion ends, and its callers only pass that on
		lines = []int{s.steps[exit].line}
	}
	// If the last pass searched and changed nothing, the search missed the square.
	lastPassChangedNothing := slices.Equal(s.last.rows, s.rounds[len(s.rounds)-1].rows)
	if lastPassChangedNothing && len(sample.history) > 1 {
		lines = append(lines, sample.searchIn(sample.history[0].step, sample.history[1].step, probe).test)
	}
	return firstDistinct(lines)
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
