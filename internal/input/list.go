package input

import (
	"slices"
	"strings"

	"friends4block/internal/lazy"
	"friends4block/internal/words"
)

const maxDepth = 64

// A list is an open bracket, and what has come since.
type list struct {
	bracket span
	lead    string // the text before the bracket, back to the last comma
	size    *size  // the two numbers before that
	// These are handed down to the lists within it.
	standsAlone, isNamed, inComment, isOfRounds bool
	// isText says that it holds code or prose, so that it is no list of rows or cells itself.
	isText bool

	items   []item
	cells   int     // in the items
	pending []token // since the last comma
	since   span    // where those start
	numbers [2]span // the last two items, if they are numbers
}

func (r *reader) innermost() *list { return r.lists[len(r.lists)-1] }

// readTokens takes a line that may hold lists. If it is no part of any, it is other text.
func (r *reader) readTokens(ln span) {
	wasInAList := !r.innermost().isText || ln.line.column > 0
	gaveRows := r.readLists(ln, false)
	isInAList := !r.innermost().isText || ln.line.goesOn
	switch {
	case gaveRows, isInAList && len(r.grid.rows) > 0 && r.grid.lastRow().layout == listed:
	case wasInAList:
		r.endGrid(span{})
	default:
		r.textLine(ln)
	}
}

// readCommentedLists passes over the comment's sign. A comment within a list that is not in one is only a remark.
func (r *reader) readCommentedLists(comment span) {
	if l := r.innermost(); l.isText || l.inComment {
		r.readLists(comment.trim(spaces+"#/*<!->"), true)
	}
}

func (r *reader) readLists(ln span, inComment bool) (gaveRows bool) {
	r.innermost().since = ln
	name := ""
	for t, rest := nextToken(ln); t.exists() && r.err == nil; t, rest = nextToken(rest) {
		l, givenName := r.innermost(), name
		name = ""
		switch t.kind {
		case opening:
			r.openList(t.span, inComment)
		case closing:
			gaveRows = r.closeList(t.span, rest) || gaveRows
		case comma:
			l.endItem()
			l.since = rest
		case naming:
			if len(l.pending) > 0 && !inComment {
				name = l.pending[len(l.pending)-1].String()
			}
			l.pending = l.pending[:0]
			l.addProse(t.span)
		default:
			if numberOf(t.span) > 0 {
				r.nameNumber(givenName, t.span)
			}
			if l.pending = append(l.pending, t); len(l.pending) > maxSide {
				l.endItem()
			}
		}
	}
	if !ln.line.goesOn {
		r.innermost().endItem()
		r.lists[0].numbers = [2]span{}
	}
	return gaveRows
}

// endItem takes what has come since the last comma: one item, several with only spaces between them, or prose.
func (l *list) endItem() {
	isProse := len(l.pending) > 1 && slices.ContainsFunc(l.pending, token.isAWord)
	if isProse {
		l.addProse(l.pending[0].span)
	}
	for _, t := range l.pending {
		l.numbers = [2]span{l.numbers[1], t.span}
		if !isProse {
			l.add(item{token: t})
		}
	}
	l.pending = l.pending[:0]
}

// addProse makes round or curly brackets text, unless it comes after a row or a cell.
func (l *list) addProse(at span) {
	if !l.isText && l.bracket.String() != "[" && !slices.ContainsFunc(l.items, item.hasBlocks) {
		l.isText, l.standsAlone, l.isNamed, l.items, l.cells = true, false, false, nil, 0
	}
	l.numbers = [2]span{}
	l.add(item{token: token{span: at}, isProse: true})
}

func (l *list) add(it item) {
	if l.isText || len(l.items) > maxSide { // one too many is enough to refuse it
		return
	}
	l.items = append(l.items, it)
	if it.row != nil {
		l.cells += min(len(it.row.cells), maxSide)
	} else {
		l.cells += min(len(it.String()), maxSide)
	}
}

var (
	namesABoard = lazy.Regexp(`(?i)board\w*["']?(\[\d*\])*\s*[:=]($|[^=])`)
	arithmetic  = lazy.Regexp(`^ *(\+|\* *[\d\pL])`) // as in ["AB"] * 4
	textFollows = lazy.Regexp(`^ *[\pL=]`)           // as after [BOJ] in a title, or [a, b] in code
)

func (r *reader) openList(bracket span, inComment bool) {
	if len(r.lists) > maxDepth {
		r.fail(&flaw{bracket, words.TooDeep.With(maxDepth)})
	}
	outer := r.innermost()
	// The words just before a bracket are its name, its type or a wrapper, and no items.
	for n := len(outer.pending); n > 0 && outer.pending[n-1].kind == unquoted && numberOf(outer.pending[n-1].span) == 0; n-- {
		outer.pending = outer.pending[:n-1]
	}
	outer.endItem()
	const longestLead = 100
	lead := bracket.line.text[max(outer.since.from, bracket.from-longestLead):bracket.from]
	l := &list{
		bracket: bracket, lead: lead, since: bracket.after(1), inComment: inComment,
		standsAlone: outer.standsAlone && !inComment && lettersOf(lead) == "" && !strings.Contains(lead, "="),
		isNamed:     outer.isNamed || namesABoard().MatchString(lead),
		isOfRounds:  outer.isOfRounds || strings.Contains(lead, `"steps"`), // as f4b explain --json gives them
	}
	if m, n := outer.numbers[0], outer.numbers[1]; numberOf(m) > 0 && numberOf(n) > 0 {
		l.size = sizeOf(m, n, sideBySide)
	} else if isAWrapper := !outer.isText && len(outer.items) == 0; isAWrapper {
		l.size = outer.size
	}
	r.lists = append(r.lists, l)
}

func (r *reader) closeList(bracket, rest span) (gaveRows bool) {
	if len(r.lists) == 1 {
		if bracket.String() == "]" { // the others may be a smile, or the end of some code
			r.fail(&flaw{bracket, words.ClosedEarly})
		}
		return false
	}
	l := r.innermost()
	l.endItem()
	r.lists = r.lists[:len(r.lists)-1]
	outer := r.innermost()
	if textFollows().MatchString(rest.String()) {
		l.standsAlone = false
	}
	c, single := r.contentOf(l)
	if outer.since.line != bracket.line || c != nil || single != nil && single.hasBlocks() {
		outer.since = rest
	}
	switch {
	case c != nil:
		if arithmetic().MatchString(rest.String()) {
			c.doubt = &flaw{rest.trim(spaces), words.Arithmetic}
		}
		for _, around := range r.lists {
			around.items, around.cells, around.size, around.numbers = nil, 0, nil, [2]span{}
		}
		r.endGrid(span{})
		if l.isOfRounds {
			r.idleBytes = 0
		} else {
			r.offer(*c)
		}
		return true
	case single != nil && outer.isText:
		return r.addListedRow(*single, l)
	case single != nil:
		outer.add(*single)
	}
	return false
}

func (r *reader) endLists() {
	for _, l := range r.lists {
		if !l.isText && (l.bracket.String() == "[" || slices.ContainsFunc(l.items, item.hasBlocks)) {
			r.fail(&flaw{l.bracket, words.NeverClosed})
		}
	}
}
