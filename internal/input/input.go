// Package input reads boards from text as people paste, print or save it.
//
// There are three stages, each a function of the one before:
//
//	decode     bytes -> lines        encodings, markup, prompts and comment signs end here
//	recognise  lines -> candidates   rows, lists and sizes, with the evidence for each
//	assemble   candidates -> boards, notes and errors
//
// Nothing that may be part of a board is dropped in silence: a wrong number is
// worse than an error. No stage knows how its input arrived.
package input

import (
	"cmp"
	"errors"
	"io"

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
	// Note is told when text that can be read two ways was read one of them.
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
	r := reader{Source: src, found: found}
	err := r.read()
	if fault, ok := errors.AsType[*Error](err); ok && fault.Name == "" {
		fault.Name = src.Name
	}
	return err
}

// A pipeline is the last two stages. Comments have one of their own.
type pipeline struct {
	recogniser
	assembler
}

func (p *pipeline) take(ln line) []result {
	p.results = p.results[:0]
	for i := range p.recognise(ln) {
		p.assemble(&p.candidates[i])
	}
	return p.results
}

type reader struct {
	Source
	found         func(Board) error
	boards, notes int
	weak          [2][]result // of the text, and of its comments
}

func (r *reader) read() error {
	lines, err := newDecoder(r.Reader, r.Empty)
	if err != nil {
		return err
	}
	var code, comments pipeline
	code.empty, comments.empty = r.Empty, r.Empty
	for idleSince, boards := int64(0), 0; ; {
		ln, comment, err := lines.next()
		if err != nil {
			return err
		}
		if comment.num > 0 {
			r.keep(1, comments.take(comment))
		}
		if err := r.deliver(code.take(ln)); err != nil {
			return err
		}
		if ln.kind == endOfText {
			r.keep(1, comments.take(ln))
			return r.settleForWeak()
		}
		if r.boards > boards {
			idleSince, boards = lines.offset, r.boards
		}
		switch cells := code.cellsInLists + code.cellsInRows(); {
		case cells > maxSide*maxSide:
			return ln.at(0).fault(words.TooManyCells)
		case lines.offset-idleSince > maxIdle+bytesPerCell*int64(cells):
			return ln.at(0).fault(words.TooMuchText.With(maxIdle >> 20))
		}
	}
}

func (r *reader) keep(from int, results []result) {
	if r.boards == 0 {
		r.weak[from] = append(r.weak[from], results...)
	}
}

// deliver passes on what is strong, and keeps the rest in case nothing is.
func (r *reader) deliver(results []result) error {
	for i, res := range results {
		switch {
		case res.strength < strong && r.boards == 0:
			r.keep(0, results[i:i+1])
		case res.strength < strong:
			r.note(res.ifSkipped)
		case res.fault != nil:
			return res.fault.at.fault(res.fault.cause)
		default:
			for _, skipped := range r.weak[0] {
				r.note(skipped.ifSkipped)
			}
			r.weak = [2][]result{}
			for _, n := range res.notes {
				r.note(n)
			}
			r.boards++
			if err := r.found(Board{res.rows, r.Name, res.line}); err != nil {
				return err
			}
		}
	}
	return nil
}

// settleForWeak takes the best that there is, if there has been no board.
func (r *reader) settleForWeak() error {
	kept := r.weak
	r.weak = [2][]result{}
	for _, choice := range []struct {
		from     int
		strength strength
	}{{1, strong}, {0, weak}, {1, weak}, {0, faint}} {
		var chosen []result
		for _, res := range kept[choice.from] {
			if res.strength == choice.strength && (choice.from == 0 || res.fault == nil || res.strength == strong) {
				res.strength = strong
				chosen = append(chosen, res)
			}
		}
		if r.boards > 0 || chosen != nil {
			return r.deliver(chosen)
		}
	}
	return &Error{Cause: words.NoBoard}
}

func (r *reader) note(n note) {
	if n.text == nil || r.Note == nil {
		return
	}
	if r.notes++; r.notes == maxNotes {
		n.text = words.LastNote.With(n.text)
	}
	if r.notes <= maxNotes {
		r.Note(words.Placed.With(words.InFile.With(cmp.Or(r.Name, "-"), n.line), n.text))
	}
}
