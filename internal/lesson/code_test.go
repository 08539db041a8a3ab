package lesson

import (
	"regexp"
	"strings"
	"testing"

	"friends4block/internal/gen"
	"friends4block/internal/words"
)

// Package judge runs the code, and holds the frames' numbers to those of these lines.
func TestEveryFrameLightsALineOfCodeThatHasItsNames(t *testing.T) {
	comment := regexp.MustCompile(`(# |// ).*`)
	for _, l := range All {
		for _, language := range Languages {
			code := l.Code(language, words.Korean)
			for _, text := range comment.FindAllString(code.Text, -1) {
				if !regexp.MustCompile(`\p{Hangul}`).MatchString(text) {
					t.Errorf("%s: %q has no Korean", code.Name, text)
				}
			}
			for _, rows := range gen.Tricky() {
				english := l.Play(rows, l.Code(language, words.English)).Frames
				for i, f := range l.Play(rows, code).Frames[1:] {
					if f.Line == 0 || f.Line != english[i+1].Line || comment.MatchString(code.Lines()[f.Line-1]) {
						t.Fatalf("%s: %q is on line %d", code.Name, f.Gist.In(words.English), f.Line)
					}
					for _, v := range f.Values {
						if !strings.Contains(code.Text, " "+v.Name+" ") {
							t.Fatalf("%s has no %s", code.Name, v.Name)
						}
					}
				}
			}
		}
	}
}
