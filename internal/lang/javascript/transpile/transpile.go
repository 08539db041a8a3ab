// Package transpile turns TypeScript, and JavaScript modules, into plain scripts.
package transpile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"
)

// Transpile keeps each statement on its line. Types are dropped, not checked.
func Transpile(name, text string, hasTypes bool) (code, complaints string) {
	loader := api.LoaderJS
	if hasTypes {
		loader = api.LoaderTS
	}
	result := api.Transform(text, api.TransformOptions{
		Loader: loader, Format: api.FormatCommonJS, Target: api.ES2021, TreeShaking: api.TreeShakingFalse,
		MinifyWhitespace: true, LegalComments: api.LegalCommentsNone, Charset: api.CharsetUTF8,
		Supported: map[string]bool{"dynamic-import": false, "template-literal": false}, // which could hold a line end
		Sourcemap: api.SourceMapExternal, Sourcefile: "solution",
	})
	if len(result.Errors) > 0 {
		for _, e := range result.Errors[:min(len(result.Errors), 5)] {
			if at := e.Location; at != nil {
				complaints += fmt.Sprintf("%s:%d:%d: error: %s\n    %.200s\n", name, at.Line, at.Column+1, e.Text, strings.TrimSpace(at.LineText))
			} else {
				complaints += e.Text + "\n"
			}
		}
		return "", complaints
	}
	origins, err := sourcemap.Parse("", result.Map)
	if err != nil { // there was no code to map
		return string(result.Code), ""
	}
	return realign(string(result.Code), origins), ""
}

// realign puts back line ends, where they cannot change the meaning, and the
// names that esbuild numbered because they hid another.
func realign(code string, origins *sourcemap.Consumer) string {
	var out strings.Builder
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$' }
	line, row := 1, 0
	for text := range strings.Lines(code) {
		row++
		previous := ';'
		for column := 0; text != "" && text != "\n"; {
			word := text[:len(text)-len(strings.TrimLeftFunc(text, inName))]
			if word == "" {
				word = string([]rune(text[:min(len(text), 4)])[0])
			}
			_, name, origin, _, ok := origins.Source(row, column)
			if ok && origin > line && strings.ContainsRune(";{}(),", previous) && !strings.Contains("=+-", word) {
				out.WriteString(strings.Repeat("\n", origin-line))
				line = origin
			}
			if number, numbered := strings.CutPrefix(word, name); ok && name != "" && numbered && strings.Trim(number, "0123456789") == "" {
				out.WriteString(name)
			} else {
				out.WriteString(word)
			}
			previous, text, column = rune(word[len(word)-1]), text[len(word):], column+len(utf16.Encode([]rune(word)))
		}
	}
	return out.String()
}
