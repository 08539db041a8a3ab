package lang

import (
	"slices"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/runner"
	"friends4block/internal/source"
	"friends4block/internal/source/outline"
	"friends4block/internal/words"
)

// This file makes the body of a function out of a script: code with no function, which sets m, n and board, and prints the answer.

// Givens are how a language's body of a function spells what the judge gives it.
type Givens struct {
	M, N, Board string
	Lists       string // the board, with a list for each row
}

// A script is the changes that make that body.
type script struct {
	*outline.Outline
	givens    Givens
	edits     source.Edits
	boardLine int // 0 until the board has been given
	sides     int // how many of m and n have been given
	// hasOtherNumbers says that another name is given a number that could be a side.
	hasOtherNumbers bool
}

// IsAScript reports a solution that is checked as the body of a function.
func (s *Solution) IsAScript() bool {
	_, line := s.asABody(s.Text)
	return line > 0
}

// Body returns the solution's text, or a copy's, with the judge's arguments for its own board and a return for its last print.
// Every line keeps its number.
func (s *Solution) Body(text string) string {
	body, _ := s.asABody(text)
	return body
}

// WrapIt is the warning that a script gets.
func (s *Solution) WrapIt() runner.Warning {
	_, line := s.asABody(s.Text)
	return ToSubmit(line, words.WrapTheScript.With(s.Language.Signature))
}

func (s *Solution) asABody(text string) (body string, boardLine int) {
	if !s.Language.RunsTopLevel || s.Function != "" || len(s.Parts) > 1 {
		return text, 0
	}
	c := &script{Outline: outline.Of(text, s.Language.Dialect.Syntax), givens: s.Language.Givens}
	if c.leavesItToAFunction() || !c.returnWhatIsPrinted() {
		return text, 0
	}
	for _, statement := range c.File.Body {
		c.give(statement)
	}
	// With sides or input of its own, it would fail on our boards through no fault of its own.
	body = c.edits.Apply(text)
	mayKeepItsSides := c.hasOtherNumbers && c.sides < 2
	if c.boardLine == 0 || mayKeepItsSides || c.Indented && callsForInput().MatchString(body) {
		return text, 0
	}
	return body, c.boardLine
}

var callsForInput = lazy.Regexp(`(?m)^[^#\n]*\b(input|stdin\.read\w*)\(`)

// leavesItToAFunction reports a solution, or a function that could be it in a file whose top level has no loop.
func (c *script) leavesItToAFunction() bool {
	hasALoop := slices.ContainsFunc(c.File.Body, (*outline.Statement).IsLoop)
	for function := range c.Functions() {
		if function.Takes(PuzzleParameters) && !hasALoop {
			return true
		}
	}
	return slices.Contains(c.Names(0, len(c.List)), UsualFunction)
}

// returnWhatIsPrinted takes the last value that the top level prints for the answer. It passes over plain text
// and the board, and gives up at a value that is formatted into a text or printed beside another.
func (c *script) returnWhatIsPrinted() bool {
	for _, s := range slices.Backward(c.File.Body) {
		if !c.Prints(s) {
			continue
		}
		printed := slices.DeleteFunc(c.Cut(c.Inside(c.Find(s.From, s.To, "(")), ","), func(argument outline.Span) bool {
			first := c.At(argument.From)
			isAnOption := c.At(argument.From + 1).Is("=") // as end="" is
			isPlainText := first.IsQuoted() && !strings.Contains(first.Text, "{")
			return argument.Len() == 0 || isAnOption || argument.Len() == 1 && (isPlainText || first.Is("board"))
		})
		if len(printed) == 0 {
			continue
		}
		answer := printed[0]
		if isPartOfAText := c.At(answer.From).IsQuoted() || c.At(answer.To-1).IsQuoted(); isPartOfAText || len(printed) > 1 {
			return false
		}
		c.edits.Replace(c.Start(s.Head), c.Start(answer), "return (")
		c.edits.Replace(c.End(answer), c.End(s.Head), ")")
		return true
	}
	return false
}

