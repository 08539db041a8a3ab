//go:build !amd64 || purego

package bitboard

// With useAsm constant, the compiler drops every call to these.
const useAsm = false

func loadAsm(*tile, []string, int, int, int) bool { panic("unreachable") }
func cascadeAsm(*tile, int) (int, int)            { panic("unreachable") }
func closeUpAsm([]word) int                       { panic("unreachable") }
