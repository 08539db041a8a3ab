// Package transpile turns TypeScript, and JavaScript modules, into plain scripts.
package transpile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/go-sourcemap/sourcemap"
)

const mostErrors = 5

// Transpile keeps each statement on its line. Types are dropped, not checked.
// Complaints name a line only if the text is at fault as it was written.
func Transpile(name, text string, hasTypes bool) (code, complaints string) {
	loader := api.LoaderJS
	if hasTypes {
		loader = api.LoaderTS
	}
	options := api.TransformOptions{
		Loader: loader, Format: api.FormatCommonJS, Target: api.ES2022, TreeShaking: api.TreeShakingFalse,
		MinifyWhitespace: true, LegalComments: api.LegalCommentsNone, Charset: api.CharsetUTF8,
		Supported: map[string]bool{"dynamic-import": false, "template-literal": false}, // which could hold a line end
		Sourcemap: api.SourceMapExternal, Sourcefile: "solution",
	}
	result := api.Transform(text, options)
	if without := withoutTopLevelAwaits(text, result.Errors); without != text {
		result = api.Transform(without, options)
	}
	if len(result.Errors) > 0 {
		asWritten := api.Transform(text, api.TransformOptions{Loader: loader})
		if len(asWritten.Errors) == 0 {
			return "", result.Errors[0].Text
		}
		return "", complaintsOf(name, asWritten.Errors)
	}
	origins, err := sourcemap.Parse("", result.Map)
	if err != nil { // there was no code to map
		return string(result.Code), ""
	}
	return realign(string(result.Code), origins), ""
}

func complaintsOf(name string, errors []api.Message) (complaints string) {
	for _, e := range errors[:min(len(errors), mostErrors)] {
		if at := e.Location; at != nil {
			complaints += fmt.Sprintf("%s:%d:%d: error: %s\n    %.200s\n", name, at.Line, at.Column+1, e.Text, strings.TrimSpace(at.LineText))
		} else {
			complaints += e.Text + "\n"
		}
	}
	return complaints
}

// withoutTopLevelAwaits puts a call of the driver in the place of each, since a script cannot wait.
// The driver then says so, and that statement is left out. The errors of a first try say where they are.
func withoutTopLevelAwaits(text string, errors []api.Message) string {
	lines := strings.Split(text, "\n")
	for _, e := range slices.Backward(errors) { // so that no change moves one that is yet to come
		if e.Location == nil || !strings.HasPrefix(e.Text, "Top-level await") {
			continue
		}
		line := &lines[min(e.Location.Line, len(lines))-1]
		if !strings.HasPrefix((*line)[min(e.Location.Column, len(*line)):], "await") { // esbuild ends a line at U+2028 too
			continue
		}
		before, after := (*line)[:e.Location.Column], (*line)[e.Location.Column+len("await"):]
		if beforeLoop, isLoop := strings.CutSuffix(strings.TrimRight(before, " "), "for"); isLoop {
			*line = beforeLoop + "if($f4b.awaits());else for" + after
		} else {
			*line = before + "$f4b.awaits()+" + after
		}
	}
	return strings.Join(lines, "\n")
}

// realign puts back line ends, where they cannot change the meaning, and the
// names that esbuild numbered because they hid another.
func realign(code string, origins *sourcemap.Consumer) string {
	var out strings.Builder
	line, row := 1, 0 // in the user's text, and in the code
	for text := range strings.Lines(code) {
		row++
		previous, previousOrigin := ";", [2]int{}
		for column := 0; text != "" && text != "\n"; {
			word := firstWord(text)
			_, name, origin, originColumn, mapped := origins.Source(row, column)
			// All the words within a string have the origin of its start.
			startsAToken := mapped && previousOrigin != [2]int{origin, originColumn}
			previousOrigin = [2]int{origin, originColumn}
			if startsAToken && origin > line && mayBreakBetween(previous, word) {
				out.WriteString(strings.Repeat("\n", origin-line))
				line = origin
			}
			if startsAToken && isNumbered(word, name) && !slices.Contains(namesOfAScript, name) {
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

// namesOfAScript are free in a module, but taken where it is to run.
var namesOfAScript = []string{"module", "exports", "require"}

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
