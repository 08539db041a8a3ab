package input

import (
	"bytes"
	"encoding/binary"

	"friends4block/internal/bitboard"
)

// The fast paths take clean text straight from the buffer, with no sorting of
// lines. They change no result: what they leave is read the usual way.

// takePlainRows takes more rows for the open grid.
func (r *reader) takePlainRows() {
	g := &r.grid
	if len(g.rows) == 0 || g.gap != 0 || r.blanks != 0 || g.top.spread || r.until != "" {
		return
	}
	if count, stride := countPlainRows(r.lines.unread, g.width(), maxSide-len(g.rows)); count > 0 {
		g.rows = r.useRows(g.rows, count, stride, g.width())
		g.cells += count * g.width()
		g.last.at.num = r.lines.last.num
	}
}

// takePlainGrids takes whole boards of an "m n" line and its rows, as long as a
// number follows each, so that it can have no further row.
func (r *reader) takePlainGrids() error {
	for r.until == "" && !r.lists.open() && r.lists.held.rows == nil {
		text := r.lines.unread
		m, n, start := plainSize(text)
		count, stride := countPlainRows(text[start:], n, m)
		if rest := text[start+count*stride:]; count == 0 || count < m || len(rest) == 0 || !isDigit(rest[0]) {
			break
		}
		r.nonBlank++
		if err := r.endGrid(); err != nil {
			return err
		}
		r.lines.use(start)
		r.lines.last.num++
		board := Board{Line: r.lines.last.num + 1, Rows: r.useRows(make([]string, 0, m), m, stride, n)}
		r.lists.forgetSizes()
		r.blanks, r.parted = 0, parted{}
		if err := r.deliver(board); err != nil {
			return err
		}
	}
	return nil
}

// plainSize reads "m n" and a line end, or returns zeros.
func plainSize(text []byte) (m, n, end int) {
	number := func(then byte) (value int) {
		for ; end < len(text) && isDigit(text[end]) && value <= maxSide; end++ {
			value = 10*value + int(text[end]-'0')
		}
		if then == '\n' && end < len(text) && text[end] == '\r' {
			end++
		}
		if end == len(text) || text[end] != then || value > maxSide {
			return 0
		}
		end++
		return value
	}
	if m = number(' '); m > 0 {
		if n = number('\n'); n > 0 {
			return m, n, end
		}
	}
	return 0, 0, 0
}

// countPlainRows counts the lines that start text and are just width capital
// letters. The stride is a line's length with its end.
func countPlainRows(text []byte, width, most int) (count, stride int) {
	if len(text) <= width {
		return 0, 0
	}
	end := text[width]
	if stride = width + 1; end == '\r' {
		stride++
	}
	for ; count < most && len(text) >= stride; count, text = count+1, text[stride:] {
		if text[width] != end || text[stride-1] != '\n' || !allLetters(text[:width]) {
			break
		}
	}
	return count, stride
}

// useRows appends counted rows, which share one copy of the text.
func (r *reader) useRows(rows []string, count, stride, width int) []string {
	text := string(r.lines.use(count * stride))
	for i := range count {
		rows = append(rows, text[i*stride:][:width])
	}
	r.lines.last.num += count
	r.nonBlank += count
	return rows
}

func allLetters(text []byte) bool {
	if len(text) < 8 {
		return !bytes.ContainsFunc(text, func(r rune) bool { return r < 'A' || r > 'Z' })
	}
	letters := bitboard.LetterBits(binary.LittleEndian.Uint64(text[len(text)-8:]))
	for ; len(text) > 8; text = text[8:] {
		letters &= bitboard.LetterBits(binary.LittleEndian.Uint64(text))
	}
	return letters == bitboard.AllLetters
}
