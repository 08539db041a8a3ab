package edit

import (
	"slices"
	"strings"

	"friends4block/internal/source/outline"
)

// A Rule rewrites what matches a pattern, which pattern.go describes.
type Rule struct {
	Odds     Odds
	From, To string
	Reach    Reach
	BothWays bool
	Needs    string // a pattern that must stand somewhere in the solution
	Mends    string
}

// A Reach says which of a rule's matches make one edit.
type Reach int

// The reaches.
const (
	OneMatch        Reach = iota
	WholeStatement        // one match, if it is all of a simple statement
	InParameters          // one match, in the head of a function
	AllInAStatement       // together
	AllMatches            // together
)

// rules are those of every language. One that uses a word which a language lacks never matches there.
var rules = []Rule{
	// These go before a number that is off by one: "k >= 0" reads better than "k > -1".
	{Odds: Common + 1, From: "<", To: "<=", BothWays: true},
	{Odds: Common + 1, From: ">", To: ">=", BothWays: true},
	{Odds: Rare, From: "<", To: ">", BothWays: true},
	{Odds: Rare, From: "<=", To: ">=", BothWays: true},
	{Odds: Rare, From: "==", To: "!=", BothWays: true},
	{Odds: Rare, From: "===", To: "!==", BothWays: true},
	{Odds: Remote, From: "==", To: ">="},
	{Odds: Rare, From: "&&", To: "||", BothWays: true},
	{Odds: Rare, From: "+", To: "-", BothWays: true},
	{Odds: Plausible, From: "++", To: "--", BothWays: true},
	{Odds: Rare, From: "+=", To: "-=", BothWays: true},
	{Odds: Plausible, From: "+=", To: "="},
	{Odds: Rare, From: "$x = $Y", To: "$x += $Y", Reach: WholeStatement},
	{Odds: Rare, From: "$x = $Y", To: "$x |= $Y", Reach: WholeStatement},
	{Odds: Usual, From: "$x == $Y", To: "$x = $Y", Reach: WholeStatement},
	{Odds: Usual, From: "$x =+ $Y", To: "$x += $Y", Reach: WholeStatement},
	{Odds: Rare, From: "$x[$I] = $y[$J]", To: "$y[$J] = $x[$I]", Reach: WholeStatement},
	{Odds: Rare, From: "$x = $a + $b", To: "$x = $b + $a", Reach: WholeStatement},
	{Odds: Plausible, From: "$x += $a", To: "$x = $a + $x", Reach: WholeStatement},
	{Odds: Common, From: "break", To: "continue", BothWays: true},
	{Odds: Rare, From: "if", To: "while"},
	{Odds: Common, From: "return", To: "break", Reach: WholeStatement},
	{Odds: Plausible, From: "return $X", To: "continue", Reach: WholeStatement},
	{Odds: Rare, From: "true", To: "false", BothWays: true},
	{Odds: Plausible, From: "min", To: "max", BothWays: true},
	{Odds: Remote, From: "($A, $B)", To: "($B, $A)"},
	{Odds: Remote, From: "[$A, $B]", To: "[$B, $A]"},
	{Odds: Plausible, From: "- 'A'", To: "- 'A' + 1", Reach: AllMatches, Mends: LetterAsMarker},
}

// bracedRules are those of the languages that come from C.
var bracedRules = []Rule{
	{Odds: Plausible, From: "!$x", To: "$x"},
	{Odds: Rare, From: "if ($x)", To: "if (!$x)"},
	{Odds: Rare, From: "else if", To: "if"},
	{Odds: Usual, From: "if ($x = $Y)", To: "if ($x == $Y)"},
	{Odds: Plausible, From: "($T = $A; $i < $B; $i++)", To: "($T = $B - 1; $i >= $A; $i--)"},
	{Odds: Plausible, From: "($T = $A; $i >= $B; $i--)", To: "($T = $B; $i <= $A; $i++)"},
	{Odds: Plausible, From: "($T = $A; $i > $B; $i--)", To: "($T = $B + 1; $i <= $A; $i++)"},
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

func (c *code) rewrite(r Rule) {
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
		if r.Reach == WholeStatement && !isWholeStatement || r.Reach == InParameters && !isInParameters {
			continue
		}
		together = append(together, c.narrowed(m.Span, sums.Replace(c.filled(r.To, m))))
		moreFollow := i+1 < len(matches) && (r.Reach == AllMatches || r.Reach == AllInAStatement && c.Owners[matches[i+1].From] == s)
		if !moreFollow {
			offer()
		}
	}
}
