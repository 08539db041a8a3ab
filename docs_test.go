package friends4block

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// marked returns a step's board with a star for each block that goes.
func marked(step Step) []string {
	rows := slices.Clone(step.Before)
	for _, at := range step.Removed {
		rows[at.Row] = rows[at.Row][:at.Column] + "*" + rows[at.Row][at.Column+1:]
	}
	return rows
}

func stepsOf(t *testing.T, rows []string) []Step {
	t.Helper()
	steps, err := Steps(rows)
	if err != nil {
		t.Fatal(rows, err)
	}
	return slices.Collect(steps)
}

func TestThePackageCommentDrawsTheTruth(t *testing.T) {
	comment, _ := os.ReadFile("doc.go")
	drawn := make([][]string, 5)
	for _, line := range regexp.MustCompile(`(?m)^//\t[A-Z]{5} .*`).FindAllString(string(comment), -1) {
		for i, row := range strings.Fields(line)[1:] {
			drawn[i] = append(drawn[i], row)
		}
	}
	want := drawn[:1:1]
	for _, step := range stepsOf(t, drawn[0]) {
		want = append(want, marked(step), step.After)
	}
	if !slices.EqualFunc(drawn, want, slices.Equal) {
		t.Errorf("drawn %s\nwant  %s", drawn, want)
	}
}

// A drawing has a round's board with its squares in brackets on the left, and the
// right board after the round on the far right.
func TestTheManualDrawsTheTruth(t *testing.T) {
	pages, _ := filepath.Glob("docs/*.md")
	drawings := 0
	for _, page := range append(pages, "README.md", "README.ko.md") {
		text, _ := os.ReadFile(page)
		for _, drawing := range regexp.MustCompile(`(?m)(^\d [ \[][A-Z.][ \]].*\n){2,}`).FindAllString(string(text), -1) {
			var before, starred, after []string
			for line := range strings.Lines(drawing) {
				cells := regexp.MustCompile(`\[?[A-Z.]`).FindAllString(line, -1)
				width := len(cells) / 3
				if strings.Contains(drawing, "->") {
					width = len(cells) / 2
				}
				left := strings.Join(cells[:width], "")
				before, starred = append(before, strings.ReplaceAll(left, "[", "")), append(starred, regexp.MustCompile(`\[.`).ReplaceAllString(left, "*"))
				after = append(after, strings.Join(cells[len(cells)-width:], ""))
			}
			if steps := stepsOf(t, before); len(steps) == 0 || !slices.Equal(starred, marked(steps[0])) || !slices.Equal(after, steps[0].After) {
				t.Errorf("%s:\n%s", page, drawing)
			}
			drawings++
		}
	}
	if drawings < 5 {
		t.Errorf("found only %d drawings", drawings)
	}
}
