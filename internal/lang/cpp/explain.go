package cpp

import (
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// The warnings that matter on the judge.
var (
	missingReturn = runner.Warning{ID: "missing-return", Text: words.MissingReturn}
	uninitialized = runner.Warning{ID: "uninitialized", Text: words.Uninitialized}
	outOfBounds   = runner.Warning{ID: "out-of-bounds", Text: words.OutOfBounds}
)

var (
	// As in "solution.cpp:5:1: warning: ... [-Wreturn-type]".
	compilerWarning = lazy.Regexp(`(?m)^solution\.cpp:(\d+):.*\[-W([a-z-]+)=?\]`)
	// What libstdc++, and old and new libc++, print for an index that is outside.
	failedAssertion = lazy.Regexp(`(?m)Assertion '(.*)' failed\.$|^libc\+\+: (.*)|[aA]ssertion .* failed: (.*)`)
	// Before GCC 12, libstdc++ printed it there, as in ".../bits/stl_vector.h:932: ...: Assertion '__n < size()' failed."
	assertionOnStdout = lazy.Regexp(`.*/c\+\+/.*: Assertion '(.*)' failed\.$`)
)

// warningsIn leaves out those about main and the other tests, which never run.
func (b *builder) warningsIn(complaints string) (all []runner.Warning) {
	lines := strings.Split(b.textThatRuns(), "\n")
	runs := func(line int) bool { return line <= len(lines) && strings.TrimSpace(lines[line-1]) != "" }
	byFlag := map[string]runner.Warning{"return-type": missingReturn, "uninitialized": uninitialized, "array-bounds": outOfBounds}
	for _, found := range compilerWarning().FindAllStringSubmatch(complaints, -1) {
		w, matters := byFlag[found[2]]
		w.Line, _ = strconv.Atoi(found[1])
		if matters && runs(w.Line) && !slices.Contains(all, w) {
			all = append(all, w)
		}
	}
	return all
}

// explainCrash says more of a crash than its signal does.
func explainCrash(o *runner.Outcome, warnings []runner.Warning) {
	// The bounds checks trap, and so does the end of a function without its return.
	trapped := o.Value == "SIGILL" || o.Value == "SIGTRAP"
	lacksAReturn := slices.ContainsFunc(warnings, func(w runner.Warning) bool { return w.ID == missingReturn.ID })
	assertion := failedAssertion().FindStringSubmatch(o.Printed.Stderr)
	onStdout := assertionOnStdout().FindStringSubmatch(o.Printed.Stdout)
	switch {
	case onStdout != nil:
		o.Message, o.Printed.Stdout = words.FailedAssertion.With(onStdout[1]), strings.TrimSuffix(o.Printed.Stdout, onStdout[0])
	case assertion != nil:
		o.Message, o.Printed.Stderr = words.FailedAssertion.With(strings.Join(assertion[1:], "")), ""
	case trapped && lacksAReturn:
		o.Message = words.NoReturnOrIndex
		return
	case trapped:
		o.Message = words.IndexOutside
	default:
		return
	}
	warning := outOfBounds
	warning.Line = o.Line
	o.Warnings = []runner.Warning{warning}
}
