package render

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/gif"
	"slices"
	"strings"

	"friends4block/internal/lazy"
)

// Wrote reports a file that is as this package wrote it. Only such a file is
// ever replaced: once someone has changed it, it is theirs.
func Wrote(file []byte) bool {
	starts := func(text string) bool { return bytes.HasPrefix(file, []byte(text)) }
	switch {
	case starts("GIF89a"):
		return isOurGIF(file)
	case starts(pngSignature):
		return isOurPNG(file)
	}
	return hasItsSeal(file)
}

// sealed ends a post, a page or an SVG with a comment that has the seal's version, and a checksum of the rest.
func sealed(text []byte) []byte { return append(text, seal(text)...) }

func seal(text []byte) string {
	return fmt.Sprintf("\n<!-- f4b 1 %08x -->\n", crc32.ChecksumIEEE(text))
}

func hasItsSeal(file []byte) bool {
	text := file[:max(0, len(file)-len(seal(nil)))]
	return bytes.HasSuffix(file, []byte(seal(text)))
}

// isOurGIF wants our colours, and the very bytes that our encoder makes of its frames. An editor's would differ.
func isOurGIF(file []byte) bool {
	const table = 13 // where the colours start
	s, l := slot.rgba(), lit.rgba()
	if len(file) < table+9 || !slices.Equal(file[table+3:table+9], []byte{s.R, s.G, s.B, l.R, l.G, l.B}) {
		return false
	}
	film, err := gif.DecodeAll(bytes.NewReader(file))
	var again bytes.Buffer
	return err == nil && gif.EncodeAll(&again, film) == nil && bytes.Equal(again.Bytes(), file)
}

const pngSignature = "\x89PNG\r\n\x1a\n"

var ourChunks = lazy.Regexp(`^IHDR` + pngMark + `(PLTE)?(tRNS)?(IDAT)+IEND$`)

// isOurPNG wants our mark, and no chunk but ours. An editor drops the one, or adds its own.
func isOurPNG(file []byte) bool {
	const sizeBytes, nameBytes, checksumBytes = 4, 4, 4
	var chunks strings.Builder
	for rest := file[len(pngSignature):]; len(rest) > 0; {
		if len(rest) < sizeBytes+nameBytes+checksumBytes {
			return false
		}
		end := sizeBytes + nameBytes + int64(binary.BigEndian.Uint32(rest))
		if end+checksumBytes > int64(len(rest)) || crc32.ChecksumIEEE(rest[sizeBytes:end]) != binary.BigEndian.Uint32(rest[end:]) {
			return false
		}
		chunk := rest[sizeBytes:end]
		if string(chunk) != pngMark {
			chunk = chunk[:nameBytes]
		}
		chunks.Write(chunk)
		rest = rest[end+checksumBytes:]
	}
	return ourChunks().MatchString(chunks.String())
}
