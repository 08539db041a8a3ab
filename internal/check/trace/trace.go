// Package trace finds the first round in which a solution's own board is wrong.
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
//     once in each round.
//
// [Follower.Frames] takes the same recordings, and shows each line that changes something.
package trace

import (
	"strconv"
	"sync"

	"friends4block"
	"friends4block/internal/runner"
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
	Boards   [][]string // the start, and their board after each of their rounds
	Ending   Ending
	Answer   string

	What                  What
	Round                 int
	Before, Got, Expected []string
	// Cells are those that differ, or the squares that were left.
	Cells      []friends4block.Cell
	Difference words.Text   // may be nil
	Lines      []int        // that did it, the most telling first
	LinesDo    words.Phrase // what they do, as a heading

	// The rest is for telling whether a cause agrees with the trace.
	Flaw Flaw
	Step Step // that the lines belong to
	// RemovesWhileSearching says that the board may change before the round's search is over.
	RemovesWhileSearching bool
	// DoesNothing says that the board never changes, and that this is not for want of finding a square.
	DoesNothing bool
}

// A Flaw is what is plain to see of a wrong board.
type Flaw int

// The flaws.
const (
	NotPlain     Flaw = iota
	NothingFalls      // here, nor on the sample
	Hanging           // the right blocks are left, but not all have fallen
	Reordered
)

// A Step is a part of a round.
type Step int

// The steps.
const (
	AnyStep Step = iota
	TheSearch
	TheFall
)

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

// A Follower holds what is known of one solution, for its trace and its frames on one board.
// Recordings take long, so it makes each when it is first needed, and only once.
type Follower struct {
	record  Recorder
	rows    []string
	endless bool // the solution is known never to end there

	prepare   func() error // sets probe, boards and sample
	everyLine func() (reading, error)

	probe  *run
	boards []guide // the variables that held the probe
	sample reading // has no run if the sample showed nothing
}

// NewFollower runs nothing yet. Endless says that the solution is known never to end on the board.
func NewFollower(record Recorder, rows []string, endless bool) *Follower {
	f := &Follower{record: record, rows: rows, endless: endless}
	f.prepare = sync.OnceValue(func() error {
		if err := f.findBoards(); err != nil {
			return err
		}
		return f.calibrate()
	})
	f.everyLine = sync.OnceValues(f.watchEveryLine)
	return f
}

// Trace returns the solution's rounds, or why it cannot be followed.
func (f *Follower) Trace() (*Trace, error) {
	if err := f.prepare(); err != nil {
		return nil, err
	}
	seen, err := f.watch()
	if err != nil {
		return nil, err
	}
	return f.conclude(seen)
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

// answered reports a run that returned the right answer.
func (r *run) answered(right [][]string) bool {
	return r.Ending == Returned && r.Answer == strconv.Itoa(blocks(right[0])-blocks(right[len(right)-1]))
}

// watch records the board in question.
func (f *Follower) watch() (reading, error) {
	if workOf(f.rows) > mostDetail && f.sample.head != 0 {
		return f.watchSparsely()
	}
	return f.everyLine()
}

// workOf returns a board's cells times its rounds.
func workOf(rows []string) int { return len(rows) * len(rows[0]) * len(RightBoards(rows)) }

func (f *Follower) watchEveryLine() (reading, error) {
	limits := runner.Limits{Steps: longSteps}
	if f.endless {
		limits.Steps = min(longSteps, endlessSteps+stepsPerCell*workOf(f.rows))
	}
	r, err := f.run(f.rows, limits)
	if err != nil {
		return reading{}, err
	}
	seen, ok := r.bestReading(f.probe, f.boards, &f.sample.guide)
	if !ok {
		return reading{}, words.NoBoardVariable.With()
	}
	return seen, nil
}

// watchSparsely records only the lines that served on the sample, and its last.
func (f *Follower) watchSparsely() (best reading, _ error) {
	right, sample := RightBoards(f.rows), f.sample
	limits := runner.Limits{Steps: sparseSteps * len(right), Only: []int{sample.head, sample.look, sample.steps[len(sample.steps)-1].line}}
	if looksOften := len(f.probe.arrivals[sample.look]) > 1; looksOften {
		limits.Steps = longSteps
	}
	r, err := f.run(f.rows, limits)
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
