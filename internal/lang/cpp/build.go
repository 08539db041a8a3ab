package cpp

import (
	"cmp"
	"fmt"

	"friends4block/internal/lang"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// The solution's programs, the file that is part of each, and the name that the solution has in them.
const (
	plainProgram    = "solution.exe"
	recordedProgram = "recorded.exe"
	linesProgram    = "lines.exe"
	leanProgram     = "lean.exe"
	driverSource    = "driver.cpp"
	unit            = "solution.cpp"
)

// Every build names its standard, since a compiler's own may be as old as C++98, as Apple's is.
const (
	oldestStandard = "gnu++11" // that the driver needs
	olderStandard  = "gnu++17" // for a compiler that does not know the judge's
	judgesStandard = "gnu++20"
)

// ourCall stands for a file's name in what a compiler says of the line that calls the solution.
const ourCall = "the call that f4b adds"

// withLibcxx is what the compiler is made to say if that is its library, as on a Mac and on the site. The judge's headers bring in less.
const withLibcxx = "f4b finds libc++"

// flags do not optimise, which would take longer and hide where undefined
// behaviour is. Checks in the build look for that instead.
var flags = []string{
	"-O0", "-Wreturn-type", "-Wuninitialized", "-Warray-bounds",
	"-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", // a trap needs no library, so MinGW has it too
	"-Werror=narrowing", "-Wvla", // Clang refuses what these find, and g++ does not
	"-isystem", "checked",
	"-idirafter", "include", // so that our headers are found only where the system lacks them
}

// visualStudioHeaders are left over in files from there. Empty ones stand in.
var visualStudioHeaders = []string{"pch.h", "stdafx.h", "tchar.h", "conio.h", "windows.h", "Windows.h", "crtdbg.h"}

// A builder compiles one solution.
type builder struct {
	prepared
	solution       *lang.Solution
	host           lang.Host
	compile        compiler
	compilerName   string
	standard       string   // in which it compiled
	renamed        []string // the names that it had to give up
	tellsAllErrors []string // the flag for that, if the compiler needs one
}

// buildPlain compiles the file as it is written.
func (b *builder) buildPlain() ([]runner.Warning, error) {
	ours := lang.FilesOf(driver)
	files := lang.Files{driverSource: ours[driverSource], "include/bits/stdc++.h": ours["stdc++.h"], "checked/vector": ours["vector.hpp"]}
	for _, header := range visualStudioHeaders {
		files["include/"+header] = ""
	}
	if err := b.host.Write(files); err != nil {
		return nil, err
	}

	b.standard = judgesStandard
	out, err := b.compileRenaming()
	if err == nil && !out.OK && !b.knows(judgesStandard) {
		b.standard = olderStandard
		out, err = b.compileRenaming()
	}
	switch {
	case err != nil:
		return nil, err
	case !out.OK:
		return nil, b.blame(out.Said)
	}
	if complaint := cmp.Or(b.initialisedSizedArray(out.Said), b.unincludedStringFunction(out.Said)); complaint != "" {
		return nil, b.notCompiled(complaint)
	}
	return b.warningsIn(out.Said), nil
}

func (b *builder) compilePlain() (lang.Output, error) {
	if err := b.host.Write(lang.Files{unit: b.text}); err != nil { // for the compiler to quote from
		return lang.Output{}, err
	}
	return b.compileProgram(plainProgram, "", b.text)
}

// buildRecorder compiles a copy that records itself.
func (b *builder) buildRecorder(program string, of detail) error {
	out, err := b.compileProgram(program, lang.FilesOf(driver)["recorder.hpp"], recorded(b.textThatRuns(), of))
	if err == nil && !out.OK {
		return words.RecorderFailed.With()
	}
	return err
}

func (b *builder) compileProgram(program, header, text string) (lang.Output, error) {
	whole := lang.FilesOf(driver)["driver.hpp"] + header + mainRenamed(text) +
		fmt.Sprintf("#line 1 %q\n%s\n", unit, text) +
		fmt.Sprintf("#line 1 %q\nF4B_CALL(%s)\n", ourCall, b.call) +
		"#ifdef _LIBCPP_VERSION\n#warning " + withLibcxx + "\n#endif\n"
	if err := b.host.Write(lang.Files{program + ".cpp": whole}); err != nil {
		return lang.Output{}, err
	}
	return b.compile(program, append([]string{"-std=" + b.standard}, flags...))
}

// textThatRuns is the file without main and its other tests, which have to compile but never run.
func (b *builder) textThatRuns() string {
	return b.solution.With(&source.File{Text: b.text}, b.solution.Role).TextWithoutUncalled()
}

// mainRenamed leaves the name main to the driver. One that returns nothing keeps it, for the compiler to refuse.
func mainRenamed(text string) string {
	o := outline.Of(text, spelling.Syntax)
	for f := range o.Functions() {
		if f.Name == "main" && o.Mentions(f.Returns, "void") {
			return ""
		}
	}
	return "#define main f4b_leftover_main\n"
}
