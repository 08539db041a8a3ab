package source

import (
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

// patched changes "two" to "2", and adds a line after it.
func patched(t *testing.T, original string, blocks []Block) Patch {
	f := &File{}
	for _, b := range blocks {
		f.Add(b.Place, b.Text)
	}
	at := strings.Index(f.Text, "two")
	changed, err := f.Changed([]udiff.Edit{{Start: at, End: at + len("two"), New: "2\n\tmore"}})
	if err != nil {
		t.Fatal(err)
	}
	return f.Patch(changed, original, "dir/name")
}

func TestPatchKeepsLineEnds(t *testing.T) {
	for original, want := range map[string]string{
		"one\n\ttwo\n":         "one\n\t2\n\tmore\n",
		"one\r\n\ttwo\r\nend":  "one\r\n\t2\r\n\tmore\r\nend",
		"one\r\n\ttwo":         "one\r\n\t2\r\n\tmore",
		"\r one\r\ttwo\r":      "\r one\r\t2\r\tmore\r",
		"one\nmixed\r\ntwo\n ": "one\nmixed\r\n2\n\tmore\n ",
	} {
		if got := patched(t, original, []Block{{Place: Place{Line: 1}, Text: WithUnixLines(original)}}); got.Text != want {
			t.Errorf("%q: got %q", original, got.Text)
		}
	}
}

func TestPatchOfAPost(t *testing.T) {
	const post = "two words\n\n- item\n  ```py\n  one\n  \ttwo\n  ```\n```py\nthree\n```\n"
	got := patched(t, post, Fenced(post))
	if want := strings.Replace(post, "\ttwo\n", "\t2\n  \tmore\n", 1); got.Text != want {
		t.Errorf("got %q", got.Text)
	}
	if !strings.HasPrefix(got.Diff, "--- a/dir/name\n+++ b/dir/name\n@@ -3,7 +3,8 @@") {
		t.Errorf("got %q", got.Diff)
	}
}

func TestPatchOfANotebook(t *testing.T) {
	const before = `{"cells": [{"cell_type": "markdown", "source": ["%time\n", "two <"]}, {"cell_type": "code", "source": `
	const after = `}, {"cell_type": "code", "source": "three"}], "metadata": {"n": 1.0}}`
	notebook := before + `["%time\n", "two <"]` + after
	cells, _, _ := Cells(notebook)
	got := patched(t, notebook, cells)
	if want := before + "[\n    \"%time\\n\",\n    \"2\\n\",\n    \"\\tmore <\"\n   ]" + after; got.Text != want {
		t.Errorf("got %s", got.Text)
	}
	if !strings.HasPrefix(got.Diff, "--- a/dir/name[2]\n") || strings.Contains(got.Diff, "three") {
		t.Errorf("got %q", got.Diff)
	}
}
