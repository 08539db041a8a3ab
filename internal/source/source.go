// Package source finds the code in what people keep: a file, a paste, a post or
// a notebook. It and the packages under it work on text alone.
package source

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/words"
)

// MaxSize is the most bytes of code that a solution may have.
const MaxSize = 4 << 20

// A File is a solution's code.
type File struct {
	Name     string // without its directory
	Language *Language
	Text     string
	Parts    []Part // in order; the first starts on line 1
	Function string // to call, if the user has chosen one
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
	for _, part := range slices.Backward(f.Parts) {
		if part.Start <= line {
			part.Line += line - part.Start
			return part.Place
		}
	}
	return Place{Line: line}
}

// Lines returns the text's lines.
func (f *File) Lines() []string { return strings.Split(strings.TrimSuffix(f.Text, "\n"), "\n") }

// Add appends a part.
func (f *File) Add(from Place, text string) {
	f.Parts = append(f.Parts, Part{strings.Count(f.Text, "\n") + 1, from})
	f.Text += strings.TrimSuffix(text, "\n") + "\n"
}

// New finds the code in a text. Without a language, the name's extension tells
// it, or else the text does.
func New(name, text string, language *Language) (*File, error) {
	text = WithPlainLineEnds(text)
	f := &File{Name: name, Language: cmp.Or(language, byExtension(name))}
	var err error
	switch {
	case extension(name) == notebook:
		err = f.readNotebook(text)
	case extension(name) == markdown || byExtension(name) == nil && len(fenced(text)) > 0:
		err = f.readPost(text)
	default:
		if f.Language == nil {
			f.Language = Detect(text)
		}
		f.Add(Place{Line: 1}, text)
	}
	switch {
	case err != nil:
		return nil, err
	case f.Language == nil:
		return nil, words.UnknownLanguage.With(name, Extensions())
	case !f.Language.Runs():
		return nil, words.NoDriver.With(name, f.Language.Name)
	case len(f.Text) > MaxSize:
		return nil, words.SourceTooLarge.With(name, MaxSize>>20)
	}
	return f, nil
}

// WithPlainLineEnds ends every line as Unix does.
func WithPlainLineEnds(text string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
}

// A Problem is why a solution cannot be run, with the line if there is one.
type Problem struct {
	*words.Message
	Line int // of the text
}

// NotCompiled makes a Problem of a compiler's complaints, which name lines as
// unit:line. They are put in the user's terms.
func (f *File) NotCompiled(unit, complaints string) *Problem {
	first := 0
	at := pattern(regexp.QuoteMeta(unit) + `:(\d+)(:\d+)?(: (fatal )?error)?`)
	complaints = at.ReplaceAllStringFunc(strings.TrimSpace(complaints), func(found string) string {
		parts := at.FindStringSubmatch(found)
		line, _ := strconv.Atoi(parts[1])
		if parts[3] != "" || !strings.Contains(complaints, ": error") {
			first = cmp.Or(first, line)
		}
		place := f.Place(line)
		name := cmp.Or(place.File, f.Name)
		if place.Cell > 0 {
			name += fmt.Sprintf("[%d]", place.Cell)
		}
		return fmt.Sprintf("%s:%d%s%s", name, place.Line, parts[2], parts[3])
	})
	const mostLines = 30
	if lines := strings.SplitN(complaints, "\n", mostLines+1); len(lines) > mostLines { // the first error is the one to mend
		complaints = strings.Join(append(lines[:mostLines], "[...]"), "\n")
	}
	return &Problem{words.NotCompiled.With(f.Name, complaints), first}
}

// Choose returns the function to call: the user's choice, solution, or the only
// one that fits. Defined is all of them; fitting take a board's three arguments.
func (f *File) Choose(defined, fitting []string) (string, error) {
	want := cmp.Or(f.Function, "solution")
	fitting = slices.Compact(slices.Sorted(slices.Values(fitting)))
	switch {
	case slices.Contains(defined, want):
		return want, nil
	case f.Function != "":
		return "", words.NoSuchFunction.With(f.Name, f.Function)
	case len(fitting) == 0:
		return "", words.NoFunction.With(f.Name, words.Signatures[f.Language.ID])
	case len(fitting) > 1:
		return "", words.SeveralFunctions.With(f.Name, strings.Join(fitting, ", "), fitting[0])
	}
	return fitting[0], nil
}

// Uses says which names the body of each function mentions.
type Uses map[string][]string

// From returns a function and all that it may call.
func (u Uses) From(function string) map[string]bool {
	reached := map[string]bool{}
	for next := []string{function}; len(next) > 0; next = next[1:] {
		if !reached[next[0]] {
			reached[next[0]], next = true, append(next, u[next[0]]...)
		}
	}
	return reached
}

// Outermost drops the functions that only serve another, such as fall(m, n, board).
func (u Uses) Outermost(functions []string) []string {
	return slices.DeleteFunc(slices.Clone(functions), func(helper string) bool {
		return slices.ContainsFunc(functions, func(caller string) bool { return u.From(caller)[helper] && !u.From(helper)[caller] })
	})
}
