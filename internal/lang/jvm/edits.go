package jvm

import (
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

var javaCosts = dialect.Costs{Budget: 17_000, Batch: 2850, Copy: 9, PassesPerWork: 23_000}

var lexer = token.Lexer{Comments: token.SlashComments, LongStrings: []token.Marks{{Open: `"""`, Close: `"""`}}, Signs: outline.Signs}

// kotlinDialect is enough to find a letter that is used as a marker.
var kotlinDialect = &dialect.Dialect{Syntax: outline.Syntax{Lexer: lexer, OptionalSemicolons: true}}

var javaDialect = &dialect.Dialect{
	Syntax:            outline.Syntax{Lexer: lexer, Generics: true},
	DeclaresVariables: true,
	And:               "&&", Or: "||", Not: "!", Equal: "==", Unequal: "!=", True: "true", False: "false",
	Length: "%s.length", Repeat: "for (int again = 0; again < %s; again++)",
	Until: "for (int before = -1; before != %s; )", Clear: []string{"%s.clear()"},
	Amounts: []string{"%s", "%s.size()"},
	Traps: []dialect.Rule{
		// == asks whether two strings are the same object.
		{Odds: dialect.Usual, From: "$a == $b", To: "$a.equals($b)", Reach: dialect.AllInAStatement, Needs: "String[][]"},
		{Odds: dialect.Common, From: "$a != $b", To: "!$a.equals($b)", Reach: dialect.AllInAStatement, Needs: "String[][]"},
		// A copy that shares its rows.
		{Odds: dialect.Common, From: "= $x.clone()", To: "= java.util.Arrays.stream($x).map(char[]::clone).toArray(char[][]::new)"},
		// One word for its twin.
		{Odds: dialect.Plausible, From: ".pollFirst(", To: ".pollLast(", BothWays: true},
		{Odds: dialect.Plausible, From: ".addFirst(", To: ".addLast(", BothWays: true},
		{Odds: dialect.Plausible, From: ".add(0, $A)", To: ".add($A)"},
		{Odds: dialect.Rare, From: ".add($A)", To: ".add(0, $A)"},
		{Odds: dialect.Rare, From: "$x.length", To: "$x[0].length", BothWays: true},
		// Keys whose digits run together: 1 and 11, or 11 and 1.
		{Odds: dialect.Usual, From: `"" + $a + $b`, To: `$a + "," + $b`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
		{Odds: dialect.Usual, From: `$a + "" + $b`, To: `$a + "," + $b`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
	},
}
