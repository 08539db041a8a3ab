package cpp

import (
	"fmt"
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/words"
)

// This file finds out whose fault it is that a build has failed: the compiler's, ours or the solution's.

// An unfitCompiler is the error for one that could build no solution, so that another is worth a try.
type unfitCompiler struct{ *words.Message }

const (
	trialProgram = "trial.exe"
	// besideTheDriver lets any text link with the driver.
	besideTheDriver = "extern \"C\" double f4b_call(int, int, const char *) { return 0; }\n"

	anyCpp = "#include <vector>\nstd::vector<int> numbers(1);"
)

// lacksPartOfCpp20 is what a compiler says that knows the standard, but has only some of its library, or cannot read that.
var lacksPartOfCpp20 = lazy.Regexp(`\b(format|ranges|span|bit|numbers|concepts)(' file not found|: No such file)` +
	`|no member named 'format' in namespace 'std'|'format' is not a member of 'std'|/c\+\+/\S*ranges\S*: error`)

// ourNames would mean nothing to the user in what a linker says.
var ourNames = strings.NewReplacer("f4b_leftover_main", "main", trialProgram+".cpp", unit, trialProgram+".o", "solution.o")

// errorInOurCall is the line that a compiler writes if the function does not take a board, or returns no number.
var errorInOurCall = lazy.Regexp(`(?m)^` + ourCall + `:`)

// blame returns the error for a solution whose build has given some complaints.
func (b *builder) blame(complaints string) error {
	s := b.solution
	if !lang.InBrowser { // the site's compiler is our own
		if err := b.tryTheCompiler(strings.ReplaceAll(complaints, unit, s.Name)); err != nil {
			return err
		}
	}
	if lacking := lackedByABrowser(complaints, s.Text); lang.InBrowser && lacking != nil {
		return words.BrowserLimit.With(lacking)
	}
	isOnALine := s.NotCompiled(unit, complaints).Line > 0 // of the solution
	if !isOnALine && s.Parameters() != runner.Fitting {
		return s.WrongParameters()
	}
	asWritten, err := b.trial(s.Text, b.standard)
	switch {
	case err != nil:
		return err
	case !asWritten.OK: // and what it says now has nothing of ours in it
		return b.notCompiled(ourNames.Replace(asWritten.Said))
	case !isOnALine && errorInOurCall().MatchString(complaints):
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
	t := spelling.Split(code)
	for i := range t {
		if t[i].Is(name) && t.At(i+1).Is("(") {
			return false
		}
	}
	return slices.Contains(t.Names(0, len(t)), name)
}

// knows reports a standard in which the compiler can build anything at all.
func (b *builder) knows(standard string) bool {
	if lang.InBrowser {
		return true
	}
	out, _ := b.trial(anyCpp, standard) // the next build meets the same error
	return out.OK
}

// tryTheCompiler returns an [unfitCompiler] if it is not up to the judge's. The complaints are what it said of the solution.
func (b *builder) tryTheCompiler(complaints string) error {
	if b.standard == judgesStandard && !lacksPartOfCpp20().MatchString(complaints) {
		return nil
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
	whole := fmt.Sprintf("%s#line 1 %q\n%s\n", besideTheDriver+mainRenamed(text), unit, text)
	if err := b.host.Write(lang.Files{trialProgram + ".cpp": whole}); err != nil {
		return lang.Output{}, err
	}
	flags := []string{"-std=" + standard, "-Werror=narrowing", "-Wno-return-type", "-idirafter", "include"}
	if lang.InBrowser { // its linker would drop the functions that nothing calls, and miss what they lack
		flags = append(flags, "-fvisibility=default", "-Wl,--export-dynamic")
	}
	return b.compile(trialProgram, flags)
}
