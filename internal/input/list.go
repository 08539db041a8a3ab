package input

import (
	"slices"
	"strings"
)

const maxDepth = 64

// lists finds the boards and sizes in the lines that are not rows.
type lists struct {
	r      *reader
	frames []frame // the first is the line itself
	names  names
	// announcing is set while nothing but its type stands between the start of
	// the line, or "board =", and a bracket.
	announcing bool
	lastWord   string
	midLine    bool
	numeric    bool // the line so far is only numbers
	sizeLines  run  // numbers on lines of their own
	kept       size // a size that a title came between, and its grid
	held       heldList
}

func (l *lists) start(r *reader) {
	l.r, l.frames = r, make([]frame, 1, maxDepth+1)
}

func (l *lists) top() *frame { return &l.frames[len(l.frames)-1] }

// open reports whether the next line continues this one.
func (l *lists) open() bool {
	return len(l.frames) > 1 || l.midLine || len(l.frames[0].quoted.rows) > 0
}

func (l *lists) cells() (n int) {
	for i := range l.frames {
		n += l.frames[i].quoted.cells + l.frames[i].bare.cells
	}
	return max(n, l.held.cells)
}

func (l *lists) scan(ln line) error {
	if !l.open() {
		l.frames[0] = frame{at: ln.at(0), numbers: l.sizeLines}
		l.announcing, l.numeric = true, true
	}
	l.midLine = true
	last := endToken
	for t := lex(ln.text, 0); ; t = lex(ln.text, t.next) {
		switch t.kind {
		case blockCommentToken:
			if end := strings.Index(ln.text[t.next:], "*/"); end >= 0 {
				t.next += end + 2
				continue
			}
			l.r.until = "*/"
			return l.endLine(ln, last)
		case endToken:
			if ln.more && t.start == len(ln.text) {
				return nil
			}
			if err := l.r.lines.skipRest(ln); err != nil {
				return err
			}
			return l.endLine(ln, last)
		}
		// CSV and JSON may quote a size, but in a list "00" is a mistyped row.
		if f := l.top(); t.kind == quotedToken && (f.bracket == 0 || f.code) && isNumber(ln.text[t.start:t.end]) {
			t.kind = numberToken
		}
		l.names.see(ln, t)
		if err := l.take(ln, t); err != nil {
			return err
		}
		last = t.kind
	}
}

func (l *lists) take(ln line, t token) error {
	f, text := l.top(), ln.text[t.start:t.end]
	switch t.kind {
	case numberToken:
		f.addNumber(newNumber(ln, t))
		l.announcing = false
		return nil
	case commaToken:
		f.endItem()
		f.commas++
		f.code = f.code || text == ";" && f.bracket != 0 && f.bracket != '['
		l.announcing = false
		return nil
	case assignToken:
		l.announcing = l.announcing || strings.HasPrefix(strings.ToLower(l.lastWord), "board")
		if f.bracket == 0 { // a label, which a line of rows may follow
			*f = frame{at: f.at}
			return nil
		}
		f.code, f.numbers.count = true, 0
		return nil
	case wordToken:
		if l.numeric && slices.Contains([]string{"x", "×", "size", "Size", "크기"}, text) {
			return nil // part of a size line
		}
		if l.numeric && f.numbers.last[2].at.num != ln.num {
			f.numbers.count = 0 // a title has come between
		}
		l.announcing = l.announcing && !l.numeric
		l.lastWord, l.numeric = text, false
		return f.addWord(ln, t)
	case openToken:
		l.numeric = false
		return l.push(ln.at(t.start))
	case closeToken:
		l.numeric = false
		return l.pop(ln.at(t.start))
	}
	l.announcing, l.numeric = false, false
	if rows := f.nextQuoted(); rows != nil {
		return rows.addText(ln, t.start, t.end)
	}
	return nil
}

func (l *lists) push(at place) error {
	if len(l.frames) > maxDepth {
		return at.errorf("brackets are nested deeper than the limit of %d", maxDepth)
	}
	parent := l.top()
	f := frame{bracket: at.text[at.offset], at: at, announced: l.announcing, before: parent.numbers}
	if parent.bracket == '(' && parent.commas == 0 {
		f.before, f.inherited = parent.before, true
	}
	l.frames, l.announcing = append(l.frames, f), false
	return nil
}

func (l *lists) pop(at place) error {
	closer := at.text[at.offset]
	if len(l.frames) == 1 { // half of a call is often copied with its list
		if closer != ')' && l.held.line == at.num {
			return at.errorf("this bracket closes nothing")
		}
		return nil
	}
	f := l.top() // stays as it is until the next push
	l.frames = l.frames[:len(l.frames)-1]
	parent := l.top()
	if l.held.depth > len(l.frames) && f.bracket == '{' { // an object's keys end with it
		if err := l.release(); err != nil {
			return err
		}
	}
	rows := f.rows()
	switch {
	case rows != nil && f.isBoard(rows):
		if !closes(f.bracket, closer) {
			return at.errorf("this bracket does not match the %c that opens the list", f.bracket)
		}
		parent.addDecoration(f.at)
		parent.notBare, parent.itemWords = true, len(parent.quoted.rows) > 0
		return l.hold(f, rows)
	case rows != nil && isRow(rows):
		return f.asRow(rows, parent)
	}
	l.announcing = f.announced && rows == nil && f.commas == 0 && l.lastWord != "" // String[]{
	parent.addDecoration(f.at)
	parent.notBare = true
	return nil
}

func (l *lists) endLine(ln line, last tokenKind) error {
	l.midLine = false
	root := &l.frames[0]
	if len(l.frames) == 1 && (last != commaToken || len(root.quoted.rows) < 2) {
		if err := l.endRoot(ln); err != nil {
			return err
		}
	}
	if h := &l.held; h.stated.at.known() || ln.num-h.line > nameReach {
		return l.release()
	}
	return nil
}

// endRoot deals with what the line held outside brackets: a size, or rows.
func (l *lists) endRoot(ln line) error {
	l.names.reset()
	root := &l.frames[0]
	defer func() { root.quoted, root.bare = rowSet{}, rowSet{} }()
	if l.numeric {
		l.sizeLines = root.numbers
		if s := l.loneSize(); max(s.m, s.n) > maxSide && s.at.num == ln.num {
			return s.tooLarge()
		}
		return nil
	}
	if ln.num-l.sizeLines.last[2].at.num > nameReach {
		l.sizeLines.count = 0
	}
	if l.held.line == ln.num && root.numbers.count >= 2 {
		return l.release()
	}
	rows := root.rows()
	switch {
	case rows == nil || isRow(rows) || rows == &root.quoted && root.stray.known():
	case root.isBoard(rows):
		return l.hold(root, rows)
	case rows.check(size{}) == nil && !allCommonWords(rows.rows):
		slight := *rows
		l.r.lastResort = &slight
	}
	return nil
}

func (l *lists) finish() error {
	if len(l.frames) == 1 && l.open() {
		if err := l.endRoot(l.r.lines.last); err != nil {
			return err
		}
	}
	if err := l.release(); err != nil {
		return err
	}
	for _, f := range slices.Backward(l.frames[1:]) {
		hasRows := !f.code && (f.quoted.valid > 0 || f.bare.valid > f.bare.lower)
		if hasRows || f.announced || f.before.count >= 2 || l.r.boards == 0 {
			return f.at.errorf("this list is never closed")
		}
	}
	return nil
}
