// Package trace finds the first round in which a solution goes wrong, and the stage that does.
//
// A recorder reports the lines that run and the values that change. From a few
// recordings, a [Follower] works out the rest:
//
//  1. A probe, whose blocks all differ, shows which variables hold the board
//     and in what layout. It has no square, so the head of a round runs once.
//  2. A sample, whose second round needs a right fall, shows whether the
//     solution really plays on the board that was found. If it leaves a
//     doubt, two tiny boards settle it.
//  3. On the board in question, the variable is compared with the right board
//     once in each round. The blocks that were picked in the first wrong
//     round tell a wrong search from a wrong fall.
//
// [Follower.Frames] takes the same recordings, and shows each line that changes something.
package trace

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"friends4block"
	"friends4block/internal/runner"
	"friends4block/internal/source/outline"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// What is the sort of fault that a trace shows. The values are part of f4b's JSON.
type What string

// The sorts of fault.
const (
	Nothing What = ""
	Board   What = "board"   // it is wrong after Round
	Stopped What = "stopped" // Round was not played, or not to its end
	Count   What = "count"   // every board is right
)

// A Trace is a solution's board, round by round, and its first fault.
type Trace struct {
	Variable string
	Boards   [][]string // the start, and the board that it held after each of its rounds
	Ending   Ending
	Answer   string
	// Marker is a capital letter that it has left in an empty cell, or 0.
	Marker byte
	// These say what was seen to work in round 1. The count is looked at only in a run that gives no answer.
	FindsRightly, CountsRightly, FallsRightly bool
	// SearchesOnce says that it has found a square, and searched only once.
	SearchesOnce bool

	What                  What
	Flaw                  *stage.Flaw // nil with Nothing
	Says                  words.Text  // its clause
	Round                 int
	Before, Got, Expected []string
	// Cells are those that differ, or the squares that were left.
	Cells []friends4block.Cell
	// Picked are the cells that the variable PickedIn had for the round, if they are the wrong ones.
	Picked   []friends4block.Cell
	PickedIn string

	Lines   []int        // that did it, the most telling first
	LinesDo words.Phrase // what they do, as a heading
	// StageLines are those of [stage.Stage]: they add the loops and tests around Lines.
	StageLines []int
}

var (
	// The probes avoid letters that people use as markers, and the low codes.
	// The later ones are for a solution that mixes up m and n.
	probes = [][]string{{"KDRH", "UGMW", "FTJP"}, {"KDR", "HUG", "MWF"}}
	// In the sample, round 2 has 8 blocks that only the fall brings together.
	sample = []string{"EDFGH", "CCBDE", "AAADE", "AAABF", "CCBBF"}
)

const (
	shortSteps = 4000 // several times what the sample takes
	longSteps  = 200_000
	// An endless run gets endlessSteps, and stepsPerCell for each cell in each right round.
	endlessSteps, stepsPerCell = 2000, 50
	// Above mostDetail cells times rounds, reporting every line takes too long. The
	// recording is then sparse, with a few lines, and sparseSteps for each round.
	mostDetail, sparseSteps = 1500, 20
)

// A Follower holds what is known of one solution, for its traces and its frames.
// Recordings take long, so it makes each when it is first needed, and only once.
type Follower struct {
	record Recorder
	code   *outline.Outline
	lines  map[int]codeLine

	prepare func() error       // sets probe, boards and sample
	flags   func() *flagKeeper // nil if the solution keeps none that we can read
	grids   func() []grid
	watched map[string]reading // line by line, by their boards

	probe  *run
	boards []guide // the variables that held the probe
	sample reading // has no run if the sample showed nothing
}

// NewFollower runs nothing yet. Code is nil for a solution that has no text.
func NewFollower(record Recorder, code *outline.Outline) *Follower {
	f := &Follower{record: record, code: cmp.Or(code, outline.Of("", outline.Syntax{})), watched: map[string]reading{}}
	f.lines = readLines(f.code)
	f.prepare = sync.OnceValue(func() error {
		if err := f.findBoards(); err != nil {
			return err
		}
		return f.calibrate()
	})
	f.flags = sync.OnceValue(func() *flagKeeper { return findFlags(f.sample, f.probe) })
	f.grids = sync.OnceValue(func() []grid { return findGrids(f.sample) })
	return f
}

// Trace returns the solution's rounds on a board, or why it cannot be followed. Endless says that it is known never to end there.
func (f *Follower) Trace(rows []string, endless bool) (*Trace, error) {
	if err := f.prepare(); err != nil {
		return nil, err
	}
	watch := f.watchEveryLine
	if workOf(rows) > mostDetail && f.sample.head != 0 {
		watch = f.watchSparsely
	}
	seen, err := watch(rows, endless)
	if err != nil {
		return nil, err
	}
	return f.conclude(seen, endless)
}

