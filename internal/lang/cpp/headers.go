package cpp

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"friends4block/internal/lang"
	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

// namesByHeader has what solutions use of the standard library.
var namesByHeader = map[string]string{
	"algorithm": "sort stable_sort reverse fill fill_n copy count count_if find find_if remove remove_if replace rotate unique merge search " +
		"min max min_element max_element all_of any_of none_of for_each transform stable_partition lower_bound upper_bound",
	"array": "array", "bitset": "bitset", "deque": "deque", "list": "list", "map": "map multimap", "set": "set multiset",
	"queue": "queue priority_queue", "stack": "stack", "tuple": "tuple make_tuple tie", "utility": "pair make_pair swap",
	"unordered_map": "unordered_map", "unordered_set": "unordered_set", "vector": "vector", "string": "string to_string stoi",
	"functional": "function greater", "numeric": "accumulate iota", "variant": "visit",
	"iostream": "cout cin cerr endl", "sstream": "stringstream istringstream ostringstream",
	"cassert": "assert", "cctype": "isalpha isupper islower toupper tolower", "climits": "INT_MAX INT_MIN", "cmath": "sqrt pow",
	"cstdio": "printf scanf puts", "cstdlib": "abs", "cstring": "memset memcpy memmove memcmp strlen strcpy strcmp",
}

// headerOf returns the header that declares a name, or "".
func headerOf(name string) string {
	for header, names := range namesByHeader {
		if slices.Contains(strings.Fields(names), name) {
			return header
		}
	}
	return ""
}

var includedHeader = lazy.Regexp(`(?m)^[ \t]*#[ \t]*include[ \t]*[<"]([^>"]+)`)

// includes reports whether a text asks for a header itself, by its name in C++ or in C.
func includes(text, header string) bool {
	spellings := []string{header, strings.TrimPrefix(header, "c") + ".h", "bits/stdc++.h"}
	if header == "cstring" {
		spellings = append(spellings, "memory.h")
	}
	return slices.ContainsFunc(includedHeader().FindAllStringSubmatch(text, -1), func(found []string) bool {
		return slices.Contains(spellings, found[1])
	})
}

// Of a name that it does not know, Clang complains before quoting it, and g++ after.
const (
	quotedName     = `'(?:std::)?(\w+)`
	unknownToClang = `(?:use of undeclared identifier|no (?:template|member|type) named|unknown type name` +
		`|implicit instantiation of undefined template) ` + quotedName
	unknownToGCC = quotedName + `' (?:was not declared|has not been declared|does not name|is not a member|in namespace)`
)

// undeclared matches such a name.
var undeclared = lazy.Regexp(`error: ` + unknownToClang + `|error: ` + unknownToGCC)

// notCompiled returns the error for some complaints, with a mend if headers are missing.
func (b *builder) notCompiled(complaints string) error {
	problem, text := b.solution.NotCompiled(unit, complaints), b.solution.Text
	var names []string
	for _, found := range undeclared().FindAllStringSubmatch(complaints, -1) {
		names = append(names, found[1]+found[2])
	}
	t := spelling.Split(text)
	for i := range t { // Clang gives up on a line at its first unknown type
		if names != nil && t[i].Line == problem.Line && t.At(i+1).Is("<") {
			names = append(names, t[i].Text)
		}
	}
	for i := range t { // a name that is indexed or set is a variable's, as map often is
		if t.At(i+1).Is("[", "=", "+=", "++") {
			names = slices.DeleteFunc(names, func(name string) bool { return name == t[i].Text })
		}
	}
	missing := map[string]bool{}
	for _, name := range names {
		if header := headerOf(name); header != "" && !includes(text, header) {
			missing[fmt.Sprintf("#include <%s>", header)] = true
		}
	}
	if len(missing) == 0 {
		return problem
	}
	lines := slices.Sorted(maps.Keys(missing))
	add := []udiff.Edit{{New: strings.Join(lines, "\n") + "\n"}} // at the very top, outside any #if
	return &lang.Mendable{Problem: problem, Mend: lang.Mend{Changes: add, Starts: []int{0}, Advice: words.AddIncludes.With(strings.Join(lines, ", "))}}
}

// unincludedStringFunction returns the judge's complaint of a call such as memset without its header, or "".
// It is for libc++, whose other headers bring that one in.
func (b *builder) unincludedStringFunction(said string) string {
	if !strings.Contains(said, withLibcxx) || includes(b.text, "cstring") || strings.Contains(b.text, `#include "`) {
		return ""
	}
	t := spelling.Split(b.text)
	for i, name := range t {
		if t.At(i+1).Is("(") && headerOf(name.Text) == "cstring" && !slices.Contains(b.defined, name.Text) {
			return fmt.Sprintf("%s:%d: error: use of undeclared identifier '%s'", unit, name.Line, name.Text)
		}
	}
	return ""
}
