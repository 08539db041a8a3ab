package trace

import (
	"errors"
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/source/token"
	"friends4block/internal/words"
)

// mostFrames keeps a page to a few megabytes.
const mostFrames = 10_000

// Frames returns a frame for each line that changes a solution's board, its flags or its count,
// after one for the start. The very last is where the recording ends, and has no caption.
// Code is the solution's text, for the names on each line.
//
// It needs less than [Follow] does: a variable that holds the board can be shown even if it cannot be trusted.
func Frames(record Recorder, rows []string, endless bool, code token.List) (*frame.Run, Recording, error) {
	f := follower{record: record}
	if err := f.findBoards(); err != nil {
		return nil, Recording{}, err
	}
	doubt := f.calibrate()
	if doubt != nil && !errors.Is(doubt, errNoRounds) {
		return nil, Recording{}, doubt
	}
	seen, err := f.watchEveryLine(rows, endless)
	if err != nil {
		return nil, Recording{}, err
	}
	var found *Trace
	if doubt == nil {
		found, _ = f.conclude(seen, endless) // without one, the rounds are not compared
	}
	return f.newReplay(seen, found, code).play(), seen.Recording, nil
}

// A replay goes through one recording, step by step, and makes its frames.
type replay struct {
	reading
	trace   *Trace // nil if the board cannot be trusted
	right   [][]string
	ends    []int // of the rounds
	lines   map[int]codeLine
	markers markers
	flags   *flagKeeper // nil if the solution has none that we can read
	counter string      // the variable that ends as the answer, or ""

	frames []frame.Frame
	state
}

// A state is what the next frame would show.
type state struct {
	round int
	// shown is the variable in view: the board, or a copy of it while the solution works on that.
	shown   string
	board   frame.Board // without flags
	squares []frame.Cell
	flagged flagState
	count   int
}

func (f *follower) newReplay(seen reading, found *Trace, code token.List) *replay {
	p := &replay{reading: seen, trace: found, right: RightBoards(seen.rows), lines: readLines(code)}
	p.ends = seen.roundEnds(f.probe)
	if found == nil { // the board tells nothing, so each pass of the outer loop is a round
		p.ends = seen.passEnds()
	}
	p.markers = markersOf(seen, f.sample)
	if f.sample.run != nil {
		p.flags = findFlags(f.sample, f.probe)
		p.counter, _ = f.sample.total() // its answer is less likely to equal some index by chance
	}
	if len(seen.variables[p.counter]) == 0 {
		p.counter, _ = seen.total()
	}
	return p
}

func (p *replay) play() *frame.Run {
	first, last := p.history[0].step, p.endOfPlay(p.head)
	p.shown, p.board = p.name, frame.BoardOf(p.rows)
	p.count, _ = p.valueAt(p.counter, first).number()
	p.frames = []frame.Frame{p.frameNow()}

	copies := p.changesToOtherBoards()
	p.beginRound(first)
	step := first + 1
	for ; step <= last && len(p.frames) < mostFrames; step++ {
		p.advance(step, copies[step])
		if slices.Contains(p.ends, step) {
			p.endRound(step)
			p.beginRound(step)
		}
	}
	run := &frame.Run{CountName: withoutScope(p.counter), IsCut: p.Ending == Cut || step <= last, Uncompared: p.trace == nil}
	if p.flags != nil {
		run.FlagsName = withoutScope(p.flags.name)
	}
	if step > last {
		step = len(p.steps) // beyond any recursion that unwinds
	}
	p.finish(step-1, run.IsCut)
	run.Frames, run.WrongRound = p.frames, p.wrongRound()
	return run
}

func (p *replay) beginRound(step int) {
	p.round++
	blocks := p.layout.read(p.valueAt(p.name, step).value(), p.rows)
	p.squares = frame.SquaresOf(blocks)
	end := len(p.steps)
	if p.round <= len(p.ends) {
		end = p.ends[p.round-1]
	}
	p.carryFlagsOver(step, end, inSquares(blocks))
}

// advance takes in what a step is the first to see, and adds a frame if that shows.
func (p *replay) advance(step int, otherBoards []string) {
	before := p.state
	if name := p.boardThatChanged(step, otherBoards); name != "" {
		p.look(name, step)
	}
	if p.flags != nil && p.changesAt(p.flags.name, step) {
		p.readFlags(step)
	}
	if count, ok := p.valueAt(p.counter, step).number(); ok {
		p.count = count
	}
	caption, written := p.describeChange(before)
	if caption == nil {
		return
	}
	if p.frames[len(p.frames)-1].Round < p.round {
		caption = p.withLeftOvers(caption)
	}
	f := p.frameNow()
	f.Caption, f.Written = caption, written
	p.addLine(&f, p.stepThatWrote(step))
	if p.count != before.count {
		f.Values = withCount(f.Values, withoutScope(p.counter), p.count)
	}
	p.frames = append(p.frames, f)
}

