package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"friends4block/internal/input"
)

// describe words an error for stderr, with a caret under a fault in the input.
func describe(err error) string {
	message := "f4b: " + printable(strings.TrimRight(err.Error(), "\n")) + "\n"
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
	shown := func(text []rune) string { return printable(strings.ReplaceAll(string(text), "\t", " ")) }
	return fmt.Sprintf("%s    %s%s\n    %*s^\n", message, shown(before), shown(after), columns(shown(before)), "")
}

// printable escapes whatever a terminal could take as a command.
func printable(text string) string {
	var out strings.Builder
	for _, r := range strings.ReplaceAll(text, "\r\n", "\n") {
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// columns returns the room that text takes on a terminal.
func columns(text string) (n int) {
	for _, r := range text {
		if n++; width.LookupRune(r).Kind() == width.EastAsianWide {
			n++
		}
	}
	return n
}
