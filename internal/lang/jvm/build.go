package jvm

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"sync"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/source"
)

// The solution's classes as they compiled, with the guard of a copy, and with the recorder's calls put in.
const plainJar, guardedJar, recordedJar = "solution.jar", "guarded.jar", "recorded.jar"

// Compile.java makes companionJar of companionSource, if that is there.
const companionSource, companionJar = "Companion.java", "companion.jar"

// These files tell the driver which method to call.
const plainFunction, companionFunction = "function", "companion-function"

// A builder compiles one solution.
type builder struct {
	ctx      context.Context
	host     lang.Host
	solution *lang.Solution
	jdk      jdk
	compiler lang.Command // it makes plainJar of the files that are named after it

	tree  tree
	units []string // that compiled
}

func (b *builder) build() (*lang.Program, error) {
	files, companion := lang.FilesOf(driver), b.solution.Companion
	if companion != nil {
		files[companionSource], files[companionFunction] = companion.Text, "Solution\n"+lang.UsualFunction
	}
	if err := b.host.Write(files); err != nil {
		return nil, err
	}
	if err := b.compileSolution(); err != nil {
		return nil, err
	}
	classes, err := b.classesIn(plainJar)
	if err != nil {
		return nil, err
	}
	function, owner, err := b.choose(classes)
	if err != nil {
		return nil, err
	}
	jar := plainJar
	if b.solution.IsACopy() {
		jar = guardedJar
		if err := b.writeGuarded(jar, classes); err != nil {
			return nil, err
		}
	}
	writeRecorded := sync.OnceValue(func() error { return b.writeRecordedJar(classes) })
	launch := func(purpose lang.Purpose) (lang.Launch, error) {
		if purpose == lang.Record || purpose == lang.Count {
			return b.launch(recordedJar), writeRecorded()
		}
		return b.launch(jar), nil
	}
	program := &lang.Program{Function: function, Warnings: b.toSubmit(owner), Launch: launch}
	if companion != nil {
		program.Companion = &lang.Program{Function: lang.UsualFunction, Launch: lang.Always(b.launch(companionJar).Command)}
	}
	return program, nil
}

// choose tells the driver which method to call.
func (b *builder) choose(classes map[string][]byte) (string, owner, error) {
	functions, owners := functionsOf(classes)
	function, err := b.solution.Choose(functions)
	if err != nil {
		return "", owner{}, err
	}
	return function, owners[function], b.host.Write(lang.Files{plainFunction: owners[function].class + "\n" + function})
}

// lastLine tells the solution's lines from those that Kotlin gives to inlined code, which come after it.
func (b *builder) lastLine() int { return len(b.solution.Lines()) }

func (b *builder) launch(jar string) lang.Launch {
	args := []string{fmt.Sprint("-Xmx", lang.HeapMemory, "m"), "-XX:-OmitStackTraceInFastThrow"}
	function := plainFunction
	switch jar {
	case plainJar:
	case companionJar:
		function = companionFunction
	default: // we have changed those classes, and not the tables by which they would be verified
		args = append(args, "-XX:+UnlockDiagnosticVMOptions", "-XX:-BytecodeVerificationRemote")
	}
	args = append(args, "-cp", "."+string(os.PathListSeparator)+plainJar, "Driver", jar, strconv.Itoa(b.lastLine()), function)
	return lang.Launch{Command: lang.Command{Args: b.jdk.run(args...)}}
}

// compileSolution compiles the file as the judge would. If that cannot work, it is
// taken as an IDE would: with the user's other files, and without the tests that need a library.
func (b *builder) compileSolution() error {
	s := b.solution
	s.DropOtherFiles() // that an earlier build has added
	alone := []string{s.Text}
	b.tree = treeOf(s.Text, b.host.Home(), s.Language.Extensions[0])
	if importsALibrary(s.Outline()) {
		return b.compile(b.tree.unitsOf(s))
	}
	err := b.compile(alone)
	if _, doesNotCompile := errors.AsType[*source.Problem](err); !doesNotCompile {
		return err
	}
	if units := b.tree.unitsOf(s); !slices.Equal(units, alone) {
		return b.compile(units)
	}
	return err
}

var unitName = lazy.Regexp(`Unit\d+\.\w+`)

func (b *builder) compile(units []string) error {
	b.units = units
	files, command := lang.Files{}, b.compiler
	for i, text := range units {
		name := fmt.Sprint("Unit", i, b.solution.Language.Extensions[0])
		files[name], command.Args = source.ForAParser(outOfReservedPackages(b.tree.outline(text))), append(slices.Clip(command.Args), name)
	}
	if err := b.host.Write(files); err != nil {
		return err
	}
	out, err := b.host.Run(b.ctx, command)
	switch {
	case err != nil || out.OK:
		return err
	case !unitName().MatchString(out.Said): // the compiler never got to the solution
		return b.solution.OurFailure(out.Said)
	}
	problem := b.solution.NotCompiled("Unit", unitName().ReplaceAllString(out.Said, "Unit"))
	if addition := b.jdk.lacks(out.Said); addition != "" && b.solution.Language.ID == javaID {
		return b.solution.TooNew(problem.Line, addition)
	}
	return problem
}

func (b *builder) compileDriver() error {
	out, err := b.host.Run(b.ctx, lang.Command{Args: []string{b.jdk.program("javac"), "-proc:none", "Driver.java", "F4BRecorder.java"}})
	if err == nil && !out.OK {
		return b.solution.OurFailure(out.Said)
	}
	return err
}
