package trace

import (
	"errors"
	"slices"

	"friends4block/internal/frame"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// mostFrames keeps a page to a few megabytes.
const mostFrames = 10_000

// Frames returns a frame for each line that changes a solution's board, its flags or its count, after one for the
// start, and one for the end of each round. The very last is where the run ends, and has no caption.
// The crash's line is 0 if there is none, or it is not known.
//
// It needs less than a trace does: a variable that holds the board can be shown even if it cannot be trusted.
func (f *Follower) Frames(rows []string, endless bool, crashLine int) (*frame.Run, Recording, error) {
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
	return f.newReplay(seen, found).play(crashLine), seen.Recording, nil
}

// A replay goes through one recording, step by step, and makes its frames.
type replay struct {
	reading        // has the recording, and the name and the layout of the solution's own board
	trace   *Trace // nil if the board cannot be trusted
	right   [][]string
	ends    []int // of the rounds
	code    *outline.Outline
	lines   map[int]codeLine
	markers markers
	grids   gridValues
	flags   *flagKeeper // nil if the solution has none that we can read
	counter string      // the variable that ends as the answer, or ""
	// functions has the name of each that ran, by its scope.
	functions map[string]string

	frames []frame.Frame
	state
}

// A state is what the next frame would show.
type state struct {
	round int
	// shown is the same as own, but while the solution works on another grid.
	own, shown view
	squares    []frame.Cell
	flagged    flagState
	count      int
}

func (s state) showsOtherGrid() bool { return s.shown.name != s.own.name }

func (f *Follower) newReplay(seen reading, found *Trace) *replay {
	p := &replay{
		reading: seen, trace: found, right: RightBoards(seen.rows), code: f.code, lines: f.lines,
		markers: markersOf(seen, f.sample), flags: f.flags(),
		counter: f.findCounter(seen), functions: seen.namesOfFunctions(f.code),
	}
	p.grids = p.valuesOfGrids(f.grids())
	if found != nil {
		p.ends = seen.roundEndsToShow(f.probe)
	} else { // the board tells nothing, so each pass of the outer loop is a round
		p.ends = seen.passEnds()
	}
	return p
}

func (p *replay) play(crashLine int) *frame.Run {
	first, last := p.history[0].step, p.endOfPlay(p.head)
	p.own = view{gridValue{name: p.name, layout: p.layout}, frame.BoardOf(p.rows)}
	p.shown = p.own
	p.count, _ = p.valueAt(p.counter, first).number()
	p.frames = []frame.Frame{p.frameAt(first)}

	p.beginRound(first)
	step, loopLine := first, p.lineOfTheLoop()
	for step < last && len(p.frames) < mostFrames {
		step++
		p.advance(step)
		if _, isAnEnd := slices.BinarySearch(p.ends, step); isAnEnd && p.hasFramesOfThisRound() {
			p.endRound(step, loopLine)
			p.beginRound(step)
		}
	}

	hasTooManyFrames := step < last
	isCut := hasTooManyFrames || p.Ending == Cut
	switch {
	case isCut:
		p.addLastRecorded(step)
	case p.Ending == Crashed:
		p.addCrash(step, crashLine)
	default:
		p.endTheLastPass(step)
		p.addReturn(step)
	}
	return &frame.Run{
		Frames: p.frames, Counter: p.variableOf(p.counter), FlagsName: p.flags.title(),
		WrongRound: p.wrongRound(), IsCut: isCut, Uncompared: p.trace == nil,
	}
}

// advance takes in what a step is the first to see, and adds a frame if that shows.
func (p *replay) advance(step int) {
	before := p.state
	before.shown.board = p.followGrids(step)
	if p.flags != nil && p.changesAt(p.flags.name, step) {
		p.readFlags(step)
	}
	writer, counter := p.stepThatWrote(step), p.stepThatCounted(step)
	if writer != counter { // as in "answer += remove(y, x)"
		p.addFrame(before, writer, step)
		before = p.state
	}
	if count, ok := p.valueAt(p.counter, step).number(); ok {
		p.count = count
	}
	if p.isBackFromACall(p.counter, step) { // no line has changed it
		before.count = p.count
	}
	p.addFrame(before, counter, step)
}

// addFrame adds one for what the writer's line has changed since an earlier state, if anything.
func (p *replay) addFrame(before state, writer, seenAt int) {
	caption, written := p.describeChange(before, writer, seenAt)
	if caption == nil {
		return
	}
	if !p.hasFramesOfThisRound() {
		caption = p.withLeftOvers(caption)
	}
	f := p.frameAt(seenAt)
	f.Caption, f.Written, f.Line = caption, written, p.steps[writer].line
	if p.isGivenToACall(p.shown.name, seenAt) && p.changesAt(p.shown.name, seenAt) {
		f.Title = words.BoardOfANewCall.With(f.Variable.Name)
	}
	p.addValues(&f, writer)
	if p.count != before.count && !p.isGivenToACall(p.counter, seenAt) {
		f.Values = withCount(f.Values, withoutScope(p.counter), p.count)
	}
	p.frames = append(p.frames, f)
}

// frameAt returns the state as a frame, with the names that a step has.
func (p *replay) frameAt(step int) frame.Frame {
	f := frame.Frame{Round: p.round, Squares: p.squares, Count: p.count, List: p.flagged.list, Beside: p.rightBeside()}
	f.Board, f.Variable, f.IsOtherGrid = p.flagged.layOver(p.shown.board), p.variableInView(step), p.showsOtherGrid()
	switch {
	case !f.IsOtherGrid:
		f.Title = words.YourBoard.With(f.Variable)
	case p.shown.isACopy:
		f.Title = words.YourCopy.With(f.Variable)
	default:
		f.Title = words.YourNewGrid.With(f.Variable)
	}
	return f
}
