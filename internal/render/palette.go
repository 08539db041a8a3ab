package render

import (
	"fmt"
	"image/color"
	"math"
)

// A shade is a colour as 0xRRGGBB.
type shade uint32

const (
	paper shade = 0xf7f5f0
	ink   shade = 0x1f2433 // text, and the board behind the blocks
	muted shade = 0x666a73
	slot  shade = 0x2d3346 // an empty cell
	faint shade = 0xa9aaaf // a marker in one
	lit   shade = 0xffffff // a marked block, inside a rim of its own colour

	squareLine shade = 0xe0245e
	wrongCross shade = 0xff4d4d
	touchRing  shade = 0x2f7bff // of a cell that is read or written, and a pointer
	leftOver   shade = 0xff7a00
)

// kindShades gives the game's eight kinds the hues furthest apart. All are
// light enough for a letter in ink.
var kindShades = map[byte]shade{
	'R': 0xff9f2e, 'M': 0xffe14d, 'A': 0xff8fb1, 'F': 0xb98a5e,
	'N': 0x6c9bff, 'T': 0x4fe0d8, 'J': 0xb583f5, 'C': 0x5cc95c,

	'B': 0x62c3f7, 'D': 0xff7058, 'E': 0xcfc0ff, 'G': 0xc5e063, 'H': 0xe873dc, 'I': 0xa9dfea,
	'K': 0xd9c48f, 'L': 0x8fb58a, 'O': 0xffc59e, 'P': 0xd9799a, 'Q': 0xb5b23f, 'S': 0x9cebb4,
	'U': 0x93a5c4, 'V': 0xf5bde9, 'W': 0x45a8b0, 'X': 0xb9bdc4, 'Y': 0xe9e395, 'Z': 0xd98a7a,
}

func (s shade) String() string { return fmt.Sprintf("#%06x", uint32(s)) }

func (s shade) rgba() color.RGBA { return color.RGBA{byte(s >> 16), byte(s >> 8), byte(s), 0xff} }

// mix returns a with the given share of b.
func mix(a, b color.RGBA, share float64) color.RGBA {
	at := func(a, b byte) byte { return byte(math.Round(float64(a) + float64(share*(float64(b)-float64(a))))) }
	return color.RGBA{at(a.R, b.R), at(a.G, b.G), at(a.B, b.B), 0xff}
}

// xterm returns the nearest of the 256 colours, which every terminal has.
func (s shade) xterm() int {
	level := func(v byte) int { return max(0, (int(v)-35)/40) } // of 0, 95, 135, 175, 215, 255
	c := s.rgba()
	return 16 + 36*level(c.R) + 6*level(c.G) + level(c.B)
}
