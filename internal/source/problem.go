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

	// These are of one that does not compile.
	Complaints []Complaint
	Meanings   []words.Text // in plain sentences
	name, said string
}

// A Complaint is one of a compiler's errors, with the lines that follow it.
type Complaint struct {
	Line int // of the text
	Text string
}

// Explain puts some sentences above the compiler's own words.
func (p *Problem) Explain(meanings []words.Text) {
	if len(meanings) == 0 {
		return
	}
	all := meanings[0]
	for _, meaning := range meanings[1:] {
		all = words.WithANote.With(all, meaning)
	}
	p.Meanings, p.Phrase, p.Args = meanings, words.NotCompiledSince, []any{p.name, all, p.said}
}

// Unexplained returns the problem without its meanings, for a page that shows those by themselves.
func (p *Problem) Unexplained() words.Text { return words.NotCompiled.With(p.name, p.said) }

// mostComplaints is how many lines of a compiler's are shown. The first error is the one to mend.
const mostComplaints = 30

// NotCompiled makes a Problem of a compiler's complaints, which name lines as
// unit:line. They are put in the user's terms.
func (f *File) NotCompiled(unit, complaints string) *Problem {
	place := regexp.MustCompile(regexp.QuoteMeta(unit) + `:(\d+)(:\d+)?(: (fatal )?error)?`)
	// A compiler that labels its errors also gives places for warnings and notes.
	labelsErrors := strings.Contains(complaints, ": error")

	var errors []Complaint
	lines := strings.Split(strings.TrimSpace(complaints), "\n")
	brief := len(lines) - 1 // a linker names no line, and sums up at the end
	isInAnError := false
	for i := range lines {
		lines[i] = place.ReplaceAllStringFunc(lines[i], func(found string) string {
			parts := place.FindStringSubmatch(found)
			line, _ := strconv.Atoi(parts[1])
			column, label := parts[2], parts[3]
			if isInAnError = label != "" || !labelsErrors; isInAnError {
				errors = append(errors, Complaint{Line: line})
			}
			return f.compilerPlace(line) + column + label
		})
		if isInAnError {
			errors[len(errors)-1].Text += lines[i] + "\n"
			brief = min(brief, i)
		}
	}
	inBrief := words.Verbatim.With(lines[brief])
	if len(lines) > mostComplaints {
		lines = append(lines[:mostComplaints], "[...]")
	}
	p := &Problem{Complaints: errors, name: f.Name, said: strings.Join(lines, "\n")}
	p.Message = words.NotCompiled.With(p.name, p.said).Briefly(inBrief)
	if errors != nil {
		p.Line = errors[0].Line
	}
	return p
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
