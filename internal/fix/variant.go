package fix

import (
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/check"
	"friends4block/internal/fix/edit"
	"friends4block/internal/source"
)

// A variant is the solution after some edits, or after none.
type variant struct {
	parent *variant // nil for the solution as it is
	edit   edit.Edit
	file   *source.File

	failures     []check.Trial // on the screen, the smallest first
	boardsPassed int           // in its proof
}

// with returns the variant after one more edit, or nil if that cannot be made.
func (v *variant) with(e edit.Edit) *variant {
	for _, change := range e.Changes {
		if isInAnotherFile := v.file.Place(v.file.LineAt(change.Start)).File != ""; isInAnotherFile {
			return nil
		}
	}
	file, err := v.file.Changed(e.Changes)
	if err != nil {
		return nil
	}
	return &variant{parent: v, edit: e, file: file}
}

// withAll returns the variant after some mends, which can always be made.
func (v *variant) withAll(mends []edit.Edit) *variant {
	for _, mend := range mends {
		v = v.with(mend)
	}
	return v
}

func (v *variant) edits() int {
	if v.parent == nil {
		return 0
	}
	return 1 + v.parent.edits()
}

// inOriginal returns where an offset of the last edit is in the user's own code.
func (v *variant) inOriginal(offset int) int {
	for earlier := v.parent; earlier.parent != nil; earlier = earlier.parent {
		offset = before(earlier.edit, offset)
	}
	return offset
}

// pointsInOriginal returns those of the last edit.
func (v *variant) pointsInOriginal() (points []edit.Point) {
	for _, p := range v.edit.Points {
		points = append(points, edit.Point{Start: v.inOriginal(p.Start), End: v.inOriginal(p.End)})
	}
	return points
}

// gapInOriginal is for a last edit that only adds a line, with any braces for it. It returns an offset in the line above, and the new one's indent.
func (v *variant) gapInOriginal() (offset int, indent string, ok bool) {
	if v.edit.Size != edit.AStatement || slices.ContainsFunc(v.edit.Changes, func(c edit.Change) bool { return c.Start != c.End }) {
		return 0, "", false
	}
	text := v.parent.file.Text
	for _, c := range v.edit.Changes {
		endOfLineAbove := strings.LastIndexByte(text[:c.Start], '\n')
		switch added, goesBelow := strings.CutPrefix(c.New, "\n"); {
		case !strings.Contains(c.New, "\n") || strings.Trim(c.New, "{} \t\n") == "":
		case goesBelow:
			return v.inOriginal(c.Start), added[:len(added)-len(strings.TrimLeft(added, " \t"))], true
		case endOfLineAbove >= 0:
			return v.inOriginal(endOfLineAbove), text[endOfLineAbove+1 : c.Start], true
		}
	}
	return 0, "", false
}

// before returns where an offset was before an edit. For one in new text, that is where the text was put.
func before(e edit.Edit, offset int) int {
	changes := slices.Clone(e.Changes)
	udiff.SortEdits(changes)
	for _, change := range changes {
		switch {
		case offset < change.Start:
			return offset
		case offset < change.Start+len(change.New):
			return change.Start
		}
		offset -= len(change.New) - (change.End - change.Start)
	}
	return offset
}

// A harm is how badly a solution does. A crash or a hang counts for more than a wrong
// answer, since mending one often only lays bare the next fault.
type harm int

const wrongAnswer, noAnswer harm = 2, 3

func harmOf(t check.Trial) harm {
	switch t.Verdict() {
	case check.Pass:
		return 0
	case check.WrongAnswer:
		if _, isANumber := t.Got(); isANumber {
			return wrongAnswer
		}
	}
	return noAnswer
}

func (v *variant) harm() (sum harm) {
	for _, t := range v.failures {
		sum += harmOf(t)
	}
	return sum
}

// failsLike reports the same outcome on the same boards. Going on from both would be the same work twice.
func (v *variant) failsLike(other *variant) bool {
	return slices.EqualFunc(v.failures, other.failures, func(a, b check.Trial) bool {
		return slices.Equal(a.Rows, b.Rows) && a.Status == b.Status && a.Value == b.Value
	})
}
