package jvm

import (
	"time"

	"friends4block/internal/fix"
	"friends4block/internal/fix/edit"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

var javaCosts = fix.Costs{
	Budget: 12 * time.Second,
	Batch:  2 * time.Second,
	Copy:   6 * time.Millisecond,
	Run:    700 * time.Microsecond,
	Pass:   30 * time.Nanosecond,
}

var lexer = token.Lexer{Comments: token.SlashComments, LongStrings: []token.Marks{{Open: `"""`, Close: `"""`}}, Signs: outline.Signs}

// kotlinDialect is enough to find a letter that is used as a marker.
var kotlinDialect = &edit.Dialect{Syntax: outline.Syntax{Lexer: lexer, OptionalSemicolons: true}}

var javaDialect = &edit.Dialect{
	Syntax:            outline.Syntax{Lexer: lexer, Generics: true},
	DeclaresVariables: true,
	And:               "&&", Or: "||", Not: "!", Equal: "==", Unequal: "!=", True: "true", False: "false",
	Length: "%s.length", Shorter: "Math.min(%s, %s)", Repeat: "for (int again = 0; again < %s; again++)",
	Until: "for (int before = -1; before != %s; )", Clear: []string{"%s.clear()"},
	Amounts: []string{"%s", "%s.size()"},
	Traps: []edit.Rule{
		// == asks whether two strings are the same object.
		{Odds: edit.Usual, From: "$a == $b", To: "$a.equals($b)", Reach: edit.AllInAStatement, Needs: "String[][]"},
		{Odds: edit.Common, From: "$a != $b", To: "!$a.equals($b)", Reach: edit.AllInAStatement, Needs: "String[][]"},
		// So does a set, of arrays.
		{Odds: edit.Usual, From: "<int[]> $x = new HashSet<>()", To: "<int[]> $x = new TreeSet<>(Arrays::compare)"},
		// A copy that shares its rows.
		{Odds: edit.Common, From: "= $x.clone()", To: "= java.util.Arrays.stream($x).map(char[]::clone).toArray(char[][]::new)"},
		// One word for its twin.
		{Odds: edit.Plausible, From: ".pollFirst(", To: ".pollLast(", BothWays: true},
		{Odds: edit.Plausible, From: ".addFirst(", To: ".addLast(", BothWays: true},
		{Odds: edit.Plausible, From: ".add(0, $A)", To: ".add($A)"},
		{Odds: edit.Rare, From: ".add($A)", To: ".add(0, $A)"},
		{Odds: edit.Rare, From: "$x.length", To: "$x[0].length", BothWays: true},
		// Keys whose digits run together: 1 and 11, or 11 and 1.
		{Odds: edit.Usual, From: `"" + $a + $b`, To: `$a + "," + $b`, Reach: edit.AllMatches, Mends: edit.SizeDependent},
		{Odds: edit.Usual, From: `$a + "" + $b`, To: `$a + "," + $b`, Reach: edit.AllMatches, Mends: edit.SizeDependent},
	},
}
