// Package javascript is all that f4b knows of JavaScript and TypeScript, in Node
// and in a browser. It only ever inserts text within a line, so lines stay as they are.
package javascript

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"os/exec"
	"path/filepath"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// Language is JavaScript's row in the table.
var Language = &lang.Language{
	ID: "javascript", Name: "JavaScript", Extensions: []string{".js", ".mjs", ".cjs"}, Aliases: []string{"node", "jsx"},
	Signature: "function solution(m, n, board) {",
	Skeleton: `function solution(m, n, board) {
    var answer = 0;
    return answer;
}
`,
	Meanings: meanings,
	Givens:   lang.Givens{M: "arguments[0]", N: "arguments[1]", Board: "arguments[2]", Lists: "arguments[2].map((row) => [...row])"},
	Sign:     lazy.Regexp(`\bfunction\b|=>|\b(const|let)\s+\w+\s*=`),
	Untyped:  true, RunsTopLevel: true, StackOverflow: "RangeError", OutOfMemory: "out of memory",
	Imports:   imports,
	Dialect:   spelling,
	Toolchain: node, Build: build, OnSite: true,
}

// TypeScript is checked as the JavaScript that is left without its types.
var TypeScript = func() *lang.Language {
	l := *Language
	l.ID, l.Name, l.Extensions, l.Aliases = typeScriptID, "TypeScript", []string{".ts", ".mts", ".cts"}, nil
	l.Signature = "function solution(m: number, n: number, board: string[]): number {"
	l.Skeleton = l.Signature + "\n    let answer = 0;\n    return answer;\n}\n"
	l.Sign = lazy.Regexp(`[\w)]\s*:\s*(number|string|boolean|any)\b\s*[\[,)={;|]`)
	return &l
}()

const typeScriptID = "typescript"

// As in require("./fall"), or import { fall } from "../fall.js".
var ownModule = lazy.Regexp(`(?:require|from|import)[\s(]*["'](\.\.?/[^"']*)["']`)

func imports(code, dir, _ string) (paths []string) {
	for _, found := range ownModule().FindAllStringSubmatch(code, -1) {
		for _, ending := range []string{"", ".js", ".json", "/index.js"} { // which Node tries in turn
			paths = append(paths, filepath.Join(dir, found[1]+ending))
		}
	}
	return paths
}

var node = lang.Toolchain{
	Name:     words.OrLater.With("Node.js 16"),
	Product:  "Node.js",
	Programs: []string{"node", "nodejs"},
	Get:      words.GetFrom.With("https://nodejs.org/"),
	IsUnfit:  isOldNode,
}

//go:embed driver/*.cjs
var driver embed.FS

// A setup is what driver.cjs starts from.
type setup struct {
	Name string `json:"name"`
	Home string `json:"home"`
	script
	LoadMilliseconds int64    `json:"loadMilliseconds"`
	IsACopy          bool     `json:"isACopy"`
	Copies           []string `json:"copies"`
	EditedLines      [][]int  `json:"editedLines"` // of the script, and then of each copy
}

func build(ctx context.Context, host lang.Host, s *lang.Solution) (*lang.Program, error) {
	command, err := installDriver(host)
	if err != nil {
		return nil, err
	}
	transpile := transpilerOn(ctx, host)
	prepared, err := prepare(s, transpile)
	if err != nil {
		return nil, err
	}
	ready := setup{
		Name: s.Name, Home: host.Home(), script: prepared,
		LoadMilliseconds: s.LoadLimit().Milliseconds(), IsACopy: s.IsACopy(), EditedLines: [][]int{s.EditedLines(s.Text)},
	}
	function := prepared.Function // of the copies
	if s.IsAScript() {
		function = ""
	}
	writeCopies := func(files []*source.File) (lang.Launch, error) {
		withCopies := ready
		withCopies.IsACopy = true
		withCopies.Copies = make([]string, len(files)) // one that stays empty has no function to call
		for i, file := range files {
			withCopies.EditedLines = append(withCopies.EditedLines, s.EditedLines(file.Text))
			if p, err := parseSolution(&lang.Solution{File: file, Language: s.Language, Function: function}, transpile); err == nil {
				withCopies.Copies[i] = p.edited(false)
			}
		}
		return lang.Launch{Command: command}, lang.WriteJSON(host, "setup.json", withCopies)
	}
	program := &lang.Program{Function: prepared.Function, Warnings: s.OwnImports(host.Home()), Launch: lang.Always(command), Copy: writeCopies, Costs: costs}
	if s.IsAScript() {
		program.Warnings = append(program.Warnings, s.WrapIt())
	}
	if !prepared.isPlainFunction {
		program.Warnings = append(program.Warnings, s.MoveToTheTop())
	}
	return program, lang.WriteJSON(host, "setup.json", ready)
}

// installDriver returns the command that starts it.
func installDriver(host lang.Host) (lang.Command, error) {
	if lang.InBrowser {
		return lang.Command{Args: []string{"script"}}, nil // browser/script.ts has the driver in it
	}
	path, err := node.Find()
	if err != nil {
		return lang.Command{}, err
	}
	heap := fmt.Sprint("--max-old-space-size=", lang.HeapMemory)
	const nursery = "--max-semi-space-size=16" // newer versions take more, and garbage would look like a hunger for memory
	return lang.Command{Args: []string{path, heap, nursery, "node.cjs"}}, host.Write(lang.FilesOf(driver))
}

// isOldNode reports one that cannot run the driver.
func isOldNode(ctx context.Context, host lang.Host) bool {
	if lang.InBrowser {
		return false
	}
	path, _ := exec.LookPath("node")
	out, _ := host.Run(ctx, lang.Command{Args: []string{cmp.Or(path, "nodejs"), "-e", "process.exit(parseInt(process.versions.node) < 16 ? 1 : 0)"}})
	return !out.OK && ctx.Err() == nil
}
