package source

import "testing"

func TestEditsKeepEveryLine(t *testing.T) {
	var edits Edits
	edits.Insert(8, "1")
	edits.Insert(8, "2")
	edits.Replace(0, 7, "X")
	edits.Insert(2, "lost")
	if got := edits.Apply("one\ntwo three"); got != "X\n 12three" {
		t.Errorf("got %q", got)
	}
}
