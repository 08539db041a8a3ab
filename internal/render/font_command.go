//go:build !js

package render

import _ "embed"

// fontFile has all of Hangul, since a solution's names and lines go into its pictures.
//
//go:embed font/hangul.otf
var fontFile []byte
