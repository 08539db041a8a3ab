package report

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

const (
	// A name that is wider than widestName gets a line of its own, so that the cause has room.
	widestName = 24
	// A terminal that leaves less than narrowestCause gets longer lines than it has room for.
	narrowestCause = 24
	gap            = "  "
)

// Table writes a row for each result, for a terminal. A row has either a time or a cause, so the two share a column.
func (g Group) Table(w io.Writer, l words.Locale, width int) error {
	v := g.view(l)
	rows := [][]string{{l.Say(words.NameColumn), l.Say(words.VerdictColumn), l.Say(words.StagesColumn), l.Say(words.TimeOrCauseColumn)}}
	for _, r := range v.Rows {
		rows = append(rows, []string{onOneLine(r.Name), r.VerdictName, r.signs(), onOneLine(strings.Join(nonEmpty(r.Time, r.Cause), "; "))})
	}

	s := &sheet{Terminal: render.Terminal{Width: width}, l: l, wraps: true}
	s.say(cutInTheMiddle(onOneLine(v.Folder), width))
	s.say(layOut(rows, width)...)
	s.add("")
	for _, key := range v.Keys {
		s.tell(key)
	}
	if g.Others > 0 || g.has(func(v check.Verdict) bool { return v == check.Skipped }) {
		v.Sum += " " + l.Say(words.NameIt)
	}
	s.tell(v.Sum)
	if g.has(check.Verdict.IsFault) && !g.HasAReport {
		s.tell(l.Say(words.SeeTheFaults))
	}
	return s.write(w)
}

// layOut aligns all cells but a row's last, which wraps in the width that is left.
func layOut(rows [][]string, width int) (lines []string) {
	widths := make([]int, len(rows[0])-1)
	for _, cells := range rows {
		for i := range widths {
			if columns := render.Columns(cells[i]); columns <= widestName {
				widths[i] = max(widths[i], columns)
			}
		}
	}
	for _, cells := range rows {
		if render.Columns(cells[0]) > widestName {
			lines, cells[0] = append(lines, cutInTheMiddle(cells[0], width)), ""
		}
		start := ""
		for i, columns := range widths {
			start += fmt.Sprintf("%s%*s%s", cells[i], columns-render.Columns(cells[i]), "", gap)
		}
		room := max(narrowestCause, width-render.Columns(start))
		for _, part := range render.Wrap(cells[len(widths)], room) {
			lines = append(lines, strings.TrimRight(start+cutInTheMiddle(part, room), " "))
			start = strings.Repeat(" ", render.Columns(start))
		}
	}
	return lines
}

func onOneLine(text string) string {
	return render.Printable(strings.NewReplacer("\n", " ", "\t", " ").Replace(text))
}

// cutInTheMiddle keeps both ends of a text that is too wide, since in a path those say most.
func cutInTheMiddle(text string, width int) string {
	chars := []rune(text)
	for kept := min(len(chars), width) / 2; render.Columns(text) > width; kept-- {
		text = string(chars[:kept]) + ellipsis + string(chars[len(chars)-kept:])
	}
	return text
}

func nonEmpty(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
