package fix

import (
	"slices"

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

// pointsInOriginal returns those of the last edit, as offsets in the user's own code.
func (v *variant) pointsInOriginal() (points []edit.Point) {
	for _, p := range v.edit.Points {
		for earlier := v.parent; earlier.parent != nil; earlier = earlier.parent {
			p = edit.Point{Start: before(earlier.edit, p.Start), End: before(earlier.edit, p.End)}
		}
		points = append(points, p)
	}
	return points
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
