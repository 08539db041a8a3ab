package fix

import (
	"slices"
	"testing"

	"friends4block/internal/check"
	"friends4block/internal/dialect"
	"friends4block/internal/fix/edit"
)

func TestEditsMendCausesThatACheckNames(t *testing.T) {
	for _, id := range []string{
		dialect.LetterAsMarker, dialect.EmptyCellsMatch, dialect.SwappedSides, dialect.StaleTopRow, dialect.PartialFall,
		dialect.SingleRound, dialect.RoundLimit, dialect.SizeDependent, dialect.NoReturn,
	} {
		if !slices.Contains(check.MistakeIDs(), id) {
			t.Errorf("there is no cause %s", id)
		}
	}
}

func TestOffsetsBeforeAnEdit(t *testing.T) {
	// "0123456789" becomes "01ab26789".
	e := edit.Edit{Changes: []edit.Change{{Start: 3, End: 6}, {Start: 2, End: 2, New: "ab"}}}
	for offset, want := range []int{0, 1, 2, 2, 2, 6, 7, 8, 9} {
		if got := before(e, offset); got != want {
			t.Errorf("%d was at %d, not %d", offset, want, got)
		}
	}
}
