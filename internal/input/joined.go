package input

import (
	"iter"
	"strings"
)

// slashed yields the bounds of each row of a line of rows joined by slashes.
func slashed(text string, start int) iter.Seq2[int, int] {
	const padding = " \t" + quotes
	return func(yield func(start, end int) bool) {
		for part := range strings.SplitSeq(text[start:], "/") {
			row := strings.TrimLeft(part, padding)
			from := start + len(part) - len(row)
			start += len(part) + 1
			if row == "" && start > len(text) { // a slash at the end
				return
			}
			if !yield(from, from+len(strings.TrimRight(row, padding))) {
				return
			}
		}
	}
}

// sizeEnd returns where the rows start, after any "m n".
func sizeEnd(text string) int {
	numbers := len(text) - len(strings.TrimLeft(text, "0123456789 \t,"))
	return strings.LastIndexAny(text[:numbers], " \t,") + 1
}

// isJoined tells rows joined by slashes from a path, a date or "Input/Output".
func isJoined(ln line) bool {
	text := withoutComment(ln.text)
	if !strings.Contains(text, "/") || strings.ContainsAny(text, openers+":=") {
		return false
	}
	var parts, rows, common int
	for start, end := range slashed(text, sizeEnd(text)) {
		parts++
		r, ok := parseCells(ln, start, end)
		if ok || (aside{line: line{text: text[start:end]}}).rowLike() {
			rows++
		}
		if ok && len(r.cells) > 2 && isCommonWord(r.cells) {
			common++
		}
	}
	return parts > 1 && 2*rows > parts && common < parts
}

func (r *reader) takeJoined(ln line) error {
	if err := r.noteRemark(ln); err != nil {
		return err
	}
	remark := r.remark
	defer func() { r.remark = remark }() // for a grid that follows
	if err := r.endGrid(); err != nil {
		return err
	}
	if err := r.lists.release(); err != nil {
		return err
	}
	start := sizeEnd(ln.text)
	if err := r.lists.scan(line{text: ln.text[:start], num: ln.num}); err != nil {
		return err
	}
	var rows rowSet
	for {
		for from, to := range slashed(withoutComment(ln.text), start) {
			if err := rows.addText(ln, from, to); err != nil {
				return err
			}
		}
		if !ln.more {
			r.parted = parted{}
			return r.emit(&rows, r.lists.gridSize())
		}
		var err error
		if ln, err = r.lines.next(); err != nil {
			return err
		}
		start = 0
	}
}
