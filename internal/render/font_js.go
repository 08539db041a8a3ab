package render

import _ "embed"

// fontFile has only the Hangul of our own captions. The site draws no solution, and the rest would add a quarter to its download.
//
//go:embed font/captions.otf
var fontFile []byte
