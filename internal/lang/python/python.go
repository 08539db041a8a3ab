// Package python is all that f4b knows of Python. Go has no parser for it, so the
// files under driver compile it too, in the user's own interpreter.
package python

import (
	"cmp"
	"context"
	"embed"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// Language is Python's row in the table.
var Language = &lang.Language{
	ID: "python", Name: "Python", Extensions: []string{".py"}, Aliases: []string{"python3", "py3", "ipython"},
	Signature: "def solution(m, n, board):",
	Skeleton: `def solution(m, n, board):
    answer = 0
    return answer
`,
	Meanings: meanings,
	Givens:   lang.Givens{M: "__given__[0]", N: "__given__[1]", Board: "__given__[2]", Lists: "list(map(list, __given__[2]))"},
	Sign:     lazy.Regexp(`(?m)^\s*def\s+\S+\s*\(|^(for|while)\s[^{;]*:\s*$`),
	Untyped:  true, RunsTopLevel: true, RunsCells: true, StackOverflow: "RecursionError", OutOfMemory: "MemoryError",
	Imports:   imports,
	Dialect:   spelling,
	Toolchain: toolchain, Build: build, OnSite: true,
}

var toolchain = lang.Toolchain{
	Name:          words.OrLater.With("Python 3.8"),
	Programs:      []string{"python3", "python", "py"},
	Get:           words.GetFrom.With("https://www.python.org/downloads/"),
	InstallModule: "python -m pip install",
}

// As in "import a.b, c", or "from .a import b".
var importLine = lazy.Regexp(`(?m)^[ \t]*(?:from[ \t]+(\.*)([\pL\d_.]*)[ \t]+)?import[ \t(]+([\pL\d_., \t]*)`)

func imports(code, dir, home string) (paths []string) {
	for _, found := range importLine().FindAllStringSubmatch(code, -1) {
		dots, from, names := found[1], found[2], found[3]
		root := home
		if dots != "" {
			root = filepath.Join(dir, strings.Repeat("../", len(dots)-1))
		}
		for name := range strings.SplitSeq(names, ",") {
			name, _, _ = strings.Cut(strings.TrimSpace(name), " ") // "as" may follow
			path := root
			for part := range strings.FieldsFuncSeq(from+"."+name, func(r rune) bool { return r == '.' }) {
				path = filepath.Join(path, part)
				paths = append(paths, path+".py", filepath.Join(path, "__init__.py"))
			}
		}
	}
	return paths
}

//go:embed driver/*.py
var driver embed.FS

// A text is code to compile.
type text struct {
	Name      string `json:"name"`
	Source    string `json:"source"`
	Starts    []int  `json:"starts"`    // the first line of each cell
	MustParse []int  `json:"mustParse"` // of those, the ones that are surely meant as code
	IsABody   bool   `json:"isABody"`   // of the function, which the driver puts around it
}

// A setup is what driver.py starts from.
type setup struct {
	text
	Home        string  `json:"home"`
	Function    string  `json:"function"`
	Owner       string  `json:"owner"` // its class, if it is a method
	LoadSeconds float64 `json:"loadSeconds"`
	IsACopy     bool    `json:"isACopy"`
	Copies      []text  `json:"copies"`
}

func build(ctx context.Context, host lang.Host, s *lang.Solution) (*lang.Program, error) {
	python, err := interpreter(ctx, host)
	if err != nil {
		return nil, err
	}
	if err := host.Write(lang.FilesOf(driver)); err != nil {
		return nil, err
	}
	command := driverOn(python)
	function, err := chooseFunction(ctx, host, command, s)
	if err != nil {
		return nil, err
	}
	ready := setup{
		text: textOf(s, s.File, s.IsAScript()), Home: host.Home(), Function: function, Owner: s.ClassOfFunction(),
		LoadSeconds: s.LoadLimit().Seconds(), IsACopy: s.IsACopy(),
	}
	writeCopies := func(files []*source.File) (lang.Launch, error) {
		withCopies := ready
		withCopies.IsACopy = true
		for _, file := range files {
			withCopies.Copies = append(withCopies.Copies, textOf(s, file, ready.IsABody))
		}
		return lang.Launch{Command: command}, lang.WriteJSON(host, "setup.json", withCopies)
	}
	program := &lang.Program{Function: function, Warnings: s.OwnImports(host.Home()), Launch: lang.Always(command), Copy: writeCopies, Costs: costs}
	if ready.IsABody {
		program.Warnings = append(program.Warnings, s.WrapIt())
	}
	if ready.Owner != "" {
		program.Warnings = append(program.Warnings, s.MoveToTheTop())
	}
	return program, lang.WriteJSON(host, "setup.json", ready)
}

// chooseFunction lets a syntax error go before the want of a function, since it may be why.
func chooseFunction(ctx context.Context, host lang.Host, command lang.Command, s *lang.Solution) (string, error) {
	if s.IsAScript() {
		return lang.UsualFunction, nil
	}
	function, unchosen := s.Choose(s.FunctionsByOutline(func(*outline.Outline, *outline.Statement) bool { return true }))
	if unchosen == nil {
		return function, nil
	}
	if err := lang.WriteJSON(host, "setup.json", setup{text: textOf(s, s.File, false)}); err != nil {
		return "", err
	}
	compiler, greeting, err := host.Start(ctx, command, false) // with no function to call, it runs nothing
	if err == nil {
		compiler.Close()
		_, err = s.ReadGreeting(greeting.Line)
	}
	return "", cmp.Or(err, unchosen)
}

// textOf takes the solution's own file, or a copy of it.
func textOf(s *lang.Solution, file *source.File, isAScript bool) text {
	t := text{Name: file.Name, Source: source.ForAParser(file.Text), IsABody: isAScript}
	if isAScript {
		t.Source = s.Body(t.Source)
	}
	for i, part := range file.Parts {
		t.Starts = append(t.Starts, part.Start)
		if part.Place == s.Block || source.HasOddSpaces(file.PartText(i)) { // which would be why it does not parse
			t.MustParse = append(t.MustParse, part.Start)
		}
	}
	return t
}

func driverOn(python string) lang.Command {
	return lang.Command{
		Args: []string{python, "-X", "utf8", "-B", "driver.py"},
		Env: []string{
			"PYTHONHASHSEED=0",       // or a set of strings has another order in every process
			"OPENBLAS_NUM_THREADS=1", // or numpy reserves memory for every core
		},
	}
}

// interpreters has the one that was found for each PATH, since a check may take several builds.
var interpreters sync.Map

// interpreter asks each candidate where it is. That skips Python 2 and Windows's
// stub, and gets past slow launchers.
func interpreter(ctx context.Context, host lang.Host) (string, error) {
	if lang.InBrowser {
		return "python", nil
	}
	if known, ok := interpreters.Load(os.Getenv("PATH")); ok {
		return known.(string), nil
	}
	const where = "import sys; assert sys.version_info >= (3, 8); sys.stdout.buffer.write(sys.executable.encode())"
	for _, program := range toolchain.Programs {
		out, _ := host.Run(ctx, lang.Command{Args: []string{program, "-c", where}, WhereUserIs: true})
		if out.OK && out.Said != "" {
			path, _, _ := strings.Cut(out.Said, "\n")
			interpreters.Store(os.Getenv("PATH"), path)
			return path, nil
		}
	}
	return "", cmp.Or(ctx.Err(), toolchain.Missing())
}
