package cpp

import (
	"fmt"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/words"
)

// The solution's programs, the file that is part of each, and the name that the solution has in them.
const (
	plainProgram    = "solution.exe"
	recordedProgram = "recorded.exe"
	linesProgram    = "lines.exe"
	driverSource    = "driver.cpp"
	unit            = "solution.cpp"
)

// Every build names its standard, since a compiler's own may be as old as C++98, as Apple's is.
const (
	oldestStandard = "gnu++11" // that the driver needs
	usualStandard  = "gnu++17" // the judge's
	newerStandard  = "gnu++20" // some code compiles only as C++17, and some only as C++20
)

// ourCall stands for a file's name in what a compiler says of the line that calls the solution.
const ourCall = "the call that f4b adds"

// flags do not optimise, which would take longer and hide where undefined
// behaviour is. Checks in the build look for that instead.
var flags = []string{
	"-O0", "-Wreturn-type", "-Wuninitialized", "-Warray-bounds",
	"-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", // a trap needs no library, so MinGW has it too
	"-idirafter", "include", // so that our headers are found only where the system lacks them
}

// visualStudioHeaders are left over in files from there. Empty ones stand in.
var visualStudioHeaders = []string{"pch.h", "stdafx.h", "tchar.h", "conio.h", "windows.h", "Windows.h", "crtdbg.h"}

// A builder compiles one solution.
type builder struct {
	prepared
	host           lang.Host
	compile        compiler
	compilerName   string
	standard       string   // in which it compiled
	renamed        []string // the names that it had to give up
	tellsAllErrors []string // the flag for that, if the compiler needs one
}

func (b *builder) buildPlain(s *lang.Solution) ([]check.Warning, error) {
	ours := lang.FilesOf(driver)
	files := lang.Files{driverSource: ours[driverSource], "include/bits/stdc++.h": ours["stdc++.h"]}
	for _, header := range visualStudioHeaders {
		files["include/"+header] = ""
	}
	if err := b.host.Write(files); err != nil {
		return nil, err
	}

	b.standard = usualStandard
	first, err := b.compileRenaming()
	if first.OK || err != nil {
		return warningsIn(first.Said), err
	}
	b.standard = newerStandard
	second, err := b.compilePlain()
	if second.OK || err != nil {
		return warningsIn(second.Said), err
	}
	return nil, b.blame(s, first.Said)
}

func (b *builder) compilePlain() (lang.Output, error) {
	if err := b.host.Write(lang.Files{unit: b.text}); err != nil { // for the compiler to quote from
		return lang.Output{}, err
	}
	return b.compileProgram(plainProgram, "", b.text)
}

// buildRecorder compiles a copy that records itself.
func (b *builder) buildRecorder(program string, of detail) error {
	out, err := b.compileProgram(program, lang.FilesOf(driver)["recorder.hpp"], recorded(b.text, of))
	if err == nil && !out.OK {
		return words.RecorderFailed.With()
	}
	return err
}

func (b *builder) compileProgram(program, header, text string) (lang.Output, error) {
	whole := lang.FilesOf(driver)["driver.hpp"] + header +
		fmt.Sprintf("#line 1 %q\n%s\n", unit, text) +
		fmt.Sprintf("#line 1 %q\nF4B_CALL(%s)\n", ourCall, b.call)
	if err := b.host.Write(lang.Files{program + ".cpp": whole}); err != nil {
		return lang.Output{}, err
	}
	return b.compile(program, append([]string{"-std=" + b.standard}, flags...))
}
