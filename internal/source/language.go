package source

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"friends4block/internal/words"
)

// A Language is one that people solve the puzzle in.
type Language struct {
	ID         string // for --lang, and in a Markdown fence
	Name       string
	Extensions []string
	Toolchain  Toolchain // has no programs if f4b cannot run the language
	Untyped    bool      // its lists can hold anything

	aliases []string // other than the extensions
	// These patterns only sort texts. What runs is read by a parser.
	sign     string // tells it from the languages after it
	function string // a name, and the parameters
}

// A Toolchain is what a language needs installed.
type Toolchain struct {
	Name     words.Phrase
	Programs []string // any one will do
	Get      words.Phrase
}

const (
	name       = `([\pL_$][\pL\d_$]*)`
	parameters = `\s*\(([^()]*)\)`
	inScript   = `(?:function\s+|(?:const|let|var)\s+)` + name + `(?:\s*=\s*(?:function\s*)?)?` + parameters
	inC        = `\b(?:int|long|auto|Integer|ll)\s+` + name + parameters + `[\w\s]*\{`
)

var node = Toolchain{words.NodeName, []string{"node", "nodejs"}, words.GetNode}

// Languages is the one table of them, in the order in which their signs are tried.
var Languages = []*Language{
	{ID: "python", Name: "Python", Extensions: []string{".py"}, Untyped: true, aliases: []string{"python3", "py3", "ipython"},
		Toolchain: Toolchain{words.PythonName, []string{"python3", "python", "py"}, words.GetPython},
		sign:      `(?m)^\s*def\s+\S+\s*\(|^(for|while)\s[^{;]*:\s*$`, function: `def\s+` + name + parameters},
	{ID: "cpp", Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx"}, aliases: []string{"c++"},
		Toolchain: Toolchain{words.CompilerName, []string{"g++", "clang++", "c++"}, words.GetCompiler},
		sign:      `#\s*include\s*[<"]|\bvector\s*<|using namespace`, function: inC},
	{ID: "kotlin", Name: "Kotlin", Extensions: []string{".kt"},
		Toolchain: Toolchain{words.KotlinName, []string{"kotlinc"}, words.GetKotlin},
		sign:      `\bfun\s+\S+\s*\(`, function: `fun\s+` + name + parameters},
	{ID: "swift", Name: "Swift", Extensions: []string{".swift"},
		sign: `\bfunc\s+\w+\s*\(\s*(\w+\s+)?\w+\s*:`, function: `func\s+` + name + parameters},
	{ID: "go", Name: "Go", Extensions: []string{".go"}, aliases: []string{"golang"},
		Toolchain: Toolchain{words.GoName, []string{"go"}, words.GetGo},
		sign:      `\bfunc\s+\S+\s*\(`, function: `func\s+` + name + parameters},
	{ID: "java", Name: "Java", Extensions: []string{".java"},
		Toolchain: Toolchain{words.JDKName, []string{"javac"}, words.GetJDK},
		sign:      `\bString\s*(\[\]|\.\.\.)\s*\w|\bString\s+\w+\s*\[\]|import java|\bint\s+\w+\s*\(`, function: inC},
	{ID: "typescript", Name: "TypeScript", Extensions: []string{".ts", ".mts", ".cts"}, Untyped: true, Toolchain: node,
		sign: `[\w)]\s*:\s*(number|string|boolean|any)\b\s*[\[,)={;|]`, function: inScript},
	{ID: "javascript", Name: "JavaScript", Extensions: []string{".js", ".mjs", ".cjs"}, Untyped: true, aliases: []string{"node", "jsx"}, Toolchain: node,
		sign: `\bfunction\b|=>|\b(const|let)\s+\w+\s*=`, function: inScript},
}

// Runs reports whether f4b has a driver for the language.
func (l *Language) Runs() bool { return l.Toolchain.Programs != nil }

// IDs lists the languages that run.
func IDs() (ids []string) {
	for _, l := range Languages {
		if l.Runs() {
			ids = append(ids, l.ID)
		}
	}
	return slices.Sorted(slices.Values(ids))
}

// Extensions lists the usual one of each language that runs, and of each document.
func Extensions() string {
	var all []string
	for _, id := range IDs() {
		all = append(all, Named(id).Extensions[0])
	}
	return strings.Join(append(all, markdown, notebook), " ")
}

// Named returns the language that goes by a word, such as "py" or "c++", or nil.
func Named(word string) *Language {
	word = strings.ToLower(word)
	for _, l := range Languages {
		if word == l.ID || slices.Contains(l.aliases, word) || slices.Contains(l.Extensions, "."+word) {
			return l
		}
	}
	return nil
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// MayHold reports a file name that a solution could have.
func MayHold(name string) bool { return byExtension(name) != nil || isDocument(name) }

func byExtension(name string) *Language {
	if l := Named(strings.TrimPrefix(extension(name), ".")); l != nil && slices.Contains(l.Extensions, extension(name)) {
		return l
	}
	return nil
}

// Detect tells the language from the text, or returns nil.
func Detect(text string) *Language {
	code := pattern(`(?m)(^|\s)(//|# ).*|(?s)/\*.*?\*/`).ReplaceAllString(text, "")
	for _, l := range Languages {
		if pattern(l.sign).MatchString(code) {
			return l
		}
	}
	return nil
}

var patterns sync.Map

// pattern compiles on first use, so that other commands do not wait for it.
func pattern(expr string) *regexp.Regexp {
	compiled, ok := patterns.Load(expr)
	if !ok {
		compiled, _ = patterns.LoadOrStore(expr, regexp.MustCompile(expr))
	}
	return compiled.(*regexp.Regexp)
}
