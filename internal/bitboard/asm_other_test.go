//go:build !amd64 || purego

package bitboard

func paths(yield func(string) bool) { yield(Path()) }
