package javascript

import (
	"time"

	"friends4block/internal/fix"
	"friends4block/internal/fix/edit"
	"friends4block/internal/source/outline"
	"friends4block/internal/source/token"
)

var costs = fix.Costs{
	Budget: 7 * time.Second,
	Batch:  150 * time.Millisecond,
	Copy:   time.Millisecond,
	Run:    400 * time.Microsecond,
	Pass:   100 * time.Nanosecond,
}

var dialect = &edit.Dialect{
	Syntax: outline.Syntax{OptionalSemicolons: true, Generics: true, Lexer: token.Lexer{
		Comments: token.SlashComments, LongStrings: []token.Marks{{Open: "`", Close: "`"}}, Signs: outline.Signs, HasRegexps: true,
	}},
	And: "&&", Or: "||", Not: "!", Equal: "===", Unequal: "!==", True: "true", False: "false",
	Length: "%s.length", Shorter: "Math.min(%s, %s)", Repeat: "for (let again = 0; again < %s; again++)",
	Until: "for (let before = -1; before !== %s; )", Clear: []string{"%s.length = 0", "%s.clear()"},
	Amounts: []string{"%s", "%s.length", "%s.size"}, SplitRows: "%[1]s = %[1]s.map((row) => [...row])",
	Traps: []edit.Rule{
		// Rows that are all the same array, or still strings, which cannot be changed.
		{Odds: edit.Usual, From: ".fill(Array($A).fill($B))", To: ".fill().map(() => Array($A).fill($B))"},
		{Odds: edit.Usual, From: ".fill(new Array($A).fill($B))", To: ".fill().map(() => new Array($A).fill($B))"},
		{Odds: edit.Usual, From: ".fill([])", To: ".fill().map(() => [])"},
		{Odds: edit.Usual, From: "= [...$x]", To: "= $x.map((row) => [...row])"},
		{Odds: edit.Usual, From: "= $x.slice()", To: "= $x.map((row) => [...row])"},
		{Odds: edit.Usual, From: "= Array.from($x)", To: "= $x.map((row) => [...row])"},
		{Odds: edit.Rare, From: "$Y = $x", To: "$Y = $x.map((row) => [...row])", Reach: edit.WholeStatement},
		// Numbers sorted as text, and the order of a loop.
		{Odds: edit.Usual, From: ".sort()", To: ".sort((a, b) => a - b)"},
		{Odds: edit.Common, From: "= $X.sort()", To: "= $X"},
		{Odds: edit.Common, From: "of $X.sort()", To: "of $X"},
		{Odds: edit.Common, From: ".sort().", To: "."},
		{Odds: edit.Common, From: ".sort()", To: ".sort((a, b) => b - a)"},
		{Odds: edit.Common, From: ".sort()", To: ".sort((a, b) => a[0] - b[0])"},
		{Odds: edit.Common, From: "=> $a - $b", To: "=> $b - $a"},
		{Odds: edit.Common, From: "$x.reverse()", To: "$x"},
		{Odds: edit.Rare, From: "of $x)", To: "of [...$x].reverse())"},
		{Odds: edit.Rare, From: "$x.forEach(", To: "[...$x].reverse().forEach("},
		{Odds: edit.Common, From: "in $x)", To: "of $x)"},
		// One word for its twin.
		{Odds: edit.Usual, From: "$x === $Y", To: "$x = $Y", Reach: edit.WholeStatement},
		{Odds: edit.Rare, From: "==", To: "===", BothWays: true},
		{Odds: edit.Rare, From: "!=", To: "!==", BothWays: true},
		{Odds: edit.Plausible, From: ".push(", To: ".unshift(", BothWays: true},
		{Odds: edit.Common, From: ".pop(", To: ".shift(", BothWays: true},
		{Odds: edit.Common, From: ".some(", To: ".every(", BothWays: true},
		{Odds: edit.Common, From: ".slice(", To: ".splice(", BothWays: true},
		{Odds: edit.Common, From: ".replace(", To: ".replaceAll("},
		{Odds: edit.Common, From: "padStart", To: "padEnd", BothWays: true},
		{Odds: edit.Rare, From: ".length", To: ".size", BothWays: true},
		{Odds: edit.Rare, From: "$x.length", To: "$x[0].length", BothWays: true},
		{Odds: edit.Plausible, From: "const", To: "let", Reach: edit.AllMatches},
		// a === b === c compares true with c.
		{Odds: edit.Usual, From: "$a === $b === $c === $d", To: "$a === $b && $a === $c && $a === $d"},
		{Odds: edit.Usual, From: "$a == $b == $c == $d", To: "$a == $b && $a == $c && $a == $d"},
		// Keys whose digits run together: 1 and 11, or 11 and 1.
		{Odds: edit.Usual, From: `$a + "" + $b`, To: `$a + "," + $b`, Reach: edit.AllMatches, Mends: edit.SizeDependent},
		{Odds: edit.Usual, From: `$a + '' + $b`, To: `$a + ',' + $b`, Reach: edit.AllMatches, Mends: edit.SizeDependent},
	},
}
