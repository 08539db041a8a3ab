package javascript

import (
	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

var costs = dialect.Costs{Budget: 17_500, Batch: 375, Copy: 2, PassesPerWork: 4000}

var spelling = &dialect.Dialect{
	Syntax: outline.Syntax{OptionalSemicolons: true, Generics: true, IndexFromEnd: []string{"at", "splice"}, Lexer: token.Lexer{
		Comments: token.SlashComments, LongStrings: []token.Marks{{Open: "`", Close: "`"}}, Signs: outline.Signs, HasRegexps: true,
	}},
	And: "&&", Or: "||", Not: "!", Equal: "===", Unequal: "!==", True: "true", False: "false",
	Length: "%s.length", Repeat: "for (let again = 0; again < %s; again++)",
	Until: "for (let before = -1; before !== %s; )", Clear: []string{"%s.length = 0", "%s.clear()"},
	Amounts: []string{"%s", "%s.length", "%s.size"}, SplitRows: "%[1]s = %[1]s.map((row) => [...row])",
	Traps: []dialect.Rule{
		// Rows that are all the same array, or still strings, which cannot be changed.
		{Odds: dialect.Usual, From: ".fill(Array($A).fill($B))", To: ".fill().map(() => Array($A).fill($B))"},
		{Odds: dialect.Usual, From: ".fill(new Array($A).fill($B))", To: ".fill().map(() => new Array($A).fill($B))"},
		{Odds: dialect.Usual, From: ".fill([])", To: ".fill().map(() => [])"},
		{Odds: dialect.Usual, From: "= [...$x]", To: "= $x.map((row) => [...row])"},
		{Odds: dialect.Usual, From: "= $x.slice()", To: "= $x.map((row) => [...row])"},
		{Odds: dialect.Usual, From: "= Array.from($x)", To: "= $x.map((row) => [...row])"},
		{Odds: dialect.Rare, From: "$Y = $x", To: "$Y = $x.map((row) => [...row])", Reach: dialect.WholeStatement},
		// Numbers sorted as text, and the order of a loop.
		{Odds: dialect.Usual, From: ".sort()", To: ".sort((a, b) => a - b)"},
		{Odds: dialect.Common, From: "= $X.sort()", To: "= $X"},
		{Odds: dialect.Common, From: "of $X.sort()", To: "of $X"},
		{Odds: dialect.Common, From: ".sort().", To: "."},
		{Odds: dialect.Common, From: ".sort()", To: ".sort((a, b) => b - a)"},
		{Odds: dialect.Common, From: ".sort()", To: ".sort((a, b) => a[0] - b[0])"},
		{Odds: dialect.Common, From: "=> $a - $b", To: "=> $b - $a"},
		{Odds: dialect.Common, From: "$x.reverse()", To: "$x"},
		{Odds: dialect.Rare, From: "of $x)", To: "of [...$x].reverse())"},
		{Odds: dialect.Rare, From: "$x.forEach(", To: "[...$x].reverse().forEach("},
		{Odds: dialect.Common, From: "in $x)", To: "of $x)"},
		// One word for its twin.
		{Odds: dialect.Usual, From: "$x === $Y", To: "$x = $Y", Reach: dialect.WholeStatement},
		{Odds: dialect.Rare, From: "==", To: "===", BothWays: true},
		{Odds: dialect.Rare, From: "!=", To: "!==", BothWays: true},
		{Odds: dialect.Plausible, From: ".push(", To: ".unshift(", BothWays: true},
		{Odds: dialect.Common, From: ".pop(", To: ".shift(", BothWays: true},
		{Odds: dialect.Common, From: ".some(", To: ".every(", BothWays: true},
		{Odds: dialect.Common, From: ".slice(", To: ".splice(", BothWays: true},
		{Odds: dialect.Common, From: ".replace(", To: ".replaceAll("},
		{Odds: dialect.Common, From: "padStart", To: "padEnd", BothWays: true},
		{Odds: dialect.Rare, From: ".length", To: ".size", BothWays: true},
		{Odds: dialect.Rare, From: "$x.length", To: "$x[0].length", BothWays: true},
		{Odds: dialect.Plausible, From: "const", To: "let", Reach: dialect.AllMatches},
		// a === b === c compares true with c.
		{Odds: dialect.Usual, From: "$a === $b === $c === $d", To: "$a === $b && $a === $c && $a === $d"},
		{Odds: dialect.Usual, From: "$a == $b == $c == $d", To: "$a == $b && $a == $c && $a == $d"},
		// Keys whose digits run together: 1 and 11, or 11 and 1.
		{Odds: dialect.Usual, From: "String($A) + String($B)", To: `String($A) + "," + String($B)`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
		{Odds: dialect.Usual, From: `"" + $a + $b`, To: `$a + "," + $b`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
		{Odds: dialect.Usual, From: `$a + "" + $b`, To: `$a + "," + $b`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
		{Odds: dialect.Usual, From: `$a + '' + $b`, To: `$a + ',' + $b`, Reach: dialect.AllMatches, Mends: dialect.SizeDependent},
	},
}
