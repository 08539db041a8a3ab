package gen

import (
	"fmt"
	"strings"
)

// Sized returns a board as a program reads it: an "m n" line, then the rows.
func Sized(rows []string) string {
	return fmt.Sprintf("%d %d\n%s\n", len(rows), len(rows[0]), strings.Join(rows, "\n"))
}
