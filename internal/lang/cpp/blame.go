package cpp

import (
	"fmt"
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/source/token"
	"friends4block/internal/words"
)

// This file finds out whose fault it is that a build has failed: the compiler's, ours or the solution's.

// An unfitCompiler is the error for one that could build no solution, so that another is worth a try.
type unfitCompiler struct{ *words.Message }

const (
	trialProgram = "trial.exe"
	// besideTheDriver lets any text link with the driver, and changes nothing in it but the name of main.
	besideTheDriver = "extern \"C\" long long f4b_call(int, int, const char *) { return 0; }\n#define main f4b_leftover_main\n"

	anyCpp     = "#include <vector>\nstd::vector<int> numbers(1);"
	needsCpp17 = "#if __cplusplus < 201703L\n#error\n#endif\n" + anyCpp
)

// errorInOurCall is the line that a compiler writes if the function does not take a board, or returns no number.
var errorInOurCall = lazy.Regexp(`(?m)^` + ourCall + `:`)

// blame returns the error for a solution whose build has given some complaints.
func (b *builder) blame(s *lang.Solution, complaints string) error {
	if !lang.InBrowser { // the site's compiler is our own
		if err := b.tryTheCompiler(strings.ReplaceAll(complaints, unit, s.Name)); err != nil {
			return err
		}
	}
	if lacking := lackedByABrowser(complaints, s.Text); lang.InBrowser && lacking != nil {
		return words.BrowserLimit.With(lacking)
	}
	problem := s.NotCompiled(unit, complaints)
	if problem.Line == 0 && s.Parameters() != check.Fitting {
		return s.WrongParameters()
	}
	asWritten, err := b.trial(s.Text, usualStandard)
	switch {
	case err != nil:
		return err
	case !asWritten.OK:
		return problem
	case errorInOurCall().MatchString(complaints):
		return s.CannotBeCalled(b.function)
	}
	return s.OurFailure(complaints)
}

var (
	needsExceptions = lazy.Regexp(`with exceptions disabled`)
	needsMemory     = lazy.Regexp(`maximum memory too small|LLVM ERROR: out of memory`)
	// The linker writes a function of the solution's own with its parameters, and one of the C library, or a variable, without.
	needsAFunction = lazy.Regexp(`(?m)undefined symbol: (\w+)$`)
	// Headers such as signal.h refuse to be included.
	needsAHeader = lazy.Regexp(`(?m)^/usr/\S*/([\w.]+):\d+:\d+: error: .*(?i:wasm|wasi|WebAssembly)`)
)

// lackedByABrowser returns what a solution needs that the judge has, and WebAssembly has not, or nil.
func lackedByABrowser(complaints, code string) words.Text {
	switch {
	case needsExceptions().MatchString(complaints):
		return words.NoExceptions
	case needsMemory().MatchString(complaints):
		return words.ArraysTooLarge.With(lang.DriverMemory)
	}
	for _, needs := range []lazy.Pattern{needsAFunction, needsAHeader} {
		if found := needs().FindStringSubmatch(complaints); found != nil && !isAVariable(found[1], code) {
			return words.NotInABrowser.With(found[1])
		}
	}
	return nil
}

// isAVariable reports a name that some code has, and never calls.
func isAVariable(name, code string) bool {
	t := token.Split(code)
	for i := range t {
		if t[i].Is(name) && t.At(i+1).Is("(") {
			return false
		}
	}
	return slices.Contains(t.Names(0, len(t)), name)
}

// tryTheCompiler returns an [unfitCompiler] if it cannot build C++17. The complaints are what it said of the solution.
func (b *builder) tryTheCompiler(complaints string) error {
	if modern, err := b.trial(needsCpp17, usualStandard); modern.OK || err != nil {
		return err
	}
	plain, err := b.trial(anyCpp, oldestStandard)
	switch {
	case err != nil:
		return err
	case plain.OK:
		return unfitCompiler{words.CompilerTooOld.With(b.compilerName, toolchain.Get).Then(words.ItSaid.With(lang.FirstLines(complaints)))}
	}
	return unfitCompiler{words.CompilerBroken.With(b.compilerName, toolchain.Get).Then(words.ItSaid.With(lang.FirstLines(plain.Said)))}
}

// trial builds a text without our header, and without a call of the solution.
func (b *builder) trial(text, standard string) (lang.Output, error) {
	whole := fmt.Sprintf("%s#line 1 %q\n%s\n", besideTheDriver, unit, text)
	if err := b.host.Write(lang.Files{trialProgram + ".cpp": whole}); err != nil {
		return lang.Output{}, err
	}
	flags := []string{"-std=" + standard, "-idirafter", "include"}
	if lang.InBrowser { // its linker would drop the functions that nothing calls, and miss what they lack
		flags = append(flags, "-fvisibility=default", "-Wl,--export-dynamic")
	}
	return b.compile(trialProgram, flags)
}
