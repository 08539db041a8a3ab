package cpp

import (
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

var spelling = &dialect.Dialect{
	Syntax: outline.Syntax{Generics: true, Lexer: token.Lexer{
		Comments: token.SlashComments, LongStrings: []token.Marks{{Open: `R"(`, Close: `)"`}}, Signs: outline.Signs,
	}},
	DeclaresVariables: true,
	And:               "&&", Or: "||", Not: "!", Equal: "==", Unequal: "!=", True: "true", False: "false",
	Length: "%s.size()", Repeat: "for (int again = 0; again < %s; again++)",
	Until: "for (int before = -1; before != %s; )", Clear: []string{"%s.clear()"}, Zero: "memset(%[1]s, 0, sizeof(%[1]s))",
	Amounts: []string{"%s", "%s.size()"},
	Traps: []dialect.Rule{
		// A copy, where the original was meant.
		{Odds: dialect.Usual, From: "> $x)", To: ">& $x)", Reach: dialect.InParameters},
		{Odds: dialect.Usual, From: "> $x,", To: ">& $x,", Reach: dialect.InParameters},
		{Odds: dialect.Rare, From: "int $x)", To: "int& $x)", Reach: dialect.InParameters},
		{Odds: dialect.Rare, From: "int $x,", To: "int& $x,", Reach: dialect.InParameters},
		{Odds: dialect.Common, From: "for ($t $x :", To: "for ($t& $x :"},
		{Odds: dialect.Common, From: "for (auto $x :", To: "for (auto& $x :"},
		// Memory that is never set, or only in part.
		{Odds: dialect.Usual, From: "memset($x, $V, $N)", To: "memset($x, $V, sizeof($x))"},
		{Odds: dialect.Common, From: "bool $x", To: "bool $x = {}", Reach: dialect.WholeStatement},
		{Odds: dialect.Common, From: "int $x", To: "int $x = {}", Reach: dialect.WholeStatement},
		// Keys whose digits run together: 1 and 11, or 11 and 1.
		{Odds: dialect.Usual, From: "to_string($A) + to_string($B)", To: `to_string($A) + "," + to_string($B)`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
		// A size has no sign, so one less than 0 is huge.
		{Odds: dialect.Common, From: "< $x.size() -", To: "< (int)$x.size() -"},
		{Odds: dialect.Common, From: "< $x.length() -", To: "< (int)$x.length() -"},
		{Odds: dialect.Rare, From: "$x.size()", To: "$x[0].size()", BothWays: true},
		{Odds: dialect.Common, From: "sort($x.begin(), $x.end())", To: "sort($x.rbegin(), $x.rend())", BothWays: true},
		{Odds: dialect.Plausible, From: ".front()", To: ".back()", BothWays: true},
		// a == b == c compares true with c.
		{Odds: dialect.Usual, From: "$a == $b == $c == $d", To: "$a == $b && $a == $c && $a == $d"},
	},
}
