package source

import (
	"slices"
	"strings"
)

// Edits are changes to a text, by its own offsets. They move none of its lines.
type Edits []edit

type edit struct {
	start, end int
	text       string
}

// Insert adds text, after any that was inserted at the same place before.
func (e *Edits) Insert(at int, text string) { e.Replace(at, at, text) }

// Replace puts text in the place of a stretch, and keeps its line ends.
func (e *Edits) Replace(start, end int, text string) { *e = append(*e, edit{start, end, text}) }

// Apply returns the edited text. An edit within a replaced stretch goes with it.
func (e Edits) Apply(text string) string {
	slices.SortStableFunc(e, func(a, b edit) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, edit := range e {
		if edit.start >= done {
			lineEnds := strings.Repeat("\n", strings.Count(text[edit.start:edit.end], "\n"))
			out.WriteString(text[done:edit.start] + edit.text + lineEnds)
			done = edit.end
		}
	}
	return out.String() + text[done:]
}
