package lang

import (
	"path/filepath"
	"slices"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/source"
)

// A Table is languages, in the order in which their signs are tried.
type Table []*Language

// IDs lists the languages that run.
func (t Table) IDs() (ids []string) {
	for _, l := range t {
		if l.Runs() {
			ids = append(ids, l.ID)
		}
	}
	slices.Sort(ids)
	return ids
}

// Extensions lists the usual one of each language that runs, and of each document.
func (t Table) Extensions() string {
	var all []string
	for _, id := range t.IDs() {
		all = append(all, t.Named(id).Extensions[0])
	}
	return strings.Join(append(all, source.PostExtension, source.NotebookExtension), " ")
}

func (t Table) first(matches func(*Language) bool) *Language {
	if i := slices.IndexFunc(t, matches); i >= 0 {
		return t[i]
	}
	return nil
}

// Named returns the language that goes by a word, such as "py" or "c++", or nil.
func (t Table) Named(word string) *Language {
	word = strings.ToLower(word)
	return t.first(func(l *Language) bool {
		return word == l.ID || slices.Contains(l.Aliases, word) || slices.Contains(l.Extensions, "."+word)
	})
}

// ByExtension returns the language of a file's name, or nil.
func (t Table) ByExtension(name string) *Language {
	return t.first(func(l *Language) bool { return slices.Contains(l.Extensions, extension(name)) })
}

// MayHold reports a file name that a solution could have.
func (t Table) MayHold(name string) bool { return t.ByExtension(name) != nil || isDocument(name) }

var comment = lazy.Regexp(`(?m)(^|\s)(//|# ).*|(?s)/\*.*?\*/`)

// Detect tells the language from code, or returns nil.
func (t Table) Detect(code string) *Language {
	code = comment().ReplaceAllString(source.Plain(code), "")
	return t.first(func(l *Language) bool { return l.Sign().MatchString(code) })
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func isDocument(name string) bool {
	return extension(name) == source.PostExtension || extension(name) == source.NotebookExtension
}
