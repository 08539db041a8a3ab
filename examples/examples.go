// Package examples holds the solutions that f4b shows beside its lessons, and times others against.
// It is no part of the library: it exists because go:embed cannot reach a folder above its own.
package examples

import "embed"

// Files has a folder for each language, with a file for each algorithm.
//
//go:embed cpp java javascript python
var Files embed.FS
