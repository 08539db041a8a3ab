package input

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

func TestTheManualsExamples(t *testing.T) {
	manual, err := os.ReadFile("../../docs/input.md")
	if err != nil {
		t.Fatal(err)
	}
	for heading, isRefused := range map[string]bool{"## What is read": false, "## What is refused": true} {
		_, section, _ := strings.Cut(string(manual), heading+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		rows := regexp.MustCompile("(?m)^\\|[^|]+\\| `(.+?)` \\|").FindAllStringSubmatch(section, -1)
		if len(rows) < 10 {
			t.Errorf("%s has %d rows", heading, len(rows))
		}
		for _, row := range rows {
			for example := range strings.SplitSeq(row[1], "`, `") {
				text := strings.ReplaceAll(example, "⏎", "\n")
				if err := Read(Source{Reader: strings.NewReader(text)}, func(Board) error { return nil }); (err != nil) != isRefused {
					t.Errorf("%s: %v", example, err)
				}
			}
		}
	}
}
