package input

import (
	"strings"

	"friends4block/internal/bitboard"
)

// takeRun takes two or more lines of capitals, of one width and with one line end, from what has been read.
func (d *decoder) takeRun() []string {
	text := d.unread
	width := leadingCapitals(text[:min(len(text), maxSide)])
	if width == 0 {
		return nil
	}
	stride := width + len("\n")
	if strings.HasPrefix(text[width:], "\r") {
		stride = width + len("\r\n")
	}
	count := countRun(text, width, stride)
	if count < 2 {
		return nil
	}
	if len(d.spare) < count {
		d.spare = make([]string, len(text)/stride)
	}
	run := d.spare[:count:count]
	for i := range run {
		run[i] = text[i*stride : i*stride+width]
	}
	d.spare = d.spare[count:]
	d.use(count * stride)
	return run
}

// countRun counts the lines that are as the first: width capitals, in stride bytes
// with their end. All of a large grid passes through this loop, so it makes no call.
func countRun(text string, width, stride int) (count int) {
	if width < bytesPerWord {
		return countNarrowRun(text, width, stride)
	}
	for start := 0; start+stride <= len(text) && endsAsTheFirst(text, start, width, stride); start += stride {
		last := start + width - bytesPerWord // these eight may overlap those before
		capitals := capitalBits(text, last)
		for at := start; at < last; at += bytesPerWord {
			capitals &= capitalBits(text, at)
		}
		if capitals != bitboard.AllLetters {
			break
		}
		count++
	}
	return count
}

func countNarrowRun(text string, width, stride int) (count int) {
	for start := 0; start+stride <= len(text) && endsAsTheFirst(text, start, width, stride); start += stride {
		if !allCapitals(text[start : start+width]) {
			break
		}
		count++
	}
	return count
}

func endsAsTheFirst(text string, start, width, stride int) bool {
	return text[start+width] == text[width] && text[start+stride-1] == '\n'
}
