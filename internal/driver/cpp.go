package driver

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/lang/cpp"
	"friends4block/internal/source"
	"friends4block/internal/words"
)

// A Compiler builds a program from [CPPDriver] and the file that has the program's
// name and ".cpp". It returns its complaints, and whether there is a program.
type Compiler func(files map[string]string, flags []string, program string) (complaints string, ok bool, err error)

// A CPP is a C++ solution that has compiled.
type CPP struct {
	cpp.Solution
	Warnings []check.Warning
	compile  Compiler
	standard string
}

const (
	// CPPProgram and CPPRecorder are the programs that a [Compiler] is asked for.
	CPPProgram, CPPRecorder = "solution.exe", "recorded.exe"
	// CPPDriver is the file that is part of both.
	CPPDriver = "driver.cpp"

	cppUnit = "solution.cpp"
)

// BuildCPP compiles a solution. It does not optimise, which would take longer and
// hide where undefined behaviour is. Checks in the build look for that instead.
func BuildCPP(f *source.File, compile Compiler) (*CPP, error) {
	solution, err := cpp.Prepare(f)
	if err != nil {
		return nil, err
	}
	c := &CPP{Solution: solution, compile: compile, standard: "gnu++17"}
	complaints, ok, err := c.build(CPPProgram, "", c.Text)
	// libc++'s headers bring in names that the judge's leave to the solution.
	for tries := 0; tries < 3 && !ok && strings.Contains(complaints, "' is ambiguous") && strings.Contains(complaints, "c++/v1"); tries++ {
		for _, taken := range regexp.MustCompile(`reference to '(\w+)' is ambiguous`).FindAllStringSubmatch(complaints, -1) {
			c.Text = cpp.Rename(c.Text, taken[1])
		}
		complaints, ok, err = c.build(CPPProgram, "", c.Text)
	}
	if !ok && err == nil { // each standard has names that the other takes for its own
		first := complaints
		c.standard = "gnu++20"
		if complaints, ok, err = c.build(CPPProgram, "", c.Text); !ok && err == nil {
			return nil, f.NotCompiled(cppUnit, first)
		}
	}
	c.Warnings = warnings(complaints)
	return c, err
}

// BuildRecorder compiles the copy that records itself.
func (c *CPP) BuildRecorder() error {
	_, ok, err := c.build(CPPRecorder, File("recorder.hpp"), cpp.Recorded(c.Text))
	if !ok && err == nil {
		return words.RecorderFailed.With()
	}
	return err
}

func (c *CPP) build(program, header, text string) (string, bool, error) {
	unit := fmt.Sprintf("%s%s#line 1 %q\n%s\n#line 1 \"the call that f4b adds\"\nF4B_CALL(%s)\n", File("driver.hpp"), header, cppUnit, text, c.Call)
	files := map[string]string{program + ".cpp": unit}
	if program == CPPProgram {
		files[CPPDriver], files[cppUnit] = File(CPPDriver), text // the second, to quote from
		// These are found only where the system lacks them.
		files["include/bits/stdc++.h"] = File("stdc++.h")
		for _, visualStudio := range []string{"pch.h", "stdafx.h", "tchar.h", "conio.h", "windows.h", "Windows.h", "crtdbg.h"} {
			files["include/"+visualStudio] = ""
		}
	}
	return c.compile(files, []string{
		"-std=" + c.standard, "-O0", "-Wreturn-type", "-Wuninitialized", "-Warray-bounds",
		"-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", // a trap needs no library, so MinGW has it too
		"-idirafter", "include",
	}, program)
}

func warnings(complaints string) (all []check.Warning) {
	kinds := map[string]check.Warning{
		"return-type":   {ID: "missing-return", Text: words.MissingReturn},
		"uninitialized": {ID: "uninitialized", Text: words.Uninitialized},
		"array-bounds":  {ID: "out-of-bounds", Text: words.OutOfBounds},
	}
	for _, found := range regexp.MustCompile(`(?m)^solution\.cpp:(\d+):.*\[-W([a-z-]+)=?\]`).FindAllStringSubmatch(complaints, -1) {
		w, known := kinds[found[2]]
		if w.Line, _ = strconv.Atoi(found[1]); known && !slices.Contains(all, w) {
			all = append(all, w)
		}
	}
	return all
}

// Explain says more of a crash than its signal does.
func (c *CPP) Explain(o *check.Outcome) {
	if o.Status != check.Crashed {
		return
	}
	trapped := o.Value == "SIGILL" || o.Value == "SIGTRAP"
	assertion := regexp.MustCompile(`(?m)Assertion '(.*)' failed\.$|^libc\+\+: (.*)|[aA]ssertion .* failed: (.*)`).FindStringSubmatch(o.Printed.Stderr)
	switch {
	case assertion != nil:
		o.Message, o.Printed.Stderr = "out of bounds: "+strings.Join(assertion[1:], ""), ""
	case trapped && slices.ContainsFunc(c.Warnings, func(w check.Warning) bool { return w.ID == "missing-return" }):
		o.Message = "a function without return, or an index out of bounds"
		return
	case trapped:
		o.Message = "index out of bounds"
	default:
		return
	}
	o.Warnings = []check.Warning{{ID: "out-of-bounds", Line: o.Line, Text: words.OutOfBounds}}
}
