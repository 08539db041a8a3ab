// Package transpile turns TypeScript, and JavaScript modules, into plain scripts.
package transpile

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"
)

const mostErrors = 5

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
		for _, e := range result.Errors[:min(len(result.Errors), mostErrors)] {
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
	line, row := 1, 0 // in the user's text, and in the code
	for text := range strings.Lines(code) {
		row++
		previous := ";"
		for column := 0; text != "" && text != "\n"; {
			word := firstWord(text)
			_, name, origin, _, mapped := origins.Source(row, column)
			if mapped && origin > line && mayBreakBetween(previous, word) {
				out.WriteString(strings.Repeat("\n", origin-line))
				line = origin
			}
			if mapped && isNumbered(word, name) {
				out.WriteString(name)
			} else {
				out.WriteString(word)
			}
			previous, text = word, text[len(word):]
			column += len(utf16.Encode([]rune(word))) // as a source map counts
		}
	}
	return out.String()
}

// firstWord returns a name, a number, or else one character.
func firstWord(text string) string {
	inName := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '$' }
	_, size := utf8.DecodeRuneInString(text)
	return text[:max(size, len(text)-len(strings.TrimLeftFunc(text, inName)))]
}

// mayBreakBetween rules out a line end before =>, ++ and --, where the language allows none.
func mayBreakBetween(before, after string) bool {
	return strings.Contains(";{}(),", before) && !strings.Contains("=+-", after)
}

// isNumbered reports the likes of board2 for board.
func isNumbered(word, name string) bool {
	number, ok := strings.CutPrefix(word, name)
	return ok && name != "" && strings.Trim(number, "0123456789") == ""
}
