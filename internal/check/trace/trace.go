// Package trace finds the first round in which a solution's own board is wrong.
//
// A recorder reports the lines that run and the values that change. From three
// recordings, [Follow] works out the rest:
//
//  1. A probe, whose blocks all differ, shows which variables hold the board
//     and in what layout. It has no square, so the head of a round runs once.
//  2. A sample, whose second round needs a right fall, shows whether the
//     solution really plays on the board that was found.
//  3. On the board in question, the variable is compared with the right board
//     once in each round.
package trace

import (
	"slices"
	"strconv"
	"strings"

	"friends4block"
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
	Difference words.Text // may be nil
	Lines      []int      // the most telling first
	LinesDo    words.Phrase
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
	// Above this many cells times rounds, reporting every line takes too long.
	mostDetail = 1500
)

// Follow traces a solution on a board. Endless says that it is known never to
// end there. The error says why the solution cannot be followed.
func Follow(record Recorder, rows []string, endless bool) (*Trace, error) {
	f := follower{record: record}
	if err := f.findBoards(); err != nil {
		return nil, err
	}
	if err := f.calibrate(); err != nil {
		return nil, err
	}
	seen, err := f.watch(rows, endless)
	if err != nil {
		return nil, err
	}
	return f.judge(seen, endless)
}

// A follower holds what is known of one solution.
type follower struct {
	record Recorder
	probe  *run
	boards []guide // the variables that held the probe
	sample reading // has no run if the sample showed nothing
	sparse bool    // only a few lines were recorded
}

func (f *follower) run(rows []string, limits Limits) (*run, error) {
	recording, err := f.record(rows, limits)
	return parse(rows, recording, limits.Only != nil), err
}

func (f *follower) findBoards() (err error) {
	for _, rows := range probes {
		if f.probe, err = f.run(rows, Limits{Steps: shortSteps}); err != nil {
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

// calibrate refuses a solution that gets the sample right although its board,
// as we read it, has no second round: the truth is then kept somewhere else.
func (f *follower) calibrate() error {
	r, err := f.run(sample, Limits{Steps: shortSteps})
	if err != nil {
		return err
	}
	f.sample, _ = r.bestReading(f.probe, f.boards, nil)
	right := RightBoards(sample)
	if r.answered(right) && (len(f.sample.rounds) < 2 || len(inSquares(f.sample.rounds[1].rows)) < len(inSquares(right[1]))) {
		return words.NoRounds.With()
	}
	return nil
}

func (r *run) answered(right [][]string) bool {
	return r.Ending == Returned && r.Answer == strconv.Itoa(blocks(right[0])-blocks(right[len(right)-1]))
}

func (f *follower) watch(rows []string, endless bool) (reading, error) {
	right, cells := RightBoards(rows), len(rows)*len(rows[0])
	limits := Limits{Steps: longSteps}
	if endless {
		limits.Steps = min(longSteps, shortSteps/2+50*cells*len(right))
	}
	if f.sparse = cells*len(right) > mostDetail && f.sample.head != 0; f.sparse {
		limits = Limits{20 * len(right), []int{f.sample.head, f.sample.look, f.sample.steps[len(f.sample.steps)-1].line}}
		if len(f.probe.arrivals[f.sample.look]) > 1 {
			limits.Steps = longSteps
		}
	}
	r, err := f.run(rows, limits)
	if err != nil {
		return reading{}, err
	}
	if !f.sparse {
		if seen, ok := r.bestReading(f.probe, f.boards, &f.sample.guide); ok {
			return seen, nil
		}
		return reading{}, words.NoBoardVariable.With()
	}
	// The sample's variable may be a name that the board had only in passing.
	var best reading
	for _, g := range append([]guide{f.sample.guide}, f.boards...) {
		g.head, g.look = f.sample.head, f.sample.look
		if history := r.history(g.name, g.layout); len(history) > 1 || history != nil && g.name == f.sample.name {
			if seen := r.read(g, history, right); best.run == nil || seen.right > best.right {
				best = seen
			}
		}
	}
	if best.run == nil {
		return best, words.NoBoardVariable.With()
	}
	return best, nil
}

func (f *follower) judge(s reading, endless bool) (*Trace, error) {
	right := RightBoards(s.rows)
	played, err := s.finish(right)
	if err != nil {
		return nil, err
	}
	t := &Trace{Variable: s.name[strings.IndexByte(s.name, ':')+1:], Ending: s.Ending, Answer: s.Answer}
	for _, round := range played {
		t.Boards = append(t.Boards, round.rows)
	}
	wrong := 1
	for wrong < min(len(played), len(right)) && slices.Equal(played[wrong].rows, right[wrong]) {
		wrong++
	}
	t.Round, t.Before, t.Expected = wrong, right[wrong-1], right[min(wrong, len(right)-1)]

	switch counted, _ := strconv.Atoi(s.Answer); {
	case wrong < len(played):
		t.What, t.Got = Board, played[wrong].rows
		t.Cells, t.Difference = Differing(t.Got, t.Expected), difference(t.Before, t.Got, t.Expected)
		t.Lines, t.LinesDo = s.blameBoard(f.sample, f.probe, played[wrong-1], played[wrong], t.Expected)
	case s.Ending == Crashed:
		t.What, t.Got = Stopped, s.last.rows
		t.Lines, t.LinesDo = []int{s.steps[len(s.steps)-1].line}, words.CrashedHere
	case s.Ending == Cut && endless:
		t.What, t.Got = Stopped, s.last.rows
		t.Lines, t.LinesDo = s.blameLoop(), words.LoopsHere
		if s.passes > len(played)+1 && wrong < len(right) {
			t.Difference = words.SquareNeverGoes
		} else if s.passes > len(played)+1 {
			t.Difference = words.NoSquareLeft
		}
	case s.Ending == Cut:
		t.Round = 0 // right as far as it goes
	case s.answered(right) && wrong < len(right), len(s.history) == 1 && wrong < len(right) && counted > 0:
		return nil, words.NoRounds.With() // it counted blocks that we never saw go
	case s.answered(right):
		t.Round = 0
	case wrong < len(right):
		t.What, t.Got, t.Cells = Stopped, s.last.rows, inSquares(t.Before)
		t.Lines, t.LinesDo = s.blameStop(f.sample, f.probe), words.StopsHere
	default:
		t.What, t.Round, t.Got = Count, wrong-1, t.Expected
		t.Lines, t.LinesDo = s.blameCount(), words.CountedHere
	}
	if f.sparse {
		t.Lines = nil
	}
	return t, nil
}

// finish returns the solution's rounds, with one that it played after its last
// look. It may leave that one half done: the board is no longer of use to it.
func (s reading) finish(right [][]string) ([]sighting, error) {
	played := s.rounds
	n := len(played)
	if s.Ending != Returned || s.right < n-1 || n == len(right) || slices.Equal(s.last.rows, played[n-1].rows) {
		return played, nil
	}
	before, now, want := stacks(right[n-1]), stacks(s.last.rows), stacks(right[n])
	for c := range now {
		if now[c] == want[c] || now[c] == before[c] && s.head != 0 {
			continue
		}
		if s.head == 0 && len(right) > 2 && blocks(s.last.rows) < blocks(right[1]) {
			return nil, words.NoRounds.With() // there may have been several
		}
		return append(played, s.last), nil
	}
	return append(played, sighting{s.last.step, right[n]}), nil
}