// look puts a variable's board in view, as a step finds it.
func (p *replay) look(name string, step int) {
	before, value := p.board, p.valueAt(name, step).value()
	p.followATurn(value)
	p.shown, p.board = name, p.markers.read(value, before)
	for _, at := range p.board.Differing(before) {
		if kind := p.board.At(at).Kind; kind != before.At(at).Kind {
			p.squares = nil
			p.flagged.fallen[at.Column] = p.flagged.fallen[at.Column] || kind != 0
		}
	}
}

// stepThatWrote returns the step whose line made a change. If a call has just returned,
// that is its last line, or else the line that uses its result.
func (p *replay) stepThatWrote(seenAt int) int {
	last := seenAt - 1
	hasReturned := p.steps[last].call > p.steps[seenAt].call
	if hasReturned && p.lines[p.steps[last].line].onlyEndsACall {
		return p.stepInCall(p.steps[seenAt].call, seenAt)
	}
	return last
}

func (p *replay) frameNow() frame.Frame {
	f := frame.Frame{Round: p.round, Squares: p.squares, Count: p.count, List: p.flagged.list, Beside: p.rightBeside()}
	f.Title, f.Board = words.YourBoard.With(withoutScope(p.name)), p.flagged.layOver(p.board)
	if p.shown != p.name {
		f.Title = words.YourCopy.With(withoutScope(p.shown))
	}
	return f
}

func (p *replay) rightBeside() frame.Panel {
	if n := len(p.frames); n > 0 && p.frames[n-1].Round == p.round {
		return p.frames[n-1].Beside
	}
	round := min(p.round, len(p.right)-1)
	beside := frame.Panel{Title: words.RightAfter.With(round), Board: frame.BoardOf(p.right[round])}
	if p.round == 0 {
		beside.Title = words.RightAtStart
	} else if round < p.round {
		beside.Title = words.RightAtEnd
	}
	return beside
}

// endRound makes sure that the round's last frame has the solution's own board, and no block lit by a flag.
func (p *replay) endRound(step int) {
	if before := p.board; p.shown != p.name || p.markers.layout != p.layout {
		p.shown, p.markers.layout = p.name, p.layout
		p.board = p.markers.read(p.valueAt(p.name, step).value(), before)
		if differing := p.board.Differing(before); differing != nil {
			f := p.frameNow()
			f.Line, f.Caption = p.steps[step].line, words.BackToBoard.With(withoutScope(p.name))
			p.frames = append(p.frames, f)
		}
	}
	p.flagged.lightsBlocks = false
	last := &p.frames[len(p.frames)-1]
	if last.Round != p.round {
		return
	}
	last.Board, last.Wrong = p.flagged.layOver(p.board), p.wrongCells()
	if last.Wrong != nil {
		last.Caption = words.Sentences.With(last.Caption, words.RoundIsWrong.With(words.Cells.Of(len(last.Wrong))))
	}
}

// wrongCells returns those of the round that has just ended, as the trace has them.
func (p *replay) wrongCells() []frame.Cell {
	if p.trace == nil || p.round >= len(p.trace.Boards) {
		return nil
	}
	return Differing(p.trace.Boards[p.round], p.right[min(p.round, len(p.right)-1)])
}

// finish adds the frame of the last step.
func (p *replay) finish(step int, isCut bool) {
	hasReturned := p.Ending == Returned && !isCut
	if hasReturned {
		p.endRound(min(step, p.endOfPlay(p.head)))
	}
	f := p.frameNow()
	p.addLine(&f, step)
	if hasReturned {
		f.Wrong = p.wrongCells()
	}
	p.frames = append(p.frames, f)

	// A last pass that changes no block, and has none to change, is no round.
	start := slices.IndexFunc(p.frames, func(f frame.Frame) bool { return f.Round == p.round })
	before := p.frames[start-1]
	isIdle := slices.Equal(before.Board.Rows(), f.Board.Rows())
	if hasReturned && isIdle && before.Round >= max(1, len(p.right)-1) {
		for i := start; i < len(p.frames); i++ {
			p.frames[i].Round, p.frames[i].Beside, p.frames[i].Wrong = before.Round, before.Beside, before.Wrong
		}
	}
}

// wrongRound returns the first in which the board is wrong, or else the count.
func (p *replay) wrongRound() int {
	if p.trace == nil || p.trace.What == Nothing {
		return 0
	}
	if p.trace.What != Count {
		return p.trace.Round
	}
	for i, f := range p.frames[:len(p.frames)-1] {
		endsARound := f.Round < p.frames[i+1].Round && f.Round < len(p.right)
		if endsARound && p.counter != "" && f.Count != blocks(p.rows)-blocks(p.right[f.Round]) {
			return f.Round
		}
	}
	return p.trace.Round
}
