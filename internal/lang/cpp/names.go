package cpp

import (
	"slices"
	"strings"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
)

// mostRenamings is how often to compile again. A compiler stops at some errors, so
// one run may not tell of every name.
const mostRenamings = 3

// Each of these errors has the name as its first group.
var (
	ambiguousName = lazy.Regexp(`reference to '(\w+)' is ambiguous`)
	linkedTwice   = lazy.Regexp(`wasm-ld: error: (?:symbol type mismatch|duplicate symbol): (\w+)`)
	definedTwice  = lazy.Regexp(`redefinition of '(\w+)' as different kind of symbol(?s:.*?)\n(.*): note: previous definition`)
)

// unaskedHeader matches the C headers that libc++'s own bring in and the judge's do not, with
// names such as y1 and index. Its group is the library that a solution would ask for.
var unaskedHeader = lazy.Regexp(`/_?(math|string)\w*\.h:`)

// takenNames returns what the solution defines and a library here has too. On the judge those
// names are free: its headers bring in less than libc++'s, and its linker, unlike a
// browser's, lets a global such as read hide a C function.
func takenNames(text, said string) (names []string) {
	clashes := linkedTwice().FindAllStringSubmatch(said, -1)
	for _, clash := range ambiguousName().FindAllStringSubmatch(said, -1) {
		if strings.Contains(said, withLibcxx) && !isTakenOnTheJudge(text, clash[1]) {
			clashes = append(clashes, clash)
		}
	}
	for _, clash := range definedTwice().FindAllStringSubmatch(said, -1) {
		if header := unaskedHeader().FindStringSubmatch(clash[2]); header != nil && !includes(text, "c"+header[1]) {
			clashes = append(clashes, clash)
		}
	}
	for _, clash := range clashes {
		names = append(names, clash[1])
	}
	return names
}

// ofStringAndVector are the names, of those that people give their globals, which <string> or <vector> has in any library.
var ofStringAndVector = strings.Fields("erase erase_if size data empty begin end move swap pair min max next prev distance fill copy equal hash")

// isTakenOnTheJudge reports a name of std that a solution has asked for itself.
func isTakenOnTheJudge(text, name string) bool {
	return slices.Contains(ofStringAndVector, name) || includes(text, headerOf(name))
}

// compileRenaming gives up the solution's names that are taken.
func (b *builder) compileRenaming() (lang.Output, error) {
	out, err := b.compilePlain()
	for range mostRenamings {
		taken := takenNames(b.text, out.Said)
		if out.OK || taken == nil {
			break
		}
		for _, name := range taken {
			b.text, b.renamed = rename(b.text, name), append(b.renamed, name)
		}
		out, err = b.compilePlain()
	}
	return out, err
}

// rename gives the solution's own uses of a name a new one, for when the
// library's headers have taken it.
func rename(text, name string) string {
	o := outline.Of(text, spelling.Syntax)
	var edits source.Edits
	for i, t := range o.List {
		isTheLibrarys := o.At(i-2).Is("std", "include")
		isAMethod := o.At(i-1).Is(".", "->") && o.At(i+1).Is("(")
		if t.Is(name) && !isTheLibrarys && !isAMethod {
			edits.Insert(t.End, "_")
		}
	}
	return edits.Apply(text)
}
