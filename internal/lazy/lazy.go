// Package lazy puts off compiling a pattern until it is used, so that a command
// does not wait at its start for the patterns of every other command.
package lazy

import (
	"regexp"
	"sync"
)

// A Pattern returns its compiled expression.
type Pattern func() *regexp.Regexp

// Regexp returns the Pattern of an expression, which must be valid.
func Regexp(expr string) Pattern {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
