// Package source holds a solution's code, and where the user sees each line of
// it: in a file, a post or a notebook. It knows no programming language.
package source

import (
	"slices"
	"strings"

	"friends4block/internal/words"
)

// MaxSize is the most bytes of code that a solution may have.
const MaxSize = 4 << 20

// ByteOrderMark may start a file. It is no part of the code, but a diff has to keep it.
const ByteOrderMark = "\ufeff"

// A File is a solution's code.
type File struct {
	Name  string // without its directory
	Text  string
	Parts []Part // in order; the first starts on line 1
}

// A Part is a stretch of the text that the user sees by itself: a notebook's
// cell, a post's block of code, or a file beside the solution.
type Part struct {
	Start int // the line of the text
	Place     // of that line
}

// A Place is a line as the user sees it.
type Place struct {
	File string // if it is not the solution's
	Cell int    // of a notebook, from 1
	Line int
}

// In words the place.
func (p Place) In(l words.Locale) string {
	switch {
	case p.File != "":
		return l.Say(words.InFile, p.File, p.Line)
	case p.Cell > 0:
		return l.Say(words.InCell, p.Cell, p.Line)
	}
	return l.Say(words.AtLine, p.Line)
}

// Place returns where a line of the text came from.
func (f *File) Place(line int) Place {
	part := f.PartAt(line)
	part.Line += line - part.Start
	return part.Place
}

// PartAt returns the part that has a line of the text.
func (f *File) PartAt(line int) Part {
	for _, part := range slices.Backward(f.Parts) {
		if part.Start <= line {
			return part
		}
	}
	return Part{}
}

// Lines returns the text's lines.
func (f *File) Lines() []string { return strings.Split(strings.TrimSuffix(f.Text, "\n"), "\n") }

// Add appends a part.
func (f *File) Add(from Place, text string) {
	f.Parts = append(f.Parts, Part{strings.Count(f.Text, "\n") + 1, from})
	f.Text += strings.TrimSuffix(text, "\n") + "\n"
}

// OwnText returns the code without any files beside the solution.
func (f *File) OwnText() (text string) {
	for i, part := range f.Parts {
		if part.File == "" {
			text += f.PartText(i)
		}
	}
	return text
}

// DropOtherFiles takes the files beside the solution out of the text again. They come last.
func (f *File) DropOtherFiles() {
	f.Text = f.OwnText()
	f.Parts = slices.DeleteFunc(slices.Clone(f.Parts), func(p Part) bool { return p.File != "" })
}

// LineAt returns the line of an offset in the text.
func (f *File) LineAt(offset int) int { return strings.Count(f.Text[:offset], "\n") + 1 }

// PartText returns the code of one of the parts.
func (f *File) PartText(i int) string {
	lines := slices.Collect(strings.Lines(f.Text))
	if i+1 < len(f.Parts) {
		lines = lines[:f.Parts[i+1].Start-1]
	}
	return strings.Join(lines[f.Parts[i].Start-1:], "")
}
