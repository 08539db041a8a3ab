package trace

import (
	"errors"
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/words"
)

// mostFrames keeps a page to a few megabytes.
const mostFrames = 10_000

// Frames returns a frame for each line that changes a solution's board, its flags or its count,
// after one for the start. The very last is where the recording ends, and has no caption.
//
// It needs less than a trace does: a variable that holds the board can be shown even if it cannot be trusted.
func (f *Follower) Frames(rows []string, endless bool) (*frame.Run, Recording, error) {
	err := f.prepare()
	isTrusted := err == nil
	if !isTrusted && !errors.Is(err, errNoRounds) {
		return nil, Recording{}, err
	}
	seen, err := f.watchEveryLine(rows, endless)
	if err != nil {
		return nil, Recording{}, err
	}
	var found *Trace
	if isTrusted {
		found, _ = f.conclude(seen, endless) // without one, the rounds are not compared
	}
	return f.newReplay(seen, found).play(), seen.Recording, nil
}

// A replay goes through one recording, step by step, and makes its frames.
type replay struct {
	reading        // has the recording, and the name and the layout of the solution's own board
	trace   *Trace // nil if the board cannot be trusted
	right   [][]string
	ends    []int // of the rounds
	lines   map[int]codeLine
	markers markers     // its layout is that of the board in view, which may be turned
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

func (f *Follower) newReplay(seen reading, found *Trace) *replay {
	p := &replay{reading: seen, trace: found, right: RightBoards(seen.rows), lines: f.lines, markers: markersOf(seen, f.sample), flags: f.flags()}
	if found != nil {
		p.ends = seen.roundEnds(f.probe)
	} else { // the board tells nothing, so each pass of the outer loop is a round
		p.ends = seen.passEnds()
	}
	p.counter = f.findCounter(seen)
	return p
}

func (p *replay) play() *frame.Run {
	first, last := p.history[0].step, p.endOfPlay(p.head)
	p.shown, p.board = p.name, frame.BoardOf(p.rows)
	p.count, _ = p.valueAt(p.counter, first).number()
	p.frames = []frame.Frame{p.frameNow()}

	copies := p.changesToOtherBoards()
	p.beginRound(first)
	step := first
	for step < last && len(p.frames) < mostFrames {
		step++
		p.advance(step, copies[step])
		if slices.Contains(p.ends, step) {
			p.endRound(step)
			p.beginRound(step)
		}
	}

	hasTooManyFrames, lastRecorded := step < last, len(p.steps)-1
	switch {
	case hasTooManyFrames:
		p.addLastFrame(step, nil)
	case p.Ending != Returned:
		p.addLastFrame(lastRecorded, nil)
	default:
		p.endRound(last)
		p.addLastFrame(lastRecorded, p.wrongCells())
		p.foldIdlePass()
	}
	return &frame.Run{
		Frames: p.frames, CountName: withoutScope(p.counter), FlagsName: p.flags.title(),
		WrongRound: p.wrongRound(), IsCut: hasTooManyFrames || p.Ending == Cut, Uncompared: p.trace == nil,
	}
}

// advance takes in what a step is the first to see, and adds a frame if that shows.
func (p *replay) advance(step int, otherBoards []string) {
	before := p.state
	if name := p.boardThatChanged(step, otherBoards); name != "" {
		if name != p.shown { // what has changed is told against that variable's own value before
			p.switchTo(name, step)
			before = p.state
		}
		p.readBoard(step)
	}
	if p.flags != nil && p.changesAt(p.flags.name, step) {
		p.readFlags(step)
	}
	writer, counter := p.stepThatWrote(step), p.stepThatCounted(step)
	if writer != counter { // as in "answer += remove(y, x)"
		p.addFrame(before, writer)
		before = p.state
	}
	if count, ok := p.valueAt(p.counter, step).number(); ok {
		p.count = count
	}
	p.addFrame(before, counter)
}

// addFrame adds one for what a step's line has changed since an earlier state, if anything.
func (p *replay) addFrame(before state, step int) {
	caption, written := p.describeChange(before)
	if caption == nil {
		return
	}
	if p.frames[len(p.frames)-1].Round < p.round {
		caption = p.withLeftOvers(caption)
	}
	f := p.frameNow()
	f.Caption, f.Written = caption, written
	p.addLine(&f, step)
	if p.count != before.count {
		f.Values = withCount(f.Values, withoutScope(p.counter), p.count)
	}
	p.frames = append(p.frames, f)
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

// stepThatCounted is the same for a change to the count, which a line cannot make without naming it.
func (p *replay) stepThatCounted(seenAt int) int {
	writer := p.stepThatWrote(seenAt)
	namesTheCount := func(t term) bool { return isNameOf(withoutScope(p.counter), t.text) }
	if !p.changesAt(p.counter, seenAt) || slices.ContainsFunc(p.lines[p.steps[writer].line].terms, namesTheCount) {
		return writer
	}
	return p.stepInCall(p.steps[seenAt].call, seenAt)
}

func (p *replay) frameNow() frame.Frame {
	f := frame.Frame{Round: p.round, Squares: p.squares, Count: p.count, List: p.flagged.list, Beside: p.rightBeside()}
	f.Title, f.Board = words.YourBoard.With(withoutScope(p.name)), p.flagged.layOver(p.board)
	if p.shown != p.name {
		f.Title = words.YourCopy.With(withoutScope(p.shown))
	}
	return f
}

// addLastFrame adds that of the step at which the run, or what we show of it, ends.
func (p *replay) addLastFrame(step int, wrong []frame.Cell) {
	f := p.frameNow()
	f.Wrong = wrong
	p.addLine(&f, step)
	p.frames = append(p.frames, f)
}