// give puts the judge's values for those that a statement gives to m, n or board as literals, or reads from the input.
func (c *script) give(s *outline.Statement) {
	if s.Kind != outline.Simple {
		if s.IsLoop() && c.readsInput(s.Span) && c.Mentions(s.Span, "board") {
			c.replace(s.Span, "board = "+c.boardLike(s.Span))
			c.boardLine = c.At(s.From).Line
		}
		return
	}
	for _, assignment := range c.assignmentsIn(s) {
		names := slices.DeleteFunc(c.Names(assignment.target.From, assignment.target.To), func(name string) bool { return slices.Contains(declarers, name) })
		value := assignment.value
		isANumber := value.Len() == 1 && c.At(value.From).IsNumber()
		isGiven := isANumber || c.readsInput(value)
		switch target := strings.ToLower(strings.Join(names, ", ")); {
		case target == "board":
			c.giveTheBoard(value)
		case target == "m" && isGiven:
			c.replace(value, c.givens.M)
			c.sides++
		case target == "n" && isGiven:
			c.replace(value, c.givens.N)
			c.sides++
		case target == "m, n" && isGiven:
			c.replace(value, "["+c.givens.M+", "+c.givens.N+"]")
			c.sides += 2
		case target == "n, m" && isGiven:
			c.replace(value, "["+c.givens.N+", "+c.givens.M+"]")
			c.sides += 2
		case isANumber && !c.At(value.From).Is("0", "1"):
			c.hasOtherNumbers = true
		}
	}
}

func (c *script) giveTheBoard(value outline.Span) {
	if c.readsInput(value) {
		c.replace(value, c.boardLike(value))
		c.boardLine = c.At(value.From).Line
		return
	}
	for i := value.From; i < value.To; i++ {
		hasRows, hasLists := c.At(i+1).IsQuoted(), c.At(i+1).Is("[") && c.At(i+2).IsQuoted()
		if literal := (outline.Span{From: i, To: c.At(i).Close + 1}); c.At(i).Is("[") && (hasRows || hasLists) && c.Mentions(literal, ",") {
			c.replace(literal, c.boardLike(literal))
			c.boardLine = c.At(i).Line
			return
		}
	}
}

// boardLike returns the board as some code that makes one has it: with rows that are strings, or lists.
func (c *script) boardLike(code outline.Span) string {
	for i := code.From; i < code.To; i++ {
		isNested := c.At(i).Is("[") && c.At(i+1).Is("[", "*") || c.At(i).Is("]") && c.At(i+1).Is("[") && c.At(c.At(i+1).Close+1).Is("=")
		if isNested || c.At(i).Is("list") {
			return c.givens.Lists
		}
	}
	return c.givens.Board
}

func (c *script) readsInput(code outline.Span) bool {
	return c.Indented && c.Mentions(code, "input", "stdin")
}

func (c *script) replace(s outline.Span, text string) { c.edits.Replace(c.Start(s), c.End(s), text) }

type assignment struct{ target, value outline.Span }

// assignmentsIn reads "m = 4", "let m = 4, n = 5", "m, n = 4, 5" and "[m, n] = [4, 5]".
func (c *script) assignmentsIn(s *outline.Statement) (all []assignment) {
	parts := []outline.Span{s.Head}
	if !c.Indented {
		parts = c.Cut(s.Head, ",")
	}
	for _, part := range parts {
		sides := c.Cut(part, "=")
		if len(sides) != 2 {
			continue
		}
		targets, values := c.Cut(sides[0], ","), c.Cut(sides[1], ",")
		if open := c.Find(sides[0].From, sides[0].To, "["); open < sides[0].To && !c.Indented && c.At(sides[1].From).Is("[") {
			targets, values = c.Cut(c.Inside(open), ","), c.Cut(c.Inside(sides[1].From), ",")
		}
		if len(targets) != len(values) {
			targets, values = sides[:1], sides[1:]
		}
		for i := range targets {
			all = append(all, assignment{targets[i], values[i]})
		}
	}
	return all
}
