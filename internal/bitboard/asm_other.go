//go:build !amd64 || purego

package bitboard

// With useAsm constant, the compiler drops every call to these.
const useAsm = false

func loadAsm(*tile, []string, int, int, int) bool { panic("unreachable") }
func solveAsm([]string, int) (int, int, bool)     { panic("unreachable") }
func markAsm([]word, []word, int, uint64) uint64  { panic("unreachable") }
func closeUpAsm([]word) int                       { panic("unreachable") }
