package source

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"friends4block/internal/words"
)

// A Problem is why a solution cannot be run, with the line if there is one.
type Problem struct {
	*words.Message
	Line int // of the text
}

// mostComplaints is how many lines of a compiler's are shown. The first error is the one to mend.
const mostComplaints = 30

// NotCompiled makes a Problem of a compiler's complaints, which name lines as
// unit:line. They are put in the user's terms.
func (f *File) NotCompiled(unit, complaints string) *Problem {
	place := regexp.MustCompile(regexp.QuoteMeta(unit) + `:(\d+)(:\d+)?(: (fatal )?error)?`)
	// A compiler that labels its errors also gives places for warnings and notes.
	labelsErrors := strings.Contains(complaints, ": error")

	firstError := 0 // its line of the text
	lines := strings.Split(strings.TrimSpace(complaints), "\n")
	brief := len(lines) - 1 // a linker names no line, and sums up at the end
	for i := range lines {
		lines[i] = place.ReplaceAllStringFunc(lines[i], func(found string) string {
			parts := place.FindStringSubmatch(found)
			line, _ := strconv.Atoi(parts[1])
			column, label := parts[2], parts[3]
			if isError := label != "" || !labelsErrors; isError && firstError == 0 {
				firstError, brief = line, i
			}
			return f.compilerPlace(line) + column + label
		})
	}
	inBrief := words.Verbatim.With(lines[brief])
	if len(lines) > mostComplaints {
		lines = append(lines[:mostComplaints], "[...]")
	}
	return &Problem{words.NotCompiled.With(f.Name, strings.Join(lines, "\n")).Briefly(inBrief), firstError}
}

// compilerPlace writes a line of the text as a compiler would: a.py:7, or a.ipynb[3]:2.
func (f *File) compilerPlace(line int) string {
	place := f.Place(line)
	name := cmp.Or(place.File, f.Name)
	if place.Cell > 0 {
		name += fmt.Sprintf("[%d]", place.Cell)
	}
	return fmt.Sprintf("%s:%d", name, place.Line)
}
