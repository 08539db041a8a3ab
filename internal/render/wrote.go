package render

import (
	"bytes"
	"slices"
)

// Wrote reports a page or a picture that this package made, in any release.
// Only such a file is ever replaced.
func Wrote(file []byte) bool {
	has := func(text string) bool { return bytes.Contains(file, []byte(text)) }
	starts := func(text string) bool { return bytes.HasPrefix(file, []byte(text)) }
	switch {
	case starts("<!doctype html>"):
		return bytes.HasSuffix(file, []byte("</script>\n</body>\n</html>\n")) && (has(pageMark) || has(`<input id="scrubber"`) && has("--slot:"))
	case starts("<svg"):
		return has(`<pattern id="slots"`)
	case starts("GIF89a"):
		const table = 13 // where the colours start
		s, l := slot.rgba(), lit.rgba()
		return len(file) > table+9 && slices.Equal(file[table+3:table+9], []byte{s.R, s.G, s.B, l.R, l.G, l.B})
	case starts("\x89PNG"):
		return bytes.Contains(file[:min(len(file), 100)], []byte(pngMark))
	}
	return isUneditedPost(file)
}
