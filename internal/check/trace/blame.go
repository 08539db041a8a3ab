package trace

import (
	"slices"
	"strconv"
	"strings"

	"friends4block"
	"friends4block/internal/board"
	"friends4block/internal/words"
)

const mostLines = 5

// telling returns the first few different lines.
func telling(lists ...[]int) (lines []int) {
	for _, line := range slices.Concat(lists...) {
		if line > 0 && len(lines) < mostLines && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// A write is one change to the board.
type write struct {
	step  int // that saw it
	cells []friends4block.Cell
	moves bool // it puts a block somewhere
}

// writer returns the line that made a change seen at a step. If a call has just
// returned, that may be its last line or the line that uses its result.
func (r *run) writer(step int, byCaller bool) int {
	if step == 0 {
		return 0
	}
	last := step - 1
	for byCaller && last > 0 && r.steps[last].call > r.steps[step].call {
		last--
	}
	return r.steps[last].line
}

func (s reading) writes(from, to int) (all []write) {
	for i, now := range s.history[1:] {
		if from < now.step && now.step <= to {
			cells := Differing(now.rows, s.history[i].rows)
			all = append(all, write{now.step, cells, slices.ContainsFunc(cells, func(at friends4block.Cell) bool {
				return now.rows[at.Row][at.Column] != board.Empty
			})})
		}
	}
	return all
}

// writers returns the lines of the writes that pass a test, the latest first.
func (s reading) writers(writes []write, test func(write) bool) (lines []int) {
	for _, w := range slices.Backward(writes) {
		if test(w) {
			lines = append(lines, s.writer(w.step, len(w.cells) > 4))
		}
	}
	return lines
}

// carriers returns the lines that changed other lists of blocks, the latest
// first. A solution that builds each board anew does its moving there.
func (s reading) carriers(from, to int) (lines []int) {
	var steps []int
	for name, changes := range s.variables {
		for _, c := range changes {
			if name == s.name || c.step <= from || c.step >= to || s.steps[c.step].call > s.steps[c.step-1].call {
				continue // a callee's parameters are no work
			}
			if _, isList := c.value().([]any); isList {
				codes := map[int]bool{}
				survey(c.value(), 0, codes, map[string]bool{})
				if strings.ContainsFunc(strings.Join(s.rows, ""), func(kind rune) bool { return codes[int(kind)+s.shift] }) {
					steps = append(steps, c.step)
				}
			}
		}
	}
	slices.Sort(steps)
	for _, step := range slices.Backward(steps) {
		lines = append(lines, s.writer(step, false))
	}
	lines = telling(lines)
	return lines[:min(len(lines), 3)]
}

// searchLines returns the line that acts on a square, the test before it, and
// the step of the first. On the probe, which has no square, it never ran.
func (s reading) searchLines(probe *run, from, to int) (lines []int, step int) {
	for i := max(from, 1); i < to; i++ {
		if line := s.steps[i].line; len(probe.arrivals[line]) == 0 {
			return []int{line, s.steps[i-1].line}, i
		}
	}
	return nil, from
}

// blameBoard returns the lines behind a wrong board, and what they do.
func (s reading) blameBoard(sample reading, probe *run, before, got sighting, want []string) ([]int, words.Phrase) {
	writes, wrong := s.writes(before.step, got.step), Differing(got.rows, want)
	if len(writes) == 0 {
		return nil, words.Phrase{}
	}
	atFault := func(w write) bool {
		return slices.ContainsFunc(w.cells, func(at friends4block.Cell) bool { return slices.Contains(wrong, at) })
	}
	all := func(write) bool { return true }
	search, found := s.searchLines(probe, before.step, writes[0].step)
	firstMove := slices.IndexFunc(writes, func(w write) bool { return w.moves })
	removals := writes
	if firstMove >= 0 {
		removals = writes[:firstMove]
	}

	// A fall may lift a block before it puts it down, so one too few proves nothing.
	lostEarly := len(removals) > 0 && within(got.rows, want) && blocks(got.rows) < blocks(want) &&
		blocks(boardAt(s.history, removals[len(removals)-1].step).rows) <= blocks(got.rows)
	removers, fallers := s.writers(removals, all), s.writers(writes[len(removals):], all)
	fallRemoves := !slices.ContainsFunc(removers, func(line int) bool { return !slices.Contains(fallers, line) })
	if kept := stayed(before.rows, got.rows, want); kept && fallRemoves {
		return telling(s.writers(writes, atFault), fallers, search[:min(1, len(search))]), words.ChosenHere
	} else if kept || lostEarly {
		slices.Reverse(removers)
		return telling(search, removers, s.writers(writes, all)), words.ChosenHere
	}
	if firstMove < 0 && len(sample.rounds) > 1 { // nothing moved here, but the sample shows where it does
		if lines := sample.blameFall(probe, sample.rounds[0], sample.rounds[1], all); lines != nil {
			return lines, words.MovedHere
		}
	}
	if firstMove < 0 {
		return telling(s.writers(writes, atFault), s.writers(writes, all), s.carriers(found, got.step)), words.ChangedHere
	}
	return s.blameFall(probe, before, got, atFault), words.MovedHere
}

// blameFall returns the lines that move blocks in a round, or nil if none moves.
func (s reading) blameFall(probe *run, before, after sighting, atFault func(write) bool) []int {
	writes := s.writes(before.step, after.step)
	firstMove := slices.IndexFunc(writes, func(w write) bool { return w.moves })
	if firstMove < 0 {
		return nil
	}
	_, found := s.searchLines(probe, before.step, writes[0].step)
	falls, all := writes[firstMove:], func(write) bool { return true }
	movers := s.writers(falls, func(w write) bool { return w.moves })
	lines := telling(s.writers(falls, func(w write) bool { return w.moves && atFault(w) }), movers, s.writers(falls, all))
	carriers := s.carriers(found, falls[len(falls)-1].step)
	if slices.ContainsFunc(falls, func(w write) bool { return len(w.cells) > 4 }) {
		return telling(carriers, lines)
	}
	return telling(lines, carriers)
}

// blameCount returns the lines that add to the variable that ends as the
// answer, and then those that add to what is added.
func (s reading) blameCount() []int {
	type rise struct{ step, by, to int }
	rises := map[string][]rise{}
	for name, changes := range s.variables {
		was := 0
		for _, c := range changes {
			if now, err := strconv.Atoi(c.text); err == nil {
				if now != was && now != 0 && c.step > s.history[0].step {
					rises[name] = append(rises[name], rise{c.step, now - was, now})
				}
				was = now
			}
		}
	}
	linesOf := func(name string) (lines []int) {
		for _, r := range rises[name] {
			lines = append(lines, s.writer(r.step, r.by > 1))
		}
		return lines
	}
	// An index may end at the answer too, but it starts over, and a total does not.
	restarts := func(name string) (n int) {
		for _, r := range rises[name] {
			n += count(r.by < 0 || r.by == r.to)
		}
		return n
	}
	total := ""
	for _, name := range s.names {
		if all := rises[name]; len(all) > 0 && s.variables[name][len(s.variables[name])-1].text == s.Answer &&
			(total == "" || restarts(name) < restarts(total)) {
			total = name
		}
	}
	lines := linesOf(total)
	for _, name := range s.names {
		feeds := func(r rise) bool {
			c := s.valueAt(name, r.step)
			return r.by > 1 && c != nil && c.step < r.step && c.text == strconv.Itoa(r.by)
		}
		if total != "" && name != total && !slices.ContainsFunc(rises[total], func(r rise) bool { return !feeds(r) }) {
			lines = append(lines, linesOf(name)...)
		}
	}
	if len(lines) == 0 {
		return []int{s.steps[len(s.steps)-1].line}
	}
	return telling(lines)
}

// loopLines adds the lines that a whole pass of the outer loop has run.
func (s reading) loopLines(to map[int]bool) {
	if s.run == nil {
		return
	}
	if heads := s.arrivals[s.head]; len(heads) > 1 {
		for _, step := range s.steps[heads[0]:heads[len(heads)-1]] {
			to[step.line] = true
		}
	}
}

// blameStop returns the line that left the outer loop, and the test before it.
func (s reading) blameStop(sample reading, probe *run) []int {
	inLoop := map[int]bool{}
	s.loopLines(inLoop)
	sample.loopLines(inLoop)
	last := len(s.steps) - 1
	exit := last
	for exit > 0 && !inLoop[s.steps[exit].line] {
		exit--
	}
	if exit == 0 {
		exit = max(0, last-1)
	}
	next := min(exit+1, last)
	lines := []int{s.steps[next].line, s.writer(next, true), s.steps[exit].line, s.steps[last].line}
	if s.steps[next].call < s.steps[exit].call && s.unwinds(next, s.head) && s.unwinds(exit, s.head) {
		lines = []int{s.steps[exit].line}
	}
	// If the last pass searched and changed nothing, the search missed the square.
	if sample.run != nil && len(sample.history) > 1 {
		search, _ := sample.searchLines(probe, sample.history[0].step, sample.history[1].step)
		if len(search) > 1 && slices.Equal(s.last.rows, s.rounds[len(s.rounds)-1].rows) {
			lines = append(lines, search[1])
		}
	}
	return telling(lines)
}

// blameLoop returns the lines that a run that never ends goes round, outermost first.
func (s reading) blameLoop() []int {
	recent := s.steps[len(s.steps)/2:]
	call := slices.MinFunc(recent, func(a, b step) int { return a.call - b.call }).call
	if _, ok := s.firstArrival(s.head, len(s.steps)/2, len(s.steps)); ok {
		return []int{s.head}
	}
	var lines []int
	for _, step := range recent {
		if step.call == call {
			lines = append(lines, step.line)
		}
	}
	slices.Sort(lines)
	return telling(lines)
}
