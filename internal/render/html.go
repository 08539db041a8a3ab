package render

import (
	"encoding/json"
	"fmt"
	"html"
	"io"

	"friends4block/internal/browser/page"
	"friends4block/internal/words"
)

// Colors returns the palette as CSS variables, for the pages and the site.
func Colors() string {
	css := fmt.Sprintf(":root{--paper:%v;--ink:%v;--muted:%v;--slot:%v;--lit:%v;--font:%s", paper, ink, muted, slot, lit, fontFamily)
	css += fmt.Sprintf(";--square:%v;--wrong:%v;--touch:%v;--left-over:%v", squareLine, wrongCross, touchRing, leftOver)
	for kind := byte('A'); kind <= 'Z'; kind++ {
		css += fmt.Sprintf(";--%c:%v", kind, kindShades[kind])
	}
	return css + "}\n"
}

// Page writes a page that needs no other file, and shows a "player", a "report" or a "group".
func Page(w io.Writer, l words.Locale, title, kind string, content any) error {
	data, err := json.Marshal(map[string]any{"labels": l.SayAll(words.Labels), kind: content}) // this escapes < and >
	if err != nil {
		return err
	}
	text := fmt.Appendf(nil, page.Frame(), l, html.EscapeString(l.Say(words.Title)), html.EscapeString(title),
		Colors()+page.Style(), kind, html.EscapeString(l.Say(words.NeedScript)), data, page.Script())
	_, err = w.Write(sealed(text))
	return err
}

// HTML writes a page that plays a subject.
func HTML(w io.Writer, s Subject) error {
	return Page(w, s.Locale, s.title().Title, "player", NewPlayer(s))
}
