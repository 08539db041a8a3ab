package render

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"net/url"
	"path/filepath"
	"strings"

	"friends4block/internal/words"
)

// post returns a picture for each round, and then Markdown that shows them.
func post(name string, c Cascade) (files []File, _ error) {
	l := c.Locale
	rows, cols := c.Size()
	text := fmt.Appendf(nil, "# %s\n\n%s\n\n```\n%s\n```\n", l.Say(words.Title), l.Say(words.StartText, rows, cols), strings.Join(c.Start, "\n"))
	strips := c.strips()
	pen := newPNGPen(c, newSheet(c, strips[:1], Caption{}))
	for i, s := range strips {
		picture := fmt.Sprintf("%s-%d.png", strings.TrimSuffix(name, filepath.Ext(name)), i+1)
		files = append(files, File{picture, pen.picture(newSheet(c, strips[i:i+1], Caption{}))})
		alt := l.Say(words.StripAlt, s.caption)
		if c.Rounds == 0 {
			alt = l.Say(words.StartText, rows, cols)
		}
		link := strings.NewReplacer("(", "%28", ")", "%29", ":", "%3A").Replace(url.PathEscape(picture))
		text = fmt.Appendf(text, "\n## %s\n\n![%s](%s)\n\n%s\n", s.caption.Title, alt, link, s.caption.Text)
	}
	if c.Rounds > 0 {
		text = fmt.Appendf(text, "\n## %s\n\n%s\n", c.end().Title, c.end().Text)
	}
	return append(files, File{name, append(text, seal(text)...)}), nil
}

// seal ends a post. People write on in the file, and then it is theirs.
func seal(text []byte) string {
	return fmt.Sprintf("\n<!-- f4b 1 %08x -->\n", crc32.ChecksumIEEE(text))
}

func isUneditedPost(file []byte) bool {
	text := file[:max(0, len(file)-len(seal(nil)))]
	return bytes.HasSuffix(file, []byte(seal(text)))
}
