package source

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/lazy"
)

// Changed returns the code with some stretches replaced. It fails if two of them overlap.
func (f *File) Changed(changes []udiff.Edit) (*File, error) {
	text, err := udiff.Apply(f.Text, changes)
	changed := &File{Name: f.Name, Text: text, Parts: slices.Clone(f.Parts)}
	for _, change := range changes {
		added := strings.Count(change.New, "\n") - strings.Count(f.Text[change.Start:change.End], "\n")
		line := f.LineAt(change.Start)
		for i, part := range f.Parts {
			if part.Start > line {
				changed.Parts[i].Start += added
			}
		}
	}
	return changed, err
}

// A Patch is a change to code, carried over to the text that the user has.
type Patch struct {
	Text string // the whole of it, changed
	Diff string // in the unified format; of a notebook, that of each cell
}

// Patch carries over a change of this code to the file, the post or the notebook that it was read from.
// All else there stays as it is, line ends too. The diff has the path in its heading.
func (f *File) Patch(changed *File, original, path string) Patch {
	text, hasMark := strings.CutPrefix(original, ByteOrderMark)
	var p Patch
	for i, part := range slices.Backward(f.Parts) { // so that no change moves a part that is yet to come
		before, after := f.PartText(i), changed.PartText(i)
		switch {
		case before == after:
		case part.Cell > 0:
			cell := fmt.Sprintf("%s[%d]", path, part.Cell)
			text = withCell(text, part.Cell, func(text string) string { return splice(text, 1, before, after) })
			p.Diff = unified(cell, before, after) + p.Diff
		default:
			text = splice(text, part.Line, before, after)
		}
	}
	p.Text = text
	if hasMark {
		p.Text = ByteOrderMark + text
	}
	if p.Diff == "" {
		p.Diff = unified(path, original, p.Text)
	}
	return p
}

// unified heads a diff as git does, so that git and patch both find the file.
func unified(path, before, after string) string {
	heading := func(name string) string {
		switch {
		case strings.ContainsAny(name, "\"\\\t\n"):
			return `"` + escapes.Replace(name) + `"`
		case strings.Contains(name, " "):
			return name + "\t" // or patch ends the name at its first space
		}
		return name
	}
	return udiff.Unified(heading("a/"+path), heading("b/"+path), before, after)
}

var escapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\t", `\t`, "\n", `\n`)

var (
	lineEnd     = lazy.Regexp(`\r\n|\r|\n`)
	lineWithEnd = lazy.Regexp(`[^\r\n]*(\r\n|\r|\n)`)
)

// splice changes the lines of a text in which some code starts at a line.
func splice(text string, firstLine int, before, after string) string {
	end := lineEnd().FindString(text + "\n")
	lines := lineWithEnd().FindAllString(text+end, -1)
	// A block of code in a post may be indented as a whole.
	firstOfCode := strings.Count(before[:len(before)-len(strings.TrimLeft(before, " \t\n"))], "\n")
	margin := indentOf(lines[firstLine-1+firstOfCode])
	margin = strings.TrimSuffix(margin, indentOf(strings.Split(before, "\n")[firstOfCode]))

	for _, change := range slices.Backward(udiff.Lines(before, after)) {
		var added []string
		for line := range strings.Lines(change.New) {
			added = append(added, margin+strings.TrimSuffix(line, "\n")+end)
		}
		from, to := strings.Count(before[:change.Start], "\n"), strings.Count(before[:change.End], "\n")
		lines = slices.Replace(lines, firstLine-1+from, firstLine-1+to, added...)
	}
	return strings.TrimSuffix(strings.Join(lines, ""), end)
}

func indentOf(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// withCell changes the text of one cell of a notebook that has been read before.
func withCell(notebook string, number int, change func(string) string) string {
	var book struct {
		Cells []json.RawMessage
	}
	var cell struct{ Source json.RawMessage }
	json.Unmarshal([]byte(notebook), &book)
	json.Unmarshal(book.Cells[number-1], &cell)
	at := 0 // a raw message is the very text that stands in the notebook
	for _, earlier := range book.Cells[:number-1] {
		at += strings.Index(notebook[at:], string(earlier)) + len(earlier)
	}
	text, _ := cellText(cell.Source)

	var source strings.Builder
	asJupyterWrites := json.NewEncoder(&source)
	asJupyterWrites.SetEscapeHTML(false)
	asJupyterWrites.SetIndent("   ", " ")
	asJupyterWrites.Encode(slices.Collect(strings.Lines(change(text))))
	return notebook[:at] + strings.Replace(notebook[at:], string(cell.Source), strings.TrimSpace(source.String()), 1)
}
