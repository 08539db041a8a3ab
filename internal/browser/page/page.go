// Package page holds the player and the report as a browser shows them, for the offline pages and the site alike.
package page

import (
	"embed"
	"strings"
)

//go:embed *.js *.css *.html
var files embed.FS

// Frame returns the page's markup, as a format.
func Frame() string { return joined("page.html") }

// Style returns its style sheet, but for the colours.
func Style() string { return joined("page.css") }

// Script returns all its scripts. The site imports them as modules; here they share a scope instead.
func Script() string {
	return joined(
		"dom.js", "sprites.js", "blocks.js", "board.js", "lens.js", "film.js", "panes.js",
		"scrubber.js", "stage.js", "player.js", "fix.js", "report.js", "group.js", "page.js")
}

func joined(names ...string) string {
	var all strings.Builder
	for _, name := range names {
		text, _ := files.ReadFile(name) // the names are constants
		for line := range strings.Lines(string(text)) {
			if !strings.HasPrefix(line, "import ") {
				all.WriteString(strings.TrimPrefix(line, "export "))
			}
		}
	}
	return all.String()
}
