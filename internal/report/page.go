package report

import (
	"io"

	"friends4block/internal/check"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// ForPage returns the view with what the player needs.
func (v View) ForPage() View {
	if v.played != nil {
		v.Player = render.NewPlayer(*v.played)
	}
	return v
}

// Page writes a view as a page that needs no other file.
func (v View) Page(w io.Writer, l words.Locale) error {
	return render.Page(w, l, v.Headline, "report", v.ForPage())
}

// Page writes a group as a page that needs no other file, with the report of each solution that was run.
func (g Group) Page(w io.Writer, l words.Locale) error {
	v := g.view(l)
	for i, r := range g.Results {
		if r.Verdict != check.Skipped {
			v.Rows[i].Report = new(r.View(l).ForPage())
		}
	}
	return render.Page(w, l, v.Sum, "group", v)
}
