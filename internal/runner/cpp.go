package runner

import (
	"errors"
	"fmt"
	"strconv"
)

var cxx = toolchain{"A C++ compiler", []string{"g++", "clang++", "c++"},
	"on macOS run xcode-select --install, on Windows get g++ from https://www.msys2.org/, on Linux install g++"}

func buildCPP(b *builder) error {
	compiler, err := cxx.find()
	if err != nil {
		return err
	}
	b.argv, b.oneShot = []string{b.path("solution.exe")}, true
	const call = `#line 1 "the call that f4b adds"
long long f4b_request::f4b_call() { return solution(f4b_m, f4b_n, f4b_board); }`
	unit := fmt.Sprintf("%s#line 1 %s\n%s\n%s\n", driverText("driver.hpp"), strconv.QuoteToGraphic(b.name), b.Source, call)
	err = errors.Join(
		b.write("unit.c++", unit),
		b.write(b.name, b.Source), // for the compiler to quote from
		// Found only if the system lacks them: Apple's clang has no bits/stdc++.h.
		b.write("include/bits/stdc++.h", driverText("stdc++.h")),
		b.write("include/pch.h", ""), b.write("include/stdafx.h", ""),
	)
	if err != nil {
		return err
	}
	// Optimising would turn slips that pass elsewhere, such as a helper with no
	// return, into crashes.
	compile := func(standard string) error {
		return b.compile([]string{compiler, "-std=" + standard, "-O0", "-w",
			"-iquote", b.home, "-idirafter", "include", "-o", "solution.exe", "unit.c++"})
	}
	// Each standard has names that the other takes for its own.
	if err = compile("gnu++17"); err != nil && compile("gnu++20") != nil {
		return err
	}
	return nil
}
