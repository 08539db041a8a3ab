package token

import (
	"strings"
	"testing"
)

var lexer = Lexer{Comments: SlashComments, LongStrings: []Marks{{`"""`, `"""`}, {`R"(`, `)"`}}, Signs: []string{"::", "->", "<=", "&&"}}

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"a::b->c <= 1'000 && 보드":            "a :: b -> c <= 1'000 && 보드",
		"x /* y */ // z\nw":                 "x w",
		`f("a\"(", ')', R"(")", """ " """)`: `f ( "a\"(" , ')' , R"(")" , """ " """ )`,
		"\"never closed\nnext /* nor this":  "\"never closed\n next",
	} {
		var got []string
		for _, token := range lexer.Split(text) {
			got = append(got, token.Text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestFindSkipsBrackets(t *testing.T) {
	tokens := lexer.Split("f(a, [b, c]),\nd")
	if comma := tokens.Find(0, len(tokens), ","); comma != tokens[1].Close+1 || tokens.At(comma+1).Line != 2 {
		t.Errorf("found token %d of %v", comma, tokens)
	}
}
