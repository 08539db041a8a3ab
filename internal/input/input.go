// Package input reads boards from text as people paste or save it.
//
// Two shapes cover every form. A grid has a line to a row, or rows joined by
// slashes. A list is a bracketed literal, perhaps amid other code. Everything
// else is passed over, unless it may be a mistyped row: a wrong number is worse
// than an error.
package input

import (
	"errors"
	"fmt"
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
)

// A Source is text that holds boards.
type Source struct {
	Name   string // for messages
	Reader io.Reader
	// Live is set for a pipe or a terminal, whose writer may be waiting for an
	// answer. A board known to be complete is then not held for what follows.
	Live bool
	// Note is told when text that can be read two ways was read one of them.
	Note  func(message words.Text)
	Empty string
}

// A Board is valid rows, in upper case, and the line they start on.
type Board struct {
	Name string
	Rows []string
	Line int
}

// Read passes each board of src to found, in order, until either fails. A
// fault in the text, which includes having no board, is an [*Error].
func Read(src Source, found func(Board) error) error {
	r := &reader{src: src, found: found, lines: newLines(src.Reader)}
	r.lists.start(r)
	err := r.run()
	if fault := (*Error)(nil); errors.As(err, &fault) && fault.Name == "" {
		fault.Name = src.Name
	}
	return err
}

// A reader sorts lines into the two shapes.
type reader struct {
	src   Source
	found func(Board) error
	lines *lines

	grid  grid
	lists lists

	blanks    int    // blank lines since the last other line
	above     aside  // the last line since a board that was not part of one
	remark    aside  // the last comment or board of one line, which could be a row too
	parted    parted // the last grid, while the next may yet be its other half
	until     string // what ends the comment that is open
	nonBlank  int
	boards    int
	notes     int
	idleSince int64
	// lastResort is a board too slight to count amid other text, such as one
	// lower-case word. It counts if it is all there is.
	lastResort *rowSet
}

func (r *reader) run() error {
	for {
		r.lines.skipLF()
		r.takePlainRows()
		if err := r.takePlainGrids(); err != nil {
			return err
		}
		if r.src.Live && r.lines.drained() {
			if err := errors.Join(r.answerEarly(), r.lists.answerEarly()); err != nil {
				return err
			}
		}
		ln, err := r.lines.next()
		if err == io.EOF {
			return r.finish()
		}
		if err == nil {
			err = r.take(ln)
		}
		if err == nil {
			err = r.checkIdle(ln)
		}
		if err != nil {
			return err
		}
	}
}

func (r *reader) take(ln line) error {
	if r.until != "" {
		end := strings.Index(ln.text, r.until)
		if end < 0 {
			return nil
		}
		ln, r.until = ln.from(end+len(r.until)), ""
		if strings.TrimSpace(ln.text) == "" {
			return nil
		}
	}
	if r.lists.open() {
		return r.lists.scan(ln)
	}
	text := strings.TrimSpace(ln.text)
	if isFence(text) {
		r.blanks, r.parted = 0, parted{}
		return r.endGrid()
	}
	if isBlank(text) {
		r.blanks++
		return r.lists.release()
	}
	if start, end, ok := comment(ln); ok {
		return r.takeComment(ln, start, end)
	}

	r.nonBlank++
	defer func() { r.blanks = 0 }()
	if row, ok := parseRow(ln); ok {
		if err := r.lists.release(); err != nil {
			return err
		}
		return r.takeRow(row)
	}
	if isJoined(ln) {
		return r.takeJoined(ln)
	}
	if err := r.passOver(ln); err != nil {
		return err
	}
	return r.lists.scan(ln)
}

func (r *reader) takeComment(ln line, start int, end string) error {
	if err := r.noteRemark(ln); err != nil {
		return err
	}
	if end != "" {
		r.until = end
		return r.take(ln.from(start))
	}
	return r.lines.skipRest(ln)
}

// emit checks a finished board and hands it on.
func (r *reader) emit(rows *rowSet, stated size) error {
	if err := rows.check(stated); err != nil {
		return err
	}
	return r.deliver(Board{r.src.Name, rows.rows, rows.first.num})
}

func (r *reader) deliver(b Board) error {
	r.boards++
	r.idleSince, r.above, r.remark = r.lines.offset, aside{}, aside{}
	return r.found(b)
}

func (r *reader) checkIdle(ln line) error {
	cells := r.grid.cells + r.lists.cells()
	if cells > maxSide*maxSide {
		return ln.at(0).errorf("more cells than the limit of 4,096 × 4,096")
	}
	if r.lines.offset-r.idleSince > maxIdle+bytesPerCell*int64(cells) {
		return ln.at(0).errorf("no board ends within the limit of %d MB of other text", maxIdle>>20)
	}
	return nil
}

func (r *reader) finish() error {
	if err := r.endGrid(); err != nil {
		return err
	}
	if err := r.lists.finish(); err != nil {
		return err
	}
	if r.boards == 0 && r.nonBlank == 1 && r.lastResort != nil {
		return r.emit(r.lastResort, size{})
	}
	if r.boards == 0 && r.above.rowLike() {
		return r.above.fault(0)
	}
	if stated := r.lists.loneSize(); stated.m > 0 && stated.n > 0 {
		return stated.at.errorf("there is no board after this size")
	}
	if r.boards == 0 {
		return &Error{Cause: "there is no board: give rows of A to Z, one to a line, or a list of rows"}
	}
	return nil
}

func (r *reader) note(lineNum int, message string) {
	const most = 10 // a batch of grids could have one for each
	if r.notes++; r.notes == most {
		message += " (further notes are left out)"
	}
	if r.src.Note != nil && r.notes <= most {
		r.src.Note(words.Verbatim.With(fmt.Sprintf("%s, line %d: %s", r.src.Name, lineNum, message)))
	}
}
