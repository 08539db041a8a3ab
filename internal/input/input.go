// Package input reads boards from text as people paste, print or save it.
//
// It goes by a grammar, which docs/input.md gives in full, and has no dictionary:
//
//	text  -> lines       text.go
//	line  -> a size      size.go
//	       | a row       row.go
//	       | a board     oneline.go
//	       | tokens      token.go; list.go and item.go find the lists among them
//	rows  -> a grid      grid.go
//
// A grid, a list or a one-line board is a candidate, which candidate.go answers,
// skips or refuses. What could be read in two ways is an error: see doubt.go.
package input

import (
	"cmp"
	"io"
	"strings"

	"friends4block/internal/board"
	"friends4block/internal/words"
)

const (
	maxSide = board.MaxSide
	// maxIdle is how much text may pass without a board. On top of it, each
	// cell read allows bytesPerCell for quotes, commas and indentation.
	maxIdle      = 4 << 20
	bytesPerCell = 16
	maxNotes     = 10
)

// A Source is text that holds boards.
type Source struct {
	Name   string // for messages
	Reader io.Reader
	Empty  string // a marker that the user has named
	// Note is told of a marker, and of text that is skipped though it could be a board.
	Note func(words.Text)
}

// A Board is valid rows, in upper case, and where they start.
type Board struct {
	Rows []string
	Name string
	Line int
}

// Read passes each board of src to found, in order, until either fails. A
// fault in the text, which includes having no board, is an [*Error].
func Read(src Source, found func(Board) error) error {
	r := reader{Source: src, found: found, lists: []*list{{isText: true, standsAlone: true}}}
	r.readText()
	r.endLists()
	lastText := r.grid.above
	r.endGrid(span{})
	r.answerWaiting()
	r.dropSize()
	if r.boards == 0 && lastText.exists() && mayBeARow(lastText.String(), upperCase, len(lastText.String())) {
		r.fail(whyNoRow(r.rowOf(lastText))) // which says more than that there is no board
	}
	if r.boards == 0 && r.err == nil {
		return &Error{Name: r.Name, Cause: advised(words.NoBoard, r.hasOtherBytes)}
	}
	return r.err
}

type reader struct {
	Source
	found func(Board) error
	err   error // the first one. Nothing is answered or noted after it.

	textState
	lists []*list // those that are open. The first stands for the text outside all brackets.
	grid  grid
	sizes sizes

	waiting       []candidate // unsure ones, until a sure board comes or the text ends
	hasSureBoard  bool
	boards, notes int
}

// readLine tries the readings of a line in order. A row comes before a comment, since # may be its marker.
func (r *reader) readLine(ln span) {
	isInAList := !r.innermost().isText || ln.line.column > 0
	if !isInAList && !r.commentStart.exists() && r.readPlainLine(ln) {
		return
	}
	code, comment := r.cutComment(ln)
	switch {
	case comment.exists() && code.isEmpty():
		r.commentLine(comment)
	case !isInAList && strings.HasPrefix(ln.String(), "## "): // a heading is never a row, or a comment in a grid
		r.endGrid(span{})
	case isInAList:
		r.readTokens(code)
	default:
		isRead := comment.exists() && r.readPlainLine(code) || r.readOneLine(code)
		if !isRead {
			r.readTokens(code)
		}
	}
}

// readPlainLine reports whether a line is a row, a size, or blank.
func (r *reader) readPlainLine(ln span) bool {
	if r.readSize(ln) {
		return true
	}
	if row := r.rowOfLine(ln); row.flaw == nil {
		r.addRow(&row)
	} else if isBlank(ln) {
		r.blankLine()
	} else {
		return false
	}
	return true
}

func (r *reader) keepToTheLimit(ln span) {
	if r.idleBytes <= maxIdle {
		return
	}
	cells := len(r.grid.rows) * r.grid.width()
	for _, l := range r.lists {
		cells += l.cells
	}
	// Those that wait are answered now, so that a batch of them needs no more memory than any other.
	r.answerWaiting()
	if r.idleBytes > maxIdle+bytesPerCell*cells {
		r.fail(&flaw{ln, words.TooMuchText.With(maxIdle >> 20)})
	}
}

func (r *reader) note(line int, text words.Text) {
	if r.Note == nil || r.err != nil {
		return
	}
	r.notes++
	if r.notes == maxNotes {
		text = words.LastNote.With(text)
	}
	if r.notes <= maxNotes {
		r.Note(words.Placed.With(words.InFile.With(cmp.Or(r.Name, "-"), line), text))
	}
}
