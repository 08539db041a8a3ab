package python

import (
	"slices"
	"time"

	"friends4block/internal/fix"
	"friends4block/internal/fix/edit"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

var costs = fix.Costs{
	Budget: 8 * time.Second,
	Batch:  60 * time.Millisecond,
	Copy:   1500 * time.Microsecond,
	Run:    200 * time.Microsecond,
	Pass:   600 * time.Nanosecond,
}

var dialect = &edit.Dialect{
	Syntax: outline.Syntax{Indented: true, Lexer: token.Lexer{
		Comments:    []token.Marks{{Open: "#", Close: "\n"}},
		LongStrings: []token.Marks{{Open: `"""`, Close: `"""`}, {Open: "'''", Close: "'''"}},
		Signs:       slices.Concat([]string{"//=", "//", "**"}, slices.DeleteFunc(slices.Clone(outline.Signs), isTwoSigns)),
	}},
	And: "and", Or: "or", Not: "not", Equal: "==", Unequal: "!=", True: "True", False: "False",
	Length: "len(%s)", Shorter: "min(%s, %s)", Repeat: "for _ in range(%s):", Until: "before = -1\nwhile before != %s:",
	Amounts: []string{"%s", "len(%s)"}, SplitRows: "%[1]s = [list(row) for row in %[1]s]",
	Traps: []edit.Rule{
		// Rows that are all the same list.
		{Odds: edit.Usual, From: "[[$A] * $b] * $c", To: "[[$A] * $b for _ in range($c)]"},
		{Odds: edit.Usual, From: "[[$A for $B]] * $c", To: "[[$A for $B] for _ in range($c)]"},
		{Odds: edit.Usual, From: "[[]] * $c", To: "[[] for _ in range($c)]"},
		// A copy that shares its rows.
		{Odds: edit.Usual, From: "= $x[:]", To: "= [row[:] for row in $x]"},
		{Odds: edit.Usual, From: "= $x.copy()", To: "= [row[:] for row in $x]"},
		{Odds: edit.Usual, From: "copy.copy(", To: "copy.deepcopy("},
		{Odds: edit.Plausible, From: "= list($x)", To: "= [list(row) for row in $x]"},
		{Odds: edit.Rare, From: "$y = $x", To: "$y = [row[:] for row in $x]", Reach: edit.WholeStatement},
		// What a loop goes through.
		{Odds: edit.Common, From: "range($A)", To: "range(1, $A)"},
		{Odds: edit.Plausible, From: "range($A)", To: "range($A - 1, -1, -1)"},
		{Odds: edit.Plausible, From: "range($A, $B)", To: "range($B - 1, $A - 1, -1)"},
		{Odds: edit.Plausible, From: "range($A, $B)", To: "range($A, $B, -1)"},
		{Odds: edit.Plausible, From: "range($A, $B, -1)", To: "range($B + 1, $A + 1)"},
		{Odds: edit.Rare, From: "in $x", To: "in sorted($x)"},
		{Odds: edit.Rare, From: "in $x", To: "in sorted($x, reverse=True)"},
		{Odds: edit.Remote, From: "in $x", To: "in reversed($x)"},
		{Odds: edit.Remote, From: "in $x", To: "in set($x)"},
		{Odds: edit.Remote, From: "in $x", To: "in list($x)"},
		{Odds: edit.Common, From: "sorted($A)", To: "sorted($A, reverse=True)"},
		{Odds: edit.Common, From: ".sort()", To: ".sort(reverse=True)"},
		{Odds: edit.Common, From: ", reverse=True)", To: ")"},
		{Odds: edit.Common, From: "reversed($A)", To: "$A"},
		{Odds: edit.Common, From: "$x[::-1]", To: "$x"},
		{Odds: edit.Plausible, From: "zip(*$x)", To: "zip(*$x[::-1])"},
		{Odds: edit.Plausible, From: "len($x)", To: "len(set($x))"},
		{Odds: edit.Rare, From: "len($x)", To: "len($x[0])", BothWays: true},
		{Odds: edit.Usual, From: ".argsort()", To: `.argsort(kind="stable")`, Reach: edit.AllMatches},
		{Odds: edit.Usual, From: ".argsort($A)", To: `.argsort($A, kind="stable")`, Reach: edit.AllMatches},
		// One word for its twin.
		{Odds: edit.Rare, From: "and", To: "or", BothWays: true},
		{Odds: edit.Rare, From: "True", To: "False", BothWays: true},
		{Odds: edit.Rare, From: "elif", To: "if", BothWays: true},
		{Odds: edit.Plausible, From: "not $x", To: "$x"},
		{Odds: edit.Rare, From: "if $x:", To: "if not $x:"},
		{Odds: edit.Rare, From: "$x in", To: "$x not in", BothWays: true},
		{Odds: edit.Rare, From: "is", To: "=="},
		{Odds: edit.Common, From: "pass", To: "continue"},
		{Odds: edit.Plausible, From: "pass", To: "break"},
		{Odds: edit.Common, From: "any(", To: "all(", BothWays: true},
		{Odds: edit.Common, From: "ljust", To: "rjust", BothWays: true},
		{Odds: edit.Common, From: "popleft()", To: "pop()", BothWays: true},
		{Odds: edit.Common, From: ".pop(0)", To: ".pop()", BothWays: true},
		{Odds: edit.Plausible, From: ".append($A)", To: ".insert(0, $A)", BothWays: true},
		{Odds: edit.Common, From: "appendleft", To: "append"},
		{Odds: edit.Common, From: "/", To: "//"},
		{Odds: edit.Usual, From: "- ord('A')", To: "- ord('A') + 1", Reach: edit.AllMatches, Mends: edit.LetterAsMarker},
		{Odds: edit.Usual, From: `- ord("A")`, To: `- ord("A") + 1`, Reach: edit.AllMatches, Mends: edit.LetterAsMarker},
		// Keys whose digits run together: 1 and 11, or 11 and 1.
		{Odds: edit.Usual, From: "str($A) + str($B)", To: `str($A) + "," + str($B)`, Reach: edit.AllMatches, Mends: edit.SizeDependent},
	},
}

// isTwoSigns reports what Python would read as two, as in a[::-1] and m--1.
func isTwoSigns(sign string) bool { return sign == "::" || sign == "++" || sign == "--" }
