package trace

import (
	"slices"

	"friends4block/internal/runner"
	"friends4block/internal/source/outline"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// The functions here name the lines that were seen to do a stage's work. Whether they are at fault, only a fix can prove.

const mostLines = 3

// addLines gives a trace those of its flaw.
func (f *Follower) addLines(t *Trace, r round) {
	if t.Flaw.Stage == stage.Find && t.Flaw == r.flaw {
		t.Picked, t.PickedIn = r.cells, r.inFlags
	}
	var steps []int
	switch writes := slices.Concat(r.removals, r.fall); {
	case t.What == Stopped && t.Ending == Crashed && t.Flaw != stage.PicksTooMany:
		t.Lines, t.LinesDo = r.linesOf(len(r.steps)-1), words.CrashedHere
	case t.Flaw == stage.TwoBoards:
		steps, t.LinesDo = r.pickers, words.ChosenHere
	case t.Flaw == stage.ChangesACopy:
		copied, _ := f.copyThrownAwayIn(r)
		steps, t.LinesDo = []int{copied.history[1].step - 1}, words.ChangedHere
	case t.What == Stopped && t.Ending == Cut && !t.Flaw.IsMissing:
		t.Lines, t.LinesDo = f.endlessLoop(r.run), words.LoopsHere
	case t.Flaw == stage.StopsEarly:
		t.Lines, t.LinesDo = r.linesOf(f.lastStepOfTheLoop(r.reading)...), words.StopsHere
	case t.Flaw.IsMissing:
		t.StageLines = f.placeOf(t.Flaw.Stage, r.reading)
		return
	case t.Flaw.Stage == stage.Count:
		if steps = r.countingSteps(f.findCounter(r.reading)); steps == nil && t.Answer == "0" {
			t.StageLines = f.placeOf(stage.Count, r.reading)
			return
		}
		if steps != nil {
			t.LinesDo = words.CountedHere
		}
	case (t.Flaw.Stage == stage.Fall || t.Flaw == stage.FallsTooSoon) && r.fall != nil:
		steps, t.LinesDo = r.writers(slices.Concat(r.fall, only(r.fall, write.movesABlock))), words.MovedHere
	case t.Flaw.Stage == stage.Fall && f.sample.moves() != nil: // nothing has moved here, but the sample shows where it does
		r.reading, steps, t.LinesDo = f.sample, f.sample.writers(f.sample.moves()), words.MovedHere
	case t.Flaw.Stage != stage.Fall && r.pickers != nil:
		steps, t.LinesDo = r.pickers, words.ChosenHere
	case t.Flaw == stage.FindsNothing && f.sample.run != nil: // likewise
		r = f.roundOf(f.sample, f.sample.rounds, 1)
		steps, t.LinesDo = r.pickers, words.ChosenHere
	default:
		steps, t.LinesDo = r.writers(writes), words.ChangedHere
	}
	t.StageLines = slices.Clone(t.Lines)
	if steps != nil {
		t.Lines = r.linesOf(steps...)
		t.StageLines = f.withHeads(r.reading, t.Lines)
		t.Lines = t.Lines[:min(len(t.Lines), mostLines)]
	}
}

// linesOf returns the different lines of some steps, the latest first.
func (r *run) linesOf(steps ...int) (lines []int) {
	for _, step := range slices.Backward(steps) {
		if line := r.steps[step].line; !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (s reading) countingSteps(counter string) (steps []int) {
	for _, a := range s.additionsTo(counter) {
		isACallsResult := a.by > 1
		steps = append(steps, s.stepBefore(a.step, isACallsResult))
	}
	return steps
}

// lastStepOfTheLoop returns the one that decided to stop, if any. A "break" is no line of a whole pass, so that is the test before it.
func (f *Follower) lastStepOfTheLoop(s reading) []int {
	inAWholePass := func(of reading, line int) bool {
		if of.run == nil || len(of.arrivals[of.head]) < 2 {
			return false
		}
		heads := of.arrivals[of.head]
		_, ran := of.firstArrival(line, heads[0], heads[len(heads)-1])
		return ran
	}
	for step := s.endOfPlay(s.head); step >= 0; step-- {
		if line := s.steps[step].line; inAWholePass(s, line) || inAWholePass(f.sample, line) {
			return []int{step}
		}
	}
	return nil
}

// statementsAt returns the statement on a line and those around it, from the inside out, as far as its function.
func statementsAt(code *outline.Outline, line int) (nest []*outline.Statement) {
	var innermost *outline.Statement
	for i, t := range code.List {
		if t.Line == line {
			innermost = code.Owners[i]
			break
		}
	}
	for s := innermost; s != nil && s.Kind != outline.Class && s.CalledAs() == ""; s = s.Parent {
		if s.Kind != outline.Function { // a callback is part of the statement that has it
			nest = append(nest, s)
		}
	}
	return nest
}

func firstLine(code *outline.Outline, s *outline.Statement) int { return code.At(s.From).Line }

// withinARound is [statementsAt] short of the loop of the rounds.
func (f *Follower) withinARound(s reading, line int) []*outline.Statement {
	nest := statementsAt(f.code, line)
	heads := s.arrivals[s.head]
	if len(heads) < 2 || len(nest) < 2 || !nest[len(nest)-1].IsLoop() {
		return nest
	}
	outermost, lastHead := nest[len(nest)-1], heads[len(heads)-1]
	for _, step := range []int{lastHead, s.stepInCall(s.steps[lastHead].call-1, lastHead)} { // the head may be in a helper
		if slices.Contains(statementsAt(f.code, s.steps[step].line), outermost) {
			return nest[:len(nest)-1]
		}
	}
	return nest
}

// withHeads returns some lines and the heads of the loops and tests around them, in order.
func (f *Follower) withHeads(s reading, lines []int) []int {
	all := slices.Clone(lines)
	for _, line := range lines {
		for _, statement := range f.withinARound(s, line) {
			all = append(all, firstLine(f.code, statement))
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// placeOf returns the first and last line of the statement after which a missing stage belongs: the last that picks, counts
// or changes blocks. The repeat belongs around all of those, and the making of the flags. It returns nil if they were not seen.
func (f *Follower) placeOf(id stage.ID, s reading) []int {
	first := f.roundOf(s, s.rounds[:1], 1)
	steps := first.pickers
	if id != stage.Count {
		steps = slices.Concat(steps, s.writers(slices.Concat(first.removals, first.fall)), s.countingSteps(f.findCounter(s)))
	}
	if first.pickers == nil {
		return nil
	}
	if k := f.flags(); id == stage.Repeat && k != nil {
		if values := s.variables[k.name]; values != nil && values[0].step > s.history[0].step { // or the board would be made anew too
			steps = append(steps, values[0].step-1)
		}
	}
	outermostCall := slices.MinFunc(s.steps[s.history[0].step:], func(a, b step) int { return a.call - b.call }).call
	spanOf := func(step int) (from, to int) {
		line := s.steps[s.stepInCall(outermostCall, step+1)].line
		if nest := f.withinARound(s, line); nest != nil {
			return firstLine(f.code, nest[len(nest)-1]), f.code.At(nest[len(nest)-1].To - 1).Line
		}
		return line, line
	}
	from, to := spanOf(slices.Max(steps))
	if id == stage.Repeat {
		from, _ = spanOf(slices.Min(steps))
	}
	return slices.Compact([]int{from, to})
}

// endlessLoop returns the head of the innermost loop that a run which never ends has stayed in, or nil for a recursion.
func (f *Follower) endlessLoop(r *run) []int {
	recent := r.steps[len(r.steps)/2:] // by then it is surely in its loop
	outermostCall := slices.MinFunc(recent, func(a, b step) int { return a.call - b.call }).call
	var lines []int
	for _, step := range recent {
		if step.call == outermostCall {
			lines = append(lines, step.line)
		}
	}
	for _, s := range statementsAt(f.code, slices.Max(lines)) {
		if s.IsLoop() && firstLine(f.code, s) <= slices.Min(lines) {
			return []int{firstLine(f.code, s)}
		}
	}
	return nil
}

// stepsToSeeTheWork is many rounds of a usual solution on a small board.
const stepsToSeeTheWork = 30_000

// BusiestLines returns the line that runs most often on a board, with the heads of the loops around it, or nil.
func (f *Follower) BusiestLines(rows []string) (lines []int) {
	r, err := f.run(rows, runner.Limits{Steps: stepsToSeeTheWork})
	if err != nil || len(r.steps) == 0 {
		return nil
	}
	busiest := slices.MaxFunc(r.lines(), func(a, b int) int { return len(r.arrivals[a]) - len(r.arrivals[b]) })
	for i, s := range statementsAt(f.code, busiest) {
		if i == 0 || s.IsLoop() {
			lines = append(lines, firstLine(f.code, s))
		}
	}
	slices.Reverse(lines)
	return slices.Compact(lines)
}
