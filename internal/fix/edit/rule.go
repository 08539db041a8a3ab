package edit

import (
	"slices"
	"strings"

	"friends4block/internal/dialect"
	"friends4block/internal/source/outline"
)

// rules are those of every language. One that uses a word which a language lacks never matches there.
var rules = []dialect.Rule{
	// These go before a number that is off by one: "k >= 0" reads better than "k > -1".
	{Odds: dialect.Common + 1, From: "<", To: "<=", BothWays: true},
	{Odds: dialect.Common + 1, From: ">", To: ">=", BothWays: true},
	{Odds: dialect.Rare, From: "<", To: ">", BothWays: true},
	{Odds: dialect.Rare, From: "<=", To: ">=", BothWays: true},
	{Odds: dialect.Rare, From: "==", To: "!=", BothWays: true},
	{Odds: dialect.Rare, From: "===", To: "!==", BothWays: true},
	{Odds: dialect.Remote, From: "==", To: ">="},
	{Odds: dialect.Rare, From: "&&", To: "||", BothWays: true},
	{Odds: dialect.Rare, From: "+", To: "-", BothWays: true},
	{Odds: dialect.Plausible, From: "++", To: "--", BothWays: true},
	{Odds: dialect.Rare, From: "+=", To: "-=", BothWays: true},
	{Odds: dialect.Plausible, From: "+=", To: "="},
	{Odds: dialect.Rare, From: "$x = $Y", To: "$x += $Y", Reach: dialect.WholeStatement},
	{Odds: dialect.Rare, From: "$x = $Y", To: "$x |= $Y", Reach: dialect.WholeStatement},
	{Odds: dialect.Usual, From: "$x == $Y", To: "$x = $Y", Reach: dialect.WholeStatement},
	{Odds: dialect.Usual, From: "$x =+ $Y", To: "$x += $Y", Reach: dialect.WholeStatement},
	{Odds: dialect.Rare, From: "$x[$I] = $y[$J]", To: "$y[$J] = $x[$I]", Reach: dialect.WholeStatement},
	{Odds: dialect.Rare, From: "$x = $A + $B", To: "$x = $B + $A", Reach: dialect.WholeStatement},
	{Odds: dialect.Plausible, From: "$x += $a", To: "$x = $a + $x", Reach: dialect.WholeStatement},
	{Odds: dialect.Common, From: "break", To: "continue", BothWays: true},
	{Odds: dialect.Rare, From: "if", To: "while"},
	{Odds: dialect.Common, From: "return", To: "break", Reach: dialect.WholeStatement},
	{Odds: dialect.Plausible, From: "return $X", To: "continue", Reach: dialect.WholeStatement},
	{Odds: dialect.Rare, From: "true", To: "false", BothWays: true},
	{Odds: dialect.Plausible, From: "min", To: "max", BothWays: true},
	{Odds: dialect.Remote, From: "($A, $B)", To: "($B, $A)"},
	{Odds: dialect.Remote, From: "[$A, $B]", To: "[$B, $A]"},
	{Odds: dialect.Plausible, From: "- 'A'", To: "- 'A' + 1", Reach: dialect.AllMatches, Mends: dialect.LetterAsMarker},
}

// bracedRules are those of the languages that come from C.
var bracedRules = []dialect.Rule{
	{Odds: dialect.Plausible, From: "!$x", To: "$x"},
	{Odds: dialect.Rare, From: "if ($x)", To: "if (!$x)"},
	{Odds: dialect.Rare, From: "else if", To: "if"},
	{Odds: dialect.Usual, From: "if ($x = $Y)", To: "if ($x == $Y)"},
	{Odds: dialect.Plausible, From: "($T = $A; $i < $B; $i++)", To: "($T = $B - 1; $i >= $A; $i--)"},
	{Odds: dialect.Plausible, From: "($T = $A; $i >= $B; $i--)", To: "($T = $B; $i <= $A; $i++)"},
	{Odds: dialect.Plausible, From: "($T = $A; $i > $B; $i--)", To: "($T = $B + 1; $i <= $A; $i++)"},
}

func rewrites(c *code) {
	all := slices.Concat(rules, c.dialect.Traps)
	if !c.Indented {
		all = append(all, bracedRules...)
	}
	for _, r := range all {
		if r.Needs != "" && c.matches(r.Needs) == nil {
			continue
		}
		c.rewrite(r)
		if r.BothWays {
			r.From, r.To = r.To, r.From
			c.rewrite(r)
		}
	}
}

// sums work out what a rule adds to a bound that ends in a number.
var sums = strings.NewReplacer("- 1 - 1", "- 2", "-1 - 1", "-2", " - 1 + 1", "", "-1 + 1", "", "= 0 + 1", "= 1")

func (c *code) rewrite(r dialect.Rule) {
	var together []Change
	offer := func() {
		c.offer(Edit{Changes: together, Odds: r.Odds, Mends: r.Mends})
		together = nil
	}
	matches := c.matches(r.From)
	for i, m := range matches {
		s := c.Owners[m.From]
		isWholeStatement := s.Kind == outline.Simple && m.Span == s.Head
		isInParameters := s.Kind == outline.Function && s.Head.Holds(m.From) && s != c.entry
		if c.types[m.From] && m.Len() == 1 {
			continue
		}
		if r.Reach == dialect.WholeStatement && !isWholeStatement || r.Reach == dialect.InParameters && !isInParameters {
			continue
		}
		together = append(together, c.narrowed(m.Span, sums.Replace(c.filled(r.To, m))))
		moreFollow := i+1 < len(matches) && (r.Reach == dialect.AllMatches || r.Reach == dialect.AllInAStatement && c.Owners[matches[i+1].From] == s)
		if !moreFollow {
			offer()
		}
	}
}
