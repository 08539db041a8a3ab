// Package fix finds the line at which a solution is wrong, by experiment: it tries small
// edits, and the one with which the solution passes shows where the fault is.
//
//  1. Package edit proposes edits, the likeliest first.
//  2. Each makes a copy of the solution. A batch of copies is built at once, and each runs
//     a screen of small boards. Nearly all fail the first.
//  3. One that passes the screen is proved: its text, as the user would save it, runs thousands of boards.
//  4. If none does, the search goes on from the copies that fail the fewest boards.
//  5. Without a whole fix, it looks for a [Step]: edits that make the next stage right.
//
// It knows no language and no host, and its budget is counted work: see [dialect.Costs].
package fix

import (
	"context"
	"slices"
	"strings"
	"time"

	"friends4block/internal/check"
	"friends4block/internal/dialect"
	"friends4block/internal/fix/edit"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/stage"
	"friends4block/internal/words"
)

// A Subject is a solution that has failed a check.
type Subject struct {
	File     *source.File
	Original string // the text that File was read from
	Path     string // for the heading of a diff
	Function string // that is called
	// Mends have to be made first, one after another, for the solution to run as it did in the Report.
	Mends  []edit.Edit
	Report check.Report

	Dialect *dialect.Dialect
	Costs   dialect.Costs
	// Copy builds edited copies, which requests then name by their numbers, from 1. One that does
	// not compile crashes on every board. If Copy is nil, only a letter used as a marker can be fixed.
	Copy func(context.Context, []*source.File) (Copies, error)
	// Prove gives a text the proof of [check.Prove]. If it has had to mend the text first, it returns those edits too.
	Prove func(ctx context.Context, text string) (_ check.Report, mends []edit.Edit, _ error)
	// Judge returns the stages of a text, or nil if it cannot be run.
	Judge func(ctx context.Context, text string) stage.List
}

// Copies are a batch of edited solutions. Close them after use.
type Copies interface {
	Run(context.Context, runner.Request) (runner.Outcome, error)
	runner.Foreseer
	Close()
}

// A Fix is edits with which a solution passes.
type Fix struct {
	source.Patch
	Edits     int
	AddsALoop bool
	Spots     []Spot // one for each line, the most telling first
	// Changed are the lines that are at fault, and Added those after which one is missing. Both are in order.
	Changed, Added []int
	Indents        map[int]string // of the added lines, by Added
	Boards         int            // that it has passed
}

// A Spot is a line of the solution's code. If the fault there is one token, [From, To) are its bytes in the line.
type Spot struct{ Line, From, To int }

// Lines returns the line of each spot.
func (f *Fix) Lines() (lines []int) {
	for _, spot := range f.Spots {
		lines = append(lines, spot.Line)
	}
	return lines
}

// deadline ends a search whose work takes far longer than it should. A usual one takes a tenth of it at most.
const deadline = 3 * time.Minute

// A Finding is what has come of a search.
type Finding struct {
	Fix    *Fix
	Step   *Step // only if there is no fix
	Sought bool  // edits have been tried, to the end, and none is a fix
	// Forbidden says why there is none, if it is that a copy would do more than compute.
	Forbidden *runner.Forbidden
	Failure   words.Text // or if it is a fault of ours
}

// Find looks for the smallest fix.
func Find(ctx context.Context, subject Subject) Finding {
	ctx, stop := context.WithTimeout(ctx, deadline)
	defer stop()
	s := &search{ctx: ctx, Subject: subject}
	if proved := s.run(); proved != nil {
		return Finding{Fix: s.fixOf(proved)}
	}
	return Finding{Step: s.findAStep(), Sought: s.isCalibrated && ctx.Err() == nil, Forbidden: s.forbidden}
}

// OfMends returns the change that a subject's mends make, without a search. It is a fix only if the subject's report is a pass.
func OfMends(subject Subject) *Fix {
	mended := subject.mended()
	mended.boardsPassed = subject.Report.Boards
	return subject.fixOf(mended)
}

func (s Subject) mended() *variant { return (&variant{file: s.File}).withAll(s.Mends) }

func (s Subject) fixOf(v *variant) *Fix {
	f := &Fix{Patch: s.patchOf(v), Boards: v.boardsPassed, Indents: map[int]string{}}
	var leading, others []edit.Point // the first point of each edit, and the rest
	for ; v.parent != nil; v = v.parent {
		points := v.pointsInOriginal()
		leading, others = append(leading, points[0]), append(others, points[1:]...)
		f.Edits++
		if gap, indent, ok := v.gapInOriginal(); ok {
			f.Added, f.Indents[s.File.LineAt(gap)] = append(f.Added, s.File.LineAt(gap)), indent
		} else {
			for _, point := range points {
				f.Changed = append(f.Changed, s.File.LineAt(point.Start))
			}
		}
		f.AddsALoop = f.AddsALoop || v.edit.Size == edit.ALoop
	}
	f.Changed, f.Added = slices.Compact(slices.Sorted(slices.Values(f.Changed))), slices.Compact(slices.Sorted(slices.Values(f.Added)))
	slices.Reverse(leading) // the first edit is the one that the counterexample shows
	slices.SortFunc(others, func(a, b edit.Point) int { return a.Start - b.Start })
	for _, point := range slices.Concat(leading, others) {
		lineStart := strings.LastIndexByte(s.File.Text[:point.Start], '\n') + 1
		spot := Spot{Line: s.File.LineAt(point.Start)}
		if token := s.File.Text[point.Start:max(point.Start, point.End)]; token != "" && !strings.Contains(token, "\n") {
			spot.From, spot.To = point.Start-lineStart, point.End-lineStart
		}
		earlier := slices.Index(f.Lines(), spot.Line)
		switch {
		case earlier < 0:
			f.Spots = append(f.Spots, spot)
		case s.tokenAt(f.Spots[earlier]) != s.tokenAt(spot): // the fault there is more than one token
			f.Spots[earlier] = Spot{Line: spot.Line}
		}
	}
	return f
}

func (s Subject) tokenAt(spot Spot) string {
	return s.File.Lines()[spot.Line-1][spot.From:spot.To]
}

func (s Subject) patchOf(v *variant) source.Patch { return s.File.Patch(v.file, s.Original, s.Path) }
