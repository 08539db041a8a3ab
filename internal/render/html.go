package render

import (
	"embed"
	"encoding/json"
	"fmt"
	"html"
	"io"
	"strings"

	"friends4block/internal/words"
)

//go:embed page
var pageFiles embed.FS

// Colors returns the palette as CSS variables, for the pages and the site.
func Colors() string {
	css := fmt.Sprintf(":root{--paper:%v;--ink:%v;--muted:%v;--slot:%v;--lit:%v;--font:%s", paper, ink, muted, slot, lit, fontFamily)
	css += fmt.Sprintf(";--square:%v;--wrong:%v;--touch:%v;--left-over:%v", squareLine, wrongRing, touchRing, leftOver)
	for kind := byte('A'); kind <= 'Z'; kind++ {
		css += fmt.Sprintf(";--%c:%v", kind, kindShades[kind])
	}
	return css + "}\n"
}

// joined returns some of the page's files as one. The site imports the scripts
// as modules; here they share a scope instead.
func joined(names ...string) string {
	var all strings.Builder
	for _, name := range names {
		text, _ := pageFiles.ReadFile("page/" + name) // the names are constants
		for line := range strings.Lines(string(text)) {
			if !strings.HasPrefix(line, "import ") {
				all.WriteString(strings.TrimPrefix(line, "export "))
			}
		}
	}
	return all.String()
}

// Page writes a page that needs no other file, and shows a "player" or a "report".
func Page(w io.Writer, l words.Locale, title, kind string, content any) error {
	data, err := json.Marshal(map[string]any{"labels": l.SayAll(words.Labels), kind: content}) // this escapes < and >
	if err != nil {
		return err
	}
	page := fmt.Appendf(nil, joined("page.html"), l, html.EscapeString(l.Say(words.Title)), html.EscapeString(title),
		Colors()+joined("page.css"), kind, html.EscapeString(l.Say(words.NeedScript)), data,
		joined("dom.js", "sprites.js", "board.js", "film.js", "panes.js", "player.js", "fix.js", "report.js", "page.js"))
	_, err = w.Write(sealed(page))
	return err
}

// HTML writes a page that plays a subject.
func HTML(w io.Writer, s Subject) error {
	about := s.about()
	return Page(w, about.locale, about.title.Title, "player", NewPlayer(s))
}
