package lesson

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"friends4block/examples"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A Language is one that every lesson has code in.
type Language struct{ ID, Name string }

// Languages has them all. The first is the default.
var Languages = []Language{{"python", "Python"}, {"javascript", "JavaScript"}, {"java", "Java"}, {"cpp", "C++"}}

// LanguageNamed returns the language with an id, or else the default.
func LanguageNamed(id string) (_ Language, found bool) {
	i := slices.IndexFunc(Languages, func(l Language) bool { return l.ID == id })
	return Languages[max(0, i)], i >= 0
}

// Code returns the algorithm as a solution, with its comments in a locale.
func (l Lesson) Code(language Language, locale words.Locale) *source.File {
	names, _ := fs.Glob(examples.Files, path.Join(language.ID, l.ID+".*")) // the pattern is ours
	content, _ := examples.Files.ReadFile(names[0])                        // reading what is embedded cannot fail
	text := string(content)
	for _, comment := range words.ExampleComments {
		text = strings.ReplaceAll(text, comment.In(words.English), comment.In(locale))
	}
	code := &source.File{Name: path.Base(names[0])}
	code.Add(source.Place{Line: 1}, text)
	return code
}

// A step is a kind of thing that an algorithm does.
type step struct {
	gist words.Phrase
	line string // a pattern, for every language: the step's line is the first to match
}

// lineOf looks for each step's line once, since a large board has thousands of frames.
func (s *stage) lineOf(does step) int {
	if s.lines[does] == 0 {
		s.lines[does] = 1 + slices.IndexFunc(s.code.Lines(), regexp.MustCompile(does.line).MatchString)
	}
	return s.lines[does]
}
