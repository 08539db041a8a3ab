package cpp

import (
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
)

// A build takes half a second before it gets to the solution, so all of a batch
// of copies go into one program, each in a namespace of its own.
const copiesProgram = "copies.exe"

// mostAttempts is how often to compile without the copies that did not. A template tells only of its first misuse.
const mostAttempts = 4

var (
	include = lazy.Regexp(`(?m)^[ \t]*#[ \t]*include.*`)
	// An error within a template names the copy on a line of its own, in GCC's words or in Clang's.
	errorInACopy = lazy.Regexp(`(?m)^copy(\d+):[\d:]+ +(error|fatal error|required from|note: in instantiation)`)
)

// allHeaders is slow to compile. Copies get our stand-in for it, which takes a third less.
const allHeaders, usualHeaders = "<bits/stdc++.h>", `"include/bits/stdc++.h"`

func (b *builder) costs() dialect.Costs {
	costs := dialect.Costs{Budget: 16_000, Batch: 1450, Copy: 10, PassesPerWork: 23_000}
	if strings.Contains(b.text, allHeaders) {
		costs.Batch *= 3
	}
	return costs
}

// buildCopies implements [lang.Program.Copy].
func (b *builder) buildCopies(files []*source.File) (lang.Launch, error) {
	copies := map[int]string{}
	for i, file := range files {
		copies[i+1] = b.prepareCopy(file)
	}
	for range mostAttempts {
		text := b.together(copies)
		if err := b.host.Write(lang.Files{copiesProgram + ".cpp": text}); err != nil {
			return lang.Launch{}, err
		}
		out, err := b.compile(copiesProgram, slices.Concat([]string{"-std=" + b.standard, "-w"}, flags, b.tellsAllErrors))
		if err != nil {
			return lang.Launch{}, err
		}
		if out.OK {
			return b.launchCopies(), b.vet(copiesProgram, text)
		}
		broken := errorInACopy().FindAllStringSubmatch(out.Said, -1)
		if broken == nil {
			break
		}
		for _, found := range broken {
			number, _ := strconv.Atoi(found[1])
			delete(copies, number)
		}
		if isClang := strings.Contains(out.Said, "-ferror-limit"); isClang { // it stops at twenty, and GCC refuses the flag
			b.tellsAllErrors = []string{"-ferror-limit=0"}
		}
	}
	return lang.Launch{}, errors.New("the copies do not compile")
}

// launchCopies spares Windows a new process for each of thousands of runs, where it can.
// What the last board left in memory may mislead the screen, but not the proof.
func (b *builder) launchCopies() lang.Launch {
	if runtime.GOOS == "windows" && b.stateless {
		return b.launchWithoutForks(copiesProgram)
	}
	return b.launch(copiesProgram)
}

// prepareCopy takes out all that only tests a copy, and its includes, and makes its loops count their passes.
func (b *builder) prepareCopy(file *source.File) string {
	text := b.solution.With(file, lang.Edited).TextWithoutUncalled()
	for _, name := range b.renamed {
		text = rename(text, name)
	}
	return outline.Of(include().ReplaceAllString(text, ""), spelling.Syntax).WithEachPass("f4b_pass();")
}

func (b *builder) together(copies map[int]string) string {
	var text, cases strings.Builder
	// An edit may add a memset. Its proof then finds that the header is missing, and adds that to the fix.
	includes := strings.Join(append(include().FindAllString(b.text, -1), "#include <cstring>"), "\n")
	text.WriteString(lang.FilesOf(driver)["driver.hpp"] + strings.ReplaceAll(includes, allHeaders, usualHeaders))
	for _, number := range slices.Sorted(maps.Keys(copies)) {
		fmt.Fprintf(&text, "\n#line 1 \"copy%d\"\nnamespace f4b_%[1]d {\n%s\nF4B_COPY(%s)\n}", number, copies[number], b.call)
		fmt.Fprintf(&cases, "F4B_CASE(%d) ", number)
	}
	return fmt.Sprintf("%s\n#line 1 %q\nF4B_CALL_A_COPY(%s)\n", &text, ourCall, &cases)
}
