package jvm

import "friends4block/internal/lazy"

// additions are what Java has gained up to the judge's version, as an older compiler complains of them. It quotes
// the line of an error, and below that says which method it does not know, of which type. The group names the addition.
var additions = []struct {
	since   int
	pattern lazy.Pattern
}{
	{14, lazy.Regexp(`\b(case) [^:\n]*->`)},
	{15, lazy.Regexp(`(""")`)},
	{15, lazy.Regexp(`symbol: +method (formatted)\(.*\n.*String`)},
	{16, lazy.Regexp(`\b(record) \pL\w*\s*[(<]`)},
	{16, lazy.Regexp(`\b(instanceof) [\w.<>\[\]]+ \w`)},
	{16, lazy.Regexp(`symbol: +method (toList|mapMulti)\(.*\n.*\bStream<`)},
	{21, lazy.Regexp(`symbol: +method (reversed|(?:get|add|remove)(?:First|Last))\(.*\n.*(?:List|Deque|TreeSet|LinkedHashSet|TreeMap|LinkedHashMap)<`)},
	{21, lazy.Regexp(`symbol: +method (repeat)\(.*\n.*StringBu`)},
	{21, lazy.Regexp(`symbol: +method (clamp)\(.*\n.*Math`)},
	{21, lazy.Regexp(`error: (patterns in switch|record patterns)`)},
}

// lacks returns the addition that the compiler's complaints are about, if it is too old to have that.
func (j jdk) lacks(complaints string) string {
	for _, a := range additions {
		if found := a.pattern().FindStringSubmatch(complaints); found != nil && j.version < a.since {
			return found[1]
		}
	}
	return ""
}
