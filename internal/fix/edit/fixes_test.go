package edit_test

import (
	"slices"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/rogpeppe/go-internal/txtar"

	"friends4block/internal/fixture"
	"friends4block/internal/lang/languages"
)

// distance is how many bytes are in the lines that differ.
func distance(a, b string) (bytes int) {
	for _, change := range udiff.Lines(a, b) {
		bytes += change.End - change.Start + len(change.New)
	}
	return bytes
}

// No solution is run: that these texts pass is for the tests of package fix.
func TestTheFixOfEachSlipIsProposed(t *testing.T) {
	const mostEdits = 2
	fixes := txtar.Parse([]byte(fixture.Read(t, "fixes.txtar"))).Files
	if rows := fixture.Table(t, "solutions", "fixes.tsv"); len(fixes) != len(rows) {
		t.Errorf("%d fixes for %d slips", len(fixes), len(rows))
	}
	for _, fix := range fixes {
		text := fixture.Solution(t, fix.Name)
		want, err := fixture.Edited(text, string(fix.Data))
		if err != nil || want == text {
			t.Fatal(fix.Name, err)
		}
		for i := 0; i < mostEdits && text != want; i++ {
			edited := editedTexts(t, languages.Table.ByExtension(fix.Name).ID, text)
			text = slices.MinFunc(edited, func(a, b string) int { return distance(a, want) - distance(b, want) })
		}
		if text != want {
			t.Errorf("%s: the nearest edits leave\n%s", fix.Name, udiff.Unified("got", "want", text, want))
		}
	}
}
