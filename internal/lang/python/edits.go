package python

import (
	"slices"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

var costs = dialect.Costs{Budget: 40_000, Batch: 300, Copy: 7, PassesPerWork: 330}

var spelling = &dialect.Dialect{
	Syntax: outline.Syntax{Indented: true, IndexFromEnd: []string{"[", "insert", "pop"}, Lexer: token.Lexer{
		Comments:    []token.Marks{{Open: "#", Close: "\n"}},
		LongStrings: []token.Marks{{Open: `"""`, Close: `"""`}, {Open: "'''", Close: "'''"}},
		Signs:       slices.Concat([]string{"//=", "//", "**"}, slices.DeleteFunc(slices.Clone(outline.Signs), isTwoSigns)),
	}},
	And: "and", Or: "or", Not: "not", Equal: "==", Unequal: "!=", True: "True", False: "False",
	Length: "len(%s)", Repeat: "for _ in range(%s):", Until: "before = -1\nwhile before != %s:",
	Amounts: []string{"%s", "len(%s)"}, SplitRows: "%[1]s = [list(row) for row in %[1]s]",
	Traps: []dialect.Rule{
		// Rows that are all the same list.
		{Odds: dialect.Usual, From: "[[$A] * $b] * $c", To: "[[$A] * $b for _ in range($c)]"},
		{Odds: dialect.Usual, From: "[[$A for $B]] * $c", To: "[[$A for $B] for _ in range($c)]"},
		{Odds: dialect.Usual, From: "[[]] * $c", To: "[[] for _ in range($c)]"},
		// A copy that shares its rows.
		{Odds: dialect.Usual, From: "= $x[:]", To: "= [row[:] for row in $x]"},
		{Odds: dialect.Usual, From: "= $x.copy()", To: "= [row[:] for row in $x]"},
		{Odds: dialect.Usual, From: "copy.copy(", To: "copy.deepcopy("},
		{Odds: dialect.Plausible, From: "= list($x)", To: "= [list(row) for row in $x]"},
		{Odds: dialect.Rare, From: "$y = $x", To: "$y = [row[:] for row in $x]", Reach: dialect.WholeStatement},
		// What a loop goes through.
		{Odds: dialect.Common, From: "range($A)", To: "range(1, $A)"},
		{Odds: dialect.Plausible, From: "range($A)", To: "range($A - 1, -1, -1)"},
		{Odds: dialect.Plausible, From: "range($A, $B)", To: "range($B - 1, $A - 1, -1)"},
		{Odds: dialect.Plausible, From: "range($A, $B)", To: "range($A, $B, -1)"},
		{Odds: dialect.Plausible, From: "range($A, $B, -1)", To: "range($B + 1, $A + 1)"},
		{Odds: dialect.Rare, From: "in $x", To: "in sorted($x)"},
		{Odds: dialect.Rare, From: "in $x", To: "in sorted($x, reverse=True)"},
		{Odds: dialect.Remote, From: "in $x", To: "in reversed($x)"},
		{Odds: dialect.Remote, From: "in $x", To: "in set($x)"},
		{Odds: dialect.Remote, From: "in $x", To: "in list($x)"},
		{Odds: dialect.Common, From: "sorted($A)", To: "sorted($A, reverse=True)"},
		{Odds: dialect.Common, From: ".sort()", To: ".sort(reverse=True)"},
		{Odds: dialect.Common, From: ", reverse=True)", To: ")"},
		{Odds: dialect.Common, From: "reversed($A)", To: "$A"},
		{Odds: dialect.Common, From: "$x[::-1]", To: "$x"},
		{Odds: dialect.Plausible, From: "zip(*$x)", To: "zip(*$x[::-1])"},
		{Odds: dialect.Plausible, From: "len($x)", To: "len(set($x))"},
		{Odds: dialect.Rare, From: "len($x)", To: "len($x[0])", BothWays: true},
		// One word for its twin.
		{Odds: dialect.Rare, From: "and", To: "or", BothWays: true},
		{Odds: dialect.Rare, From: "True", To: "False", BothWays: true},
		{Odds: dialect.Rare, From: "elif", To: "if", BothWays: true},
		{Odds: dialect.Plausible, From: "not $x", To: "$x"},
		{Odds: dialect.Rare, From: "if $x:", To: "if not $x:"},
		{Odds: dialect.Rare, From: "$x in", To: "$x not in", BothWays: true},
		{Odds: dialect.Rare, From: "is", To: "=="},
		{Odds: dialect.Common, From: "pass", To: "continue"},
		{Odds: dialect.Plausible, From: "pass", To: "break"},
		{Odds: dialect.Common, From: "any(", To: "all(", BothWays: true},
		{Odds: dialect.Common, From: "ljust", To: "rjust", BothWays: true},
		{Odds: dialect.Common, From: "popleft()", To: "pop()", BothWays: true},
		{Odds: dialect.Common, From: ".pop(0)", To: ".pop()", BothWays: true},
		{Odds: dialect.Plausible, From: ".append($A)", To: ".insert(0, $A)", BothWays: true},
		{Odds: dialect.Common, From: "appendleft", To: "append"},
		{Odds: dialect.Common, From: "/", To: "//"},
		{Odds: dialect.Usual, From: "- ord('A')", To: "- ord('A') + 1", Reach: dialect.AllMatches, Mends: dialect.LetterAsMarker},
		{Odds: dialect.Usual, From: `- ord("A")`, To: `- ord("A") + 1`, Reach: dialect.AllMatches, Mends: dialect.LetterAsMarker},
		// Keys whose digits run together: 1 and 11, or 11 and 1.
		{Odds: dialect.Usual, From: "str($A) + str($B)", To: `str($A) + "," + str($B)`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
	},
}

// isTwoSigns reports what Python would read as two, as in a[::-1] and m--1.
func isTwoSigns(sign string) bool { return sign == "::" || sign == "++" || sign == "--" }
