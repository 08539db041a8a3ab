package main

import (
	"errors"
	"fmt"
	"strings"

	"friends4block/internal/input"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// describe words an error for stderr, with a caret under a fault in the input.
func describe(l words.Locale, err error) string {
	message := "f4b: " + render.Printable(strings.TrimRight(l.Tell(err), "\n")) + "\n"
	var fault *input.Error
	if !errors.As(err, &fault) || fault.Before+fault.After == "" {
		return message
	}
	const reach = 32 // characters on each side of the caret
	before, after := []rune(fault.Before), []rune(fault.After)
	if len(before) > reach {
		before = append([]rune("…"), before[len(before)-reach:]...)
	}
	if len(after) > reach {
		after = append(after[:reach], '…')
	}
	shown := func(text []rune) string { return render.Printable(strings.ReplaceAll(string(text), "\t", " ")) }
	return fmt.Sprintf("%s    %s%s\n    %*s^\n", message, shown(before), shown(after), render.Columns(shown(before)), "")
}
