package trace

import (
	"strings"
	"testing"
)

func TestOnlyAListThatKeepsGrowingIsPassedOver(t *testing.T) {
	const size = 31 * 31
	var endless, cleared []*change
	for i := range size {
		endless = append(endless, &change{text: strings.Repeat("[1,0],", i)})
		// An array in C++ starts with anything in it, and a loop clears it cell by cell.
		cleared = append(cleared, &change{text: strings.Repeat("0,", i) + strings.Repeat("77,", size-i)})
	}
	if huge := []*change{{text: "[]"}, {text: strings.Repeat(" ", 10<<20)}}; !keepsGrowing(huge) {
		t.Error("a list that grows by megabytes is read")
	}
	everyCellOfTheSample := endless[:26]
	if !keepsGrowing(endless) || keepsGrowing(cleared) || keepsGrowing(everyCellOfTheSample) {
		t.Errorf("got %t, %t and %t, want only the first", keepsGrowing(endless), keepsGrowing(cleared), keepsGrowing(everyCellOfTheSample))
	}
}
