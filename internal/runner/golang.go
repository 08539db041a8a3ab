package runner

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

var goTool = toolchain{"Go", []string{"go"}, "get it from https://go.dev/dl/"}

func buildGo(b *builder) error {
	path, err := goTool.find()
	if err != nil {
		return err
	}
	b.argv, b.oneShot = []string{b.path("solution.exe")}, true

	// The package clause moves above the line directive, and main loses its name.
	source := regexp.MustCompile(`(?m)^\s*?package[ \t]+[\pL\d_]+;?|^//go:build.*`).ReplaceAllStringFunc(b.Source,
		func(clause string) string { return strings.Repeat("\n", strings.Count(clause, "\n")) })
	source = regexp.MustCompile(`(?m)^([ \t]*func[ \t]+)main\(`).ReplaceAllString(source, "${1}_(")
	source = fmt.Sprintf("package main\n//line %s:1:1\n%s", strings.ReplaceAll(b.name, "\n", " "), source)
	if err := errors.Join(b.write("solution.go", source), b.install("driver.go")); err != nil {
		return err
	}
	return b.compile([]string{path, "build", "-ldflags=-s -w", "-o", "solution.exe", "driver.go", "solution.go"},
		"GOFLAGS=-buildvcs=false", "GOWORK=off", "GOOS=", "GOARCH=")
}
