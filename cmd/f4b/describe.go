package main

import (
	"errors"
	"strings"

	"friends4block/internal/input"
	"friends4block/internal/render"
	"friends4block/internal/words"
)

// describe words an error for stderr, with a caret under a fault in the input.
func describe(l words.Locale, err error) string {
	message := "f4b: " + render.Printable(strings.TrimRight(l.Tell(err), "\n")) + "\n"
	var fault *input.Error
	if !errors.As(err, &fault) {
		return message
	}
	return message + render.Caret(fault.Before, fault.After)
}
