// Package cpp is all that f4b knows of C++.
//
// It reads a file by its outline. Where that misreads, the recorded copy does not compile, and there is no trace.
package cpp

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// Language is C++'s row in the table.
var Language = &lang.Language{
	ID: "cpp", Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx"}, Aliases: []string{"c++"},
	Signature: "int solution(int m, int n, vector<string> board) {",
	Skeleton: `#include <string>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    return answer;
}
`,
	Meanings:    meanings,
	Sign:        lazy.Regexp(`#\s*include\s*[<"]|\bvector\s*<|using namespace`),
	OutOfMemory: "bad_alloc",
	Imports:     imports,
	Dialect:     spelling,
	Toolchain:   toolchain, Build: build, OnSite: true,
}

var ownHeader = lazy.Regexp(`#[ \t]*include[ \t]*"([^"]+)"`)

func imports(code, dir, home string) (paths []string) {
	for _, found := range ownHeader().FindAllStringSubmatch(code, -1) {
		paths = append(paths, filepath.Join(dir, found[1]), filepath.Join(home, found[1]))
	}
	return paths
}

//go:embed driver
var driver embed.FS

func build(ctx context.Context, host lang.Host, s *lang.Solution) (*lang.Program, error) {
	if lang.InBrowser {
		return buildWith(host, s, browserCompiler(ctx, host), "Clang")
	}
	commands, err := findCompilers()
	if err != nil {
		return nil, err
	}
	var firstUnfit error
	for _, command := range commands {
		program, err := buildWith(host, s, systemCompiler(ctx, host, command, runtime.GOOS), command[0])
		if _, isUnfit := errors.AsType[unfitCompiler](err); !isUnfit {
			return program, err
		}
		if firstUnfit == nil && !isStub(ctx, host, command) {
			firstUnfit = err
		}
	}
	return nil, cmp.Or(firstUnfit, toolchain.Missing())
}

func buildWith(host lang.Host, s *lang.Solution, compile compiler, compilerName string) (*lang.Program, error) {
	solution, err := prepare(s)
	if err != nil {
		return nil, err
	}
	b := &builder{prepared: solution, solution: s, host: host, compile: compile, compilerName: compilerName}
	warnings, err := b.buildPlain()
	if err == nil && s.IsACopy() {
		err = b.vetPlain()
	}
	if err != nil {
		return nil, err
	}
	buildRecorder := sync.OnceValue(func() error { return b.buildRecorder(recordedProgram, linesAndValues) })
	buildLineKeeper := sync.OnceValue(func() error { return b.buildRecorder(linesProgram, linesAlone) })
	launch := func(purpose lang.Purpose) (lang.Launch, error) {
		switch {
		case purpose == lang.Record:
			return b.launch(recordedProgram), buildRecorder()
		case purpose == lang.Count:
			return b.launch(linesProgram), buildLineKeeper()
		case purpose == lang.Listen && buildRecorder() == nil: // the plain build does not know the line of a crash
			return b.launch(recordedProgram), nil
		case purpose == lang.Listen && buildLineKeeper() == nil:
			return b.launch(linesProgram), nil
		case purpose == lang.Search && b.stateless && host.Cores() > 1:
			return b.launchWithoutForks(plainProgram), nil
		}
		return b.launch(plainProgram), nil
	}
	explain := func(o *runner.Outcome) { explainCrash(o, warnings) }
	return &lang.Program{
		Function: b.function, Warnings: slices.Concat(warnings, b.toSubmit()), Parallel: true,
		Launch: launch, Explain: explain, Copy: b.buildCopies, Costs: b.costs(),
	}, nil
}

// toSubmit returns what the file has for an IDE.
func (b *builder) toSubmit() []runner.Warning {
	all := b.solution.OwnImports(b.host.Home())
	for i, line := range b.solution.Lines() {
		if found := includedHeader().FindStringSubmatch(line); found != nil && slices.Contains(visualStudioHeaders, found[1]) {
			all = append(all, lang.ToSubmit(i+1, words.DropHeader))
		}
	}
	if b.call != b.function {
		all = append(all, b.solution.MoveToTheTop())
	}
	return all
}

// launch starts a program that gives each board new memory.
func (b *builder) launch(program string) lang.Launch {
	if lang.InBrowser {
		return lang.Launch{Command: lang.Command{Args: []string{"wasi", program}}}
	}
	launch := lang.Launch{Command: lang.Command{Args: []string{b.host.Path(program)}}}
	if runtime.GOOS == "windows" { // it cannot fork
		launch.Lasts = lang.ForOneBoard
	}
	return launch
}

// launchWithoutForks saves a third of a pass's time, since a fork costs more than
// most boards. It leaves memory as the last board did, which may fail a board that
// then passes. A check takes that for runs that disturbed each other, and starts
// over; it does so only with several cores.
func (b *builder) launchWithoutForks(program string) lang.Launch {
	command := lang.Command{Args: []string{b.host.Path(program), "stateless"}}
	return lang.Launch{Command: command, Lasts: lang.UntilACrash}
}