func (f *Follower) run(rows []string, limits runner.Limits) (*run, error) {
	recording, err := f.record(rows, limits)
	return parse(rows, recording, limits.Only != nil), err
}

func (f *Follower) findBoards() (err error) {
	for _, rows := range probes {
		f.probe, err = f.run(rows, runner.Limits{Steps: shortSteps})
		if err != nil {
			return err
		}
		f.keepTheFirstPass(f.probe)
		f.boards = nil
		for _, name := range f.probe.names {
			for _, l := range f.probe.layoutsOf(name) {
				f.boards = append(f.boards, guide{name: name, layout: l})
			}
		}
		if f.probe.Ending != Crashed {
			break
		}
	}
	if f.boards == nil {
		return words.NoBoardVariable.With()
	}
	return nil
}

// keepTheFirstPass is for a probe on which the loop of rounds never ends, as when it has no break yet. A probe stands for one pass.
func (f *Follower) keepTheFirstPass(probe *run) {
	if probe.Ending != Cut || len(probe.steps) == 0 {
		return
	}
	loop := f.endlessLoop(probe)
	if loop == nil || len(statementsAt(f.code, loop[0])) > 1 {
		return
	}
	lines := probe.lines()
	recurs := func(line int) bool {
		_, ok := probe.firstArrival(line, len(probe.steps)/2, len(probe.steps))
		return ok && len(probe.arrivals[line]) > 1
	}
	if head := slices.IndexFunc(lines, recurs); head >= 0 {
		end := probe.arrivals[lines[head]][1]
		probe.steps = probe.steps[:end]
		for line, steps := range probe.arrivals {
			probe.arrivals[line] = slices.DeleteFunc(steps, func(step int) bool { return step >= end })
		}
		maps.DeleteFunc(probe.arrivals, func(_ int, steps []int) bool { return len(steps) == 0 })
	}
}

// answered reports a run that returned the right answer.
func (r *run) answered(right [][]string) bool {
	return r.Ending == Returned && r.Answer == strconv.Itoa(blocks(right[0])-blocks(right[len(right)-1]))
}

// workOf returns a board's cells times its rounds.
func workOf(rows []string) int { return len(rows) * len(rows[0]) * len(RightBoards(rows)) }

func (f *Follower) watchEveryLine(rows []string, endless bool) (reading, error) {
	key := strings.Join(rows, "/")
	if seen, ok := f.watched[key]; ok {
		return seen, nil
	}
	limits := runner.Limits{Steps: longSteps}
	if endless {
		limits.Steps = f.stepsOfAnEndlessRun(rows)
	}
	r, err := f.run(rows, limits)
	if err != nil {
		return reading{}, err
	}
	seen, ok := r.bestReading(f.probe, f.boards, &f.sample.guide)
	if !ok {
		return reading{}, words.NoBoardVariable.With()
	}
	f.watched[key] = seen
	return seen, nil
}

// stepsOfAnEndlessRun is enough for a few passes more than a board needs, going by the sample's longest if it had several.
func (f *Follower) stepsOfAnEndlessRun(rows []string) int {
	steps := min(longSteps, endlessSteps+stepsPerCell*workOf(rows))
	if f.sample.run == nil || len(f.sample.arrivals[f.sample.head]) < 2 {
		return steps
	}
	longestPass, heads := 0, f.sample.arrivals[f.sample.head]
	for i := range heads[1:] {
		longestPass = max(longestPass, heads[i+1]-heads[i])
	}
	const sparePasses = 4
	timesTheSample := 1 + len(rows)*len(rows[0])/(len(sample)*len(sample[0]))
	return min(steps, heads[0]+timesTheSample*longestPass*(len(RightBoards(rows))+sparePasses))
}

// watchSparsely records only the lines that served on the sample, and its last.
func (f *Follower) watchSparsely(rows []string, _ bool) (best reading, _ error) {
	right, sample := RightBoards(rows), f.sample
	limits := runner.Limits{Steps: sparseSteps * len(right), Only: []int{sample.head, sample.look, sample.steps[len(sample.steps)-1].line}}
	if looksOften := len(f.probe.arrivals[sample.look]) > 1; looksOften {
		limits.Steps = longSteps
	}
	r, err := f.run(rows, limits)
	if err != nil {
		return reading{}, err
	}
	// The sample's variable may be a name that the board had only in passing.
	for _, g := range append([]guide{sample.guide}, f.boards...) {
		g.head, g.look = sample.head, sample.look
		history := r.history(g.name, g.layout)
		if history == nil || len(history) == 1 && g.name != sample.name {
			continue
		}
		if seen := r.read(g, history, right); best.run == nil || seen.right > best.right {
			best = seen
		}
	}
	if best.run == nil {
		return reading{}, words.NoBoardVariable.With()
	}
	return best, nil
}
