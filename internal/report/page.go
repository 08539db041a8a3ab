package report

import (
	"io"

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
