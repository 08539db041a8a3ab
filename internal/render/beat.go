package render

import (
	"slices"
	"strings"
	"time"
	"unicode"
)

const (
	// A lesson's captions are a whole sentence or two.
	quickBeat, lessonBeat = 900 * time.Millisecond, 2200 * time.Millisecond
	// timeToReadAColumn comes to about 200 words a minute in English, and 500 syllables in Korean, where each takes two columns.
	timeToReadAColumn = 60 * time.Millisecond
	// wordingsKeptInMind is how many a reader still knows at a glance, when one comes again.
	wordingsKeptInMind = 6
)

// A reader times the captions of a program, in their order.
type reader struct {
	usualBeat time.Duration
	wordings  []string // the latest first
}

// beatOf gives time to read a caption, unless it has just been read with other numbers and letters.
func (r *reader) beatOf(caption string) time.Duration {
	wording := strings.Join(strings.FieldsFunc(caption, func(char rune) bool { return unicode.IsDigit(char) || unicode.IsUpper(char) }), "")
	if slices.Contains(r.wordings, wording) {
		return r.usualBeat
	}
	r.wordings = append([]string{wording}, r.wordings[:min(len(r.wordings), wordingsKeptInMind-1)]...)
	return max(r.usualBeat, time.Duration(Columns(caption))*timeToReadAColumn)
}
